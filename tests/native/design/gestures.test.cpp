#include "design/gestures.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "design/match.h"
#include "games/game.h"
#include "language/read.h"
#include "machine/generator.h"
#include "plans.h"
#include "support/corpus.h"
#include "support/program_generator.h"

using namespace arcade;
using namespace arcade::design;
using namespace arcade::test;

namespace {

// A text, and gestures on it that name boxes by what they say.
struct Sheet {
    std::string text;
    Language language = Language::Pseudocode;
    std::string refusal;

    flowchart::Chart chart() const {
        return flowchart::layOut(*planned(text, language), flowchart::Style::Drawing);
    }

    NodeId box(std::string_view words) const {
        for (const flowchart::Box& each : chart().boxes) {
            if (each.text == words) return each.step.node;
        }
        FAIL("There is no box ", words, " in\n", text);
        return -1;
    }
    Slot after(std::string_view words) const { return {Slot::Kind::After, box(words)}; }
    Slot inside(std::string_view words) const { return {Slot::Kind::Inside, box(words)}; }
    Slot otherwise(std::string_view words) const { return {Slot::Kind::Otherwise, box(words)}; }

    const std::string& take(const Edit& edit) {
        refusal = edit.refusal;
        if (refusal.empty()) text = edit.text;
        return text;
    }
    const std::string& add(Slot slot, Form form, std::string_view words) {
        return take(addBox(*planned(text, language), slot, form, words));
    }
    const std::string& retype(std::string_view old, std::string_view words) {
        return take(retypeBox(*planned(text, language), box(old), words));
    }
    const std::string& erase(std::string_view words) {
        return take(deleteBox(*planned(text, language), box(words)));
    }
    const std::string& move(std::string_view words, Slot slot) {
        return take(moveBox(*planned(text, language), box(words), slot));
    }
};

std::string firstBox(Form form, std::string_view words) {
    Sheet sheet;
    sheet.add(sheet.inside("Start"), form, words);
    return sheet.text + sheet.refusal;
}

std::vector<std::string> commentsOf(const Tree& tree) {
    std::vector<std::string> comments;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::Comment) comments.push_back(stmt.text);
        });
    }
    std::ranges::sort(comments);
    return comments;
}

std::ptrdiff_t boxesIn(const Tree& tree) {
    std::ptrdiff_t count = 0;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            const bool choice = stmt.kind == StmtKind::If || stmt.kind == StmtKind::Switch;
            count +=
                !choice && stmt.kind != StmtKind::Comment && stmt.kind != StmtKind::Define && !stmt.implied;
            for (const Clause& clause : stmt.clauses) count += !clause.values.empty();
        });
    }
    return count;
}

constexpr std::string_view kTypings[] = {"credit = credit - 20",
                                         "spin the reels",
                                         "x > 1",
                                         "the player wants to go on",
                                         "print(\"a // b\")  // note",
                                         "x = (1 +",
                                         "print(\"open",
                                         "x >",
                                         "/* note",
                                         "end */",
                                         "end",
                                         "else",
                                         "endif",
                                         "until done",
                                         "next player",
                                         "next",
                                         "for i = 1 to",
                                         "for i = 1 to 3",
                                         "for each reel",
                                         "3 times",
                                         "forever",
                                         "if x then y = 1",
                                         "a = 1; b = 2",
                                         "break",
                                         "return",
                                         "stop",
                                         "global credit",
                                         "function pay(x)",
                                         "procedure show all",
                                         "total = pay(total, 2)",
                                         "switch places",
                                         "case closed",
                                         "// only a comment",
                                         "\"\"\"",
                                         "x = 1 \\",
                                         "Start",
                                         "3. mix",
                                         "- stir",
                                         "£€ \t\x01",
                                         "if",
                                         "while",
                                         "do",
                                         "otherwise",
                                         "yes",
                                         "go back to step 2",
                                         "class A",
                                         "try",
                                         "",
                                         "x = [1,",
                                         "]",
                                         "then"};

}  // namespace

