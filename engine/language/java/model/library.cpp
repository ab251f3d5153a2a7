// The part of Java's library that the arcade has, written as Java. A member's meaning follows `->` or `=`, as
// an expression whose calls are the tree's built-ins. It uses `this` and each parameter at most once, in
// order. lowering/library_calls.cpp has the few other words that it may use. `Object<E>` is any value, to be
// compared with an E. A method with no meaning is one that Java has and the arcade does not.

#include <cassert>

#include "language/java/model/classes.h"
#include "language/java/syntax/parser.h"

namespace arcade::java {
namespace {

constexpr std::string_view kLibraryText = R"java(
package java.lang;

class Object {
    Object() -> refused();
    boolean equals(Object other) -> same(present(this), other);
    String toString() -> str(text(present(this)));
    Class getClass() -> classOf(this);
}
class Class {
    String getSimpleName() -> present(this);
    boolean equals(Object<Class> other) -> this == other;
}
class Enum<E> {
    static E[] values() -> constants;
    static E valueOf(String name) -> constantNamed(constants, name, className);
    String name() -> present(this);
    int ordinal() -> index(constants, present(this));
    int compareTo(E other) -> index(constants, present(this)) - index(constants, present(other));
    boolean equals(Object<E> other) -> this == other;
}
class String {
    String() -> "";
    String(String text) -> str(present(text));
    String(char[] characters) -> join("", characters);
    String(StringBuilder builder) -> str(present(builder));
    int length() -> length(this);
    boolean isEmpty() -> length(this) == 0;
    boolean isBlank() -> length(strip(this, true)) == 0;
    boolean equals(Object<String> other) -> this == other;
    boolean contentEquals(String other) -> this == present(other);
    boolean equalsIgnoreCase(String other) -> equalsIgnoreCase(this, other);
    int compareTo(String other) -> compare(this, other);
    int compareToIgnoreCase(String other) -> compare(lower(this), lower(other));
    char charAt(int place) -> charAt(this, place);
    String substring(int start) -> between(this, start);
    String substring(int start, int end) -> between(this, start, end);
    int codePointCount(int start, int end) -> codePointCount(this, start, end);
    int offsetByCodePoints(int place, int count) -> offsetByCodePoints(this, place, count);
    int indexOf(String part) -> indexOf(this, part);
    int indexOf(int code) -> indexOf(this, chr(code));
    int indexOf(String part, int start) -> indexOf(this, part, start);
    int indexOf(int code, int start) -> indexOf(this, chr(code), start);
    int lastIndexOf(String part) -> lastIndexOf(this, part);
    int lastIndexOf(int code) -> lastIndexOf(this, chr(code));
    boolean contains(String part) -> contains(this, part);
    boolean startsWith(String part) -> startswith(this, part);
    boolean endsWith(String part) -> endswith(this, part);
    String toUpperCase() -> upper(this);
    String toLowerCase() -> lower(this);
    String toUpperCase(Locale english) -> upper(this);
    String toLowerCase(Locale english) -> lower(this);
    String trim() -> strip(this);
    String strip() -> strip(this, true);
    String toString() -> present(this);
    String concat(String more) -> present(this) + present(more);
    String repeat(int count) -> repeat(this, count);
    String replace(String old, String part) -> replace(this, old, part);
    String replace(char old, char part) -> replace(this, old, part);
    String replaceAll(String pattern, String part) -> replaceMatches(this, pattern, part, 2147483647);
    String replaceFirst(String pattern, String part) -> replaceMatches(this, pattern, part, 1);
    boolean matches(String pattern) -> matches(this, pattern);
    String[] split(String pattern) -> splitAtMatches(this, pattern, 0);
    String[] split(String pattern, int limit) -> splitAtMatches(this, pattern, limit);
    char[] toCharArray() -> characters(this);
    int hashCode() -> hashCode(this);
    String formatted(Object... values) -> formatText(this, values);
    static String format(String pattern, Object... values) -> formatText(pattern, values);
    static String format(Locale english, String pattern, Object... values) -> formatText(pattern, values);
    static String valueOf(Object value) -> str(text(value));
    static String valueOf(String text) -> text + "";
    static String valueOf(char[] characters) -> join("", characters);
    static String join(String separator, String... parts) -> join(separator, parts);
    static String join(String separator, Collection<String> parts) -> join(separator, parts);
}
class StringBuilder {
    StringBuilder() -> builder("");
    StringBuilder(int capacity) -> builder("");
    StringBuilder(String text) -> builder(text);
    StringBuilder append(Object value) -> appendText(this, text(value));
    StringBuilder append(char[] characters) -> appendText(this, join("", characters));
    StringBuilder insert(int place, Object value) -> insertText(this, place, text(value));
    StringBuilder delete(int start, int end) -> replaceText(this, start, end, "");
    StringBuilder replace(int start, int end, String part) -> replaceText(this, start, end, part);
    StringBuilder deleteCharAt(int place) -> replaceCharacter(this, place, "");
    void setCharAt(int place, char character) -> replaceCharacter(this, place, character);
    void setLength(int size) -> setLength(this, size);
    StringBuilder reverse() -> reverseText(this);
    int length() -> length(str(present(this)));
    boolean isEmpty() -> length(str(present(this))) == 0;
    char charAt(int place) -> charAt(str(present(this)), place);
    int indexOf(String part) -> indexOf(str(present(this)), part);
    String substring(int start) -> between(str(present(this)), start);
    String substring(int start, int end) -> between(str(present(this)), start, end);
}
class StringBuffer extends StringBuilder {
    StringBuffer() -> builder("");
    StringBuffer(String text) -> builder(text);
}

class Boolean {
    static Boolean TRUE = true;
    static Boolean FALSE = false;
    static boolean parseBoolean(String text) -> equalsIgnoreCase("true", text);
    static Boolean valueOf(String text) -> equalsIgnoreCase("true", text);
    static Boolean valueOf(boolean truth) -> truth;
    static String toString(boolean truth) -> str(truth);
    boolean booleanValue() -> present(this);
    boolean equals(Object<Boolean> other) -> this == other;
}
class Byte {
    static byte MIN_VALUE = -128;
    static byte MAX_VALUE = 127;
    static byte parseByte(String text) -> parseWhole(text, 8);
    boolean equals(Object<Byte> other) -> this == other;
}
class Short {
    static short MIN_VALUE = -32768;
    static short MAX_VALUE = 32767;
    static short parseShort(String text) -> parseWhole(text, 16);
    boolean equals(Object<Short> other) -> this == other;
}
class Integer {
    static int MIN_VALUE = -2147483648;
    static int MAX_VALUE = 2147483647;
    Integer(int number) -> number;
    Integer(String text) -> int(text);
    static int parseInt(String text) -> int(text);
    static Integer valueOf(String text) -> int(text);
    static Integer valueOf(int number) -> number;
    static String toString(int number) -> str(number);
    static String toBinaryString(int number) -> bin(number);
    static String toHexString(int number) -> hex(number);
    static int compare(int first, int second) -> compare(first, second);
    static int max(int first, int second) -> max(first, second);
    static int min(int first, int second) -> min(first, second);
    static int sum(int first, int second) -> narrow(first + second, 32);
    static int signum(int number) -> compare(number, 0);
    int intValue() -> present(this);
    long longValue() -> present(this);
    double doubleValue() -> float(present(this));
    int compareTo(Integer other) -> compare(this, other);
    boolean equals(Object<Integer> other) -> this == other;
}
class Long {
    static long MIN_VALUE = -9223372036854775808L;
    static long MAX_VALUE = 9223372036854775807L;
    static long parseLong(String text) -> parseWhole(text, 64);
    static Long valueOf(String text) -> parseWhole(text, 64);
    static Long valueOf(long number) -> number;
    static String toString(long number) -> str(number);
    static int compare(long first, long second) -> compare(first, second);
    int intValue() -> narrow(this, 32);
    long longValue() -> present(this);
    boolean equals(Object<Long> other) -> this == other;
}
class Float {
    static float MAX_VALUE = 3.4028235e38f;
    static float parseFloat(String text) -> parseSingle(text);
    static Float valueOf(String text) -> parseSingle(text);
    static Float valueOf(float number) -> number;
    static String toString(float number) -> str(text(number));
    float floatValue() -> present(this);
    boolean equals(Object<Float> other) -> this == other;
}
class Double {
    static double MAX_VALUE = 1.7976931348623157e308;
    static double MIN_VALUE = 4.9e-324;
    static double POSITIVE_INFINITY = 1.0 / 0.0;
    static double NEGATIVE_INFINITY = -1.0 / 0.0;
    static double NaN = 0.0 / 0.0;
    Double(double number) -> number;
    static double parseDouble(String text) -> float(text);
    static Double valueOf(String text) -> float(text);
    static Double valueOf(double number) -> number;
    static String toString(double number) -> str(number);
    static int compare(double first, double second) -> compare(first, second);
    static boolean isNaN(double number) -> str(number) == "NaN";
    static boolean isInfinite(double number) -> abs(number) == 1.0 / 0.0;
    static boolean isFinite(double number) -> abs(number) < 1.0 / 0.0;
    int intValue() -> int(present(this));
    double doubleValue() -> present(this);
    int compareTo(Double other) -> compare(this, other);
    boolean equals(Object<Double> other) -> this == other;
}
class Character {
    static boolean isDigit(char character) -> isdigit(character);
    static boolean isLetter(char character) -> isalpha(character);
    static boolean isAlphabetic(int code) -> isalpha(chr(code));
    static boolean isLetterOrDigit(char character) -> isalnum(character);
    static boolean isWhitespace(char character) -> isspace(character);
    static boolean isUpperCase(char character) -> isupper(character);
    static boolean isLowerCase(char character) -> islower(character);
    static char toUpperCase(char character) -> upper(character);
    static char toLowerCase(char character) -> lower(character);
    static int toUpperCase(int code) -> asc(upper(chr(code)));
    static int toLowerCase(int code) -> asc(lower(chr(code)));
    static boolean isDigit(int code) -> isdigit(chr(code));
    static boolean isLetter(int code) -> isalpha(chr(code));
    static int getNumericValue(char character) -> digitValue(character);
    static String toString(char character) -> str(character);
    static String toString(int code);
    static Character valueOf(char character) -> character;
    char charValue() -> present(this);
    boolean equals(Object<Character> other) -> this == other;
}

class Math {
    static double PI = 3.141592653589793;
    static double E = 2.718281828459045;
    static double random() -> fraction();
    static int abs(int number) -> narrow(abs(number), 32);
    static long abs(long number) -> abs(number);
    static float abs(float number) -> abs(number);
    static double abs(double number) -> abs(number);
    static int max(int first, int second) -> max(first, second);
    static long max(long first, long second) -> max(first, second);
    static float max(float first, float second) -> max(first, second);
    static double max(double first, double second) -> max(first, second);
    static int min(int first, int second) -> min(first, second);
    static long min(long first, long second) -> min(first, second);
    static float min(float first, float second) -> min(first, second);
    static double min(double first, double second) -> min(first, second);
    static long round(double number) -> round(number);
    static int round(float number) -> int(float(round(number)));
    static double floor(double number) -> floorReal(number);
    static double ceil(double number) -> ceilReal(number);
    static double rint(double number) -> roundReal(number);
    static int floorMod(int number, int divisor) -> floorMod(number, divisor);
    static int floorMod(long number, int divisor) -> floorMod(number, divisor);
    static long floorMod(long number, long divisor) -> floorMod(number, divisor);
    static int floorDiv(int number, int divisor) -> narrow(floorDiv(number, divisor), 32);
    static long floorDiv(long number, long divisor) -> floorDiv(number, divisor);
    static double pow(double base, double exponent) -> realPower(base, exponent);
    static double sqrt(double number) -> sqrt(number);
    static double exp(double number) -> exp(number);
    static double log(double number) -> log(number);
    static double log10(double number) -> log10(number);
    static double sin(double angle) -> sin(angle);
    static double cos(double angle) -> cos(angle);
    static double tan(double angle) -> tan(angle);
    static double toRadians(double angle) -> angle * 0.017453292519943295;
    static double toDegrees(double angle) -> angle * 57.29577951308232;
}
class System {
    static InputStream in = standardInput;
    static PrintStream out = null;
    static ErrorStream err = null;
    static void exit(int status) -> exit(status);
    static long currentTimeMillis() -> trunc(clock() * 1000);
    static long nanoTime() -> trunc((clock() - 1700000000) * 1000000000);
    static String lineSeparator() -> "\n";
    static void setOut(PrintStream same) -> flush();
    static String getProperty(String name) -> property(name);
    static Console console() -> null;
    static void arraycopy(T[] from, int start, T[] to, int place, int count) -> copyCells(to, place, from, start, count);
}
class ErrorStream {
    void println() -> warn("\n");
    void println(Object value) -> warn(str(text(value)) + "\n");
    void print(Object value) -> warn(str(text(value)));
    void printf(String pattern, Object... values) -> warn(formatText(pattern, values));
    void flush() -> flush();
}
class ProcessBuilder {
    ProcessBuilder(String... command) -> system(join(" ", command));
    ProcessBuilder inheritIO() -> this;
    Process start() throws IOException -> this;
}
class Process {
    int waitFor() throws InterruptedException -> this;
}
class Thread {
    static void sleep(long milliseconds) throws InterruptedException -> sleep(milliseconds / 1000);
    static Thread currentThread() -> null;
    void interrupt() -> flush();
}

class Throwable {
    Throwable() -> exception(this, null);
    Throwable(String message) -> exception(this, message);
    Throwable(Throwable cause) -> exception(this, cause);
    Throwable(String message, Throwable cause) -> exception(this, message);
    String getMessage() -> messageOf(this);
    String getLocalizedMessage() -> messageOf(this);
    void printStackTrace() -> warn(present(this) + "\n");
}
class Exception extends Throwable {}
class InterruptedException extends Exception {}
class RuntimeException extends Exception {}
class ArithmeticException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class NegativeArraySizeException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class IllegalStateException extends RuntimeException {}
class UnsupportedOperationException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class NumberFormatException extends IllegalArgumentException {}
class IndexOutOfBoundsException extends RuntimeException {}
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class Error extends Throwable {}
class AssertionError extends Error {}

package java.util;

class ConcurrentModificationException extends RuntimeException {}
class NoSuchElementException extends RuntimeException {}
class InputMismatchException extends NoSuchElementException {}
class IllegalFormatException extends IllegalArgumentException {}
class IllegalFormatConversionException extends IllegalFormatException {}
class IllegalFormatPrecisionException extends IllegalFormatException {}
class MissingFormatArgumentException extends IllegalFormatException {}
class UnknownFormatConversionException extends IllegalFormatException {}

class Objects {
    static boolean equals(String first, Object<String> second) -> sameItems({first}, {second});
    static boolean equals(Object first, Object second);
    static boolean isNull(Object value) -> same(value, null);
}
class Locale {
    static Locale US = "$";
    static Locale UK = "£";
    static Locale ENGLISH = "¤";
    static Locale ROOT = "¤";
}
class Date {
    Date() -> "Tue Nov 14 22:13:20 UTC 2023";
}
class Random {
    Random() -> generator();
    Random(long seed) -> unseeded(seed);
    int nextInt() -> nextInt(this);
    int nextInt(int bound) -> nextInt(this, bound);
    int nextInt(int origin, int bound) -> nextInt(this, origin, bound);
    boolean nextBoolean() -> nextInt(this, 2) == 1;
    double nextDouble() -> fraction(this);
    double nextDouble(double bound) -> fraction(this) * bound;
    float nextFloat() -> single(fraction(this));
}
class Scanner {
    Scanner(InputStream keyboard) -> keyboard(keyboard);
    Scanner(InputStream keyboard, Charset utf8) -> keyboard(keyboard);
    Scanner(InputStream keyboard, String utf8) -> keyboard(keyboard);
    Scanner(Reader reader) -> reader;
    Scanner(String text) -> textReader(text);
    Scanner(File file) throws FileNotFoundException -> fileReader(file);
    Scanner(Path file) throws IOException -> fileReader(file);
    Scanner useLocale(Locale english) -> present(this);
    String nextLine() -> nextLine(this);
    String next() -> nextWord(this);
    String next(String pattern);
    byte nextByte() -> nextWhole(this, 8);
    short nextShort() -> nextWhole(this, 16);
    int nextInt() -> nextWhole(this, 32);
    int nextInt(int radix);
    long nextLong() -> nextWhole(this, 64);
    float nextFloat() -> nextReal(this, 32);
    double nextDouble() -> nextReal(this, 64);
    boolean nextBoolean() -> nextBoolean(this);
    boolean hasNextLine() -> hasNext(this, "line");
    boolean hasNext() -> hasNext(this, "word");
    boolean hasNextInt() -> hasNext(this, "whole", 32);
    boolean hasNextLong() -> hasNext(this, "whole", 64);
    boolean hasNextFloat() -> hasNext(this, "real");
    boolean hasNextDouble() -> hasNext(this, "real");
    boolean hasNextBoolean() -> hasNext(this, "boolean");
    Scanner reset() -> present(this);
    void close() -> closeStream(this);
}

class Collection<E> {
    int size() -> length(this);
    boolean isEmpty() -> length(this) == 0;
    boolean contains(Object<E> item) -> contains(this, item);
    boolean add(E item) -> addItem(this, item);
    boolean addAll(Collection<E> items) -> addAll(this, items);
    boolean remove(Object<E> item) -> removeItem(this, item);
    boolean containsAll(Collection<E> items) -> containsAll(equated(this), items);
    boolean removeAll(Collection<E> items) -> sift(equated(this), items, false);
    boolean retainAll(Collection<E> items) -> sift(equated(this), items, true);
    void clear() -> clear(this);
    E[] toArray(E[] array) -> toArray(this, fresh(array));
}
class List<E> extends Collection<E> {
    static List<T> of(T... items) -> tuple(items);
    static List<T> copyOf(Collection<T> items) -> tuple(items);
    E get(int place) -> this[place];
    E getFirst() -> endItem(this, "first", "keep", "java.util.NoSuchElementException");
    E getLast() -> endItem(this, "last", "keep", "java.util.NoSuchElementException");
    E removeFirst() -> endItem(this, "first", "take", "java.util.NoSuchElementException");
    E removeLast() -> endItem(this, "last", "take", "java.util.NoSuchElementException");
    void addFirst(E item) -> insert(this, 0, item);
    void addLast(E item) -> append(this, item);
    E set(int place, E item) -> replaceItem(this, place, item);
    boolean add(E item) -> same(append(this, item), null);
    void add(int place, E item) -> insert(this, place, item);
    E remove(int place) -> pop(this, place);
    int indexOf(Object<E> item) -> indexOf(this, item);
    int lastIndexOf(Object<E> item) -> lastIndexOf(this, item);
    boolean equals(Object<List<E>> other) -> sameItems(present(this), other);
}
class ArrayList<E> extends List<E> {
    ArrayList() -> list({});
    ArrayList(int capacity) -> list({});
    ArrayList(Collection<E> items) -> list(items);
}
class LinkedList<E> extends List<E> {
    LinkedList() -> list({});
    LinkedList(Collection<E> items) -> list(items);
}
class EmptyStackException extends RuntimeException {}
class Stack<E> extends List<E> {
    Stack() -> list({});
    void push(E item) -> append(this, item);
    E pop() -> endItem(this, "last", "take", "java.util.EmptyStackException");
    E peek() -> endItem(this, "last", "keep", "java.util.EmptyStackException");
    boolean empty() -> length(this) == 0;
}
class Set<E> extends Collection<E> {
    boolean equals(Object other);
}
class HashSet<E> extends Set<E> {
    HashSet() -> keyed("HashSet");
    HashSet(Collection<E> items) -> keyed("HashSet", items);
}
class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() -> keyed("LinkedHashSet");
    LinkedHashSet(Collection<E> items) -> keyed("LinkedHashSet", items);
}
class TreeSet<E> extends Set<E> {
    TreeSet() -> keyed("TreeSet");
    TreeSet(Collection<E> items) -> keyed("TreeSet", items);
}
class Map<K, V> {
    static Map<K, V> of(K a, V b, K c, V d) -> fixedMap(a, b, c, d);
    static Map<K, V> of(K a, V b, K c, V d, K e, V f) -> fixedMap(a, b, c, d, e, f);
    static Map<K, V> of(K a, V b, K c, V d, K e, V f, K g, V h) -> fixedMap(a, b, c, d, e, f, g, h);
    static Map<K, V> of(K a, V b, K c, V d, K e, V f, K g, V h, K i, V j) -> fixedMap(a, b, c, d, e, f, g, h, i, j);
    static Map<K, V> of(K a, V b, K c, V d, K e, V f, K g, V h, K i, V j, K k, V l)
        -> fixedMap(a, b, c, d, e, f, g, h, i, j, k, l);
    int size() -> length(this);
    boolean isEmpty() -> length(this) == 0;
    V get(Object<K> key) -> get(this, key, null);
    V getOrDefault(Object<K> key, V otherwise) -> get(this, key, otherwise);
    V put(K key, V value) -> put(this, key, value);
    V putIfAbsent(K key, V value) -> put(this, key, value, "absent");
    V replace(K key, V value) -> put(this, key, value, "present");
    V remove(Object<K> key) -> removeKey(this, key);
    boolean containsKey(Object<K> key) -> contains(this, key);
    boolean containsValue(Object<V> value) -> contains(values(this), value);
    void clear() -> clear(this);
    Set<K> keySet() -> keys(this);
    Collection<V> values() -> values(this);
    Set<Entry<K, V>> entrySet() -> items(this);
    boolean equals(Object other);
}
class Entry<K, V> {
    K getKey() -> entryPart(this, 0);
    V getValue() -> entryPart(this, 1);
    static EntryOrder comparingByKey() -> 0;
    static EntryOrder comparingByValue() -> 1;
    boolean equals(Object other);
}
class EntryOrder {}
class HashMap<K, V> extends Map<K, V> {
    HashMap() -> keyed("HashMap");
}
class LinkedHashMap<K, V> extends HashMap<K, V> {
    LinkedHashMap() -> keyed("LinkedHashMap");
}
class TreeMap<K, V> extends Map<K, V> {
    TreeMap() -> keyed("TreeMap");
}
class Arrays {
    static String toString(T[] items) -> listed(items);
    static String deepToString(T[] items) -> listedDeeply(items);
    static List<T> asList(T... items) -> present(items);
    static IntStream stream(int[] numbers) -> present(numbers);
    static LongStream stream(long[] numbers) -> present(numbers);
    static void sort(T[] items) -> sort(ordered(items));
    static void fill(T[] items, T item) -> fill(items, item);
    static T[] copyOf(T[] items, int size) -> copyRange(items, 0, size, emptyCell);
    static T[] copyOfRange(T[] items, int start, int end) -> copyRange(items, start, end, emptyCell);
    static boolean equals(T[] first, T[] second) -> sameItems(equated(first), second);
}
class Collections {
    static void shuffle(List<T> items) -> shuffle(items);
    static void shuffle(List<T> items, Random random) -> shuffle(items, random);
    static void sort(List<T> items) -> sort(ordered(items));
    static void reverse(List<T> items) -> reverse(items);
    static void swap(List<T> items, int first, int second) -> swapItems(items, first, second);
    static T max(Collection<T> items) -> max(ordered(items));
    static T min(Collection<T> items) -> min(ordered(items));
    static T max(Collection<T> entries, EntryOrder part) -> extremeEntry(entries, part, 1);
    static T min(Collection<T> entries, EntryOrder part) -> extremeEntry(entries, part, -1);
    static int frequency(Collection<T> items, Object<T> item) -> count(items, item);
    static boolean addAll(Collection<T> items, T... more) -> addAll(items, more);
}

package java.util.stream;

class IntStream {
    int sum() -> narrow(sum(this), 32);
    Stream<Integer> boxed() -> this;
}
class LongStream {
    long sum() -> sum(this);
    Stream<Long> boxed() -> this;
}
class Stream<E> {
    List<E> toList() -> tuple(this);
}

package java.util.concurrent;

class TimeUnit {
    static TimeUnit MILLISECONDS = 0.001;
    static TimeUnit SECONDS = 1;
    static TimeUnit MINUTES = 60;
    void sleep(long count) throws InterruptedException -> sleep(this * max(count, 0));
}
class ThreadLocalRandom extends Random {
    static ThreadLocalRandom current() -> generator();
}

package java.util.concurrent.atomic;

class AtomicInteger {
    AtomicInteger() -> {0};
    AtomicInteger(int number) -> {number};
    int get() -> this[0];
    void set(int number) -> replaceItem(this, 0, number);
    int addAndGet(int more) -> addToCell(this, more);
    int incrementAndGet() -> addToCell(this, 1);
    int decrementAndGet() -> addToCell(this, -1);
    int getAndIncrement() -> narrow(addToCell(this, 1) - 1, 32);
}

package java.security;

class SecureRandom extends Random {
    SecureRandom() -> generator();
}

package java.text;

class NumberFormat {
    static NumberFormat getCurrencyInstance() -> "$#,##0.00";
    static NumberFormat getCurrencyInstance(Locale place) -> place + "#,##0.00";
    static NumberFormat getInstance() -> "#,##0.###";
    static NumberFormat getNumberInstance() -> "#,##0.###";
    static NumberFormat getPercentInstance() -> "#,##0%";
    String format(double number) -> formatDecimal(this, number);
    String format(long number) -> formatDecimal(this, number);
    String format(Object number);
}
class DecimalFormat extends NumberFormat {
    DecimalFormat(String pattern) -> present(pattern);
}

class SimpleDateFormat {
    SimpleDateFormat(String pattern) -> present(pattern);
    String format(Date now) -> formatNow(this, "yMdEHhmsSa");
}

package java.time;

class LocalDateTime {
    static LocalDateTime now() -> "2023-11-14T22:13:20";
    String format(DateTimeFormatter pattern) -> formatNow(pattern, "yMdEHhmsSa");
}
class LocalDate {
    static LocalDate now() -> "2023-11-14";
    String format(DateTimeFormatter pattern) -> formatNow(pattern, "yMdE");
}
class LocalTime {
    static LocalTime now() -> "22:13:20";
    String format(DateTimeFormatter pattern) -> formatNow(pattern, "HhmsSa");
}

package java.time.format;

class DateTimeFormatter {
    static DateTimeFormatter ofPattern(String pattern) -> present(pattern);
    String format(LocalDateTime now) -> formatNow(this, "yMdEHhmsSa");
}

package java.io;

class IOException extends Exception {}
class FileNotFoundException extends IOException {}
class InputStream {
    int read() throws IOException -> nextByte(this);
}
class UnsupportedEncodingException extends IOException {}
class PrintStream {
    PrintStream(PrintStream same, boolean flushes, Charset utf8) -> null;
    PrintStream(PrintStream same, boolean flushes, String utf8) throws UnsupportedEncodingException -> null;
    void println() -> print();
    void println(Object value) -> print(text(value));
    void println(char[] characters) -> print(join("", characters));
    void print(Object value) -> write(str(text(value)));
    void print(String text) -> write(text);
    void print(char[] characters) -> write(join("", characters));
    void printf(String pattern, Object... values) -> printf(pattern, values);
    void printf(Locale english, String pattern, Object... values) -> printf(pattern, values);
    void format(String pattern, Object... values) -> printf(pattern, values);
    void flush() -> flush();
}
class Console {
    String readLine() -> input();
    String readLine(String pattern, Object... values) -> input(formatText(pattern, values));
}
class File {
    File(String name) -> present(name);
    boolean exists() -> hasFile(this);
    boolean isFile() -> hasFile(this);
    boolean delete() -> dropFile(this);
    boolean createNewFile() throws IOException -> makeFile(this);
    String getPath() -> present(this);
    boolean equals(Object<File> other) -> this == other;
}
class Reader {
    int read() throws IOException -> nextByte(this);
    void close() throws IOException -> closeStream(this);
}
class InputStreamReader extends Reader {
    InputStreamReader(InputStream keyboard) -> keyboard(keyboard);
    InputStreamReader(InputStream keyboard, Charset utf8) -> keyboard(keyboard);
}
class FileReader extends Reader {
    FileReader(String name) throws FileNotFoundException -> fileReader(name);
    FileReader(File file) throws FileNotFoundException -> fileReader(file);
}
class BufferedReader extends Reader {
    BufferedReader(Reader reader) -> present(reader);
    String readLine() throws IOException -> lineOrNull(this);
}
class Writer {
    void write(String text) throws IOException -> writeStream(this, present(text));
    void write(int code) throws IOException -> writeStream(this, chr(code));
    void append(String text) throws IOException -> writeStream(this, text);
    void append(char character) throws IOException -> writeStream(this, character);
    void flush() throws IOException -> flushStream(this);
    void close() throws IOException -> closeStream(this);
}
class FileWriter extends Writer {
    FileWriter(String name) throws IOException -> fileWriter(name, false);
    FileWriter(File file) throws IOException -> fileWriter(file, false);
    FileWriter(String name, boolean adds) throws IOException -> fileWriter(name, adds);
    FileWriter(File file, boolean adds) throws IOException -> fileWriter(file, adds);
}
class BufferedWriter extends Writer {
    BufferedWriter(Writer writer) -> present(writer);
    void newLine() throws IOException -> writeStream(this, "\n");
}
class PrintWriter extends Writer {
    PrintWriter(String name) throws FileNotFoundException -> fileWriter(name, false);
    PrintWriter(File file) throws FileNotFoundException -> fileWriter(file, false);
    PrintWriter(Writer writer) -> present(writer);
    void println() -> writeStream(this, "\n", "quietly");
    void println(Object value) -> writeStream(this, str(text(value)) + "\n", "quietly");
    void print(Object value) -> writeStream(this, text(value), "quietly");
    void printf(String pattern, Object... values) -> writeStream(this, formatText(pattern, values), "quietly");
    void write(String text) -> writeStream(this, present(text), "quietly");
    void flush() -> flushStream(this, "quietly");
    void close() -> closeStream(this);
}

package java.nio.charset;

class Charset {}
class StandardCharsets {
    static Charset UTF_8 = null;
}

package java.nio.file;

class NoSuchFileException extends IOException {}
class Path {
    static Path of(String name) -> present(name);
    boolean equals(Object<Path> other) -> this == other;
}
class Paths {
    static Path get(String name) -> present(name);
}
class Files {
    static boolean exists(Path file) -> hasFile(file);
    static String readString(Path file) throws IOException -> wholeFile(file);
    static List<String> readAllLines(Path file) throws IOException -> list(splitlines(wholeFile(file)));
    static void writeString(Path file, String text) throws IOException -> replaceFile(file, text);
}
)java";

}  // namespace

const Classes& library() {
    static Problems problems;
    static ProgramSyntax syntax = Parser(kLibraryText, problems, true).program();
    static const Classes classes(syntax, problems, true);
    assert(!problems.any());
    return classes;
}

}  // namespace arcade::java
