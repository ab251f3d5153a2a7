#include "plans.h"

#include "design/match.h"
#include "design/skeleton.h"
#include "flowchart/chart.h"
#include "games/embedded.h"
#include "games/game.h"
#include "language/read.h"
#include "support/outcome.h"
#include "translate/translate.h"

using namespace arcade;
using namespace arcade::test;
using design::skeletonOf;

namespace {

std::string unfinishedLines(std::string_view text) {
    std::string lines;
    for (const Diagnostic& each : outline::readPlan(text).unfinished)
        lines += std::to_string(each.span.start.line) + " ";
    return lines;
}

constexpr std::string_view kHalfRefined =
    "credit = 100\n"
    "while credit >= 20\n"
    "    take the stake\n"
    "    if reel1 == reel2 then\n"
    "        credit = credit + 50\n"
    "    endif\n"
    "    credit = credit - 20  // always\n"
    "endwhile\n";

}  // namespace

TEST_CASE("a course's outline of a game is recognised as English, and charted with its inputs and outputs") {
    const outline::Plan plan = outline::readPlan(samplePlan("rock_paper_scissors.txt"));
    REQUIRE(plan.isEnglish());
    const flowchart::Chart chart = flowchart::layOut(*plan.tree);
    const auto shapeOn = [&](int line) { return chart.boxes[chart.boxOnLine(line)].shape; };
    CHECK(shapeOn(1) == flowchart::Shape::Process);
    CHECK(shapeOn(4) == flowchart::Shape::InputOutput);
    CHECK(shapeOn(6) == flowchart::Shape::InputOutput);
    CHECK(std::ranges::count(chart.boxes, flowchart::Shape::Decision, &flowchart::Box::shape) == 9);
    CHECK(chart.boxes[chart.boxOnLine(11)].text == "human plays rock and computer plays paper?");
}

TEST_CASE("an outline is recognised as a plan, and has the same boxes and lines") {
    std::vector<std::string> outlines{
        "Look out of the window\nIf it is raining then take a coat\nOtherwise, wear a hat\nLeave the house\n",
        "1. Start\n2. Ask for a bet\n3. If the bet is too big, stop\n4. Spin the three reels\n5. End\n",
        "Do homework\nRepeat until done\n  Read the next page\nReturn home\nKeep walking until you are "
        "there\n",
        "Stop\nLook both ways\nIf clear then cross else wait\nSay \"thank you\" to the driver (if any)\n",
        "Class begins\nFor each pupil, call out the name\nProcedure over\nSit down on a chair\n",
        "Repeat\nSpin all the reels\nIf all three match then add 50\nUntil the credit is gone\n"};
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with("outlines/")) outlines.emplace_back(file.text);
    }
    const auto waysOf = [](const Tree& tree) {
        const flowchart::Chart chart = flowchart::layOut(tree);
        std::string ways;
        for (const flowchart::Edge& edge : chart.edges) {
            const flowchart::Box& from = chart.boxes[edge.from];
            ways += std::to_string(from.firstLine) + (from.shape == flowchart::Shape::Decision ? "?" : ">") +
                    std::to_string(chart.boxes[edge.to].firstLine) + " ";
        }
        return ways;
    };
    for (const std::string& text : outlines) {
        INFO(text);
        CHECK(outline::readPlan(text).isEnglish());
        CHECK(waysOf(*planned(text)) == waysOf(*planned(text, Language::Outline)));
    }
}

TEST_CASE("a skeleton has the branches of a choice on one line") {
    CHECK(skeletonOf(*planned("If it is raining then take a coat\nOtherwise, wear a hat\nGo out"),
                     Language::Pseudocode) ==
          "if false then  // TODO: it is raining\n    // TODO: take a coat\nelse\n    // TODO: wear a "
          "hat\nendif\n"
          "// TODO: Go out\n");
}

TEST_CASE("a program with a slip or a stray heading is not taken for English") {
    const std::string& game = findShippedGame("fruit-machine")->solution;
    CHECK(!outline::readPlan("My fruit machine\nPage one\n" + game).isEnglish());
    CHECK(!outline::readPlan("x = (1 +\nprint(\"a)\ny = 2 3\n").isEnglish());
}

