#pragma once

// A console game may be played on a table, which shows the facts that its program tells: guesses and hints,
// cards, dice and scores. None is read from a variable, so any program plays there with no binding.

#include <cstdint>

#include "games/game.h"

namespace arcade::table {

enum class Kind : std::uint8_t { None, Range, Cards, Dice };

// By the `theme` in its game.json.
inline Kind kindOf(const Game& game) {
    if (game.cabinet != Cabinet::Console) return Kind::None;
    return game.theme == "range"   ? Kind::Range
           : game.theme == "cards" ? Kind::Cards
           : game.theme == "dice"  ? Kind::Dice
                                   : Kind::None;
}

}  // namespace arcade::table
