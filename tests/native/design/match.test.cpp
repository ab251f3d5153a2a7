#include "design/match.h"

#include <set>

#include "design/gestures.h"
#include "games/game.h"
#include "language/read.h"
#include "machine/generator.h"
#include "plans.h"
#include "support/corpus.h"
#include "support/program_generator.h"
#include "translate/translate.h"

using namespace arcade;
using namespace arcade::design;
using namespace arcade::test;

namespace {

constexpr std::string_view kFindings[] = {"same",      "structure", "only in chart", "only in code",
                                          "order",     "swapped",   "shape",         "words",
                                          "behaviour", "undecided"};

// The finding, and for a difference its line in each: "order 2 3".
std::string matched(std::string_view chart, std::string_view python) {
    const Match match = matchStructure(*planned(chart), *planned(python, Language::Python));
    const std::string finding(kFindings[static_cast<int>(match.finding)]);
    return match.differs()
               ? finding + " " + std::to_string(match.chart.line) + " " + std::to_string(match.code.line)
               : finding;
}

constexpr std::string_view kGame =
    "import random\n"
    "credit = 100\n"
    "while credit >= 20:\n"
    "    answer = input('Spin? ')\n"
    "    credit -= 20\n"
    "    reel1 = random.randint(1, 6)\n"
    "    reel2 = random.randint(1, 6)\n"
    "    print(reel1, reel2)\n"
    "    if reel1 == reel2:\n"
    "        credit += 50\n"
    "    else:\n"
    "        print('No luck')\n"
    "print('Game over')\n";

const std::string kChartInCode =
    "credit = 100\n"
    "while credit >= 20\n"
    "    answer = input(\"Spin? \")\n"
    "    credit = credit - 20\n"
    "    reel1 = random(1, 6)\n"
    "    reel2 = random(1, 6)\n"
    "    print(reel1 + \" \" + reel2)\n"
    "    if reel1 == reel2 then\n"
    "        credit = credit + 50\n"
    "    else\n"
    "        print(\"No luck\")\n"
    "    endif\n"
    "endwhile\n"
    "print(\"Game over\")\n";

const std::string kChartInEnglish =
    "start with 100 credit\n"
    "while the credit is at least 20\n"
    "    ask whether to spin\n"
    "    take 20 from the credit\n"
    "    spin the reels\n"
    "    show the reels\n"
    "    if both reels are alike\n"
    "        add 50 to the credit\n"
    "    else\n"
    "        say no luck\n"
    "    end\n"
    "end\n"
    "say game over\n";

// The boxes that the main program can get to.
std::vector<flowchart::Box> reachableBoxes(const Tree& tree) {
    const flowchart::Chart chart = flowchart::layOut(tree);
    std::vector<flowchart::Box> boxes;
    std::set<int> seen;
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (!seen.insert(index).second) continue;
        const flowchart::Box& box = boxes.emplace_back(chart.boxes[index]);
        for (const int edge : box.edges) pending.push_back(chart.edges[edge].to);
        if (box.callee >= 0) pending.push_back(chart.routines[box.callee].firstBox);
    }
    return boxes;
}

void checkMatchesItsTranslations(const std::shared_ptr<const Tree>& tree) {
    const Match itself = matchStructure(*tree, *tree);
    CHECK_MESSAGE(itself.finding == Finding::Same, itself.sentence);
    if (tree->language != Language::Pseudocode) return;
    for (const auto& [target, language] :
         {std::pair{Target::Python, Language::Python}, {Target::Java, Language::Java}}) {
        const std::optional<std::string> source = translate(tree, target).source;
        const auto translated = source ? readProgram(*source, language).tree : nullptr;
        if (!translated) continue;
        const Match match = matchStructure(*tree, *translated);
        CHECK_MESSAGE(match.matches(), match.sentence, " ", match.chart.line, " ", match.code.line, "\n",
                      *source);
    }
}

}  // namespace