TEST_CASE("a plan knows which of its lines are still to be turned into code") {
    CHECK(unfinishedLines(kHalfRefined) == "3 4 ");
    CHECK(unfinishedLines("repeat 3 times\n  add sugar to tea\nend\nstir(1)\nx = [1,\n  2]\nnext player\n") ==
          "1 2 4 7 ");
    CHECK(unfinishedLines("x = 1\nprint(x, x)\n") == "");
    CHECK(outline::readPlan("x = 1\nprint(len(x, x))\n")
              .unfinished.at(0)
              .message.starts_with("\"length\" takes"));
}

TEST_CASE("a skeleton keeps a plan's code, and has a comment for the rest") {
    CHECK(skeletonOf(*planned(kHalfRefined), Language::Pseudocode) ==
          "credit = 100\n"
          "while credit >= 20\n"
          "    // TODO: take the stake\n"
          "    if false then  // TODO: reel1 == reel2\n"
          "        credit = credit + 50\n"
          "    endif\n"
          "    credit = credit - 20\n"
          "    // always\n"
          "endwhile\n");
    CHECK(skeletonOf(*planned(kHalfRefined), Language::Python, false).find("credit = 100\n") ==
          skeletonOf(*planned(kHalfRefined), Language::Python, false).find("# TODO: credit = 100") + 8);
}

TEST_CASE("a skeleton runs as it stands, and has every sentence of its plan") {
    const std::string plan =
        "greet the player\nrepeat until they have had enough\n  repeat 3 times\n    spin a reel\n  end\n"
        "  for each reel shown\n    if it is a skull\n      stop\n    otherwise\n      cheer(2)\n    end\n  "
        "end\nend\n"
        "procedure cheer(times)\n  wave both arms\nendprocedure\n";
    for (const Language language : {Language::Pseudocode, Language::Python, Language::Java}) {
        const std::string code = skeletonOf(*planned(plan), language);
        INFO(static_cast<int>(language), code);
        for (const char* words : {"TODO: greet the player", "TODO: they have had enough", "TODO: spin a reel",
                                  "reel shown", "TODO: it is a skull", "TODO: wave both arms", "cheer(2)"})
            CHECK(code.find(words) != std::string::npos);
        if (language != Language::Java) CHECK(outcomeOf(code, language).stop == Stop::Finished);
    }
}

