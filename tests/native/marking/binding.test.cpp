#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "explore/rewriting.h"
#include "language/read.h"
#include "machine/compile.h"
#include "machine/machine.h"
#include "marking/bind/binder.h"
#include "marking/bind/moves.h"
#include "marking/facts/phrases.h"

using namespace arcade;
using namespace arcade::marking;

namespace {

const Exercise& reels() {
    static const Exercise exercise = exerciseOf(*findShippedGame("fruit-machine"));
    return exercise;
}

const Exercise& hands() {
    static const Exercise exercise = exerciseOf(*findShippedGame("rock-paper-scissors"));
    return exercise;
}

std::shared_ptr<const Tree> treeOf(std::string_view python) {
    const std::shared_ptr<const Tree> tree = readProgram(python, Language::Python).tree;
    REQUIRE(tree.get() != nullptr);
    return tree;
}

using Edits = std::vector<std::pair<std::string_view, std::string_view>>;

std::string edited(std::string_view original, const Edits& edits) {
    std::string program(original);
    for (const auto& [from, to] : edits) {
        REQUIRE(program.find(from) != std::string::npos);
        for (std::size_t at = 0; (at = program.find(from, at)) != std::string::npos; at += to.size())
            program.replace(at, from.size(), to);
    }
    return program;
}

// No name in these two says what it is for.
constexpr std::string_view kReels = R"(import random
zs = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
kk = 100
while kk >= 20:
    if input("Well? ") != "y":
        break
    kk -= 20
    v1 = random.choice(zs)
    v2 = random.choice(zs)
    v3 = random.choice(zs)
    print(v1, v2, v3)
    if v1 == v2 or v2 == v3 or v1 == v3:
        kk += 50
    print("Now", kk)
)";

constexpr std::string_view kHands = R"(import random
zs = ["rock", "paper", "scissors"]
jj = 0
kk = 0
while True:
    v1 = input("Well? ")
    if v1 not in zs:
        continue
    v2 = random.choice(zs)
    print("Against", v2)
    gap = (zs.index(v1) - zs.index(v2)) % 3
    if gap == 0:
        jj += 0.5
        kk += 0.5
    elif gap == 1:
        print("You win")
        kk += 1
    else:
        print("You lose")
        jj += 1
    print("Computer", jj, "You", kk)
)";

const Edits kNoScores = {{"jj += 0.5", "pass"},
                         {"kk += 0.5", "pass"},
                         {"jj += 1", "pass"},
                         {"kk += 1", "pass"},
                         {R"(print("Computer", jj, "You", kk))", "pass"}};

class Bound {
public:
    Bound(const Exercise& exercise, std::string_view program, std::vector<Correction> corrections = {},
          std::int64_t slice = 1'000'000)
        : binder_(exercise, exercise.money ? Prices{{100, 0}, 20} : Prices(), treeOf(program),
                  std::move(corrections)) {
        for (std::int64_t budget = slice; !binder_.advance(budget); budget = slice) ++pauses;
    }

    const Evidence* operator->() const { return &binder_.evidence(); }
    const FactBinding& binding() const { return binder_.evidence().binding; }
    const Words& total(std::size_t which = 0) const { return binding().totals[which].places; }

    const Question& question(std::string_view prompt) const {
        const auto found = std::ranges::find_if(
            binding().questions, [&](const Question& one) { return one.prompt.starts_with(prompt); });
        REQUIRE((found != binding().questions.end()));
        return *found;
    }

    std::optional<Side> winnerOf(std::string_view line) const {
        const auto found = binding().sayings.find(sayingOf(Line(line, binder_.evidence().exercise)));
        return found == binding().sayings.end() ? std::nullopt : found->second;
    }

    int pauses = 0;

private:
    Binder binder_;
};

std::string printedBy(const std::shared_ptr<const Tree>& tree) {
    struct Screen : Observer {
        void printed(std::string_view more) override { text += more; }
        std::string text;
    } screen;
    Machine machine(compile(tree, {}).code);
    std::int64_t budget = 100'000;
    machine.run(budget, screen);
    CHECK(machine.stop() != Stop::Failed);
    return screen.text;
}

Words entriesOf(const Tree& tree) {
    Words names;
    for (const Variable& variable : tree.variables) {
        if (variable.name.ends_with(']')) names.push_back(variable.name);
    }
    return names;
}

}  // namespace

