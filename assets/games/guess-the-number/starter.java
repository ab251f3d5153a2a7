// Guess the Number
// This runs, but it is not much of a game yet. Finish one TODO, then check it.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

        // TODO: pick any number from 1 to 100.
        int secret = 50;

        // TODO: keep asking until the guess is right, and count the tries.
        System.out.print("Your guess: ");
        int guess = keyboard.nextInt();
        if (guess < secret) {
            System.out.println("Too low.");
        }
        // TODO: say when it is too high.

        // TODO: at the end, tell the player how many tries they took.
    }
}
