#pragma once

#include <string>

#include "games/game.h"
#include "odds/odds.h"

namespace arcade::cli {

// The odds must be complete. `assumed` is the binding, if it was worked out rather than given by the game.
std::string oddsAsText(const Game& game, const Odds& odds, const Binding* assumed);
std::string oddsAsJson(const Game& game, const Odds& odds, const Binding* assumed);

}  // namespace arcade::cli