TEST_CASE("the credit, the reels and the answers are found with no help from names") {
    const Bound bound(reels(), kReels);
    CHECK(bound->problem == "");
    CHECK(bound->doubts.empty());
    CHECK(bound.total() == Words{"kk"});
    CHECK(bound.binding().totals[0].worth == 1);
    CHECK(bound.binding().totals[0].slots == std::set<Slot>{{Line("Now 80", reels()).shape, 0}});
    CHECK(bound.binding().symbols.places == Words{"v1", "v2", "v3"});
    CHECK(bound.binding().symbols.width == 3);
    CHECK_FALSE(bound.binding().symbols.early);
    const Question& question = bound.question("Well?");
    CHECK(question.onward == "y");
    CHECK(question.leave.value_or("y") != "y");
    CHECK(question.plays);
}

TEST_CASE("binding in small slices finds the same") {
    const Bound sliced(reels(), kReels, {}, 100);
    CHECK(sliced.pauses > 10);
    CHECK(sliced.total() == Words{"kk"});
    CHECK(sliced.binding().symbols.places == Words{"v1", "v2", "v3"});
}

TEST_CASE("a counter that is named like money is not the credit") {
    const Bound bound(reels(),
                      edited(kReels, {{"kk = 100", "credit = 100\nkk = 100"},
                                      {"kk -= 20", "kk -= 20\n    credit += 1\n    print(credit)"}}));
    CHECK(bound.total() == Words{"kk"});
}

TEST_CASE("the prices settle the unit") {
    const Bound bound(reels(), edited(kReels, {{"100", "1.0"}, {"20", "0.2"}, {"50", "0.5"}}));
    CHECK(bound.total() == Words{"kk"});
    CHECK(bound.binding().totals[0].worth == 100);
}

TEST_CASE("the credit may be one entry of a dict") {
    const Bound bound(reels(), edited(kReels, {{"kk = 100", R"(g = {"n": 0, "m": 100})"},
                                               {"kk -= 20", "kk -= 20\n    g['n'] += 1"},
                                               {"kk", "g['m']"}}));
    CHECK(bound.total() == Words{"g[m]"});
}

TEST_CASE("the reels are whatever carries the draws to the screen") {
    for (const std::string_view row : {"row = [random.choice(zs) for _ in range(3)]",
                                       "row = random.choice(zs) + ' ' + random.choice(zs) + ' ' + "
                                       "random.choice(zs)"}) {
        CAPTURE(row);
        const Bound bound(reels(),
                          edited(kReels, {{"v1 = random.choice(zs)", row},
                                          {"    v2 = random.choice(zs)\n    v3 = random.choice(zs)\n", ""},
                                          {"v1, v2, v3", "row"},
                                          {"v1 == v2 or v2 == v3 or v1 == v3", "row.count('Bell') > 0"}}));
        CHECK(bound.binding().symbols.places == Words{"row"});
        CHECK(bound.binding().symbols.width == 3);
    }
}

TEST_CASE("a number stands for the symbol that is printed with it") {
    const Bound bound(reels(), edited(kReels, {{"random.choice(zs)", "random.randint(1, 6)"},
                                               {"v1, v2, v3", "zs[6 - v1], zs[6 - v2], zs[6 - v3]"}}));
    CHECK(bound->doubts.empty());
    CHECK(bound.binding().symbolOf("1", reels().names) == reels().names.named("Skull"));
    CHECK(bound.binding().symbolOf("5", reels().names) == reels().names.named("Bell"));
}

TEST_CASE("a face from another brief is a stranger") {
    const Bound bound(reels(), edited(kReels, {{"Orange", "Plum"}}));
    CHECK(bound.binding().strangers == Words{"Plum"});
}

TEST_CASE("what an answer does says whether it plays or leaves") {
    const Bound bound(reels(), edited(kReels, {{R"(!= "y")", R"(== "basta")"}}));
    CHECK(bound.question("Well?").leave.value_or("") == "basta");
    CHECK(bound.question("Well?").onward != "basta");
}

TEST_CASE("a number that changes what a go costs is a bet") {
    const Bound bound(reels(), edited(kReels, {{"kk -= 20", "kk -= int(input('Quanto? '))"}}));
    CHECK(bound.question("Quanto?").asksStake);
    CHECK_FALSE(bound.question("Well?").asksStake);
}

TEST_CASE("an answer that the program repeats is a name, in any language") {
    const Bound bound(
        reels(), edited(kReels, {{"kk = 100", "kk = 100\nw = input('Kuka olet? ')"}, {R"("Now")", "w"}}));
    CHECK(bound.question("Kuka").asksName);
    CHECK_FALSE(bound.question("Well?").asksName);
}

