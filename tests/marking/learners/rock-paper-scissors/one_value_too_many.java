// Wrong: the draw gives 0 to 3. A 0 is shown as scissors, but no winner is named for it.
import java.util.Scanner;

public class Main {
    static String named(int move) {
        return move == 1 ? "rock" : move == 2 ? "paper" : "scissors";
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        while (true) {
            System.out.println("1 rock, 2 paper, 3 scissors:");
            int mine = keys.nextInt();
            int theirs = (int) (Math.random() * 4);
            System.out.println("Computer plays " + named(theirs));
            if (theirs == mine) System.out.println("A tie");
            else if (theirs == mine % 3 + 1) System.out.println("You lose");
            else if (theirs > 0) System.out.println("You win");
        }
    }
}