TEST_CASE("a chart matches its code in another language, and English is compared as far as it can be") {
    CHECK(matched(kChartInCode, kGame) == "same");
    CHECK(matched(kChartInEnglish, kGame) == "structure");
    const Match match = matchStructure(*planned(kChartInEnglish), *planned(kGame, Language::Python));
    CHECK(match.sentence.find("only the structure was compared") != std::string::npos);
    CHECK(std::ranges::count(match.untiedLines, 7) == 1);
    CHECK(std::ranges::count(match.untiedLines, 2) == 0);
}

TEST_CASE("the first difference from a chart in code is named, and placed in both") {
    const auto with = [](std::string_view old, std::string_view words) {
        return matched(replaced(kChartInCode, old, words), kGame);
    };
    CHECK(with("    answer = input(\"Spin? \")\n", "") == "only in code 3 4");
    CHECK(with("    credit = credit - 20\n", "") == "only in code 4 5");
    CHECK(with("endwhile\n", "endwhile\nprint(credit)\n") == "only in chart 14 13");
    CHECK(with("endwhile\n", "if credit > 500 then\nbreak\nendif\nendwhile\n") == "only in chart 13 3");
    CHECK(with("    reel2 = random(1, 6)\n    print(reel1 + \" \" + reel2)\n",
               "print(reel1 + \" \" + reel2)\nreel2 = random(1, 6)\n") == "order 6 7");
    CHECK(with("reel1 == reel2", "reel1 != reel2") == "swapped 8 9");
    CHECK(with("credit + 50", "credit + 5") == "words 9 10");
    CHECK(with("credit >= 20", "credit > 20") == "words 2 3");
    CHECK(matched(replaced(replaced(kChartInCode, "while", "if"), "endwhile", "endif"), kGame) ==
          "only in code 2 3");
}

TEST_CASE("the first difference from a chart in English is named, and placed in both") {
    const auto with = [](std::string_view old, std::string_view words) {
        return matched(replaced(kChartInEnglish, old, words), kGame);
    };
    CHECK(with("ask whether to spin", "wait for them to type") == "shape 3 4");
    CHECK(with("show the reels", "put up a message") == "shape 6 8");
    CHECK(with("    show the reels\n", "") == "only in code 6 8");
    CHECK(with("at least 20", "less than 20") == "swapped 2 3");
    CHECK(with("    take 20 from the credit\n    spin the reels\n",
               "    spin the reels\n    take 20 from the credit\n") == "order 4 5");
    CHECK(with("    if both reels are alike\n        add 50 to the credit\n    else\n        say no luck\n   "
               " end\n",
               "    pay any prize\n") == "only in code 7 9");
}

TEST_CASE("English that plainly says a test or a sum is held to it") {
    const std::string plan =
        "set credit to 100\nif credit is more than 20, take 20 from the credit\nshow the credit\n";
    const std::string code = "credit = 100\nif credit > 20:\n    credit = credit - 20\nprint(credit)\n";
    const auto with = [&](std::string_view old, std::string_view words) {
        return matchStructure(*planned(plan), *planned(replaced(code, old, words), Language::Python));
    };
    CHECK(with("credit = credit - 20", "credit -= 20").sentence.find("by its words alone") !=
          std::string::npos);
    CHECK_FALSE(with("- 20", "- 0.2").differs());
    CHECK_FALSE(with("> 20", ">= 21").differs());
    CHECK(with("> 20", "< 20").finding == Finding::OtherWords);
    CHECK(matched(replaced(plan, "more than 20", "21 or more"), code) == "structure");
    CHECK(matched(replaced(plan, "more than 20", "20 or less"), code).starts_with("swapped"));
    CHECK(with("- 20", "+ 20").finding == Finding::OtherWords);
    CHECK(with("- 20", "- 25").finding == Finding::OtherWords);
    CHECK(with("credit - 20", "20").finding == Finding::OtherWords);
}

