#pragma once

// Reads a card from the words of a line.

#include <optional>

#include "table/standing.h"

namespace arcade::table {

struct CardInLine {
    std::size_t word = 0;
    Piece card;
};

// The card whose rank or suit is the word at that place, or that follows an "a" there.
std::optional<CardInLine> cardAt(const marking::Words& words, std::size_t place);

}  // namespace arcade::table
