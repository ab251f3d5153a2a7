#pragma once

#include <vector>

#include "odds/paytable.h"

namespace arcade {

struct PaidOutcome {
    std::vector<int> reels;
    Pay pay;
    Fraction chance;
};

// Fills in a paytable's lines and matches with a short description that is true of every outcome, or says
// that there is none. The outcomes are sorted by their reels.
void groupIntoLines(const Game& game, const std::vector<PaidOutcome>& outcomes, Paytable& paytable);

}  // namespace arcade