TEST_CASE("a step that gets something from the user is an input, however it is worded") {
    for (const std::string box : {"get the price", "Get a price from the user", "read in the price",
                                  "the user enters a price", "let the player choose a price"})
        CHECK_MESSAGE(
            matched(box + "\nlet the user know the price\n", "p = input()\nprint(p)\n") == "structure", box);
    CHECK(matched("get a random number\n", "import random\nn = random.randint(1, 6)\n") == "structure");
    CHECK(matched("input n\nget the square\n", "n = int(input())\nsquare = n * n\n") == "structure");
    CHECK(matched("input n\nThen get the square\n", "n = int(input())\nsquare = n * n\n") == "structure");
    CHECK(matched("get the price\n", "price = 5\n") == "shape 1 1");
}

TEST_CASE("sums, counts and outputs in English are held to the variables that they name") {
    const std::string plan =
        "start the total at 0\n"
        "repeat 4 times\n"
        "  get a parcel's weight from the user\n"
        "  add the weight to the total\n"
        "take 2 off the total\n"
        "divide the total by 4 to get the average\n"
        "work out the room left as 30 minus the total\n"
        "print the average\n"
        "say how much room is left\n";
    const std::string code =
        "total = 0\n"
        "for n in range(4):\n"
        "    weight = int(input())\n"
        "    total += weight\n"
        "total = total - 2\n"
        "average = total / 4\n"
        "room = 30 - total\n"
        "print(average)\n"
        "print(room)\n";
    const auto with = [&](std::string_view old, std::string_view words) {
        return matched(plan, replaced(code, old, words));
    };
    CHECK(matched(plan, code) == "structure");
    CHECK(with("range(4)", "range(1, 5)") == "structure");
    CHECK(with("range(4)", "range(8, 0, -2)") == "structure");
    CHECK(with("/ 4", "* 0.25") == "structure");
    CHECK(matched(plan, replaced(replaced(code, "average =", "mean ="), "(average)", "(mean)")) ==
          "structure");
    CHECK(with("total = 0", "total = 1") == "words 1 1");
    CHECK(with("range(4)", "range(1, 4)") == "words 2 2");
    CHECK(with("+= weight", "-= weight") == "words 4 4");
    CHECK(with("total = total - 2\n", "") == "only in chart 5 5");
    CHECK(with("/ 4", "* 4") == "words 6 6");
    CHECK(with("30 - total", "30 + total") == "words 7 7");
    CHECK(with("30 - total", "total - 30") == "words 7 7");
    CHECK(with("print(average)", "print(total)") == "words 8 8");
    CHECK(with("print(average)", "print('Average:', total)") == "words 8 8");
    CHECK(with("average = total / 4\n", "") == "only in chart 6 6");
    CHECK(with("print(room)\n", "") == "only in chart 9 8");
}

TEST_CASE("a Java for is held to how often it goes round") {
    const auto differs = [](const std::string& header) {
        const std::string code = "public class Main { public static void main(String[] args) {\nfor (" +
                                 header + ") System.out.println(\"Hip\");\n} }\n";
        return matchStructure(*planned("repeat 3 times\n  say hip\n"), *planned(code, Language::Java))
            .differs();
    };
    CHECK_FALSE(differs("int i = 0; i < 3; i++"));
    CHECK_FALSE(differs("int i = 3; i >= 1; i--"));
    CHECK(differs("int i = 0; i <= 3; i++"));
}

TEST_CASE("a sum with a box of its own may be done where it is used") {
    const std::string plan = "input the cost\ndivide the cost by 3 to get the share\nshow the share\n";
    CHECK(matched(plan, "cost = int(input())\nprint(cost / 3)\n") == "structure");
    CHECK(matched(plan, "cost = int(input())\nprint(cost * 3)\n") == "only in chart 2 2");
    CHECK(matched("input the price\nadd tax to the price\n", "price = int(input())\nprice *= 1.2\n") ==
          "structure");
}

TEST_CASE("right and wrong go with equal and not equal") {
    const std::string plan =
        "ask for the word\nif the word is wrong\n  say bad luck\nelse\n  say well done\n";
    const std::string code =
        "word = input()\nif word != 'owl':\n  print('Bad luck')\nelse:\n  print('Well done')\n";
    CHECK(matched(plan, code) == "structure");
    CHECK(matched(plan, replaced(code, "!=", "==")) == "swapped 2 2");
}

