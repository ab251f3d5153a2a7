#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/game.h"
#include "odds/figures.h"

namespace arcade {

// Equal ranges of amounts, with round ends, for a histogram. The first and last also take all beyond them.
struct Bins {
    std::int64_t lowest = 0;
    std::int64_t width = 1;
    std::int64_t grain = 1;  // Every amount is a multiple of this.
    int count = 1;
    bool openBelow = false;
    bool openAbove = false;

    std::int64_t start(int bin) const { return lowest + bin * width; }
    std::vector<double> chances(const Outlook& outlook) const;
    std::string label(const Game& game, int bin) const;  // "80p", "£1 to £1.40", "£9 or more"
};

// At most about `most` bins that show the opening amount and all but the thinnest tails.
Bins binsFor(const Outlook& outlook, int most);

}  // namespace arcade
