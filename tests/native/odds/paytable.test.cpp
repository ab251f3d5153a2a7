#include <doctest/doctest.h>

#include "fixture.h"
#include "odds/stored_paytable.h"
#include "odds/wording.h"

using namespace arcade;
using namespace arcade::test;

namespace {

Paytable paytableOf(std::string_view id, const std::string& source) {
    PaytableFinder finder(shipped(id), shipped(id).binding, treeOf(source));
    while (!finder.advance(5000)) {
    }
    return finder.paytable();
}

std::string linesOf(const Paytable& paytable, std::string_view id = "fruit-machine") {
    std::string text;
    for (const PayLine& line : paytable.lines) {
        text += line.label + ": " + describe(line.pay, shipped(id).currency, paytable.stake) + ", " +
                line.chance.text() + "\n";
    }
    return text + paytable.unknown;
}

doctest::String editedLines(std::string_view from, std::string_view to) {
    return linesOf(paytableOf("fruit-machine", edited("fruit-machine", from, to))).c_str();
}

}  // namespace

TEST_CASE("the Fruit Machine's paytable tells losing £1 from losing everything") {
    const Paytable paytable = paytableOf("fruit-machine", shipped("fruit-machine").solution);
    CHECK(paytable.stake == 20);
    CHECK(linesOf(paytable) ==
          "Three Bells: Win £5, 1/216\n"
          "Three Skulls: Lose everything, 1/216\n"
          "Any other three alike: Win £1, 1/54\n"
          "Two Skulls: Lose £1, 5/72\n"
          "Any other two alike: Win 50p, 25/72\n"
          "Anything else: Nothing, 5/9\n");
    CHECK(paytable.match(std::vector{1, 2, 1})->line == 4);
    CHECK(paytable.match(std::vector{1, 2, 1})->reels == 0b101);
    CHECK(paytable.match(std::vector{0, 1, 2})->reels == 0);
    CHECK_FALSE(paytable.match(std::vector{0, 1, kNoSymbol}));
}

TEST_CASE("a paytable is read back as it was written, and a text that is cut short is not read") {
    const auto stored = [](const Paytable& paytable) { return *readPaytable(*writePaytable(paytable)); };
    const Paytable fruit = paytableOf("fruit-machine", shipped("fruit-machine").solution);
    CHECK(linesOf(stored(fruit)) == linesOf(fruit));
    CHECK(stored(fruit).lines[2].pattern == std::vector{kAlike, kAlike, kAlike});
    CHECK(stored(fruit).match(std::vector{1, 2, 1})->line == 4);
    CHECK(stored(fruit).match(std::vector{1, 2, 1})->reels == 0b101);
    const Paytable hands = paytableOf("lizard-spock", shipped("lizard-spock").solution);
    CHECK(stored(hands).verdicts == hands.verdicts);
    const Pay pay{Pay::Kind::Varies, -7, 9, 0.5};
    const Paytable odd = stored({"£?", 8, 7.5, true, {{.pay = pay}}});
    CHECK((odd.unknown == "£?" && odd.exactStake == 7.5 && odd.rounded && odd.lines[0].pay == pay));

    const std::string text = *writePaytable(fruit);
    CHECK_FALSE(readPaytable(""));
    CHECK_FALSE(readPaytable(text.substr(0, text.size() / 2)));
    const Fraction tiny(1, std::int64_t{1} << 40);
    CHECK_FALSE(writePaytable({.lines = {{.chance = tiny * tiny}}}));
}

TEST_CASE("a stored paytable's key changes with the program, the game and the binding") {
    const Game& game = shipped("fruit-machine");
    const auto tree = treeOf(game.solution);
    const std::string key = paytableKey(game, game.binding, *tree);
    CHECK_FALSE(key.empty());
    CHECK(paytableKey(game, game.binding, *treeOf(game.solution + "// More\n")) != key);
    Game other = game;
    other.files["game.json"] += " ";
    CHECK(paytableKey(other, other.binding, *tree) != key);
    Binding binding = game.binding;
    binding.creditUnit *= 100;
    CHECK(paytableKey(game, binding, *tree).empty());
}

TEST_CASE("the Slot Machine's paytable") {
    CHECK(linesOf(paytableOf("slot-machine", shipped("slot-machine").solution), "slot-machine") ==
          "Any three alike: Win €10, 1/9\nAny two alike: €1 back, 2/3\nAnything else: Nothing, 2/9\n");
}