TEST_CASE("a bare input may have its prompt printed before it, but no other output or input") {
    CHECK(matched("input age\n", "print('How old?')\nage = input()\n") == "same");
    CHECK(matched("input age\n", "print('Welcome')\nage = input()\n") == "only in code 1 1");
    CHECK(matched("ask for the age\n", "age = input()\nname = input()\n") == "only in code 1 2");
    CHECK(matched("ask for their details\n", "age = input()\nname = input()\n") == "structure");
}

TEST_CASE("a vague box covers nothing past the end of its branch, and no step that another box spells") {
    const std::string plan =
        "think of a size\nset extras to 0\nwork out the bill by multiplying size by 3\n"
        "if the bill is over 20\n  knock a tenth off the bill\nadd the tip to the bill\n";
    const std::string code =
        "size = 4\nextras = 0\nbill = size * 3\nif bill > 20:\n  bill *= 0.9\nbill += 2\n";
    CHECK(matched(plan, code) == "structure");
    CHECK(matched(plan, replaced(code, "> 20", "<= 20")) == "swapped 4 4");
    CHECK(matched(plan, replaced(code, "* 3", "+ 3")) == "words 3 3");
    CHECK(matched(plan, replaced(code, "extras = 0", "extras = 5")).ends_with(" 2"));
    CHECK(matched("n = 9\nn = n - 2\nroll the dice\n",
                  "import random\nn = 9\na = random.randint(1, 6)\nb = a * 2\n")
              .ends_with(" 2 3"));
}

TEST_CASE("a list that numbers only its outer steps is read, and its and is not an or") {
    const std::string plan =
        "1. Ask for the pin\n2. If the pin is wrong and there are goes left\n     Say try again\n   Else\n   "
        "  Say "
        "goodbye\n";
    const std::string code =
        "pin = input()\nif pin != '12' and goes > 0:\n  print('Try again')\nelse:\n  print('Goodbye')\n";
    CHECK(matched(plan, "goes = 0\n" + code) == "structure");
    CHECK(matched(plan, "goes = 0\n" + replaced(code, " and ", " or ")) == "words 2 3");
}

TEST_CASE("a skeleton is told the first box that it has no code for") {
    CHECK(matched("toss a coin\nif it is heads\n  say heads\n", "if False:\n  pass\n") ==
          "only in chart 1 1");
}

TEST_CASE("a course's outline matches its game, and not one with two results exchanged") {
    const std::string plan = samplePlan("rock_paper_scissors.txt");
    const std::string code = samplePlan("rock_paper_scissors.py.txt");
    CHECK(matched(plan, code) == "structure");
    CHECK(matched(plan, replaced(code, "computer_score += 1", "human_score += 1")).ends_with(" 13 15"));
    CHECK(matched(plan, replaced(code,
                                 "    elif human == \"rock\" and computer == \"paper\":\n        "
                                 "print(\"Computer wins.\")\n        computer_score += 1\n",
                                 "")) != "structure");
}

