// Two-Player Dice
// Build it a step at a time. Write each step under its TODO.
import java.util.Random;

public class Main {
    static Random random = new Random();

    // One player's turn. It gives back their new score.
    static int takeTurn(int score) {
        // TODO step 1: roll two dice.
        int first = 2;
        int second = 3;

        // Their total is added to the score.
        int total = first + second;
        score = score + total;

        // TODO steps 3 and 4: even or odd.
        
        
        // TODO step 5: a double.
        
        
        // TODO step 6: never below 0.
        
        
        // The turn is over.
        return score;
    }

    public static void main(String[] args) {
        int score1 = 0;
        int score2 = 0;

        // TODO step 2: play five rounds.
        for (int turn = 1; turn <= 1; turn++) {
            // Each player has a turn.
            score1 = takeTurn(score1);
            score2 = takeTurn(score2);
            System.out.println("Player 1: " + score1 + ", Player 2: " + score2);
        }

        // TODO step 8: settle a tie.
        
        
        // TODO step 7: say who wins.
        
        
        // That is the end of the game.
    }
}
