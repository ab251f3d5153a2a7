// Right. Each drum is any int made positive, and is named by a switch expression. The money is in a map.
import java.util.*;

public class Drums {
    static Map<String, Integer> figures = new HashMap<>();

    static void add(String what, int amount) {
        figures.put(what, figures.getOrDefault(what, 0) + amount);
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        Random luck = new Random();
        String name = "";
        while (name.isEmpty()) {
            System.out.println("Name?");
            name = keys.nextLine();
        }
        add("euros", 5);
        while (figures.get("euros") > 0) {
            System.out.println("1 spin, 2 leave");
            String key = keys.nextLine();
            if (key.equals("2")) break;
            if (!key.equals("1")) continue;
            add("euros", -1);
            add("spins", 1);
            int[] seen = new int[3];
            for (int drum = 0; drum < 3; drum++) {
                int face = Math.abs(luck.nextInt()) % 3;
                seen[face]++;
                System.out.print(switch (face) { case 0 -> "BAR "; case 1 -> "CHERRY "; default -> "DOLLAR "; });
            }
            for (int times : seen) add("euros", times == 3 ? 10 : times == 2 ? 1 : 0);
            System.out.println();
            System.out.println(name + " has " + figures.get("euros") + " after " + figures.get("spins") + " spins");
        }
    }
}
