// Higher or Lower
// This runs, but it is not much of a game yet. Finish one TODO, then check it.
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

        int score = 0;
        int card = random.nextInt(13) + 1;
        System.out.println("The first card is " + card + ".");

        // TODO: keep playing while the calls are right.
        System.out.print("Higher or lower? (h/l) ");
        String call = keyboard.nextLine();
        int nextCard = random.nextInt(13) + 1;
        System.out.println("The next card is " + nextCard + ".");
        if (call.equals("h") && nextCard > card) {
            score = score + 1;
        }
        // TODO: score a right call of lower too.

        System.out.println("Game over. Your score: " + score);
    }
}
