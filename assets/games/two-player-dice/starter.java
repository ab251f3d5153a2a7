// Two-Player Dice
// This runs, but it is not much of a game yet. Finish one TODO, then check it.
import java.util.Random;

public class Main {
    static Random random = new Random();

    // Gives the player's new score.
    static int takeTurn(int score) {
        int first = random.nextInt(6) + 1;
        int second = random.nextInt(6) + 1;
        System.out.println("You rolled " + first + " and " + second + ".");
        // TODO: add 10 for an even total, or take 5 for an odd one.
        // TODO: roll one more die for a double, and never go below 0.
        return score + first + second;
    }

    public static void main(String[] args) {
        // TODO: play five rounds.
        int score1 = takeTurn(0);
        int score2 = takeTurn(0);
        System.out.println("Player 1: " + score1 + ", Player 2: " + score2);

        // TODO: settle a tie, and say who wins.
    }
}
