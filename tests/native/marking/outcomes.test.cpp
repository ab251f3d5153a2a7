#include <doctest/doctest.h>

#include <deque>
#include <set>

#include "language/read.h"
#include "marking/bind/binder.h"
#include "marking/compare/outcome_finder.h"

using namespace arcade;
using namespace arcade::marking;

namespace {

constexpr Amount kStake = 20;

// A fruit machine in which `draws` sets a, b and c, and `pays` settles the go.
std::string machineWith(const std::string& draws, const std::string& pays) {
    return R"(import random
faces = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
def settled(balance, pair):
    return balance + 50 if pair else balance
def go():
    global credit, past
    credit -= 20
    )" + draws +
           "\n    print(a, b, c)\n    " + pays + R"(
credit = 100
past = []
while credit >= 20 and input("Spin? ") == "y":
    go()
    print("You have", credit)
)";
}

const std::string kDraws = "a, b, c = random.choice(faces), random.choice(faces), random.choice(faces)";
const std::string kPays = "if a == b or b == c: credit += 50";

void checkSame(const Outcome& found, const Outcome& due) {
    CHECK(bytesOf(found.notes) == bytesOf(due.notes));
    CHECK(found.ending == due.ending);
    CHECK(found.chance == due.chance);
    CHECK(found.leg.choices == due.leg.choices);
    CHECK(found.state == due.state);
    CHECK((found.problem ? found.problem->message : "") == (due.problem ? due.problem->message : ""));
}

// Checks the finder against a search in full, from a program's first states. Gives how many shared draws.
int roundsSharedIn(const std::string& python) {
    constexpr int kRounds = 9;
    constexpr std::int64_t kSlice = 300;
    static const Exercise exercise = exerciseOf(*findShippedGame("fruit-machine"));
    const std::shared_ptr<const Tree> tree = readProgram(python, Language::Python).tree;
    REQUIRE(tree.get() != nullptr);
    std::int64_t unlimited = INT64_MAX;
    Binder binder(exercise, {{100, 0}, kStake}, tree, {});
    REQUIRE(binder.advance(unlimited));
    BoundProgram program(exercise, binder.evidence().binding);
    // A crash would lose this bet.
    if (program.unsetsReels()) program.loseBet();
    Player player(program, kStake);
    OutcomeFinder finder(program);
    OutcomeSearch::Storage storage;
    std::deque<Branch> states{player.start(program.code)};
    std::set<std::string> seen;
    for (int round = 0; round < kRounds; ++round) {
        REQUIRE(round < std::ssize(states));
        finder.start(kStake, states[round], {}, {});
        for (std::int64_t budget = kSlice; !finder.advance(budget);) budget = kSlice;
        OutcomeSearch full(program, kStake, states[round], {}, storage, {});
        REQUIRE(full.advance(unlimited));
        CHECK(std::abs(finder.work() - full.work()) < full.work() / 10);
        REQUIRE(finder.outcomes.size() == full.outcomes.size());
        for (std::size_t at = 0; at < full.outcomes.size(); ++at) {
            const Outcome& outcome = full.outcomes[at];
            checkSame(finder.outcomes[at], outcome);
            if (outcome.ending != Ending::Asks || !seen.insert(outcome.state).second) continue;
            Branch& next = states.emplace_back(states[round]);
            player.follow(next, outcome.leg, false, unlimited);
        }
    }
    return finder.roundsShared();
}

}  // namespace

TEST_CASE("draws that do not depend on the credit are explored once, for the same outcomes") {
    for (const std::string& program : {
             machineWith(kDraws, kPays),
             machineWith(kDraws, "credit = settled(credit, a == b or b == c)"),
             machineWith(kDraws, "credit = 70 if a == c else credit + 30"),
             machineWith(kDraws, "if a == b: credit += 50 if credit < 100 else 10"),
             machineWith(kDraws, "if a == b: credit += {'Bell': 50, 'Star': 30, 'Lemon': 70}[c]"),
             machineWith(kDraws, "if a == b == c: exit()\n    " + kPays),
             machineWith("a = random.choice(faces); print(a, end=' '); b = random.choice(faces); print()\n"
                         "    c = faces[random.randint(0, 6)]",
                         kPays),
         }) {
        CAPTURE(program);
        CHECK(roundsSharedIn(program) > 0);
    }
}

TEST_CASE("a round that does not split at the credit has the same outcomes too") {
    for (const std::string& program : {
             machineWith(kDraws, kPays + "\n    if a == c: credit += 10 * random.randint(1, 2)"),
             machineWith(kDraws, "past = past + [a == b]\n    " + kPays),
             machineWith(kDraws, "if a == c: print('You have 80')\n    " + kPays),
             machineWith(kDraws, "print('You have', end=' ')\n    print(credit)\n    " + kPays),
             machineWith(kDraws, kPays + "\n    a = b = c = 'Bell'"),
         }) {
        CAPTURE(program);
        roundsSharedIn(program);
    }
}
