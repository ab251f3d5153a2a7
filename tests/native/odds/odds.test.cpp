#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "fixture.h"
#include "odds/simulation.h"
#include "odds/spread.h"
#include "odds/wording.h"

using namespace arcade;
using namespace arcade::test;

namespace {

using Spread = std::map<std::int64_t, Fraction>;

Spread spreadOf(const Outlook& outlook) {
    Spread spread;
    for (const Outlook::Share& share : outlook.spread) spread[share.amount] = *share.chance.fraction;
    return spread;
}

Odds shippedOdds(std::string_view id, const OddsQuestion& question) {
    return oddsOf(id, shipped(id).solution, question);
}

Odds plainOdds(const std::string& source, const OddsQuestion& question) {
    return findOdds(shipped("fruit-machine"), plainBinding(), treeOf(source), question);
}

bool near(double found, double expected, double tolerance) {
    return std::abs(found - expected) <= tolerance;
}

}  // namespace

// The reference figures were computed separately, in Python. Those for 100 goes are in tests/odds.
TEST_CASE("the Fruit Machine's reference figures") {
    const Odds odds = shippedOdds("fruit-machine", {5, 500});
    const Outlook& first = *odds.strategies[0].first;
    CHECK(spreadOf(first) ==
          Spread{{0, {16, 216}}, {80, {120, 216}}, {130, {75, 216}}, {180, {4, 216}}, {580, {1, 216}}});
    CHECK(first.changePerRound.fraction->text() == "-475/108");
    CHECK(odds.strategies[0].later->out.fraction->text() == "40196808769/117546246144");
    CHECK(odds.race->method.kind == Method::Kind::Exact);
    CHECK(near(odds.race->reached.value, 0.066176797, 5e-10));
    CHECK(near(odds.race->meanRounds->value, 13.125081, 5e-7));
    CHECK(describeEdge(shipped("fruit-machine"), odds).sentence ==
          "Starting with £1, you lose 4.40p a go on average. That is 22.0% of the 20p stake.");

    const auto changeFrom = [](const std::string& credit) {
        const Odds other =
            oddsOf("fruit-machine", edited("fruit-machine", "credit = 100", "credit = " + credit), {1, 1});
        return other.strategies[0].first->changePerRound.fraction->text();
    };
    CHECK(changeFrom("1000") == "-1075/108");
    CHECK(changeFrom("20") == "55/36");
}

TEST_CASE("the Slot Machine's reference figures") {
    const Odds odds = shippedOdds("slot-machine", {5, 2000});
    CHECK(spreadOf(*odds.strategies[0].first) == Spread{{400, {6, 27}}, {500, {18, 27}}, {1400, {3, 27}}});
    CHECK(odds.strategies[0].first->changePerRound.fraction == Fraction(700, 9));
    CHECK(odds.strategies[0].later->out.fraction->text() == "32/59049");
    CHECK(near(odds.race->reached.value, 0.862061587, 5e-10));
    CHECK(near(odds.race->meanRounds->value, 18.761374, 5e-7));
    CHECK(describeEdge(shipped("slot-machine"), odds).edge == Edge::Player);
}

TEST_CASE("every way of playing a fair hand game does equally well") {
    for (const auto& [id, moves] : {std::pair("rock-paper-scissors", 3), std::pair("lizard-spock", 5)}) {
        const Odds odds = shippedOdds(id, {4});
        REQUIRE(std::ssize(odds.strategies) == moves + 1);
        for (const Odds::Strategy& strategy : odds.strategies) {
            for (const Outlook& outlook : {*strategy.first, *strategy.later}) {
                CHECK(outlook.wins.fraction == Fraction(moves / 2, moves));
                CHECK(outlook.ties.fraction == Fraction(1, moves));
                CHECK(outlook.losses.fraction == Fraction(moves / 2, moves));
            }
        }
        CHECK(describeEdge(shipped(id), odds).edge == Edge::Nobody);
    }
}

TEST_CASE("the Mind Reader beats a habit, but not chance") {
    const Odds odds = shippedOdds("mind-reader", {6});
    // It guesses once, and then wins the other five.
    CHECK(odds.strategies[0].later->losses.fraction == (Fraction(1, 3) + 5) / 6);
    CHECK(odds.strategies[3].later->losses.fraction == Fraction(1, 3));
    CHECK(describeEdge(shipped("mind-reader"), odds).headline ==
          "The computer has the edge if you are predictable");
}

TEST_CASE("a far target is found by iteration, and says so") {
    const std::string walk = gameOf(
        "credit = 30", "credit += random(-1, 1) + random(0, 1)\nif credit <= 25 then\n  exit()\nendif");
    const Race exact = *plainOdds(walk, {1, 80}).race;
    const Race iterated = *plainOdds(walk, {1, 120}).race;
    CHECK(exact.method.kind == Method::Kind::Exact);
    CHECK(iterated.method.kind == Method::Kind::Iterated);
    CHECK_FALSE(iterated.reached.fraction);
    // From 80 there is next to no way back, and each further penny takes two goes.
    CHECK(near(iterated.reached.value, exact.reached.value, 1e-9));
    CHECK(near(iterated.meanRounds->value, exact.meanRounds->value + 80 * exact.reached.value, 1e-6));
}

