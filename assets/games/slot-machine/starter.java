// Slot Machine
// Build it a step at a time. Write each step under its TODO.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        String[] symbols = {"BAR", "CHERRY", "DOLLAR"};
        int balance = 5;  // in euros

        // TODO steps 8 and 9: ask for the name.
        String name = "Player";

        // Play for as long as the choice is 1.
        System.out.print("Press Enter to pull the lever. ");
        keyboard.nextLine();
        String choice = "1";
        while (choice.equals("1")) {
            // TODO steps 1 and 2: spin the drums. Declare each as a String.
            
            
            // TODO step 3: take the stake.
            
            
            // Each go starts with no prize.
            int prize = 0;

            // TODO steps 4 and 5: spot a pair.
            
            
            // TODO step 6: three alike.
            
            
            // Pay the prize.
            balance = balance + prize;
            System.out.println(name + ", your balance is €" + balance + ".");

            // TODO step 7: stop when the money runs out.
            System.out.print("Enter 1 to spin again or 2 to leave: ");
            choice = keyboard.nextLine();

            // TODO step 10: insist on 1 or 2.
            
            
            // Then round again.
        }

        System.out.println(name + ", you leave with €" + balance + ".");
    }
}
