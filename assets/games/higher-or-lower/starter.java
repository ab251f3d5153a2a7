// Higher or Lower
// Build it a step at a time. Write each step under its TODO.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

        // TODO step 1: deal the first card.
        int card = 3;

        // Play for as long as the calls are right.
        int score = 0;
        boolean right = true;
        while (right) {
            System.out.print("Higher or lower? (h/l) ");
            String call = keyboard.nextLine();

            // TODO step 2: deal the next card.
            int nextCard = 3;

            // A call is wrong, unless a test below finds that it is right.
            right = false;

            // TODO steps 3 and 4: spot a right call.
            
            
            // TODO step 5: change the card to beat.
            
            
            // TODO step 7: score a right call.
            
            
            // Then round again.
        }

        // TODO step 6: tell the score.
        System.out.println("Game over.");

        // That is the end of the game.
    }
}
