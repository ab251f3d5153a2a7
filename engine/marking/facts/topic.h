#pragma once

#include <cstdint>

namespace arcade::marking {

// What a rule is about. game.json spells them with a small first letter.
enum class Topic : std::uint8_t {
    Start,
    Symbols,
    Pays,
    Wins,
    Losses,
    Ties,
    Ends,
    EndsUnasked,
    Runs,
    Quit,
    Validates,
    Name,
    ShowsSymbols,
    ShowsTotal,
};

}  // namespace arcade::marking
