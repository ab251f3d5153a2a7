public class Numbers {
    static int calls = 0;

    static int next() {
        return ++calls;
    }

    public static void main(String[] args) {
        int most = Integer.MAX_VALUE;
        System.out.println((most + 1) + " " + most * 2 + " " + -(most + 1) + " " + Math.abs(most + 1) + " " + (most + 1) / -1);
        long big = Long.MAX_VALUE;
        System.out.println((big + 1) + " " + big * 3 + " " + (most + 1L) + " " + (int) big + " " + (big + 1) / -1);
        System.out.println(-7 / 2 + " " + -7 % 2 + " " + 7 / -2 + " " + 7 % -2 + " " + -7.5 % 2 + " " + Math.floorMod(-7, 2));
        System.out.println(1 / 2 * 4.0 + " " + 1.0 / 0 + " " + 0.0 / 0 + " " + -0.0 + " " + (0.1 + 0.2) + " " + 1e7 + " " + 1234567.0);
        System.out.println(0.001 + " " + 0.0001 + " " + 1.5e300 + " " + 100.0 / 3 + " " + 123456789012.0);
        float credit = 1.0f;
        for (int i = 0; i < 5; i++) {
            credit -= 0.2f;
            System.out.print(credit + " " + (double) credit + " ");
        }
        System.out.println(1e10f + " " + 16777217f + " " + 1f / 3 + " " + (float) 0.1 * 3 + " " + (0.1f == 0.1));
        System.out.println((int) 3.99 + " " + (int) -3.99 + " " + (int) 1e20 + " " + (long) 1e20 + " " + (int) (0.0 / 0) + " " + (byte) 200 + " " + (short) 70000);
        char letter = 'a';
        letter += 2;
        letter++;
        System.out.println(letter + " " + (letter + 1) + " " + (char) (letter + 1) + " " + (int) letter + ('a' + 'b') + " " + ('9' - '0'));
        System.out.println('a' + 'b' + "c" + 'a' + 'b' + 1 + 2 + (1 + 2) + null + true + 2.50);
        int total = 10;
        total *= 1.55;
        total /= 0.5;
        total -= 'a';
        byte small = 127;
        small++;
        small += 300;
        System.out.println(total + " " + small);
        int a = 1;
        a = a++ + a++ * --a;
        a += a += 3;
        int[] cells = new int[4];
        int at = 0;
        cells[at++] = at++;
        cells[at] = at = 0;
        cells[next()] += next();
        cells[next()] *= 2.5;
        double half = 0.5;
        System.out.println(a + " " + java.util.Arrays.toString(cells) + " " + calls + " " + half++ + " " + ++half);
        System.out.println((5 & 3) + " " + (5 | 3) + " " + (5 ^ 3) + " " + ~5 + " " + (1 << 33) + " " + (1L << 33) + " " + (-8 >> 1) + " " + (-8 >>> 28));
        System.out.println((next() > 99 & next() > 0) + " " + (true | next() > 0) + " " + (true ^ true) + " " + calls);
        System.out.println(0x1F + 017 + 0b11 + 1_000 + " " + 0xFFFFFFFF + " " + -2147483648 + " " + 'A' * 1.5f);
        System.out.println((true ? 1 : 2.0) + " " + (true ? 'a' : 0) + " " + (true ? 'a' : at) + " " + (false ? "x" : 1));
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994) + " " + Math.round(2.675 * 100) / 100.0 + " " + Math.round(1.5f));
        System.out.println(Math.max(1, 2.0) + " " + Math.min(3, 2L) + " " + Math.pow(2, 10) + " " + Math.sqrt(2) + " " + Math.floor(-1.5) + " " + Math.ceil(1.2) + " " + Math.rint(2.5) + " " + Math.rint(-3.5) + " " + Math.PI);
        System.out.println(Integer.parseInt("+12") + Double.parseDouble(" 1e2 ") + Float.parseFloat("0.1") + " " + Long.parseLong("99999999999") + Boolean.parseBoolean("TRUE"));
        Integer boxed = 5;
        boxed++;
        Integer other = 6;
        double widened = boxed;
        System.out.println((boxed == other) + " " + boxed.equals(6L) + " " + widened + " " + Integer.toBinaryString(-1) + Integer.toHexString(255));
        for (double each : new int[] {1, 2}) System.out.print(each + " ");
        System.out.println(Math.floor(Math.random() * 1 + most) + " " + Math.floor(Math.random() * 0 + half));
        var guess = 3L * at;
        System.out.println(guess / at);
    }
}
