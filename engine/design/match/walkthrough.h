#pragma once

// Goes through two flows side by side, by every way that the Pairing allows. They match from a pair if some
// move from it leads only to pairs from which they match, for ever or to the end.

#include <cstddef>
#include <optional>
#include <vector>

#include "design/match/pairing.h"

namespace arcade::design {

class Walkthrough {
public:
    // They are taken to match from `forgiven`, to see whether that is their only difference.
    Walkthrough(const Pairing& pairing, Pair start, std::optional<Pair> forgiven = {});

    bool finished() const { return finished_; }  // False if there were too many pairs to try.
    bool matches() const { return !states_[0].fails; }
    // If not, how many steps can be paired before the first difference.
    int stepsInCommon() const { return states_[0].survives; }

    // The way that puts the first difference off for longest, ending at it.
    std::vector<Pair> wayToDifference() const;
    struct Paired {
        Pair at;
        bool crossed = false;  // They are tests, and Yes goes with No.
    };
    // If they match, the steps that are taken to stand for each other.
    std::vector<Paired> pairedSteps() const;

private:
    struct Option {
        int from = 0;
        std::vector<int> next;
        bool pairs = false;
        bool crosses = false;
        int spoiltBy = -1;  // The state that fails soonest of those that it leads to.
    };
    struct State {
        Pair at;
        std::size_t firstOption = 0;
        std::size_t endOption = 0;
        std::vector<std::size_t> reachedBy;
        bool fails = false;
        int survives = 0;
    };

    void explore(const Pairing& pairing, Pair start, std::optional<Pair> forgiven);
    void spreadFailure();
    int survivalOf(const Option& option) const { return states_[option.spoiltBy].survives + option.pairs; }

    std::vector<State> states_;
    std::vector<Option> options_;
    bool finished_ = false;
};

}  // namespace arcade::design
