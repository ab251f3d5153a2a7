#pragma once

#include <string>

#include "games/game.h"

namespace arcade {

// Marks a game's solution as if a student had written it. Says why nobody could pass its challenge, or gives
// an empty string. A game on a plain console has no challenge.
std::string challengeProblem(const Game& game);

}  // namespace arcade
