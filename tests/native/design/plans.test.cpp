#include "plans.h"

#include "design/skeleton.h"
#include "flowchart/chart.h"
#include "games/embedded.h"
#include "games/game.h"
#include "language/read.h"
#include "support/outcome.h"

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