TEST_CASE("a skeleton reads an input as what it is used as, and reads back, charts, runs and matches") {
    struct Sample {
        std::string chart;
        std::vector<std::string> answers;
        std::string_view output;
        std::string_view inPython;
    };
    const auto asks = [](const std::string& name) { return name + " = input(\"" + name + "? \")\n"; };
    const Sample samples[] = {
        {asks("age") + "if age >= 18 then\nprint(\"In\")\nelse\nprint(\"Out\")\nendif",
         {"9"},
         "Out",
         "age = int(input("},
        {asks("a") + asks("b") + "total = a + b\nprint(\"Sum \" + total)",
         {"2", "3"},
         "Sum 5",
         "b = int(input("},
        {asks("a") + asks("b") + "mean = (a + b) / 2\nprint(mean)", {"2", "3"}, "2.5", "mean = (a + b) / 2"},
        {asks("a") + asks("b") + "print(a / b)\nprint(a MOD b)\nprint(a DIV b)",
         {"7", "2"},
         "3.5\n1\n3",
         "a / b"},
        {asks("price") + "cost = price * 1.5\nprint(\"Pay \" + cost)",
         {"2.5"},
         "Pay 3.75",
         "price = float(input("},
        {asks("w") + asks("h") + "bmi = w / (h * h)\nif bmi > 24.9 then\nprint(\"High\")\nendif",
         {"90", "1.5"},
         "High",
         "h = float(input("},
        {asks("n") + "total = 0\nfor i = 1 to n\n" + asks("mark") +
             "total = total + mark\nnext i\nprint(total * 0.5)",
         {"2", "1.5", "1"},
         "1.25",
         "n = int(input("},
        {"secret = random(4, 4)\ndo\n" + asks("guess") + "until guess == secret\nprint(\"Yes\")",
         {"1", "4"},
         "Yes",
         "guess = int(input("},
        {asks("left") + "while left > 0\nleft -= 1\nprint(left)\nendwhile",
         {"2"},
         "1\n0",
         "left = int(input("},
        {asks("name") + asks("age") + "print(name + \" will be \" + (age + 1))",
         {"Al", "7"},
         "Al will be 8",
         "name = input("},
        {asks("word") + asks("again") + "if word == again then\nprint(word.upper)\nendif",
         {"a", "a"},
         "A",
         "again = input("},
        {asks("bet") + "if bet == \"q\" then\nprint(\"Bye\")\nelseif bet > 5 then\nprint(\"Big\")\nendif",
         {"10"},
         "Big",
         "int(bet) > 5"},
        {asks("pick") + "switch pick:\ncase 1:\nprint(\"One\")\ndefault:\nprint(\"More\")\nendswitch",
         {"1"},
         "One",
         "pick = int(input("},
        {"function twice(x)\nreturn x * 2\nendfunction\n" + asks("n") + "print(twice(n))",
         {"4"},
         "8",
         "n = int(input("},
        {"names = [\"Al\", \"Bo\"]\n" + asks("n") + "print(names[n])\nprint(\"*\" * n)",
         {"1"},
         "Bo\n*",
         "n = int(input("},
        {"marks = []\n" + asks("mark") + "marks.append(mark)\nprint(marks[0] - 1)",
         {"4"},
         "3",
         "mark = int(input("},
        {asks("cost") + "print(f\"{cost * 2:.2f}\")", {"1.25"}, "2.50", "cost = float(input("},
        {asks("x") + "print(round(x / 3, 2))", {"2.5"}, "0.83", "x = float(input("},
        {asks("side") + "area = side ^ 2\nprint(area)", {"3"}, "9", "side = int(input("},
        {asks("n") + "both = [n, n + 1]\nprint(both)", {"3"}, "[3, 4]", "n = int(input("},
    };
    for (const Sample& sample : samples) {
        const auto chart = planned(sample.chart);
        for (const Language language : {Language::Pseudocode, Language::Python, Language::Java}) {
            const std::string code = skeletonOf(*chart, language);
            INFO(sample.chart, "\n\n", code);
            const auto tree = readProgram(code, language).tree;
            REQUIRE(tree);
            for (const char* strange : {"TODO", "try", "Object", "_number", "exact", "realText", "valueOf"})
                CHECK_MESSAGE(code.find(strange) == std::string::npos, std::string(strange));
            if (language == Language::Python) CHECK(code.find(sample.inPython) != std::string::npos);
            CHECK(flowchart::layOut(*tree).boxes.size() > 3);
            const design::Match match = design::matchStructure(*chart, *tree);
            CHECK_MESSAGE(match.matches(), match.sentence);
            const Outcome run = outcomeOf(code, language, {.answers = sample.answers});
            CHECK(run.stop == Stop::Finished);
            CHECK_MESSAGE(run.output.ends_with(std::string(sample.output) + "\n"), run.output);
        }
    }
    CHECK(skeletonOf(*planned(samples[0].chart), Language::Java)
              .find("int age = Integer.parseInt(keyboard.nextLine());") != std::string::npos);
}

TEST_CASE("a line that cannot be translated is the only one that a skeleton loses") {
    const std::string code = skeletonOf(*planned("n = 4\nwhile false\nprint(n)\nendwhile"), Language::Java);
    CHECK(code.find("int n = 4;") != std::string::npos);
    CHECK(code.find("// TODO: false") != std::string::npos);
    const std::string helped = skeletonOf(*planned("x = 4.5\nprint(x MOD 2)"), Language::Java);
    CHECK(helped.find("double x = 4.5;") != std::string::npos);
    CHECK(readProgram(helped, Language::Java).tree);
}

TEST_CASE("a translation that is made to be edited is not wrapped in a try") {
    const auto tree = planned("name = input(\"Name? \")\nprint(name)");
    CHECK(translate(tree, Target::Python, Purpose::Editing).source ==
          "name = input(\"Name? \")\nprint(name)\n");
    const auto java = planned(*translate(tree, Target::Java, Purpose::Editing).source, Language::Java);
    CHECK(java->source.find("try") == std::string::npos);
    CHECK(translate(java, Target::Python, Purpose::Editing).source->find("try") == std::string::npos);
    for (const Target target : {Target::Python, Target::Java})
        CHECK(translate(tree, target).source->find("try") != std::string::npos);
}
