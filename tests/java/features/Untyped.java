// Answers: rock|ab|rest
import java.io.*;
import java.util.*;

public class Untyped {
    static class Card {
        public String toString() { return "card"; }
    }

    static ArrayList moves() {
        ArrayList<String> moves = new ArrayList();
        moves.add("rock");
        moves.add("paper");
        return moves;
    }

    static void show(List items) {
        for (Object item : items) System.out.print(item + " ");
        System.out.println(items + " " + items.size());
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String typed = in.readLine();
        List<String> known = moves();
        show(known);
        System.out.println(moves().get(0).equals(typed) + " " + typed.equals(moves().get(1)) + " " + (moves().get(0) == typed));

        ArrayList mixed = new ArrayList();
        Collections.addAll(mixed, 1, 1.0, "1", true, null);
        mixed.add(new Card());
        show(mixed);
        System.out.println(mixed.indexOf(1.0) + " " + mixed.contains("2") + " " + mixed.get(0).equals(mixed.get(1)));
        System.out.println((int) mixed.get(0) + (Double) mixed.get(1) + (String) mixed.get(2) + (boolean) mixed.get(3));
        System.out.println((String) mixed.get(4) + (Card) mixed.get(5) + (mixed.get(2) instanceof Card));
        for (Object item : mixed) {
            try {
                System.out.println((Integer) item);
            } catch (ClassCastException e) {
                System.out.println("no Integer");
            }
        }

        List<Character> letters = new LinkedList();
        Map<String, Integer> wins = new HashMap();
        letters.add((char) in.read());
        wins.put(in.readLine(), in.read());
        System.out.println(letters + " " + wins);
        try (FileWriter out = new FileWriter("one.txt")) {
            out.write("x");
        }
        in.close();
        FileReader file = new FileReader("one.txt");
        System.out.println(file.read() + " " + file.read());
        System.out.println((Card) mixed.get(2));
    }
}
