#pragma once

#include <span>

#include "marking/task/judge/findings.h"
#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

// Wins a guessing game, takes up the offer of another, and plays that with the same draw and guesses. It is a
// fault if the second has no new secret, has one from another range, or goes on counting from the first.
void playSecondGame(Lockstep& lockstep, std::span<const Record> samples, Findings& findings,
                    std::int64_t& budget);

}  // namespace arcade::tasks
