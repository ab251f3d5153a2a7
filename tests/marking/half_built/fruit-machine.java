// Fruit Machine
// This runs, but it is not much of a game yet. Finish one TODO, then check it.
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

        // TODO: also stop when the player cannot pay for a go.
        while (answer.equals("y")) {
            // TODO: take the 20p.

            String reel1 = symbols[random.nextInt(6)];
            // TODO: spin these two reels as well.
            String reel2 = "Bell";
            String reel3 = "Lemon";
            System.out.println(reel1 + " " + reel2 + " " + reel3);

            // TODO: pay for two alike and three alike. Bells and Skulls are special.

            System.out.println("You have " + credit + "p.");
            System.out.print("Spin again? (y/n) ");
            answer = keyboard.nextLine();
        }

        System.out.println("You leave with " + credit + "p.");
    }
}
