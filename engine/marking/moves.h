#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/game.h"
#include "marking/survey.h"

namespace arcade::marking {

// The answers to try at each prompt of a game with moves: every symbol's name in each letter case, and its
// initial.
std::vector<std::string> likelyMoves(const Game& game);

// What to type at a site for each of the game's symbols. Empty if it does not ask for a move.
std::vector<std::string> findMoves(const Game& game, const SymbolNames& names, const Site& site,
                                   std::span<const std::string> answers);

}  // namespace arcade::marking
