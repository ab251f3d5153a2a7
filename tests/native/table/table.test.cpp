#include <doctest/doctest.h>

#include "language/read.h"
#include "table/chances.h"
#include "table/onlooker.h"

using namespace arcade;
using namespace arcade::table;

namespace {

struct Seen {
    Standing standing;
    Offer offer;

    std::string pieces() const {
        std::string text;
        for (const Throw& thrown : standing.throws) {
            for (const Piece& piece : thrown.pieces) text += piece.face + " ";
            text += "| ";
        }
        return text;
    }
};

Seen seen(Kind kind, const std::string& source, Language language, const std::vector<std::uint64_t>& draws,
          const std::vector<std::string>& answers) {
    Playthrough playthrough{.answers = answers};
    for (const std::uint64_t draw : draws)
        playthrough.forcedDraws.emplace(playthrough.forcedDraws.size(), draw);
    const std::shared_ptr<const Tree> tree = readProgram(source, language).tree;
    REQUIRE(tree);
    Onlooker onlooker(kind, tree);
    onlooker.follow(playthrough, answers.size());
    Seen result{onlooker.before, onlooker.offer};
    for (const Beat& beat : onlooker.beats) result.standing.take(beat);
    return result;
}

Seen seenIn(std::string_view id, const std::vector<std::uint64_t>& draws,
            const std::vector<std::string>& answers) {
    const Game& game = *findShippedGame(id);
    return seen(kindOf(game), game.solution, game.language, draws, answers);
}

Chances chancesOf(std::string_view id, std::size_t habit) {
    const Game& game = *findShippedGame(id);
    ChanceFinder finder(kindOf(game), readProgram(game.solution, game.language).tree);
    while (finder.chances.size() <= habit) finder.advance(10'000);
    return finder.chances[habit];
}

}  // namespace

TEST_CASE("hints close the range, and an answer that is turned away is no guess") {
    const Standing standing = seenIn("guess-the-number", {41}, {"20", "abc", "500", "70"}).standing;
    CHECK(standing.guessCount == 2);
    CHECK(standing.left.lowest == 21);
    CHECK(standing.left.highest == 69);
    CHECK_FALSE(standing.found);
    CHECK(seenIn("guess-the-number", {41}, {"20", "42"}).standing.found);
}

TEST_CASE("cards are dealt as they are told, and the keys come from the prompt") {
    const Seen game = seenIn("higher-or-lower", {2, 9, 4}, {"h", "l"});
    CHECK(game.pieces() == "3 | 10 | 5 | ");
    CHECK(game.standing.rightCalls == 2);
    REQUIRE(game.offer.keys.size() == 2);
    CHECK(game.offer.keys[0].label + game.offer.keys[1].label == "HigherLower");
}

TEST_CASE("a card that is drawn early stays secret, even if it is the same as the one on show") {
    const std::string source = R"(import random
card = random.randint(1, 13)
while True:
    coming = random.randint(1, 13)
    print("You hold", card, "and cards run from 1 to 13")
    input("Go on ")
    print("It was", coming)
    card = coming
)";
    CHECK(seen(Kind::Cards, source, Language::Python, {6, 6}, {}).pieces() == "7 | ");
    CHECK(seen(Kind::Cards, source, Language::Python, {6, 0, 0}, {""}).pieces() == "7 | 1 | ");
}

TEST_CASE("a shuffled pack with names and suits is read") {
    const std::string source = R"(import random
pack = [rank + " of " + suit for rank in ["Ace", "Two", "Queen"] for suit in ["Hearts", "Clubs"]]
random.shuffle(pack)
for card in pack:
    print("You draw the", card)
    input()
)";
    const Standing standing = seen(Kind::Cards, source, Language::Python, {}, {"", "", "", "", ""}).standing;
    std::set<std::pair<std::string, Suit>> cards;
    for (const Throw& dealt : standing.throws) cards.emplace(dealt.pieces[0].face, dealt.pieces[0].suit);
    CHECK(standing.throwCount == 6);
    CHECK(cards.size() == 6);
    CHECK(cards.contains({"Q", Suit::Clubs}));
}

TEST_CASE("a prompt that lists its answers has their keys, even while they make no difference") {
    const Offer offer =
        seen(Kind::Cards, "input('Higher or lower? (h/l) ')\n", Language::Python, {}, {}).offer;
    REQUIRE(offer.keys.size() == 2);
    CHECK(offer.keys[0].label + offer.keys[1].label + offer.keys[1].answer == "HigherLowerl");
    CHECK(seen(Kind::Cards, "input('Deal (press Enter) ')\n", Language::Python, {}, {}).offer.keys.size() ==
          1);
}

TEST_CASE("an extra die joins its throw, and each score goes to its player") {
    const Seen game = seenIn("two-player-dice", {2, 2, 4, 0, 5}, {"", ""});
    CHECK(game.pieces() == "3 3 5 | 1 6 | ");
    CHECK(game.standing.throws[1].player == 1);
    CHECK(game.standing.scores[0] == 21);
    CHECK(game.standing.scores[1] == 2);
}

TEST_CASE("another dice game plays under the players' own names") {
    const std::string source = R"(import random
names = [input("First name? "), input("Second name? ")]
totals = [random.randint(1, 8) + 10, random.randint(1, 8) + 10]
for name, total in zip(names, totals):
    print(name, "has", total, "points")
print(names[totals.index(max(totals))], "is the winner")
)";
    const Seen game = seen(Kind::Dice, source, Language::Python, {1, 7}, {"Ama", "Bo"});
    CHECK(game.pieces() == "2 | 8 | ");
    CHECK(game.standing.scores[1] == 18);
    CHECK(game.standing.nameOf(1) == "Bo");
    CHECK(game.standing.verdict == Meaning::SecondWins);
}

TEST_CASE("the odds agree with those worked out on paper") {
    // 1, 2, 4, 8, 16 and 32 secrets take one to six guesses, and the other 37 take seven.
    const Chances halving = chancesOf("guess-the-number", 0);
    CHECK(halving.games == 0);
    CHECK(halving.mean() == doctest::Approx(5.8));
    CHECK(halving.results.at(7) == doctest::Approx(0.37));
    // The likelier call is right for 12, 11, 10, 9, 8, 7, 6, 7, 8, 9, 10, 11 and 12 of the next cards.
    const Chances calling = chancesOf("higher-or-lower", 0);
    CHECK(calling.games == 0);
    CHECK(calling.results.at(0) == doctest::Approx(49.0 / 169));
    const Chances dice = chancesOf("two-player-dice", 0);
    CHECK(dice.games > 1000);
    CHECK(dice.wins[0] + dice.wins[1] == doctest::Approx(1));
    CHECK(dice.wins[0] == doctest::Approx(0.5).epsilon(0.03));
}
