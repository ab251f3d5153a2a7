#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"

namespace arcade {

// Overrules one assumption, as in `--bind credit=money`. `what` is a role, one of the game's symbols, "unit",
// "play", "quit", "moves", "player", or "win" or "lose" with a line that is printed. A value lists its parts
// with commas between.
struct Correction {
    std::string what;
    std::string value;

    bool operator==(const Correction&) const = default;
};

// As a symbol's value, it says that the program does not have that symbol.
constexpr std::string_view kNoSuchSymbol = "none";

// With "yes", what the arcade cannot run is only for show, and is left out.
constexpr std::string_view kDecoration = "decoration";

// A choice that the evidence does not settle, put as a closed question.
struct Doubt {
    struct Option {
        std::string label;
        Correction correction;
    };
    std::string question;
    std::vector<Option> options;
};

// Why the game has no use for a correction, or nothing if it is well formed.
std::string correctionProblem(const Game& game, const Correction& correction);

// The value last given for `what`, or null.
const std::string* corrected(std::span<const Correction> corrections, std::string_view what);
// Hundredths for each 1 of "pounds", "cents" and so on, or 0.
double unitNamed(std::string_view name);

}  // namespace arcade