TEST_CASE("what a teacher would let pass is let pass") {
    SUBCASE("a loop with its test at the end") {
        CHECK(matched("do\n x = input()\nuntil x == \"y\"\n",
                      "while True:\n x = input()\n if x == 'y':\n  break\n") == "same");
    }
    SUBCASE("a first reading before the loop") {
        CHECK(matched("x = input()\nwhile x != \"q\"\n print(x)\n x = input()\nendwhile\n",
                      "while True:\n x = input()\n if x == 'q':\n  break\n print(x)\n") == "same");
    }
    SUBCASE("a negated test with its branches swapped") {
        CHECK(matched("if a < 3 then\n print(1)\nelse\n print(2)\nendif\n",
                      "if a >= 3:\n print(2)\nelse:\n print(1)\n") == "same");
        CHECK(matched("if a AND b then\n print(1)\nendif\n",
                      "if not a or not b:\n pass\nelse:\n print(1)\n") == "same");
    }
    SUBCASE("two decisions for one test with AND, and a switch for a run of tests") {
        CHECK(matched("if a then\n if b then\n  print(1)\n endif\nendif\n", "if a and b:\n print(1)\n") ==
              "same");
        CHECK(matched("switch a:\ncase 1, 2:\n print(1)\ndefault:\n print(2)\nendswitch\n",
                      "if a == 1 or a == 2:\n print(1)\nelse:\n print(2)\n") == "same");
    }
    SUBCASE("a box for a subroutine, or its steps drawn in place") {
        const std::string code =
            "def pay(n):\n if n > 2:\n  print('Big')\ndef main():\n n = int(input())\n pay(n)\nif __name__ "
            "== '__main__':\n main()\n";
        CHECK(matched("input n\nwork out the prize\n", code) == "structure");
        CHECK(matched("input n\nif n > 2 then\n print(\"Big\")\nendif\n", code) == "same");
        CHECK(matched("play the game\n", code).ends_with(" 1 5"));
        CHECK(matched("input n\npay(n)\nprocedure pay(n)\n print(\"Big\")\nendprocedure\n", code) ==
              "only in code 4 2");
    }
    SUBCASE("a prompt printed by itself, other names, constants and pauses") {
        CHECK(matched("bet = input(\"Bet?\")\n", "print('Bet?')\nbet = input()\n") == "same");
        CHECK(matched("money = 5\nwhile money > 0\n money = money - 1\nendwhile\n",
                      "import time\nCOST = 1\ncash = 5\nwhile cash > 0:\n cash -= COST\n time.sleep(1)\n") ==
              "same");
    }
    SUBCASE("a counter drawn box by box") {
        CHECK(matched("i = 1\nwhile i <= 3\n print(i)\n i = i + 1\nendwhile\n",
                      "for i in range(1, 4):\n print(i)\n") == "same");
    }
    SUBCASE("a caught error drawn as a decision, and a game that calls itself to play again") {
        CHECK(matched("do\n input the bet\nuntil it is a number\n",
                      "while True:\n try:\n  bet = int(input())\n  break\n except ValueError:\n  pass\n") ==
              "structure");
        CHECK(matched("do\n print(1)\n a = input()\nuntil a != \"y\"\n",
                      "def go():\n print(1)\n a = input()\n if a == 'y':\n  go()\ngo()\n") == "same");
    }
}

TEST_CASE("a loop with no way out does not swallow the rest of a chart") {
    CHECK(matched("say hello there\nif it is late\n say good night\nend\n", "while True:\n print('hello')\n")
              .ends_with(" 2 2"));
}

TEST_CASE("calls that multiply past the limit leave it undecided") {
    std::string text = "f0()\n";
    for (int depth = 0; depth < 30; ++depth) {
        const std::string call = "f" + std::to_string(depth + 1) + "()\n";
        text += "procedure f" + std::to_string(depth) + "()\n" + call + call + "endprocedure\n";
    }
    const auto tree = planned(text + "procedure f30()\nprint(1)\nendprocedure\n");
    CHECK(matchStructure(*tree, *tree).finding == Finding::Undecided);
}

TEST_CASE("every program matches its own chart and its translations") {
    for (const Game& game : shippedGames()) {
        INFO(game.id);
        checkMatchesItsTranslations(planned(game.solution, game.language));
    }
    for (const CorpusProgram& program : corpusPrograms()) {
        INFO(program.name, "\n", program.source);
        if (const auto tree = readProgram(program.source, program.language).tree)
            checkMatchesItsTranslations(tree);
    }
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const std::string source = generateProgram(seed, {.statements = 15}).source;
        INFO("seed ", seed, "\n", source);
        checkMatchesItsTranslations(planned(source));
    }
}

