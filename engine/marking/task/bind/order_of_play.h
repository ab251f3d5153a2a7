#pragma once

#include <optional>

#include "marking/task/play/search.h"

namespace arcade::tasks {

// If the program plays all of one player's rounds and then all of the other's, where the model's players take
// turns.
std::optional<Goes> goesOutOfTurn(Lockstep& lockstep, Repertoire& repertoire, std::int64_t& budget);

}  // namespace arcade::tasks
