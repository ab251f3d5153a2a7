#include <doctest/doctest.h>

#include "language/limits.h"
#include "language/mend.h"
#include "language/read.h"
#include "support/outcome.h"

using namespace arcade;

namespace {

// The statements are on line 3, and the members on line 5.
std::string inMain(std::string_view statements, std::string_view members = "") {
    return "import java.util.*;\npublic class Main { public static void main(String[] args) {\n" +
           std::string(statements) + "\n}\n" + std::string(members) + "\n}\n";
}

std::string repeated(std::string_view text, int count) {
    std::string whole;
    while (count-- > 0) whole += text;
    return whole;
}

struct Refusal {
    std::string source;
    int line;
    std::string_view says;
};

void checkRefusals(std::initializer_list<Refusal> refusals, Cause cause) {
    for (const auto& [source, line, says] : refusals) {
        INFO(source.substr(0, 400));
        const std::optional<Diagnostic> error = test::outcomeOf(source, Language::Java).error;
        REQUIRE(error);
        INFO(located(*error), " ", error->advice);
        CHECK(error->cause == cause);
        CHECK(error->span.start.line == line);
        CHECK(sentences(*error).find(says) != std::string::npos);
    }
}

}  // namespace

TEST_CASE("what javac refuses is a mistake, with its line and what to try") {
    checkRefusals(
        {
            {inMain("int credit = 5\nint stake = 1;"), 3, "Put ; after \"5\""},
            {inMain("String[] all = {\"a\"}; drum = all[0];"), 3, "as in String drum = "},
            {inMain("String drum1 = \"a\"; drum2 = \"b\";"), 3, "as in String drum2 = "},
            {inMain("stake = 0.2;"), 3, "as in double stake = "},
            {inMain("  int a = 1;\n  if (a > 0\n      && a < 2) {\n    a++;\n  a--;"), 6,
             "it belongs after line 6"},
            {"class A {\n  void f() {\n    f();\n\n  void g() {\n  }\n}", 3, "it belongs after line 3"},
            {inMain("int credit = \"5\";"), 3, "Integer.parseInt"},
            {inMain("int pence = 0.2 * 100;"), 3, "put (int) in front"},
            {inMain("float stake = 0.2;"), 3, "0.2f"},
            {inMain("char again = \"y\";"), 3, "single quotation marks"},
            {inMain("int a = 1; if (a = 2) {}"), 3, "write == and not ="},
            {inMain("int a = 1; if (0 < a < 3) {}"), 3, "two comparisons"},
            {inMain("int a; if (args.length > 0) a = 1; a++;"), 3, "a may have no value yet"},
            {inMain("int credit = 1; credti++;"), 3, "Did you mean \"credit\""},
            {inMain("{ int inner = 1; } inner++;"), 3, "only until the }"},
            {inMain("int a = 1; int a = 2;"), 3, "leave out the type"},
            {inMain("final int a = 1; a = 2;"), 3, "is final"},
            {inMain("spin();", "void spin() {}"), 3, "Make spin() static too"},
            {inMain("", "static int prize(int n) { if (n > 0) return 1; else if (n <= 0) return 0; }"), 5,
             "plain else"},
            {inMain("Thread.sleep(500);"), 3, "add throws InterruptedException"},
            {inMain("while (true) {} return;"), 3, "can never reach"},
            {inMain("if (true); {} else {}"), 3, "semicolon straight after if"},
            {inMain("string name = \"\";"), 3, "Did you mean String?"},
            {inMain("System.out.printLn(1);"), 3, "Did you mean println?"},
            {inMain("System.out.println(\"a\", 1);"), 3, "Join the parts with +"},
            {inMain("System.out.println(“a”);"), 3, "curly quotation mark"},
            {inMain("int n = args.length();"), 3, "no brackets"},
            {inMain("ArrayList<int> wins;"), 3, "Write Integer"},
            {inMain("List raw = List.of(1); int first = raw.get(0);"), 3, "This is an Object"},
            {inMain("static void spin() {}"), 3, "a } is missing above"},
            {inMain("pay(1.5);", "static void pay(int pence) {}"), 3, "part of it could be lost"},
            {"class A { public static void main(String[] a) {\nRandom r;\n} }", 2,
             "import java.util.Random;"},
            {"class A {\nvoid f() {\n}\n", 3, "The { on line 1 has no }"},
        },
        Cause::Mistake);
}