TEST_CASE("a removed, moved or swapped branch, loop, input or output is reported") {
    int reported = 0;
    for (const std::string_view id : {"fruit-machine", "slot-machine", "rock-paper-scissors"}) {
        const auto tree = planned(findShippedGame(id)->solution);
        const auto python = planned(*translate(tree, Target::Python).source, Language::Python);
        std::vector<Slot> slots;
        for (const flowchart::Box& box : flowchart::layOut(*tree, flowchart::Style::Drawing).boxes) {
            if (box.slot) slots.push_back(box.slot);
        }
        Generator random(1);
        for (const flowchart::Box& box : reachableBoxes(*tree)) {
            const bool speaks =
                box.shape == flowchart::Shape::InputOutput && std::ranges::count_if(box.text, ::isalnum) > 5;
            if (!speaks && box.shape != flowchart::Shape::Decision) continue;
            const NodeId node = box.step.node;
            for (const Edit& edit : {deleteBox(*tree, node), swapYesAndNo(*tree, node),
                                     moveBox(*tree, node, slots[random.upTo(slots.size() - 1)])}) {
                if (!edit.refusal.empty() || edit.text == tree->source) continue;
                INFO(id, ": ", box.text, "\n", edit.text);
                const auto changed = planned(edit.text);
                // A subroutine whose chart has been emptied may stand for any steps.
                if (changed->routines[box.routine].body.empty()) continue;
                // By turns, the change is in the code and in the chart.
                CHECK((++reported % 2 == 0 ? matchStructure(*tree, *changed)
                                           : matchStructure(*changed, *python))
                          .differs());
            }
        }
    }
    CHECK(reported > 60);
}

TEST_CASE("a step that has moved past a box in English is in another order") {
    const std::string chart =
        "credit = 100\nspin the reels\ntake 20 from credit\nif two reels are the same\n  output You "
        "win\nend\n";
    const std::string start = "import random\ncredit = 100\n";
    const std::string picks = "a = random.randint(1, 6)\nb = random.randint(1, 6)\n";
    const std::string stake = "credit = credit - 20\n";
    const std::string prize = "if a == b:\n    print('You win')\n";
    CHECK(matched(chart, start + picks + stake + prize) == "structure");
    CHECK(matched(chart, start + stake + picks + prize) == "order 3 3");
    CHECK(matched(chart, start + picks + prize) == "only in chart 3 5");
    const std::string stakeFirst =
        replaced(chart, "spin the reels\ntake 20 from credit", "take 20 from credit\nspin the reels");
    CHECK(matched(stakeFirst, start + picks + stake + prize) == "order 2 5");
    CHECK(!matched(replaced(chart, "spin the reels\n", ""), start + picks + stake + prize)
               .starts_with("order"));
}

TEST_CASE("branches that are the other way round under a test in English are pointed out") {
    const auto chart =
        planned("spin the reels\nif are two reels the same\n  output You win\nelse\n  output No luck\nend\n");
    const auto sentence = [&](const std::string& yes, const std::string& no) {
        const Match match = matchStructure(
            *chart,
            *planned(
                "import random\na = random.randint(1, 6)\nb = random.randint(1, 6)\nif a == b:\n    print('" +
                    yes + "')\nelse:\n    print('" + no + "')\n",
                Language::Python));
        CHECK(match.finding == Finding::SameStructure);
        const bool reversed = no == "You win";
        CHECK(match.hasPlace() == reversed);
        CHECK(match.chart.line == (reversed ? 2 : 0));
        CHECK(match.code.line == (reversed ? 4 : 0));
        return match.sentence;
    };
    CHECK(sentence("You win", "No luck").find("other way round") == std::string::npos);
    CHECK(sentence("No luck", "You win")
              .find("other way round in the code. That is right only if line 4, \"a == b?\",") !=
          std::string::npos);
}

TEST_CASE("steps before a decision that both have are not taken for a missing decision") {
    const std::string chart =
        "while the player wants to play\n  spin the reels\n  if are two reels the same\n    output You win\n "
        " else\n    output No luck\n  end\nend\n";
    const std::string code =
        "import random\ncredit = 100\nwhile input('Play? ') == 'y':\n    reel1 = random.randint(0, 5)\n    "
        "reel2 = random.randint(0, 5)\n    print(reel1, reel2)\n    credit = credit - 20\n    if reel1 == "
        "reel2:\n        print('No luck')\n    else:\n        print('You win')\n";
    CHECK(matched("credit = 100\n" + chart, code) == "only in code 4 6");
}

