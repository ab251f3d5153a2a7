// Guess the Number
// Build it a step at a time. Write each step under its TODO.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

        // TODO step 1: pick the secret.
        int secret = 50;

        // Nothing has been guessed yet.
        int guess = 0;
        int tries = 0;

        // TODO step 4: keep asking.
        while (guess == 0) {
            // Ask for a guess.
            System.out.print("Your guess: ");
            guess = keyboard.nextInt();

            // TODO steps 2 and 3: give a hint.
            
            
            // TODO step 6: count the try.
            
            
            // Then round again.
        }

        // TODO steps 5 and 7: tell the player that they are right.
        
        
        // That is the end of the game.
    }
}
