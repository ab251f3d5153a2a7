// rock-paper-scissors: fail
// It compares Strings with ==, so nobody ever ties or wins.
import java.util.Scanner;

public class HandsSameObject {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int you = 0, me = 0;
        for (int round = 1; round <= 20; round++) {
            System.out.println("rock, paper or scissors?");
            String p = s.next();
            int n = (int) (Math.random() * 3);
            String c;
            if (n == 0) c = "rock";
            else if (n == 1) c = "paper";
            else c = "scissors";
            System.out.println("Computer plays " + c);
            if (p == c) {
                System.out.println("Tie");
            } else if ((p == "rock" && c == "scissors") || (p == "paper" && c == "rock") || (p == "scissors" && c == "paper")) {
                System.out.println("You win");
                you++;
            } else {
                System.out.println("Computer wins");
                me++;
            }
            System.out.println("You " + you + " Computer " + me);
        }
    }
}
