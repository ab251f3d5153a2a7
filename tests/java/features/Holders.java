import java.util.*;

public class Holders {
    public static void main(String[] args) {
        ArrayList<Integer> numbers = new ArrayList<>(Arrays.asList(5, 3, 9, 3));
        numbers.add(1, 7);
        numbers.remove(0);
        numbers.remove(Integer.valueOf(3));
        System.out.println(numbers.set(0, 8) + " " + numbers + numbers.contains(9) + numbers.indexOf(4) + numbers.add(1) + Collections.max(numbers));
        Collections.sort(numbers);
        Collections.reverse(numbers);
        Collections.swap(numbers, 0, 1);
        System.out.println(numbers + " " + Collections.frequency(numbers, 3) + numbers.equals(List.of(8, 9, 3, 1)));
        Collections.shuffle(numbers);
        String[] fruit = {"pear", "Apple", "fig"};
        Collections.shuffle(Arrays.asList(fruit));
        System.out.println(numbers + Arrays.toString(fruit));
        Arrays.sort(fruit);
        double[] reals = new double[2];
        Arrays.fill(reals, 1);
        System.arraycopy(fruit, 0, fruit, 1, 2);
        System.out.println(Arrays.toString(Arrays.copyOf(fruit, 4)) + Arrays.toString(reals) + Arrays.equals(reals, new double[] {1, 1}) + Arrays.toString(new float[] {0.1f}));

        Stack<String> pile = new Stack<>();
        pile.addAll(List.of("a", "b", "a", "c"));
        pile.push("d");
        System.out.println(pile.pop() + pile.peek() + pile.removeAll(List.of("a")) + pile.retainAll(List.of("c", "z")) + pile + pile.containsAll(List.of("c")));
        var tally = new java.util.concurrent.atomic.AtomicInteger(4);
        System.out.println(tally.getAndIncrement() + " " + tally.addAndGet(-9) + Map.of("Bell", 5, "Star", 1).get("Bell"));
        int[] huge = {Integer.MAX_VALUE, 2};
        System.out.println(Arrays.stream(huge).sum() + " " + Arrays.stream(huge).boxed().toList());

        Map<String, Integer> counts = new HashMap<>();
        for (String word : "cherry bell lemon orange star skull bell seven bar plum melon grape lime kiwi fig bell".split(" "))
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        counts.remove("fig");
        counts.putIfAbsent("bell", 0);
        System.out.println(counts + " " + counts.keySet() + counts.values() + counts.containsKey("fig") + counts.containsValue(3) + counts.get("none"));
        for (Map.Entry<String, Integer> entry : counts.entrySet()) System.out.print(entry.getKey().charAt(0) + "" + entry.getValue());
        Set<Integer> seen = new HashSet<>(List.of(100, -5, 17, 33, 1));
        var ordered = new TreeMap<Character, Boolean>();
        ordered.put('z', true);
        ordered.put('a', seen.add(17));
        System.out.println(seen + " " + ordered + new TreeSet<>(seen) + new LinkedHashSet<>(List.of("b", "a", "b")));
        String[] words = counts.keySet().toArray(new String[0]);
        System.out.println(Arrays.toString(words) + Arrays.toString(seen.toArray(new Integer[7])));

        try {
            for (int number : numbers) if (number > 0) numbers.add(0);
        } catch (ConcurrentModificationException changed) {
            System.out.println(changed);
        }
        try {
            List.of(1).add(2);
        } catch (UnsupportedOperationException fixed) {
            System.out.println("fixed");
        }
        Map<String, Integer> often = new TreeMap<>();
        for (String name : List.of("b", "c", "a", "c", "b")) often.put(name, often.getOrDefault(name, 0) + 1);
        System.out.println(Collections.max(often.entrySet(), Map.Entry.comparingByValue()).getKey() + Collections.min(often.entrySet(), Map.Entry.comparingByKey()).getValue());
        int missing = counts.get("none");
    }
}
