#pragma once

// Differences that come of how a line is read, or of how a computer rounds, and are no fault of the
// program's.

#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

bool isExcusable(const Lockstep& lockstep, const Record& game, std::int64_t& budget);

}  // namespace arcade::tasks
