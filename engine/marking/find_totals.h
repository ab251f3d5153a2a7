#pragma once

// Which variables hold the credit, or the scores.

#include <span>
#include <string>
#include <vector>

#include "marking/infer.h"
#include "marking/sessions.h"
#include "marking/tour.h"

namespace arcade::marking {

struct CreditGuess {
    const Slot* slot = nullptr;
    double unit = 1;
    double merit = 0;
    bool convincing = false;
};

// The likeliest first.
std::vector<CreditGuess> findCredit(const Samples& samples, const Habits& habits,
                                    std::span<const Correction> corrections);

struct ScoreGuess {
    const Slot* human = nullptr;
    const Slot* computer = nullptr;
    const Slot* ties = nullptr;
    double unit = 1;
    double tiePoints = 0;
    double merit = 0;
};

// `computerMoves` has one for each segment.
std::vector<ScoreGuess> findScores(const Game& game, const Samples& samples, const Habits& habits,
                                   std::span<const int> computerMoves,
                                   std::span<const Correction> corrections);

// Whether the rounds print many different numbers, as they would if they kept a total in some other way.
bool printsTotals(const Samples& samples);

// The slot that a correction names, or null.
const Slot* slotNamed(const Samples& samples, std::string_view names);

// Hundredths for each 1 of the credit, from "pounds", "pence", "100" and the like. 0 if it is none of those.
double unitNamed(std::string_view name);

}  // namespace arcade::marking
