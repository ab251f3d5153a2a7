// Rock-Paper-Scissors
// Build it a step at a time. Write each step under its TODO.
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        String[] moves = {"rock", "paper", "scissors"};
        double humanScore = 0.0;
        double computerScore = 0.0;
        System.out.print("Enter human play (rock, paper, scissors): ");
        String human = keyboard.nextLine();

        while (Arrays.asList(moves).contains(human)) {
            // TODO step 1: let the computer pick.
            String computer = "rock";

            // Show the computer's move.
            System.out.println("Computer plays " + computer + ".");

            // TODO steps 2 to 6: score the round.
            
            
            // Show the scores, and ask again.
            System.out.println("Score: Human " + humanScore + ", Computer " + computerScore + ".");
            System.out.print("Enter human play (rock, paper, scissors): ");
            human = keyboard.nextLine();
        }
    }
}