TEST_CASE("a game that can neither end nor reach its target has no mean length") {
    const Race race = *plainOdds(gameOf("", "credit = random(90, 110)"), {1, 500}).race;
    CHECK(race.reached.fraction == 0);
    CHECK_FALSE(race.meanRounds);
}

TEST_CASE("a player who is asked and then refused is already out") {
    const std::string round =
        "if credit < 50 then\n  print(\"No\")\nelse\n  credit -= 50 * random(0, 1)\nendif";
    const Odds odds = plainOdds(gameOf("", round), {3, 200});
    CHECK(odds.strategies[0].later->outByRound == std::vector<double>{0, 0, 0.25, 0.5});
    CHECK(odds.race->meanRounds->fraction == 4);
}

TEST_CASE("a crash is counted apart, with its line") {
    const Odds odds = plainOdds(gameOf("", "credit += 6 DIV random(0, 3)"), {2, 105});
    CHECK(odds.strategies[0].later->fails.fraction == Fraction(7, 16));
    CHECK(odds.strategies[0].later->out.fraction == 0);
    CHECK(describeFailure(shipped("fruit-machine"), *failingOutlook(odds))
              .starts_with("The chance that the program goes wrong within 2 goes is 43.8%. Line 4: This "
                           "divides by zero."));
}

TEST_CASE("what cannot be enumerated is simulated, and labelled") {
    OddsFinder finder(shipped("fruit-machine"), plainBinding(),
                      treeOf(gameOf("", "if random(0.0, 1.0) < 0.25 then\n  credit += 10\nendif")), {1, 110});
    while (!finder.advance(100'000) && !finder.odds().strategies[0].first) {
    }
    const Outlook& first = *finder.odds().strategies[0].first;
    CHECK(methodLabel(first.method) == "Not exact: simulated over 100,000 games");
    CHECK(first.method.reason.find("real number") != std::string::npos);
    CHECK_FALSE(first.mean.fraction);
    CHECK(near(first.mean.value, 102.5, 0.1));
}

TEST_CASE("there are no odds without a credit, or past a question that the binding cannot answer") {
    CHECK(plainOdds("print(1)", {})
              .problem->message.starts_with("No variable was found that holds the credit"));
    const Odds asks =
        oddsOf("fruit-machine", edited("fruit-machine", "credit - STAKE", "credit - input(\"Bet? \")"), {});
    CHECK(asks.problem->message == "The program asks \"Bet? \", and the odds depend on what is answered.");
}

TEST_CASE("a new question gives what a new search would") {
    const Game& game = shipped("slot-machine");
    OddsFinder finder(game, game.binding, treeOf(game.solution), {9, 1500});
    for (int slice = 0; slice < 30; ++slice) finder.advance(2000);
    finder.ask({5, 2000});
    while (!finder.advance(2000)) {
    }
    CHECK(finder.odds().strategies[0].later->out.fraction->text() == "32/59049");
    CHECK(finder.odds().race->reached.fraction->text() == "11297099/13104747");
}

TEST_CASE("the simulation closes in on the exact odds") {
    for (const auto& [id, move] : {std::pair("fruit-machine", kAnyMove), std::pair("mind-reader", 0)}) {
        const Game& game = shipped(id);
        const Outlook exact = *shippedOdds(id, {5, 150}).strategies[0].later;
        Simulation simulation(game, game.binding, treeOf(game.solution),
                              {.rounds = 20'000, .roundsPerGame = 5, .move = move});
        for (std::int64_t budget = 1000; !simulation.advance(budget); budget = 1000) {
        }
        CHECK(simulation.roundsPlayed() == 20'000);
        const Outlook simulated = simulation.outlook();
        const double noise = 4 / std::sqrt(simulation.gamesPlayed());
        CHECK(near(simulated.mean.value, exact.mean.value, noise * std::sqrt(exact.variance())));
        CHECK(near(simulated.changePerRound.value, exact.changePerRound.value,
                   noise * std::sqrt(exact.variance()) / 4));
        CHECK(near(simulated.out.value, exact.out.value, noise / 2));
        CHECK(near(simulated.outByRound[2], exact.outByRound[2], noise / 2));
    }
}

TEST_CASE("a histogram's bins hold every game, and name what they hold") {
    const Game& game = shipped("fruit-machine");
    const Outlook outlook = *shippedOdds("fruit-machine", {5, 150}).strategies[0].later;
    const Bins bins = binsFor(outlook, 16);
    const std::vector<double> chances = bins.chances(outlook);
    CHECK(std::accumulate(chances.begin(), chances.end(), 0.0) == doctest::Approx(1));
    CHECK(bins.label(game, 1) == "50p to 90p");
    CHECK(bins.label(game, bins.count - 1).ends_with(" or more"));
}

TEST_CASE("only the impossible reads 0%, and only the certain 100%") {
    CHECK(percent(0) == "0%");
    CHECK(percent(1e-30) == "under 0.001%");
    CHECK(percent(1.0 / 216) == "0.46%");
    CHECK(percent(0.99999) == "over 99.9%");
    CHECK(percent(1) == "100%");
}
