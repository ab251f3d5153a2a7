#pragma once

// The exact chance that one program, given a game's answers, tells what the other told in it. Two programs
// whose draws were merely paired wrongly agree on this, so a difference counts only once it shows here.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "explore/draw_tree.h"
#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

class Likelihood : private DrawGraph {
public:
    // `fixedSide` draws as it did in the record. If that differs in one of a list of values, such as each
    // round's score, the game is weighed only so far: the rest of a long turn could go in too many ways.
    // `known` is scratch.
    Likelihood(Lockstep lockstep, const Record& record, int fixedSide, KeyTable& known,
               std::int64_t mostWork);

    // True once it has finished.
    bool advance(std::int64_t& budget);
    std::optional<Fraction> chance;  // Nothing if it could not be worked out.
    Fraction unsure;  // The chance of the ways that could not be followed, any of which might agree too.

private:
    struct Walk {
        Duet duet;
        std::size_t answers = 0;
        std::size_t draws = 0;
    };

    int lose();
    int placeOf(Walk walk, std::int64_t& budget);

    Lockstep lockstep_;
    std::vector<std::uint64_t> draws_;
    const std::vector<Answer> answers_;
    std::vector<std::unique_ptr<Walk>> waiting_;  // By node.
    int agrees_;
    int differs_;
    int lost_;
    bool unknown_ = false;
    std::int64_t workLeft_;
};

}  // namespace arcade::tasks
