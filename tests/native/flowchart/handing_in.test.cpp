#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>

#include "chart_checks.h"
#include "flowchart/pages.h"
#include "flowchart/svg.h"
#include "games/game.h"
#include "language/outline/plan.h"
#include "support/program_generator.h"

using namespace arcade;
using namespace arcade::test;
using flowchart::Style;

namespace {

// Those of the main program, between Start and End.
std::string textbookBoxes(std::string_view source, Language language = Language::Pseudocode) {
    const flowchart::Chart chart = flowchart::layOut(*treeOf(source, language), Style::Textbook);
    std::string text;
    for (int box = 1; box + 1 < chart.routines[0].endBox; ++box) text += chart.boxes[box].text + "\n";
    return text;
}

}  // namespace

TEST_CASE("textbook wording is the same for each language, and groups like statements") {
    const std::string wanted =
        "Set balance to 5; Set reel to a random item of [1, 2]\n"
        "OUTPUT You start with €balance.; OUTPUT Good luck\n"
        "Is balance at least 20 and reel not equal to 1?\n"
        "Take 20 from balance\n"
        "INPUT bet: \"Bet, out of [balance]p?\"\n";
    CHECK(
        textbookBoxes("balance = 5\nreel = [1, 2][random(0, 1)]\n// Greet.\nprint(\"You start with €\" + "
                      "str(balance) + \".\")\n"
                      "print(\"Good luck\")\nwhile balance >= 20 AND NOT reel == 1\n balance = balance - 20\n"
                      " bet = int(input(\"Bet, out of \" + balance + \"p? \"))\nendwhile") == wanted);
    CHECK(textbookBoxes("import random\nbalance = 5\nreel = random.choice([1, 2])\nprint(f'You start with "
                        "€{balance:.2f}.')\n"
                        "print('Good', 'luck')\nwhile balance >= 20 and reel != 1:\n balance -= 20\n"
                        " bet = int(input('Bet, out of %dp? ' % balance))\n",
                        Language::Python) == wanted);
}

TEST_CASE("textbook wording spells out a counted loop and a switch") {
    CHECK(textbookBoxes("for i = 9 to 1 step -2\n switch i:\n case 1, 3:\n  print()\n endswitch\nnext i") ==
          "Set i to 9\nIs i at least 1?\nIs i in [1, 3]?\nOUTPUT a blank line\nTake 2 from i\n");
}

TEST_CASE("charts in textbook wording, and those with room to draw in, are cleanly drawn") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const std::string source = generateProgram(seed, {.statements = 20}).source;
        INFO("seed ", seed, "\n", source);
        const auto tree = treeOf(source);
        REQUIRE(drawingFault(flowchart::layOut(*tree, Style::Textbook)) == "");
        REQUIRE(drawingFault(flowchart::layOut(*tree, Style::Drawing)) == "");
    }
}

TEST_CASE("every line that a page cuts has a connector, with the same letter on both sides") {
    const flowchart::Chart chart =
        flowchart::layOut(*treeOf(generateProgram(3, {.statements = 90, .subroutines = 0}).source));
    std::map<std::string, int> names;
    for (const flowchart::Window& window : flowchart::flowOverPages(chart, {2000, 1000})) {
        CHECK(window.at.y + window.part.height + (window.cut.empty() ? 0 : flowchart::kConnectorRoom) <=
              1000);
        const int level = window.part.bottom();
        for (const flowchart::Edge& edge : chart.edges) {
            for (std::size_t at = 1; at < edge.points.size(); ++at) {
                if ((edge.points[at - 1].y < level) == (edge.points[at].y < level)) continue;
                CHECK(std::ranges::count(window.cut, edge.points[at].x, &flowchart::Crossing::x) == 1);
            }
        }
        for (const flowchart::Crossing& crossing : window.cut) CHECK(++names[crossing.name] == 1);
    }
    CHECK(names.size() > 2);

    std::string printed;
    for (const std::string& page : flowchart::toPages(chart, flowchart::Paper::A4).pages) printed += page;
    const std::size_t first = printed.find(">A</text>");
    CHECK(printed.find(">A</text>", first + 1) != std::string::npos);
    CHECK(printed.find("Continued on page") < printed.find("Continued from page"));
}

TEST_CASE("Java's declarations, loops, switch and prompts are worded as the other languages' are") {
    const std::string source = R"(import java.util.*;
class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int bet;
        do {
            System.out.print("Bet? ");
            bet = in.nextInt();
        } while (bet < 1);
        for (int i = 0; i < bet; i++) {
            switch (i) {
                case 1: System.out.printf("Go %d%n", i); break;
                default: cheer(i);
            }
        }
    }
    static void cheer(int times) { System.out.println(times); }
})";
    CHECK(
        textbookBoxes(source, Language::Java) ==
        "Set in to the keyboard\nINPUT bet: \"Bet?\"\nIs bet less than 1?\nSet i to 0\nIs i less than bet?\n"
        "Is i equal to 1?\nOUTPUT Go [i]\ncheer(i)\nAdd 1 to i\n");
    const flowchart::Chart chart = flowchart::layOut(*treeOf(source, Language::Java));
    CHECK(drawingFault(chart) == "");
    CHECK(inWords(chart).find("Decision: bet < 1? Yes: go back to 3. No: go to 6.") != std::string::npos);
    CHECK(chart.routines[1].title == "Method cheer");
}

TEST_CASE("textbook wording gives English the same style as code") {
    const outline::Plan plan = outline::readPlan(
        "input the bet\nspin the reels\nif two reels are alike then\noutput You win\nelse\nprint(\"No "
        "luck\")\nendif\nx = (1 + …\n");
    REQUIRE(plan.tree);
    const flowchart::Chart chart = flowchart::layOut(*plan.tree, Style::Textbook);
    for (const std::string words : {"INPUT the bet", "Spin the reels", "Two reels are alike?",
                                    "OUTPUT You win", "OUTPUT No luck", "x = (1 + …"})
        CHECK_MESSAGE(std::ranges::count(chart.boxes, words, &flowchart::Box::text) == 1, words);
}