TEST_CASE("code that is half written from a chart is told what it still lacks") {
    const std::string chart =
        "while the player wants to play\n  spin the reels\n  if are two reels the same\n    prize = 50\n    "
        "output You win\n  else\n    output No luck\n  end\n";
    const auto code = [](const std::string& test, const std::string& win, const std::string& loss) {
        return "import random\ncredit = prize = 0\nwhile input('Play? ') == 'y':\n    reel1 = "
               "random.randint(0, 5)\n    if " +
               test + ":\n        prize = 50\n" + win + "    else:\n        " + loss +
               "\n    credit = credit + prize\n";
    };
    const auto match = [](const std::string& plan, const std::string& python) {
        return matchStructure(*planned(plan), *planned(python, Language::Python));
    };
    const std::string whole = chart + "  credit = credit + prize\nend\n";
    const std::string win = "        print('You win')\n";
    CHECK(match(whole, code("reel1 == 2", "", "pass"))
              .sentence.starts_with("The chart has an output that the code lacks"));

    const Match unwritten = match(whole, code("False", win, "print('No luck')"));
    CHECK((unwritten.matches() && unwritten.code.line == 5));
    CHECK(unwritten.sentence.find("line 5 still has false in place of") != std::string::npos);

    const Match last = match(chart + "end\n", code("reel1 == 2", win, "print('No luck')"));
    CHECK_MESSAGE((last.finding == Finding::OnlyInCode && last.comesRound), last.sentence);
    CHECK(last.sentence.find("goes back to") != std::string::npos);
}

TEST_CASE("a box in English that comes too late in the code is not called missing") {
    const auto chart = planned("spin the reels\ntake 20 from credit\n");
    const auto sentence = [&](const std::string& python) {
        return matchStructure(*chart, *planned(python, Language::Python)).sentence;
    };
    CHECK(sentence("import random\nfaces = [1, 2]\ncredit = 100\ncredit = credit - 20\nreel1 = "
                   "random.choice(faces)\n")
              .ends_with("If this step is \"spin the reels\", the steps are in another order."));
    CHECK(sentence("credit = credit - 20\nspin_reels()\n").starts_with("The steps are in another order."));
}

TEST_CASE("a step that both have is never said to be lacking, wherever it has moved to") {
    const std::string chart =
        "credit = 100\nwhile credit is at least 20\n  input guess\n  spin the reels\n  if it is a pair\n"
        "    output You win\n  else\n    output You lose\n  end\n  take 20 from credit\nend\nprint(credit)\n";
    const std::string start = "import random\ncredit = 100\nwhile credit >= 20:\n";
    const std::string ask = "    guess = input('Guess? ')\n";
    const std::string stake = "credit = credit - 20\n";
    const auto of = [&](const std::string& body) { return matched(chart, start + body + "print(credit)\n"); };
    // Only the second of these names shares a word with the chart.
    for (const std::string stem : {"pick", "reel"}) {
        INFO(stem);
        const std::string one = stem + "1";
        const std::string two = stem + "2";
        const std::string picks =
            "    " + one + " = random.randint(1, 6)\n    " + two + " = random.randint(1, 6)\n";
        const std::string result = "    if " + one + " == " + two +
                                   ":\n        print('You win')\n    else:\n        print('You lose')\n";
        CHECK(of(ask + picks + result + "    " + stake) == "structure");
        CHECK(of(ask + picks + "    " + stake + result) == "order 10 7");
        CHECK(of(ask + picks + result + "        " + stake) == "order 10 11");
        CHECK(of(ask + picks + result + stake) == "order 10 11");
        CHECK(of(picks + ask + result + "    " + stake) == "order 3 6");
        CHECK(of(picks + result + "    " + stake + ask) == "order 3 11");
        CHECK(of(picks + result + "    " + stake) == "only in chart 3 4");
        CHECK(of(ask + picks + result).starts_with("only in chart 10"));
        CHECK(of(ask + picks + "    " + stake).starts_with("only in chart 5"));
    }
}