TEST_CASE("each shape turns what is typed into a line of the text") {
    CHECK(firstBox(Form::Action, "credit = 100") == "credit = 100\n");
    CHECK(firstBox(Form::Action, "spin the reels") == "spin the reels\n");
    CHECK(firstBox(Form::Input, "bet") == "bet = input(\"bet? \")\n");
    CHECK(firstBox(Form::Input, "the player's bet") == "input the player's bet\n");
    CHECK(firstBox(Form::Input, "n = int(input())") == "n = int(input())\n");
    CHECK(firstBox(Form::Output, "\"Hi \" + name") == "print(\"Hi \" + name)\n");
    CHECK(firstBox(Form::Output, "Hello") == "print(\"Hello\")\n");
    CHECK(firstBox(Form::Output, "Jackpot!") == "print(\"Jackpot!\")\n");
    for (const std::string name : {"credit", "N", "HighScore", "STAKE", "Reel1"})
        CHECK(firstBox(Form::Output, name) == "print(" + name + ")\n");
    CHECK(firstBox(Form::Output, "the three reels") == "output the three reels\n");
    CHECK(firstBox(Form::Decision, "credit < 20?") == "if credit < 20 then\nendif\n");
    CHECK(firstBox(Form::Loop, "credit > 0") == "while credit > 0\nendwhile\n");
    CHECK(firstBox(Form::Loop, "repeat until it is full") == "do\nuntil it is full\n");
    CHECK(firstBox(Form::Loop, "for go = 1 to 3") == "for go = 1 to 3\nnext go\n");
    CHECK(firstBox(Form::Loop, "3 times") == "repeat 3 times\nend\n");
    CHECK(firstBox(Form::Subroutine, "spin the reels") ==
          "spinTheReels()\n\nprocedure spinTheReels()\nendprocedure\n");
    CHECK(firstBox(Form::Subroutine, "x = pay(x, 5)") ==
          "x = pay(x, 5)\n\nfunction pay(x, value2)\nendfunction\n");
}

TEST_CASE("an action's first word may choose its shape") {
    CHECK(firstBox(Form::Action, "if x > 1 then") == "if x > 1 then\nendif\n");
    CHECK(firstBox(Form::Action, "while x > 1") == "while x > 1\nendwhile\n");
    CHECK(firstBox(Form::Action, "function twice(x)") == "\nfunction twice(x)\nendfunction\n");
    CHECK(firstBox(Form::Action, "repeat the password") == "repeat the password\n");
}

TEST_CASE("a half-finished box keeps to its own line, and words that are no box are refused") {
    Sheet sheet{"a = 1\nb(2)\n"};
    CHECK(sheet.add(sheet.after("a = 1"), Form::Action, "x = 1 +") == "a = 1\nx = 1 + …\nb(2)\n");
    CHECK(firstBox(Form::Action, "endif").starts_with("The chart's own lines"));
    CHECK(firstBox(Form::Action, "a = 1; b = 2").starts_with("That is more than one step"));
    CHECK(firstBox(Form::Decision, "if").starts_with("A decision needs"));
}

TEST_CASE("a decision on a No is an elseif, and anything else there makes an else") {
    Sheet sheet{"if a then\n  x = 1\nendif\n"};
    CHECK(sheet.add(sheet.otherwise("a?"), Form::Decision, "b") ==
          "if a then\n  x = 1\nelseif b then\nendif\n");
    CHECK(sheet.add(sheet.otherwise("b?"), Form::Action, "y = 2") ==
          "if a then\n  x = 1\nelseif b then\nelse\n    y = 2\nendif\n");
    CHECK(sheet.erase("y = 2") == "if a then\n  x = 1\nelseif b then\nendif\n");
    CHECK(sheet.add(sheet.otherwise("a?"), Form::Action, "z = 3") ==
          "if a then\n  x = 1\nelse\n    z = 3\n    if b then\n    endif\nendif\n");
}

TEST_CASE("a box moves with its comments and all that hangs on it") {
    Sheet sheet{
        "// Title\na = 1\n// Why\nif a > 0 then  // sure\n    b = 2\nendif\nwhile c\n    d = 3\nendwhile\n"};
    CHECK(sheet.move("a > 0?", sheet.after("d = 3")) ==
          "// Title\na = 1\nwhile c\n    d = 3\n    // Why\n    if a > 0 then  // sure\n        b = 2\n    "
          "endif\nendwhile\n");
    sheet.move("c?", sheet.after("b = 2"));
    CHECK(sheet.refusal == "Choose a place outside what you are moving.");
}

