#include "language/editing.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "games/game.h"
#include "language/reference.h"
#include "support/corpus.h"
#include "support/outcome.h"

using namespace arcade;

namespace {

// "keyword(if) number(1)"
std::string coloured(std::string_view text, Language language = Language::Pseudocode) {
    std::string result;
    for (const Highlight& part : highlight(text, language)) {
        result += (result.empty() ? "" : " ") + std::string(nameOf(part.colour)) + "(" +
                  std::string(text.substr(part.start, part.end - part.start)) + ")";
    }
    return result;
}

int lastIndent(std::string_view text, Language language = Language::Pseudocode) {
    return indentFor(text, static_cast<int>(std::ranges::count(text, '\n')) + 1, language);
}

}  // namespace

TEST_CASE("highlighting follows the lexer") {
    CHECK(coloured("IF x ≥ 1.5 then print(“a”.upper) // b") ==
          "keyword(IF) operator(≥) number(1.5) keyword(then) builtin(print) text(“a”) builtin(upper) "
          "comment(// b)");
    CHECK(
        coloured("1 def f()\n2 next = f\"{f()}p\"") ==
        "line-number(1) keyword(def) routine(f) line-number(2) operator(=) text(f\") operator({) routine(f) "
        "operator(}) text(p) text(\")");
    CHECK(coloured("while the tap runs // Note\n  If only.", Language::Outline) ==
          "keyword(while ) comment(// Note) keyword(If )");
}

TEST_CASE("highlighting goes on after a mistake") {
    CHECK(coloured("x = £\nprint(\"open\nendif") ==
          "operator(=) invalid(£) builtin(print) text(\"open) keyword(endif)");
}

TEST_CASE("a new line is indented to suit the line above") {
    CHECK(lastIndent("") == 0);
    CHECK(lastIndent("  if x == then // Half written.\n") == 6);
    CHECK(lastIndent("while x\n\tx++\n\n") == 4);
    CHECK(lastIndent("if x then y = 1\n") == 0);
    CHECK(lastIndent("do = 1\n") == 0);
    CHECK(lastIndent("x = [1,\n") == 4);
    CHECK(lastIndent("x = [1,\n    2\n    ]") == 0);
    CHECK(lastIndent("x = [1,\n       2]\n") == 0);
    CHECK(lastIndent("while it rains\n", Language::Outline) == 4);
}

TEST_CASE("a branch or closer lines up with its header") {
    CHECK(lastIndent("while a\n    if b\n        c()\n        else") == 4);
    CHECK(lastIndent("while a\n    if b\n        c()\n        endwhile") == 0);
    CHECK(lastIndent("if a\n    if b\n        c()\nelse") == 0);
    CHECK(lastIndent("if a\n    if b\n        c()\n    else\n        d()\n        else") == 0);
    CHECK(lastIndent("switch a:\n    case 1:\n        b()\n        case 2:") == 4);
    CHECK(lastIndent("if it rains\n    Wait.\n    end", Language::Outline) == 0);
}

TEST_CASE("auto-indent knows the rarer spellings that are read") {
    CHECK(lastIndent("foreach a in b\n") == 4);
    CHECK(lastIndent("if a\n    b()\n    elsif c") == 0);
    CHECK(lastIndent("if a\n    b()\n    end_if") == 0);
}

TEST_CASE("auto-indent agrees with tidy on every line of the games") {
    for (const Game& game : shippedGames()) {
        const std::string text = tidy(game.solution, game.language).text;
        int number = 0;
        for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
            const std::size_t first = text.find_first_not_of(' ', start);
            INFO(game.id, " line ", number + 1);
            const int suggested = indentFor(text, ++number, game.language);
            if (text[first] != '\n') CHECK(suggested == static_cast<int>(first - start));
        }
    }
}

TEST_CASE("a language is named only where the text is clear") {
    CHECK(guessLanguage("import random\nwhile True:\n    print(random.randint(1, 6) // 2)") ==
          Resemblance::Python);
    CHECK(guessLanguage("import random\ndef f():\n    if x then\n        y()\n    endif") ==
          Resemblance::Pseudocode);
    CHECK(guessLanguage("public class Slots {\n    int euros = 5;\n}") == Resemblance::Java);
    CHECK(guessLanguage("x = 1\nprint(x)") == Resemblance::Unclear);
    CHECK(guessLanguage("def f():\n    end = 1\n    if end:\n        print('''\nthen\n''')") ==
          Resemblance::Python);
    for (const Game& game : shippedGames()) CHECK(guessLanguage(game.solution) == Resemblance::Pseudocode);
}

TEST_CASE("every example in the reference prints what it says") {
    for (const Language language : {Language::Pseudocode, Language::Outline, Language::Python}) {
        REQUIRE_FALSE(referenceFor(language).empty());
        for (const ReferenceEntry& entry : referenceFor(language)) {
            INFO(entry.title);
            const test::Outcome outcome =
                test::outcomeOf(entry.example, language, {test::linesAfter("", entry.answers)});
            CHECK(outcome.stop == Stop::Finished);
            if (!entry.output.empty()) CHECK(outcome.output == entry.output);
        }
    }
}
