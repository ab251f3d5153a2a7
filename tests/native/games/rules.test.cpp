// The shipped programs against their courses' rules, which are stated again here.

#include <algorithm>
#include <set>

#include "playing.h"
#include "support/outcome.h"

using namespace arcade;
using namespace arcade::test;

namespace {

using Draws = std::vector<std::uint64_t>;

std::vector<Draws> everySpin(std::uint64_t symbols) {
    std::vector<Draws> spins;
    for (std::uint64_t i = 0; i < symbols * symbols * symbols; i++)
        spins.push_back({i / symbols / symbols, i / symbols % symbols, i % symbols});
    return spins;
}

std::size_t distinct(const Draws& reels) {
    return std::set(reels.begin(), reels.end()).size();
}

std::int64_t fruitCreditAfter(std::int64_t credit, const Draws& reels) {
    const auto bells = std::count(reels.begin(), reels.end(), 1);
    const auto skulls = std::count(reels.begin(), reels.end(), 5);
    credit -= 20;
    if (skulls == 3) return 0;
    if (skulls == 2) return std::max<std::int64_t>(credit - 100, 0);
    if (bells == 3) return credit + 500;
    return credit + (distinct(reels) == 1 ? 100 : distinct(reels) == 2 ? 50 : 0);
}

// Spins that lead to a balance: first the pairs, then the losses.
Draws leadIn(int pairs, int losses) {
    Draws draws;
    for (int i = 0; i < pairs + losses; i++) draws.insert(draws.end(), {0, i < pairs ? 0U : 1U, 2});
    return draws;
}

struct Victory {
    std::string winner;
    std::string loser;
    std::string sentence;
};

const std::vector<Victory> kVictories = {
    {"rock", "scissors", "Rock crushes scissors."},
    {"scissors", "paper", "Scissors cuts paper."},
    {"paper", "rock", "Paper covers rock."},
    {"rock", "lizard", "Rock crushes lizard."},
    {"lizard", "Spock", "Lizard poisons Spock."},
    {"Spock", "scissors", "Spock smashes scissors."},
    {"scissors", "lizard", "Scissors decapitates lizard."},
    {"lizard", "paper", "Lizard eats paper."},
    {"paper", "Spock", "Paper disproves Spock."},
    {"Spock", "rock", "Spock vaporizes rock."},
};

std::string handsRound(const std::string& human, const std::string& computer) {
    const std::string start = "Computer plays " + computer + ".\n";
    for (const Victory& victory : kVictories) {
        if (victory.winner == human && victory.loser == computer)
            return start + victory.sentence + "\nHuman wins.\nScore: Human 1, Computer 0.\n\n";
        if (victory.winner == computer && victory.loser == human)
            return start + victory.sentence + "\nComputer wins.\nScore: Human 0, Computer 1.\n\n";
    }
    return start + "Tie.\nScore: Human 0.5, Computer 0.5.\n\n";
}

}  // namespace

TEST_CASE("the Fruit Machine pays by the rules for all 216 spins, at every kind of balance") {
    const std::string names[] = {"Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"};
    for (const auto& [pairs, losses] : {std::pair{0, 0}, {0, 4}, {1, 5}, {1, 0}}) {
        const std::int64_t before = 100 + 30 * pairs - 20 * losses;
        const std::unique_ptr<Play> play =
            played("fruit-machine", std::vector<std::string>(pairs + losses, "y"), leadIn(pairs, losses));
        REQUIRE(play->readings().credit == before);
        const std::int64_t atPrompt = play->stepCount();
        for (const Draws& reels : everySpin(6)) {
            play->rewind(atPrompt - 1);
            play->forceDraws(reels);
            play->run(1000);
            play->answer("y");
            const Stop stop = play->run(1000);

            const std::int64_t expected = fruitCreditAfter(before, reels);
            const Round& round = play->rounds().back();
            CHECK(round.after.credit == expected);
            CHECK(stop == (expected >= 20 ? Stop::Answer : Stop::Finished));
            CHECK(round.output.starts_with(names[reels[0]] + " " + names[reels[1]] + " " + names[reels[2]] +
                                           "\n"));
        }
    }
}

TEST_CASE("the Fruit Machine turns away 10p, and lets a player leave") {
    const auto broke = played("fruit-machine", std::vector<std::string>(7, "y"), leadIn(1, 6));
    CHECK(broke->readings().credit == 10);
    CHECK(broke->stop() == Stop::Finished);
    CHECK_FALSE(broke->hasQuit());

    const auto leaver = played("fruit-machine", {"", "yes please", "7", " Y ", "N"}, {1, 1, 1});
    CHECK(leaver->roundCount() == 1);
    CHECK(leaver->hasQuit());
    CHECK(transcriptOf(*leaver).ends_with("You leave with £5.80.\n"));
}