TEST_CASE("retyping keeps a box's comment, and may change the kind of a loop") {
    Sheet sheet{"while a  // on\n    b = 2  // two\nendwhile\n"};
    CHECK(sheet.retype("b = 2", "b = 3") == "while a  // on\n    b = 3  // two\nendwhile\n");
    CHECK(sheet.retype("a?", "until done") == "do  // on\n    b = 3  // two\nuntil done\n");
    CHECK(wordsOfBox(*planned(sheet.text), sheet.box("done?")) == "until done");
}

TEST_CASE("Yes and No can be swapped") {
    Sheet sheet{"if a then\n    b = 2\nendif\n"};
    CHECK(sheet.take(swapYesAndNo(*planned(sheet.text), sheet.box("a?"))) ==
          "if a then\nelse\n    b = 2\nendif\n");
    CHECK(sheet.take(swapYesAndNo(*planned(sheet.text), sheet.box("a?"))) == "if a then\n    b = 2\nendif\n");
}

TEST_CASE("blocks that share a line or have no closer are spelt out before they are changed") {
    Sheet sheet{"if a then b = 1 else b = 2 endif\nwhile c:\n    d = 3\n"};
    CHECK(sheet.add(sheet.after("b = 1"), Form::Action, "e = 4") ==
          "if a then\n    b = 1\n    e = 4\nelse\n    b = 2\nendif\nwhile c:\n    d = 3\nendwhile\n");
}

TEST_CASE("an outline is drawn in its own words") {
    Sheet sheet{"Start\nWake up.\nEnd\n", Language::Outline};
    sheet.add(sheet.after("Wake up."), Form::Decision, "it is raining");
    sheet.add(sheet.otherwise("it is raining?"), Form::Decision, "it is hot");
    CHECK(sheet.add(sheet.inside("it is hot?"), Form::Action, "Take a hat.") ==
          "Start\nWake up.\nif it is raining\nelse if it is hot\n    Take a hat.\nend\nEnd\n");
}

TEST_CASE("adding a box to a game and deleting it again restores the text byte for byte") {
    const std::string& source = findShippedGame("rock-paper-scissors")->solution;
    const auto tree = planned(source);
    for (const flowchart::Box& box : flowchart::layOut(*tree, flowchart::Style::Drawing).boxes) {
        if (!box.slot || (box.slot.kind == Slot::Kind::After && box.slot.node % 4 != 0)) continue;
        // On the No between two tests, only another test leaves the rest where they are.
        const bool onNo = box.slot.kind == Slot::Kind::Otherwise;
        Sheet sheet{source};
        sheet.add(box.slot, onNo ? Form::Decision : Form::Action, "look(up)");
        REQUIRE(sheet.erase(onNo ? "look(up)?" : "look(up)") == source);
    }
}

TEST_CASE("any run of gestures leaves text that charts, with no box or comment lost that was not deleted") {
    std::vector<Sheet> starts{
        {""},
        {"input a move\nif it is rock\n  print tie\nelse if it is paper\n  // won\n  add 1 to the "
         "score\nend\n"},
        {"1. Start\n2. if it rains\n3.    Run.\n4. Stop\n", Language::Outline},
        {"- wake up\n- repeat until full\n    - eat /* well\n"},
        {"/* a\n// b */ x = 1\ny = [1,\n  2]\nswitch x:\n  // e\n  case 1: y = 2\nendswitch"}};
    for (std::uint64_t seed = 0; seed < 3; ++seed)
        starts.push_back({generateProgram(seed, {.statements = 4, .subroutines = 1}).source});
    int made = 0;
    for (std::uint64_t seed = 0; seed < 2 * starts.size(); ++seed) {
        Sheet sheet = starts[seed % starts.size()];
        Generator random(seed);
        auto tree = planned(sheet.text, sheet.language);
        for (int turn = 0; turn < 22; ++turn) {
            std::vector<NodeId> boxes;
            std::vector<Slot> slots;
            for (const flowchart::Box& box : flowchart::layOut(*tree, flowchart::Style::Drawing).boxes)
                box.slot ? slots.push_back(box.slot) : boxes.push_back(box.step.node);
            const NodeId box = boxes[random.upTo(boxes.size() - 1)];
            const Slot slot = slots[random.upTo(slots.size() - 1)];
            const std::string_view words = kTypings[random.upTo(std::size(kTypings) - 1)];
            const auto gesture = random.upTo(8);
            const Edit edit = gesture == 0   ? deleteBox(*tree, box)
                              : gesture == 1 ? retypeBox(*tree, box, words)
                              : gesture == 2 ? copyBox(*tree, box, slot)
                              : gesture == 3 ? swapYesAndNo(*tree, box)
                              : gesture <= 5 ? moveBox(*tree, box, slot)
                                             : addBox(*tree, slot, static_cast<Form>(random.upTo(5)), words);
            INFO("seed ", seed, " gesture ", gesture, " box ", box, " slot ", slot.node, " ", words, "\n",
                 sheet.text, "\nbecame\n", edit.text, edit.refusal);
            // Only words can be at fault.
            if (gesture == 0 || (gesture >= 2 && gesture <= 5))
                REQUIRE(!edit.refusal.starts_with("That would leave"));
            if (!edit.refusal.empty()) continue;
            ++made;
            const auto before = std::exchange(tree, planned(sheet.take(edit), sheet.language));
            if (gesture == 0) continue;
            REQUIRE(std::ranges::includes(commentsOf(*tree), commentsOf(*before)));
            const std::ptrdiff_t gained = boxesIn(*tree) - boxesIn(*before);
            REQUIRE((gesture == 2 ? gained > 0 : gesture <= 5 ? gained == 0 : gained <= 1 && gained >= 0));
        }
    }
    CHECK(made > 200);
}

