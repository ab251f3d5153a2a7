#pragma once

// Which variables hold the reels or the computer's move, and how they spell the symbols.

#include <span>
#include <string>
#include <vector>

#include "marking/infer.h"
#include "marking/sessions.h"

namespace arcade::marking {

struct SymbolGuess {
    std::vector<std::string> names;
    bool atStart = false;
    std::vector<std::vector<std::string>> spellings;
    std::string stranger;                 // A value that might be a symbol for which no spelling was found.
    bool followsMove = false;             // It depends on nothing but the player's answer.
    std::vector<std::vector<int>> shown;  // By segment, in ascending order.
    double merit = 0;
};

struct SymbolClues {
    const Game& game;
    const SymbolNames& names;
    const Samples& samples;
    std::span<const std::string> moves;  // What is typed for each symbol, if anything is.
    bool firstRoundUnasked;
    std::span<const Correction> corrections;
};

// The likeliest first.
std::vector<SymbolGuess> findSymbols(const SymbolClues& clues);

// The variable that holds the player's move in the same spelling, if there is one.
std::vector<std::string> findHumanMove(const SymbolClues& clues, SymbolGuess& computer);

}  // namespace arcade::marking
