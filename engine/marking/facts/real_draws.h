#pragma once

// A real draw has too many values to try. But if it is only compared with constants, or rounded, then those
// cut it into a few ranges, and one value stands for each.

#include <cstdint>
#include <map>
#include <vector>

#include "language/tree.h"

namespace arcade::marking {

struct DrawRanges {
    static constexpr std::uint64_t kParts = 25'200'000;  // Decimals and small fractions are whole parts.

    std::vector<double> middles;        // From 0 to 1.
    std::vector<std::uint64_t> shares;  // Out of kParts.
};

// By where in the source each such draw is. A cut within a hundredth of an even share between this many
// symbols is taken to mean that share, as 0.33 means a third.
std::map<int, DrawRanges> rangesOfRealDraws(const Tree& tree, int symbols);

}  // namespace arcade::marking
