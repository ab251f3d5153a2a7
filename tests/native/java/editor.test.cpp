#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "language/editing.h"
#include "language/java/files.h"
#include "language/java/model/classes.h"
#include "language/labels.h"
#include "language/read.h"
#include "language/recognise.h"
#include "language/reference.h"
#include "machine/runtime.h"
#include "support/outcome.h"
#include "text/word_lists.h"

using namespace arcade;

TEST_CASE("each example in Java's reference prints what it says") {
    REQUIRE(!referenceFor(Language::Java).empty());
    for (const ReferenceEntry& entry : referenceFor(Language::Java)) {
        CAPTURE(std::string(entry.title));
        const std::vector<std::string_view> answers = piecesOf(entry.answers, '\n');
        const test::Outcome outcome =
            test::outcomeOf(entry.example, Language::Java, {.answers = {answers.begin(), answers.end()}});
        CHECK(outcome.stop == Stop::Finished);
        if (!entry.output.empty()) CHECK(outcome.output == entry.output);
    }
}

TEST_CASE("every built-in that Java's library names has a meaning") {
    const auto check = [](const java::Node& node) {
        if (node.form != java::Form::Call ||
            isAmong(node.text, "text listed listedDeeply same ordered equated unseeded fresh refused"))
            return;
        CAPTURE(std::string(node.text));
        CHECK(javaRules().findBuiltin(node.text));
    };
    for (const java::ClassInfo& info : java::library().all()) {
        for (const java::MethodInfo& method : info.methods) java::forEachNode(method.syntax->body, check);
    }
}

TEST_CASE("Java is indented by its braces and cases") {
    const auto indentAfter = [](const std::string& text) {
        return indentFor(text, static_cast<int>(std::ranges::count(text, '\n')) + 1, Language::Java);
    };
    CHECK(indentAfter("class A {\n") == 4);
    CHECK(indentAfter("class A {\n    void f() {\n        g();\n") == 8);
    CHECK(indentAfter("class A {\n    void f() {\n        g();\n}") == 4);
    CHECK(indentAfter("class A {\n    void f() {\n        if (a)\n") == 12);
    CHECK(indentAfter("switch (a) {\n    case 1:\n") == 8);
    CHECK(indentAfter("switch (a) {\n    case 1:\n        break;\ncase") == 4);
    CHECK(indentAfter("f(); // {\n") == 0);
}

TEST_CASE("Java is coloured, even half written") {
    const std::string text = "int n = f(1); // why\nString s = \"open";
    std::string colours;
    for (const Highlight& part : highlight(text, Language::Java))
        colours += std::string(nameOf(part.colour)) + " ";
    CHECK(colours == "keyword operator routine number comment builtin operator text ");
}

TEST_CASE("a statement's label is the student's own line") {
    const Reading reading = readProgram(
        "class A { public static void main(String[] a) {\nfor (int i = 0; i < 3; i++)\nSystem.out /* here "
        "*/\n.println(i);\n} }",
        Language::Java);
    std::vector<std::string> labels;
    forEachStmt(reading.tree->routines[kMainRoutine].body, [&](const Stmt& stmt) {
        if (stmt.kind != StmtKind::Comment) labels.push_back(labelOf(*reading.tree, stmt));
    });
    CHECK(joined(labels, " | ") == "int i = 0 | for (int i = 0; i < 3; i++) | System.out.println(i) | i++");
}

TEST_CASE("several files are one text, and come apart again") {
    const std::map<std::string, std::string> folder = {
        {"Reel.java", "\xEF\xBB\xBFimport java.util.Random;\r\nclass Reel { static int face = Face.BELL; }"},
        {"Face.java", "class Face { static final int BELL = 7; }\n"},
        {"Unused.java", "not Java"}};
    const auto open = [&](const std::string& name) {
        return folder.contains(name) ? std::optional(folder.at(name)) : std::nullopt;
    };
    const std::vector<java::SourceFile> files = java::withFilesNamed(
        {"Main.java",
         "class Main { public static void main(String[] a) { System.out.print(Reel.face); } }\n"},
        open);
    REQUIRE(files.size() == 3);
    const std::string source = java::joinFiles(files);
    CHECK(test::outcomeOf(source, Language::Java).output == "7");
    CHECK(java::placeInFiles(source, 5).name == "Reel.java");
    CHECK(java::placeInFiles(source, 5).line == 2);
    CHECK(java::joinFiles(java::splitFiles(source)) == source);
    CHECK(java::splitFiles("class Helper {}\npublic class Slots {}").at(0).name == "Slots.java");
    CHECK(java::splitFiles("// By me\n" + source).at(0).text == "// By me\n" + files[0].text);
    CHECK_FALSE(notReadable("work.txt", source));
    // An import belongs to its own file.
    CHECK_FALSE(readProgram(source + "class More { Random r; }\n", Language::Java).tree);
}

TEST_CASE("files that were pasted as one text are parted as javac wants them") {
    const auto parted = [](const std::string& text) { return java::joinFiles(java::splitFiles(text)); };
    const std::string reel = "public class Reel { Random r; String s = \"}\"; };  // Ends.\n";
    const std::string main = "public class Game { public static void main(String[] a) { Random r; } }\n";
    const std::string import = "import java.util.Random;\n";
    CHECK(parted(import + reel + "\n// By me\n" + main) ==
          "// File: Game.java\n" + import + "// By me\n" + main + "// File: Reel.java\n" + import + reel);
    CHECK(parted("package p;\n" + main + import + "enum Face { A }\n// Last\n") ==
          "// File: Game.java\npackage p;\n" + import + main + "// File: Face.java\npackage p;\n" + import +
              "enum Face { A }\n// Last\n");
    CHECK(java::splitFiles("// File: Old.java\n" + main).at(0).name == "Game.java");
    CHECK(java::splitFiles(main + main).at(1).name == "Game-2.java");
    for (const std::string& whole :
         {import + "class Reel {}\n" + main, main + "} }\n", std::string("import\n")})
        CHECK(parted(whole) == whole);
}
