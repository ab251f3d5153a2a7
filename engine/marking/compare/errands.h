#pragma once

// What a player may do besides playing on: leave, or type something that is not on offer.

#include <optional>

#include "marking/compare/standing.h"

namespace arcade::marking {

struct ErrandRun {
    int question = -1;  // Where it was done, or -1 if this round did not ask that.
    Notes before;
    int lastQuestion = -1;  // Where the program is left waiting.
    bool played = false;
    bool ended = false;  // The player's `ending` says how.
};
ErrandRun runErrand(BoundProgram& program, Player& player, Branch& branch, const Errand& errand,
                    std::int64_t& budget);

// Tries both at the question where the next round starts and, if `everyQuestion`, at the others on the way.
void judgeErrands(const Bench& bench, const Standing& standing, bool everyQuestion, std::int64_t& budget);

}  // namespace arcade::marking
