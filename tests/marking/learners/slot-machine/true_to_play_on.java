// Wrong only in that a mistyped answer stops it. It has a seed, and keeps a real draw before it rounds it.
import java.util.Random;
import java.util.Scanner;

public class Main {
    static Random luck = new Random(2024);

    static String drum() {
        String[] faces = {"BAR", "CHERRY", "DOLLAR"};
        double place = luck.nextDouble();
        return faces[(int) (place * 3)];
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        String name = "";
        while (name.isBlank()) {
            System.out.println("Your name?");
            name = keys.nextLine();
        }
        int money = 5;
        do {
            String a = drum(), b = drum(), c = drum();
            money--;
            if (a.equals(b) && b.equals(c)) money += 10;
            else if (a.equals(b) || b.equals(c) || a.equals(c)) money++;
            System.out.println(a + " " + b + " " + c);
            System.out.println(name + ", you have " + money);
            if (money == 0) return;
            System.out.println("Another spin? (true/false)");
        } while (keys.nextBoolean());
    }
}
