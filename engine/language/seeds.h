#pragma once

// The arcade makes every draw itself, so it cannot follow a generator that has been given a seed.

#include <optional>
#include <string>
#include <string_view>

#include "language/tree.h"

namespace arcade {

struct Unseeded {
    std::string source;     // Everything else is where it was.
    Position place;         // Of the first seed, or of one that is set again.
    bool setAgain = false;  // The same number is given in a loop, so the same draws keep coming.
};

// The program without the seeds in its `random.seed(n)` or `new Random(n)`. Nothing if it has none, or if
// what they do is unclear.
std::optional<Unseeded> withoutSeeds(std::string_view bytes, Language language);

}  // namespace arcade
