// slot-machine: pass
// Every question is read by one method.
import java.util.Random;
import java.util.Scanner;

public class SlotAsks {
    static final Scanner KEYS = new Scanner(System.in);
    static final String[] FACES = {"BAR", "CHERRY", "DOLLAR"};

    static String line() {
        return KEYS.nextLine().trim();
    }

    static String ask(String prompt) {
        System.out.print(prompt + " ");
        return line();
    }

    public static void main(String[] args) {
        Random random = new Random();
        int euros = 5;
        String name = ask("What is your name?");
        while (name.isEmpty()) {
            name = ask("A name, please:");
        }
        System.out.println(name + ", you have " + euros + " euros.");
        ask("Press Enter to pull the lever.");
        String choice = "1";
        while (choice.equals("1")) {
            euros--;
            System.out.println(name + ", you have " + euros + " euros.");
            String left = FACES[random.nextInt(3)];
            String middle = FACES[random.nextInt(3)];
            String right = FACES[random.nextInt(3)];
            System.out.println(left + " " + middle + " " + right);
            if (left.equals(middle) && middle.equals(right)) {
                euros += 10;
            } else if (left.equals(middle) || middle.equals(right) || left.equals(right)) {
                euros += 1;
            }
            System.out.println(name + ", you now have " + euros + " euros.");
            if (euros == 0) {
                break;
            }
            do {
                choice = ask("1 to spin again, 2 to leave:");
            } while (!choice.equals("1") && !choice.equals("2"));
        }
        System.out.println("Goodbye, " + name + ". You leave with " + euros + " euros.");
    }
}
