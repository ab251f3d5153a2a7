import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Locale;

public class Texts {
    static final String ROCK = "ro" + "ck";

    public static void main(String[] args) {
        String word = " Lemon Drop ".trim();
        System.out.println(word.length() + word.toUpperCase() + word.charAt(2) + word.substring(6) + word.substring(1, 3) + word.indexOf('o', 4) + word.lastIndexOf("o"));
        System.out.println(word.contains("n D") + " " + word.startsWith("Le") + word.endsWith("x") + word.equalsIgnoreCase("LEMON drop") + word.equals(null) + "y".equals('y'));
        System.out.println(word.replace('o', '0').replace("", ".") + "ab".repeat(3) + "a".compareTo("c") + "ab".compareTo("abcd") + " ".isBlank() + word.hashCode());
        String faces = "a😀b😀";
        for (int place = 0; place <= faces.length(); place++) {
            System.out.print(faces.codePointCount(0, place) + " " + faces.codePointCount(place, faces.length()));
            for (int count = -3; count <= 3; count++) {
                try {
                    System.out.print(" " + faces.offsetByCodePoints(place, count));
                } catch (IndexOutOfBoundsException outside) {
                    System.out.print(" x");
                }
            }
            System.out.println();
        }
        System.out.println("🍒".length() + " " + "a🍒b".indexOf("b") + "a🍒b".substring(1, 3) + "\u00e9\uD83C\uDF4B\t\101\\\"");
        String y = "y";
        char first = y.charAt(0);
        System.out.println((ROCK == "rock") + " " + (y == "y") + " " + (y.toLowerCase() == "y") + " " + ("Y".toLowerCase() == y) + " " + (first + "" == y) + " " + (y + "" == y) + (new String(y) != y));
        System.out.println(Arrays.toString("a, b,,c,,".split(",")) + Arrays.toString(" 1  2".split("\\s+")) + Arrays.toString("abc".split("")) + Arrays.toString("a:b:c".split(":", 2)));
        System.out.println("123".matches("[0-9]+") + " " + "Yes".matches("(?i)y(es)?|no?") + "1.5".matches("-?\\d{1,3}(\\.\\d+)?") + "ab".matches("a") + "a1b22".replaceAll("[^a-z]+", "#") + "aa".replaceFirst("a", "b"));
        System.out.println(Character.isDigit('4') + " " + Character.isLetter('é') + Character.toUpperCase(first) + Character.getNumericValue('7') + Character.isUpperCase('q'));
        System.out.println(String.join(" | ", "a", "b") + String.join("-", new String[] {"c", null}) + String.valueOf(new char[] {'h', 'i'}) + String.valueOf(1.5f));
        System.out.println(word.toCharArray());
        StringBuilder line = new StringBuilder("x");
        line.append(1).append('c').append(0.1f).insert(0, true).reverse().deleteCharAt(0);
        line.setCharAt(0, '#');
        line.setLength(line.length() - 1);
        System.out.println(line + " " + line.length() + line.toString().isEmpty());
        System.out.println("""
            Two
              lines \
            joined\tend
            """);
        System.out.printf("%d|%5d|%-5d|%05d|%,d|%+d|%x|%c|%b|%s|%S|%8.3s|%%%n", 1, 2, 3, -4, 1234567, 5, -1, 'c', true, 0.1f, "up", "abcdef");
        System.out.printf("%.2f %.2f %.2f %.0f %8.1f %-8.3f| %,.2f %f %e %.1f %(.2f%n", 1.005, 0.125, -0.001, 2.5, 99.96, 0.0004, 1234567.891, 1f / 3, 12345.678, 0.05, -3.0);
        System.out.println(String.format("%2$s %1$s %s", "a", "b") + "%3s|".formatted("🍒") + String.format(Locale.US, "%.1f", 0.0));
        for (String pattern : new String[] {"0.00", "#.##", "#.00", "£#,##0.00", "000", "#%", "#,###"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.println(format.format(0.125) + " " + format.format(-1234.5) + " " + format.format(0) + " " + format.format(0.2 * 3) + " " + format.format(1000000L));
        }
        System.out.println(NumberFormat.getCurrencyInstance(Locale.UK).format(1.5) + NumberFormat.getCurrencyInstance().format(-2));
        System.out.printf("Credit: %d%n", 1.5);
    }
}
