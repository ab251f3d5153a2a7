#pragma once

// What a game's solution does. It is worked out as it is needed, once for any number of checks.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "marking/behaviour.h"
#include "marking/tour.h"

namespace arcade::marking {

class Reference {
public:
    // `game` must outlive it, and `solution` is its program.
    Reference(const Game& game, const std::shared_ptr<const Tree>& solution);

    struct Due {
        Outcome outcome;
        Fraction chance;
        int next = kEnded;  // A belief.
    };
    struct Dues {
        std::vector<Due> all;  // In the order of their outcomes.
        Fraction noRound;
        bool finished = false;  // The program had ended, and did not merely refuse.
        std::shared_ptr<const Diagnostic> problem;
    };
    static constexpr int kOpening = INT32_MAX;

    // What follows a move from a belief, or from kOpening. Null if it uses up `budget` first: ask again, and
    // start afresh if generation() has changed. Otherwise the pointer is good until then.
    const Dues* after(int belief, int move, std::int64_t& budget);
    // Follows the first move for this many rounds. True once it has, or has given up.
    bool prepare(int rounds, std::int64_t budget);
    int generation() const { return behaviour_.explorer().generation(); }

    const Game& game() const { return game_; }
    const Habits& habits() const { return habits_; }

private:
    const Game& game_;
    Habits habits_;
    Behaviour behaviour_;
    std::map<int, Belief> beliefs_;
    std::map<std::pair<int, int>, Dues> known_;
    std::vector<std::pair<int, int>> toPrepare_{{kOpening, -1}};  // Beliefs, each with its round.
    std::size_t prepared_ = 0;
};

}  // namespace arcade::marking
