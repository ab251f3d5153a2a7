// It prints the date. Its draw is rounded, so paper comes up twice as often as either other move.
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.*;

public class Hands {
    public static void main(String[] args) {
        List<String> hands = List.of("rock", "paper", "scissors");
        Scanner keys = new Scanner(System.in);
        double you = 0, computer = 0;
        System.out.println(LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE d MMMM")));
        while (true) {
            System.out.println("rock, paper or scissors?");
            int mine = hands.indexOf(keys.nextLine());
            if (mine < 0) break;
            int theirs = (int) Math.rint(Math.random() * 2);
            double mark = new double[] {0.5, 1, 0}[(mine - theirs + 3) % 3];
            you += mark;
            computer += 1 - mark;
            System.out.println("The computer holds " + hands.get(theirs));
            System.out.println("You " + you + " Computer " + computer);
        }
    }
}
