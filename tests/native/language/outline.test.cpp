#include <doctest/doctest.h>

#include "games/embedded.h"
#include "language/editing.h"
#include "language/limits.h"
#include "language/outline/ticks.h"
#include "language/read.h"

using namespace arcade;

namespace {

// The ticks that are missed, each with its line: "while:0 indentation:3".
std::string missed(std::string_view text) {
    std::string result;
    for (const outline::Tick& tick : outline::checkOutline(text)) {
        CHECK(tick.passed == tick.problem.empty());
        if (!tick.passed)
            result += (result.empty() ? "" : " ") + std::string(tick.id) + ":" + std::to_string(tick.line);
    }
    return result;
}

doctest::String firstMessage(std::string_view text) {
    const std::vector<Diagnostic> diagnostics = readProgram(text, Language::Outline).diagnostics;
    return diagnostics.empty() ? "" : located(diagnostics[0]).c_str();
}

}  // namespace

TEST_CASE("the three examples earn every tick") {
    int examples = 0;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with("outlines/")) continue;
        ++examples;
        CHECK(missed(file.text) == "");
    }
    CHECK(examples == 3);
}

TEST_CASE("blocks may end with end or by indentation") {
    CHECK(missed("while a\n  if b\n    c\n  end\nend") == "");
    CHECK(missed("while a\n\tif b\n\t\tc\nd") == "");
    CHECK(missed("Begin\n  WHILE a\n    IF b THEN\n      c\n    ENDIF\n  END WHILE\nEnd") == "");
}

TEST_CASE("if and while count only where they start a block") {
    CHECK(missed("Wait a while, if you like.\n// if\nIffy step.") == "if:0 while:0 blocks:0 indentation:0");
    CHECK(missed("repeat\n  if a\n    b\nuntil c") == "while:0");
    CHECK(missed("while a\n  b") == "if:0");
}

TEST_CASE("an unclear block is pointed out") {
    CHECK(missed("while a\n  b\nend\nend\nif c\n  d") == "blocks:4");
    CHECK(missed("while a\n  if b\n  end\nend") == "blocks:2");
    CHECK(missed("while a\nif b\nc") == "blocks:1 indentation:2");
}

TEST_CASE("uneven indentation is pointed out") {
    CHECK(missed("while a\n   b\n  if c\n    d\n  end\n  e\nend") == "indentation:2");
    CHECK(missed("while a\nif b\nc\nend\nend") == "indentation:2");
    CHECK(missed("while a\n  if b\n      c") == "indentation:3");
    CHECK(missed("while a\n  if b\n    c\n     d") == "indentation:4");
    CHECK(missed("while a\n  if b\n    c\n    end\nend") == "indentation:4");
}

TEST_CASE("English that cannot be charted as it is meant is shown the form to use") {
    using doctest::Contains;
    CHECK(firstMessage("if a\n  b\nIf not, wear a hat.\n  Go.") ==
          Contains("\"If not\" stands on a line of its own"));
    CHECK(firstMessage("if a\n  b\nOtherwise repeat twice") == Contains("line of its own"));
    CHECK(firstMessage("Is it wet?\nIf yes\n  Dry it.") == Contains("such as: if it is raining"));
    CHECK(firstMessage("Is it wet?\nYes: dry it.") == Contains("Line 2: A choice needs its condition"));
    CHECK(firstMessage("Stir.\nGo back to step 1.") == Contains("cannot jump"));
    CHECK(firstMessage("Stir.\nRepeat until thick.") == Contains("which steps belong"));
    CHECK(firstMessage("Unless it rains:\n  Walk.") == Contains("Line 1: This is read by itself"));
    CHECK(firstMessage("Stop.\nLook.\nListen.") == Contains("Line 1: Steps follow this"));
}

TEST_CASE("a step that only sounds like a choice, a loop or a jump is left alone") {
    CHECK(firstMessage("Go back to bed.\nRepeat the password.\nDo the dishes.\nStop the car.\nNo running.\n"
                       "Stir until thick.\nThen eat.") == "");
    CHECK(missed("Start\n  while a\n    if b\n      c\nStop") == "");
}

TEST_CASE("a loop on one line needs no indent or end") {
    const std::string text = "while a\n    if b\n        Keep stirring until thick.\n    end\nend\n";
    CHECK(missed(text) == "");
    CHECK(tidy(text, Language::Outline).text == text);
    CHECK(firstMessage("Keep walking until you arrive\n  Look left.") == doctest::Contains("read by itself"));
}

TEST_CASE("a choice or a loop may share a line with its step") {
    const auto tidied = [](std::string_view text) { return tidy(text, Language::Outline).text; };
    CHECK(tidied("If it rains then take a coat\nGo") == "If it rains then\n    take a coat\nend\nGo\n");
    CHECK(tidied("If a, b, then c. Otherwise, d.") == "If a,\n    b, then c.\nOtherwise,\n    d.\nend\n");
    CHECK(tidied("If a then do something else else c") ==
          "If a then\n    do something else\nelse\n    c\nend\n");
    CHECK(tidied("If a, x\nOtherwise, if b, y\nIf not, z\nEnd if") ==
          "If a,\n    x\nOtherwise, if b,\n    y\nIf not,\n    z\nEnd if\n");
    CHECK(tidied("If a\n  x\nElse y\nend") == "If a\n    x\nElse\n    y\nend\n");
    CHECK(tidied("If a\n  If b, x\nElse\n  y") == "If a\n    If b,\n        x\n    end\nElse\n    y\nend\n");
    CHECK(tidied("Repeat\nIf a, x\ny\nUntil b") == "Repeat\n    If a,\n        x\n    end\n    y\nUntil b\n");
    CHECK(tidied("Start\nIf a, x\ny\nEnd") == "Start\nIf a,\n    x\nend\ny\nEnd\n");
    CHECK(tidied("If a, x\ny\nEnd") == "If a,\n    x\nend\ny\nEnd\n");
    CHECK(tidied("Repeat 3 times: spin") == "Repeat 3 times:\n    spin\nend\n");
    CHECK(missed("While a, b\nIf c, d\nOtherwise, e") == "");
}

TEST_CASE("a comma in a condition starts no step") {
    const auto tidied = [](std::string_view text) { return tidy(text, Language::Outline).text; };
    CHECK(tidied("If cold, wet or windy, stay in") == "If cold, wet or windy,\n    stay in\nend\n");
    CHECK(tidied("If Bell, Bell, Bell then pay 1,000") == "If Bell, Bell, Bell then\n    pay 1,000\nend\n");
    CHECK(tidied("If you can, Sam\n  Go") == "If you can, Sam\n    Go\nend\n");
    CHECK(tidied("if you can, Sam\nGo\nend") == "if you can, Sam\n    Go\nend\n");
}

TEST_CASE("an empty or oversized file earns no tick") {
    CHECK(outline::countPassed(outline::checkOutline("")) == 0);
    CHECK(outline::countPassed(
              outline::checkOutline("while a\n if b\n  " + std::string(kMaxSourceBytes, 'c'))) == 0);
}

TEST_CASE("tidying an outline evens it out and keeps its words") {
    const std::string text =
        tidy("While it rains,\n If bored: // Often.\n       Read.\nGo out.", Language::Outline).text;
    CHECK(text == "While it rains,\n    If bored:  // Often.\n        Read.\n    end\nend\nGo out.\n");
    CHECK(missed(text) == "");
    CHECK(tidy("Repeat twice\n Repeat until dry\n   Rub.\nStop", Language::Outline).text ==
          "Repeat twice\n    Repeat until dry\n        Rub.\n    end\nend\nStop\n");
}