TEST_CASE("a correction that names no variable is a problem") {
    const Bound bound(reels(), kReels, {{"credit", "purse"}});
    CHECK(bound->problem.find("purse") != std::string::npos);
}

TEST_CASE("the moves, the computer's move, the sayings and both scores are found") {
    const Bound bound(hands(), kHands);
    CHECK(bound->doubts.empty());
    CHECK(bound.question("Well?").moves == Words{"rock", "paper", "scissors"});
    CHECK(bound.binding().symbols.places == Words{"v2"});
    CHECK_FALSE(bound.binding().symbols.early);
    CHECK(bound.total(0) == Words{"kk"});
    CHECK(bound.total(1) == Words{"jj"});
    CHECK(bound.winnerOf("You win") == Side::Human);
    CHECK(bound.winnerOf("You lose") == Side::Computer);
}

TEST_CASE("a move that is drawn before the prompt belongs to the round that shows it") {
    const Bound bound(hands(),
                      edited(kHands, {{"    v2 = random.choice(zs)\n", ""},
                                      {"    v1 = input", "    v2 = random.choice(zs)\n    v1 = input"}}));
    CHECK(bound.binding().symbols.places == Words{"v2"});
    CHECK(bound.binding().symbols.early);
}

TEST_CASE("a backwards game is not read backwards") {
    const Bound bound(hands(), edited(kHands, {{"gap == 1", "gap == 2"}}));
    CHECK(bound.total(0) == Words{"kk"});
    CHECK(bound.total(1) == Words{"jj"});
    CHECK(bound.winnerOf("You win") == Side::Human);
}

TEST_CASE("scores that no word gives to a side are a doubt, which either answer settles") {
    const std::string program = edited(kHands, {{R"(print("You win"))", "pass"},
                                                {R"(print("You lose"))", "pass"},
                                                {R"("Computer", jj, "You")", "jj"}});
    const Bound unsure(hands(), program);
    REQUIRE(unsure->doubts.size() == 1);
    std::set<Words> players;
    for (const Doubt::Option& option : unsure->doubts[0].options) {
        const Bound told(hands(), program, {option.correction});
        CHECK(told->doubts.empty());
        players.insert(told.total(0));
    }
    CHECK(players == std::set<Words>{{"jj"}, {"kk"}});
}

TEST_CASE("a saying that cannot be read is a doubt, which a correction settles") {
    const std::string program =
        edited(edited(kHands, kNoScores), {{"You win", "Huzzah"}, {"You lose", "Alas"}});
    const Bound unsure(hands(), program);
    CHECK_FALSE(unsure.binding().totals[0].found());
    CHECK_FALSE(unsure.winnerOf("Huzzah").has_value());
    REQUIRE_FALSE(unsure->doubts.empty());
    CHECK(unsure->doubts[0].question.ends_with("who has won the round?"));

    const Bound told(hands(), program, {{"lose", "Huzzah"}});
    CHECK(told->doubts.empty());
    CHECK(told.winnerOf("Huzzah") == Side::Computer);
}

TEST_CASE("a menu gives each move's key") {
    const std::map<std::string_view, Words> menus = {
        {"1 for rock, 2 for paper, 3 for scissors", {"1", "2", "3"}},
        {"rock=0 paper=1 scissors=2", {"0", "1", "2"}},
        {"1) Scissors\n2) Rock\n3) Paper\n4) Quit", {"2", "3", "1"}},
        {"(R)ock, (P)aper or (S)cissors?", {"r", "p", "s"}},
        {"Rock(r), Paper(p) or Scissors(s)?", {"r", "p", "s"}},
        {"stone(s), paper(p) or scissor(c)?", {"s", "p", "c"}},
        {"roc[k], p[a]per, sc[i]ssors", {"k", "a", "i"}},
        {"Round 1. Type 7 for a rock, 8 for paper or 9 for scissors", {"7", "8", "9"}},
        {"rock, paper or scissors?", {}},
        {"1 for rock, 2 for paper", {}},
        {"1 for rock, 1 for paper, 1 for scissors", {}},
        {"", {}},
    };
    for (const auto& menu : menus) {
        CAPTURE(menu.first);
        CHECK(readMenu(menu.first, hands().names) == menu.second);
    }
}