TEST_CASE("good Java that the arcade lacks is named, and is no mistake") {
    checkRefusals(
        {
            {inMain("List.of(1).forEach(n -> {});"), 3, "a lambda"},
            {inMain("", "record Card(int rank) {}"), 5, "a record"},
            {inMain("", "static <T> void show(T item) {}"), 5, "a generic method"},
            {inMain("Random r = new Random(42);"), 3, "a Random with a seed"},
            {inMain("Reel reel = new Reel();"), 3, "add its file, Reel.java"},
            {inMain("Reel.spin();"), 3, "add its file, Reel.java"},
            {inMain("Object any = 'c';"), 3, "kept as an Object"},
            {inMain("List<Object> all = new ArrayList<>(); all.add(all);"), 3, "kept as an Object"},
            {inMain("List raw = new ArrayList<Long>();"), 3, "kept as a List."},
            {inMain("Object a = 500, b = 500; boolean same = a == b;"), 3, "equals"},
            {inMain("Integer one = 1; Object real = 1.0; one.equals(real);"), 3, "Cast it first"},
            {inMain("HashMap wins;"), 3, "does not say what it holds"},
            {inMain("java.time.Instant.now();"), 3, "Instant"},
            {inMain("new java.text.SimpleDateFormat(\"z\").format(new Date());"), 3, "the date pattern"},
            {inMain("new Scanner(System.in).useDelimiter(\",\");"), 3, "useDelimiter"},
            {inMain("char half = \"🍒\".charAt(0);"), 3, "half of an emoji"},
            {inMain("Integer a = 500, b = 500; boolean same = a == b;"), 3, "equals"},
            {inMain("\"aa\".matches(\"(a)\\\\1\");"), 3, "the pattern"},
            {"class Purse { int pence; }", 1, "no main method"},
        },
        Cause::Unsupported);
}

TEST_CASE("past a limit, Java gets a refusal that names it") {
    const std::string fallsThrough =
        "switch (args.length) { case 0: case 1: args = null; case 2: args = null; case 3: ";
    checkRefusals(
        {
            {inMain(repeated("{", 5000)), 3, "60 blocks"},
            {inMain("int n = " + repeated("(", 5000)), 3, "60 brackets"},
            {inMain("int n = " + repeated("-", 5001) + "n;"), 3, "60 brackets"},
            {inMain("int n = 0; n = n" + repeated(" + n", 5000) + ";"), 3, "200 operations"},
            {inMain(repeated(fallsThrough, 25) + repeated("}", 25)), 3, "too many ways"},
            {inMain("again();", "static void again() { again(); }"), 5, "1000 calls"},
            {inMain("int[][] huge = new int[100000][100000];"), 3, "limit"},
            {inMain("\"a\".repeat(300000).matches(\"a*b\");"), 3, "limit"},
            {repeated("class A {}\n", 201), 201, "200 classes"},
        },
        Cause::Limit);
    CHECK(readProgram(inMain(repeated("{", 50) + "int n = " + repeated("(", 55) + "1" + repeated(")", 55) +
                             ";" + repeated("}", 50)),
                      Language::Java)
              .tree);
}

TEST_CASE("a class with no main starts where only one method could be meant") {
    const std::string source =
        "class Game { int credit = 5; void play() { show(); } void show() { System.out.println(credit); } }";
    CHECK(test::outcomeOf(source, Language::Java).output == "5\n");
    CHECK(readProgram(source, Language::Java).diagnostics.at(0).message.find("new Game().play()") !=
          std::string::npos);
    CHECK(readFragment("class Purse { int pence; }", Language::Java).tree);
}

TEST_CASE("the date and time are always the same") {
    const std::string source = inMain(R"(System.out.println(java.time.LocalDate.now() + " " + new Date());
System.out.println(new java.text.SimpleDateFormat("EEEE d MMM yy 'at' hh:mm a").format(new Date()));)");
    CHECK(test::outcomeOf(source, Language::Java).output ==
          "2023-11-14 Tue Nov 14 22:13:20 UTC 2023\nTuesday 14 Nov 23 at 10:13 PM\n");
}

TEST_CASE("one obvious mend is found in Java") {
    CHECK(obviousMend(inMain("int a = 1\nint b = 2;"), Language::Java).value().what == "add \";\" on line 3");
    CHECK(obviousMend(inMain("System.out.printLn(1);"), Language::Java).value().source ==
          inMain("System.out.println(1);"));
    CHECK(obviousMend("class A { public static void main(String[] a) { Random r; } }", Language::Java)
              .value()
              .what.find("import") != std::string::npos);
    CHECK_FALSE(obviousMend(inMain("int a = \"one\";"), Language::Java));
}

TEST_CASE("a Random or a Scanner that was never made is shown how to be") {
    const auto adviceOn = [](const std::string& value) {
        const std::string source =
            "class A { public static void main(String[] a) { int x = " + value + "; } }";
        return readProgram(source, Language::Java).diagnostics.at(0).advice;
    };
    CHECK(adviceOn("random.nextInt(6)") == "Make it first, with the line Random random = new Random();");
    CHECK(adviceOn("keyboard.nextInt()").ends_with("Scanner keyboard = new Scanner(System.in);"));
}