TEST_CASE("every test program in pseudocode is the same program after a box is added and deleted") {
    int tried = 0;
    for (const CorpusProgram& program : corpusPrograms()) {
        const auto tree = program.language == Language::Pseudocode
                              ? readProgram(program.source, program.language).tree
                              : nullptr;
        if (!tree || !whyUndrawable(*tree).empty()) continue;
        INFO(program.name);
        Sheet sheet{tree->source};
        sheet.add(sheet.inside("Start"), Form::Action, "added = 1");
        CHECK(sheet.refusal == "");
        if (!sheet.refusal.empty()) continue;
        const auto after = readProgram(sheet.erase("added = 1"), Language::Pseudocode).tree;
        CHECK_MESSAGE(
            (after && after->nodeCount == tree->nodeCount && matchStructure(*tree, *after).matches()),
            sheet.text);
        ++tried;
    }
    CHECK(tried > 100);
}

TEST_CASE("English that stands on one line is drawn on like any other") {
    for (const Language language : {Language::Pseudocode, Language::Outline}) {
        Sheet sheet{"If it is wet, dry it\nOtherwise, wear it\nKeep walking until dark\n", language};
        CHECK(sheet.add(sheet.after("dry it"), Form::Action, "fold it") ==
              "If it is wet,\n    dry it\n    fold it\nOtherwise,\n    wear it\n" +
                  std::string(language == Language::Outline ? "end" : "endif") +
                  "\nKeep walking until dark\n");
        sheet.add(sheet.after("Keep walking"), Form::Action, "rest a bit");
        CHECK(sheet.refusal.starts_with("This loop is one sentence"));
        CHECK(sheet.retype("dark?", "keep running until noon").ends_with("\nkeep running until noon\n"));
        CHECK(sheet.erase("keep running").find("noon") == std::string::npos);
    }
}

TEST_CASE("a changed input or output keeps its shape, unless its words are another kind of step") {
    const auto changed = [](const std::string& old, std::string_view words) {
        return std::string(Sheet{old + "\n"}.retype(old, words));
    };
    for (const std::string old : {"print(\"Hi\")", "output the score"}) {
        CHECK(changed(old, "\"Too young\"") == "print(\"Too young\")\n");
        CHECK(changed(old, "\"Age = \" + age") == "print(\"Age = \" + age)\n");
        CHECK(changed(old, "age") == "print(age)\n");
        CHECK(Sheet{"Score = 1\n" + old + "\n"}.retype(old, "Score") == "Score = 1\nprint(Score)\n");
        CHECK(changed(old, "the reels") == "output the reels\n");
        CHECK(changed(old, "print(1)") == "print(1)\n");
        CHECK(changed(old, "x = 1") == "x = 1\n");
        CHECK(changed(old, "x = (1 +") == "x = (1 + …\n");
        CHECK(changed(old, "spin()") == "spin()\n");
        CHECK(changed(old, "ask for a bet") == "ask for a bet\n");
    }
    CHECK(changed("age = input()", "bet") == "bet = input(\"bet? \")\n");
    CHECK(changed("ask for a bet", "bet = int(input())") == "bet = int(input())\n");
    CHECK(changed("x = 1", "spin the reels") == "spin the reels\n");
}
