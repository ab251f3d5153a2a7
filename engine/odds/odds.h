#pragma once

// All the odds of one program. Each part is exact if it can be, and otherwise says how it was found.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "games/game.h"
#include "odds/figures.h"
#include "odds/paytable.h"

namespace arcade {

constexpr int kMaxOddsRounds = 10'000;
constexpr int kUsualTargetMultiple = 5;  // Of the opening credit.

struct OddsQuestion {
    int rounds = 0;  // 0 means 100 for a game of credit, and 10 for a hand game.
    // For a game of credit. Nothing means the usual multiple of the opening credit.
    std::optional<std::int64_t> target;

    bool operator==(const OddsQuestion&) const = default;
};

struct Odds {
    // One way to play. A hand game has one for each move, and a last for a player who picks at random.
    struct Strategy {
        int move = kAnyMove;
        std::optional<Outlook> first;  // After one round.
        std::optional<Outlook> later;  // After `rounds`.
    };

    std::optional<Diagnostic> problem;  // Why there are no odds, or no more than those here.
    int rounds = 0;
    Paytable paytable;
    std::vector<Strategy> strategies;
    std::optional<Race> race;
};

class OddsFinder {
public:
    // `game` must outlive it.
    OddsFinder(const Game& game, Binding binding, std::shared_ptr<const Tree> tree,
               const OddsQuestion& question = {});
    OddsFinder(const OddsFinder&) = delete;
    OddsFinder& operator=(const OddsFinder&) = delete;
    ~OddsFinder();

    // Drops the parts that the change affects. The states already explored are kept.
    void ask(const OddsQuestion& question);

    // True once it is done. A budget of 100,000 takes a millisecond or two.
    bool advance(std::int64_t budget);
    float progress() const;  // From 0 to 1, of the part in hand.

    // Its parts appear as they are found.
    const Odds& odds() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

}  // namespace arcade
