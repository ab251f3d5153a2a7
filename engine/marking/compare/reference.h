#pragma once

// What a game's solution does. It is worked out as it is needed, once for any number of checks.

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "marking/compare/outcome_finder.h"

namespace arcade::marking {

class Reference {
public:
    // `exercise` must outlive it, and `solution` is its game's program.
    Reference(const Exercise& exercise, std::shared_ptr<const Tree> solution);

    // States are numbered from kStart. These two stand for a game that is over, and one that it cannot
    // follow.
    static constexpr int kStart = 0;
    static constexpr int kOver = -1;
    static constexpr int kLost = -2;

    struct Due {
        Row symbols;  // In ascending order.
        Totals before;
        Totals after;
        Fraction chance;
        int next = kOver;
    };
    struct Dues {
        std::vector<Due> all;  // In the order of their symbols. Empty if it plays no round.
        std::optional<Diagnostic> problem;
    };

    // Null if it uses up `budget` first: ask again, and start afresh if generation() has changed. Otherwise
    // the pointer is good until then.
    const Dues* after(int state, int move, std::int64_t& budget);
    bool playsOn(int state, std::int64_t& budget);
    // The state that is like this one, but for its credit.
    int holding(int state, Amount credit);
    // Follows the first move for this many rounds. True once it has, or has given up.
    bool prepare(int rounds, std::int64_t& budget);

    int generation() const { return generation_; }
    std::size_t size() const { return states_.size(); }
    const Exercise& exercise() const { return program_.exercise; }
    BoundProgram& program() { return program_; }
    // Known once a first round has been asked for.
    Totals opening{};
    Amount stake = 0;

private:
    struct State {
        Branch branch;
        std::optional<bool> playsOn;
    };

    void restart();
    void finishSearch(std::int64_t& budget);
    int stateOf(Branch branch);

    BoundProgram program_;
    std::deque<State> states_;
    KeyTable ids_;
    std::map<std::pair<int, int>, Dues> known_;
    std::map<std::pair<int, Amount>, int> holdings_;
    OutcomeFinder finder_;
    std::pair<int, int> searching_;
    std::vector<std::pair<int, int>> toPrepare_;  // States, each with its round.
    std::size_t prepared_ = 0;
    int generation_ = 0;
};

// Whether a round was played, and not refused.
bool wasPlayed(const BoundProgram& program, const Notes& notes);

}  // namespace arcade::marking
