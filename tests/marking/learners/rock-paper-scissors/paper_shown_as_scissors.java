// A break is missing, so the computer's paper is called scissors. The winners are right, and there is no score.
import java.util.*;

public class Hands {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        while (true) {
            System.out.println("1 for rock, 2 for paper, 3 for scissors:");
            int mine = keys.nextInt() - 1;
            int theirs = new Random().nextInt(3);
            String name = "rock";
            switch (theirs) {
                case 1: name = "paper";
                case 2: name = "scissors";
            }
            System.out.println("The computer holds " + name);
            int gap = (mine - theirs + 3) % 3;
            System.out.println(gap == 0 ? "We both hold the same" : gap == 1 ? "You win" : "You lose");
        }
    }
}
