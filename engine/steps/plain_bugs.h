#pragma once

#include <vector>

#include "marking/quests.h"

namespace arcade::steps {

// The ladder, with each bug that steps.json can make in the game's plain version made there instead. The ids
// stay, and so do scores and saved work.
std::vector<Rung> withPlainBugs(std::vector<Rung> ladder, const Game& game);

}  // namespace arcade::steps
