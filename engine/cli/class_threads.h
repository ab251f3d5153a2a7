#pragma once

#include <cstddef>
#include <functional>

#include "classroom/classroom.h"

namespace arcade::cli {

// Checks every row on up to `jobs` threads. `done` is called on this one, for each row in order.
void checkEveryRow(classroom::Classroom& room, std::size_t jobs,
                   const std::function<void(std::size_t row)>& done);

}  // namespace arcade::cli
