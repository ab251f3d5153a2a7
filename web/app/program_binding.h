#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "games/game.h"

namespace arcade {

// Each call does a millisecond or two of work, and the last gives the binding.
using BindingFinder = std::function<std::optional<Binding>()>;

// Finds how a game's cabinet watches a program. A copy of the solution is watched as the solution is, for as
// long as it keeps the same names and prompts. For any other, the marker works out which variable is which.
BindingFinder bindingFinder(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution);

}  // namespace arcade