TEST_CASE("the Slot Machine pays by the rules for all 27 spins, with €5 and with the last €1") {
    const std::string drums[] = {"-BAR-", "-CHERRY-", "-DOLLAR-"};
    for (const int losses : {0, 4}) {
        for (const Draws& spin : everySpin(3)) {
            std::vector<std::string> answers{"Łukasz", ""};
            answers.insert(answers.end(), losses, "1");
            Draws draws = leadIn(0, losses);
            draws.insert(draws.end(), spin.begin(), spin.end());
            const auto play = played("slot-machine", answers, draws);

            const int paid = 4 - losses;
            const int expected = paid + (distinct(spin) == 1 ? 10 : distinct(spin) == 2 ? 1 : 0);
            const Round& round = play->rounds().back();
            CHECK(round.after.credit == expected * 100);
            CHECK(play->stop() == (expected > 0 ? Stop::Answer : Stop::Finished));
            CHECK(contains(round.output, "€" + std::to_string(paid) + ".\n---"));
            CHECK(contains(round.output,
                           "---\n" + drums[spin[0]] + " " + drums[spin[1]] + " " + drums[spin[2]] + "\n---"));
            CHECK(contains(round.output, "###\nThree alike, Łukasz! You win €10.\n###") ==
                  (distinct(spin) == 1));
            CHECK(contains(round.output, "your balance is €" + std::to_string(expected) + "."));
        }
    }
}

TEST_CASE("the Slot Machine asks again at no cost, and uses the name in every message") {
    const auto play =
        played("slot-machine", {"", "  ", "%s <b>", "", "3", "abc", "", "1", "2"}, {0, 0, 0, 0, 0, 1});
    CHECK(play->roundCount() == 2);
    CHECK(play->readings().name == "%s <b>");
    CHECK(transcriptOf(*play).ends_with("You leave with €14.\n"));
    bool named = false;
    for (const TranscriptEntry& entry : play->transcript()) {
        const bool message =
            entry.kind != TranscriptEntry::Kind::Answer && entry.text[0] != '-' && entry.text[0] != '#';
        if (named && message) CHECK(contains(entry.text, "%s <b>"));
        named = named || entry.text == "%s <b>";
    }
    CHECK(named);
}

TEST_CASE("the hand games decide all 9 and 25 pairings by the rules") {
    const std::string moves[] = {"rock", "paper", "scissors", "lizard", "Spock"};
    for (const std::uint64_t count : {3, 5}) {
        const std::string prompt = std::string("Enter human play (rock, paper, scissors") +
                                   (count == 5 ? ", lizard, Spock): " : "): ");
        for (std::uint64_t human = 0; human < count; human++) {
            for (std::uint64_t computer = 0; computer < count; computer++) {
                const auto play =
                    played(count == 3 ? "rock-paper-scissors" : "lizard-spock", {moves[human]}, {computer});
                CHECK(transcriptOf(*play) == std::string(prompt)
                                                 .append(moves[human])
                                                 .append("\n")
                                                 .append(handsRound(moves[human], moves[computer]))
                                                 .append(prompt));
                CHECK(play->rounds().back().after.humanMove == static_cast<int>(human));
                CHECK(play->rounds().back().after.computerMove == static_cast<int>(computer));
            }
        }
    }
}

TEST_CASE("the hand games ignore case and spaces, score nothing for other answers, and quit") {
    for (const char* id : {"rock-paper-scissors", "lizard-spock"}) {
        const auto play = played(id, {" ROCK ", "", "banana", "1", "Paper", " Quit"}, {0, 0});
        CHECK(play->roundCount() == 2);
        CHECK(contains(transcriptOf(*play), "Score: Human 1.5, Computer 0.5.\n"));
        CHECK(play->stop() == Stop::Finished);
    }
    CHECK(played("rock-paper-scissors", {"lizard"})->roundCount() == 0);
}

TEST_CASE("the Mind Reader beats a habit, but cannot see the move being played") {
    for (const char* last : {"rock", "paper", "scissors"}) {
        const auto play = played("mind-reader", {"rock", "rock", last});
        CHECK(play->rounds().back().output.starts_with(
            "I predicted rock: it was 2 of your 2 moves so far.\nComputer plays paper."));
    }
}

TEST_CASE("every game ends cleanly at the end of its input") {
    REQUIRE(shippedGames().size() == 8);
    for (const Game& game : shippedGames()) {
        CHECK(outcomeOf(game.solution, game.language).stop == Stop::OutOfInput);
        CHECK(outcomeOf(game.solution, game.language, {{"?", "?", "?"}}).stop == Stop::OutOfInput);
    }
}