TEST_CASE("the paytable follows an edit") {
    using doctest::Contains;
    const std::string noMatch = "print(\"No match.\")";
    const auto paysIf = [&](const std::string& test) {
        return editedLines(noMatch, "if " + test + " then\nbalance += 10\nendif");
    };
    CHECK(editedLines("first == \"Bell\"", "first == \"Cherry\"") ==
          Contains("Three Cherries: Win £5, 1/216"));
    CHECK(editedLines("OR first == third OR", "OR") ==
          Contains("Any other two alike on reels 2 and 3: Win 50p, 25/216"));
    CHECK(editedLines("balance, 50,", "balance, balance DIV 2,") ==
          Contains("Any other two alike: Win an amount that varies"));
    CHECK(editedLines("balance, 500,", "balance, 1 / 0,") ==
          Contains("Three Bells: The program goes wrong, 1/216"));
    CHECK(paysIf("\"Star\" in [first, second, third]") == Contains("One Star: 10p back, 5/18"));
    CHECK(paysIf("first == \"Star\"") == Contains("Star on reel 1: 10p back, 5/54"));
    CHECK(paysIf("sorted([first, second, third]) == [\"Bell\", \"Lemon\", \"Star\"]") ==
          Contains("Bell, Lemon, Star in any order: 10p back, 1/36"));
    CHECK(paysIf("[first, second, third] == [\"Star\", \"Lemon\", \"Bell\"]") ==
          Contains("Star, Lemon, Bell: 10p back, 1/216"));
}

TEST_CASE("a prize that is not a whole number of pence is given as it is") {
    using doctest::Contains;
    CHECK(editedLines("balance, 50,", "balance, 7.50,") == Contains("Any other two alike: 7.5p back, 25/72"));
    CHECK(editedLines("balance, 500,", "balance, 107.25,") == Contains("Three Bells: Win £1.0725, 1/216"));
    CHECK(editedLines("balance, 50,", "balance, 100 / 3,") == Contains("Any other two alike: Win 33.33p"));
    const std::string source = edited("fruit-machine", "STAKE = 20", "STAKE = 12.5");
    CHECK(paytableOf("fruit-machine", source).exactStake == 12.5);
    CHECK(linesOf(paytableOf("fruit-machine", source))
              .ends_with("Win 50p, 25/72\nAnything else: Nothing, 5/9\n"));
    const std::string sentence =
        describeEdge(shipped("fruit-machine"), oddsOf("fruit-machine", source, {2, 120})).sentence;
    CHECK(sentence.find("12.5p stake. Some amounts hold a fraction of 1p") != std::string::npos);
}

TEST_CASE("a symbol that the program adds or renames is in the paytable") {
    std::string source = edited("fruit-machine", "\"Skull\"]", "\"Skull\", \"Seven\"]");
    for (int reel = 0; reel < 3; ++reel) source.replace(source.find("0, 5"), 4, "0, 6");
    source.replace(source.find("first == \"Bell"), 14, "first == \"Seven");
    CHECK(linesOf(paytableOf("fruit-machine", source))
              .starts_with("Three Skulls: Lose everything, 1/343\nThree Sevens: Win £5, 1/343\n"));
    CHECK(editedLines("\"Star\",", "\"Plum\",") == editedLines("100, \"", "100,  \""));
}

TEST_CASE("a game that is never played, or always goes wrong, is not called fair") {
    const Odds dear = oddsOf("fruit-machine", edited("fruit-machine", "STAKE = 20", "STAKE = 200"), {});
    REQUIRE(dear.problem);
    CHECK(dear.problem->message.starts_with("Starting with £1, the player never gets a go"));
    const Odds broken = oddsOf("fruit-machine", edited("fruit-machine", "credit - STAKE", "credit / 0"), {});
    CHECK(describeEdge(shipped("fruit-machine"), broken).headline == "The program always goes wrong");
}

TEST_CASE("a paytable that cannot be known says why") {
    using doctest::Contains;
    CHECK(editedLines("\"Star\",", "\"" + std::string(50, 'x') + "\",") ==
          Contains("not one of this game's symbols"));
    CHECK(editedLines("balance, 500,", "balance, random(0.0, 9.0),") == Contains("real number"));
    CHECK(editedLines("print(\"No match.\")", "balance += (first + second).length * third.length") ==
          Contains("too many different ways to list"));
    CHECK(paytableOf("fruit-machine", "print(1)").unknown ==
          "The reels or the credit were not found in this program.");
}

TEST_CASE("who beats whom is found by playing") {
    using enum HandResult;
    const std::vector<std::vector<HandResult>> usual = {{Tie, Loss, Win}, {Win, Tie, Loss}, {Loss, Win, Tie}};
    CHECK(paytableOf("rock-paper-scissors", shipped("rock-paper-scissors").solution).verdicts == usual);
    CHECK(paytableOf("mind-reader", shipped("mind-reader").solution).verdicts == usual);
    const std::string changed = edited("mind-reader", "return other == \"scissors\"", "return true");
    CHECK(paytableOf("mind-reader", changed).verdicts[0] == std::vector{Tie, Win, Win});
}