TEST_CASE("printed money is read in its own unit") {
    const std::map<std::string_view, std::vector<Amount>> lines = {
        {"Credit: 130", {130}},     {"You have 130p.", {130}},
        {"You have £1.30.", {130}}, {"1 pound and 30 pence", {130}},
        {"Saldo: 5 €", {500}},      {"£1,000", {100'000}},
        {"-£0.20", {-20}},          {"You won 50p, and have £2", {50, 200}},
        {"Score 2-1", {2, 1}},      {"No luck", {}},
    };
    for (const auto& line : lines) {
        CAPTURE(line.first);
        std::vector<Amount> amounts;
        for (const PrintedNumber& number : numbersIn(line.first)) amounts.push_back(number.amount(1));
        CHECK(amounts == line.second);
    }
}

TEST_CASE(
    "a printed number has the words of its own sentence, and says only what a player would take it for") {
    const PrintedNumber number = numbersIn("Bad luck. You have 1.3 left. Again?").at(0);
    CHECK(number.before == Words{"you", "have"});
    CHECK(number.after == Words{"left"});
    CHECK(number.says(130, true));
    CHECK_FALSE(number.says(13, true));
    CHECK_FALSE(numbersIn("£130").at(0).says(130, true));
    CHECK_FALSE(numbersIn("50%").at(0).says(50, true));
}

TEST_CASE("words say who has won") {
    const auto check = [](std::optional<Side> winner, std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            CAPTURE(line);
            CHECK(winnerClaimed(line, hands().names) == winner);
        }
    };
    check(Side::Human,
          {"You win!", "YOU WINNN", "The computer loses", "I lose", "You beat the computer", "Ganaste",
           "Player 1 wins", "Rock beats scissors, you win", "The winner is the player"});
    check(Side::Computer, {"You lose", "Computer wins.", "I win!", "Player 2 wins", "Hai perso",
                           "You were beaten by the computer", "The computer beats you"});
    check(Side::Neither, {"Tie", "It's a draw!", "Nobody wins", "Empate"});
    check(std::nullopt,
          {"Rock beats scissors", "Can you win?", "If you win, you score 1", "First to three wins",
           "You did not win", "The computer draws rock", "Zorg wins", "Huzzah", ""});
}

TEST_CASE("only a plain sentence claims that a number is the credit") {
    for (const std::string_view line : {"Credit: 80", "You have 80p left.", "Your new balance is £1.30",
                                        "Zara, you now have 4 euros", "You leave with 80p"}) {
        CAPTURE(line);
        CHECK(claimsCredit(numbersIn(line).at(0)));
    }
    for (const std::string_view line : {"You have won 50p", "Not enough money: 20p", "You have 20p a go",
                                        "Credit +50", "Credit: 80%", "Best balance: 300", "80"}) {
        CAPTURE(line);
        CHECK_FALSE(claimsCredit(numbersIn(line).at(0)));
    }
}

TEST_CASE("a record is split into variables, and prints what it did") {
    for (const std::string_view use : {
             "g['a'] += g['b']\nprint(g['a'])",
             "g['b'] = 'x'\nprint('All', g)",
             "def add(r, n):\n    r['a'] += n\nadd(g, 2)\nadd(n=3, r=g)\nprint(g)",
             "def add():\n    global g\n    g['a'] += 1\nadd()\nprint(g)",
         }) {
        CAPTURE(use);
        const auto tree = treeOf("g = {'a': 1, 'b': 2}\n" + std::string(use) + "\n");
        const auto split = withRecordsSplit(tree);
        CHECK(entriesOf(*split) == Words{"g[a]", "g[b]"});
        CHECK(printedBy(split) == printedBy(tree));
    }
}

TEST_CASE("a dict that is more than a record is left whole") {
    for (const std::string_view use : {
             "k = 'a'\nprint(g[k])",
             "g['c'] = 3\nprint(g)",
             "h = g\nh['a'] = 5\nprint(g['a'])",
             "for k in g:\n    print(k)",
             "print(len(g), g.get('a'))",
             "g = {'a': 3, 'b': 4}\nprint(g['a'])",
             "def show(r):\n    print(r['a'])\nshow(g)\nshow({'a': 7})",
             "def show(r={'a': 7}):\n    print(r['a'])\nshow(g)\nshow()",
             "del g['a']\nprint(g)",
         }) {
        CAPTURE(use);
        CHECK(
            entriesOf(*withRecordsSplit(treeOf("g = {'a': 1, 'b': 2}\n" + std::string(use) + "\n"))).empty());
    }
}

TEST_CASE("each call of a recursive routine keeps its own record") {
    const auto tree =
        treeOf("def f(n):\n    g = {'a': n}\n    if n > 0:\n        f(n - 1)\n    print(g['a'])\nf(2)\n");
    CHECK(printedBy(withRecordsSplit(tree)) == "0\n1\n2\n");
}
