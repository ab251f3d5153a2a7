#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"
#include "marking/correction.h"

namespace arcade {

// Each call does a millisecond or two of work, and the last gives the binding.
using BindingFinder = std::function<std::optional<Binding>()>;

// Finds how a game's cabinet watches a program. A copy of the solution is watched as the solution is, for as
// long as it keeps the same names and prompts. For any other, the marker works out which variable is which.
BindingFinder bindingFinder(const Game& game, const std::shared_ptr<const Tree>& tree, bool copyOfSolution,
                            std::string_view correctionsNote = {});

// Corrections as they are saved, one to a line. Reading leaves out those that the game has no use for.
std::string noteOf(std::span<const Correction> corrections);
std::vector<Correction> correctionsIn(std::string_view note, const Game& game);

// The key of the note of all that a draft's last check was told, so that the cabinet and the odds agree with
// it.
std::string correctionsKey(const Game& game, std::string_view draftId);

}  // namespace arcade
