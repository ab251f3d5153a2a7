#pragma once

#include <memory>

#include "games/game.h"

namespace arcade {

// How a game's cabinet watches a program. A copy of the solution is watched as the solution is, for as long
// as it keeps the same names and prompts. For any other, the marker works out which variable is which.
Binding bindingFor(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution);

}  // namespace arcade
