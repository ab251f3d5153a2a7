package harness;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.*;
import java.util.*;

/** Runs each compiled translation in one virtual machine, with the arcade's own draws. */
public class Harness {
    static Deque<Long> forced;
    static long state;

    public static class Exit extends Error {}

    public static void exit(int status) {
        throw new Exit();
    }

    public static class Draws extends Random {
        @Override public long nextLong(long count) {
            if (!forced.isEmpty()) return forced.remove();
            while (true) {
                long bits = state += 0x9E3779B97F4A7C15L;
                bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
                bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
                bits ^= bits >>> 31;
                long offset = Long.remainderUnsigned(bits, count);
                if (Long.compareUnsigned(bits - offset, -count) <= 0) return offset;
            }
        }
        @Override public long nextLong(long start, long stop) { return start + nextLong(stop - start); }
        @Override public int nextInt(int count) { return (int) nextLong(count); }
        @Override public int nextInt(int start, int stop) { return (int) nextLong(start, stop); }
        @Override public double nextDouble() { return nextLong(1L << 53) / (double) (1L << 53); }
    }

    /** Each argument is a folder, named after its package, that holds `stdin` and `draws`: a seed, then forced draws. */
    public static void main(String[] folders) throws Exception {
        for (String name : folders) {
            Path folder = Path.of(name);
            forced = new ArrayDeque<>();
            for (String number : Files.readString(folder.resolve("draws")).split(" ")) forced.add(Long.valueOf(number));
            state = forced.remove();
            System.setIn(Files.newInputStream(folder.resolve("stdin")));
            try (PrintStream out = new PrintStream(Files.newOutputStream(folder.resolve("stdout")), true, "US-ASCII")) {
                System.setOut(out);
                Class.forName(folder.getFileName() + ".Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException failure) {
                if (!(failure.getCause() instanceof Exit)) Files.writeString(folder.resolve("error"), failure.getCause().toString());
            }
        }
    }
}
