#pragma once

// A Python program may use a module that the arcade lacks only for a sound, a banner or a log.

#include <optional>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade {

struct Undecorated {
    std::string source;      // Each line is where it was.
    std::vector<int> lines;  // Those that now do nothing.
};

// The program without the decorators and statements that are not supported, nor those that use what they
// made. Nothing if there are none, or if any statement asks, draws, calls a function or decides what runs.
// Only its author knows whether the rest is still the whole game.
std::optional<Undecorated> withoutDecoration(const Tree& tree);

}  // namespace arcade
