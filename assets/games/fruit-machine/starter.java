// Fruit Machine
// Build it a step at a time. Write each step under its TODO.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        String[] symbols = {"Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"};
        int credit = 100;  // in pence
        System.out.print("Spin for 20p? (y/n) ");
        String answer = keyboard.nextLine();

        // TODO step 10: stop when the money runs out.
        while (answer.equals("y")) {
            // TODO steps 1 and 2: spin the reels. Declare each as a String.
            
            
            // TODO step 3: take the stake.
            
            
            // Each go starts with no prize.
            int prize = 0;

            // TODO steps 4 and 5: spot a pair.
            
            
            // TODO step 6: three alike.
            
            
            // TODO step 7: the jackpot.
            
            
            // TODO step 8: an unlucky pair. Declare the count as an int.
            
            
            // TODO step 9: lose it all.
            
            
            // Pay the prize, and ask again.
            credit = credit + prize;
            if (credit < 0) {
                credit = 0;
            }
            System.out.println("You have " + credit + "p.");
            System.out.print("Spin again? (y/n) ");
            answer = keyboard.nextLine();
        }

        System.out.println("You leave with " + credit + "p.");
    }
}
