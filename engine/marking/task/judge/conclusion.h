#pragma once

// Turns what a check has found into a verdict and a checklist.

#include <span>

#include "marking/facts/exercise.h"
#include "marking/task/judge/findings.h"
#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

// Adds the faults of the program as a whole, and leaves the one that matters most first. A check that was not
// `thorough` need not have come to every fact.
Report conclude(Lockstep& lockstep, const marking::Exercise& exercise, std::span<const Record> samples,
                Findings& findings, bool thorough);

}  // namespace arcade::tasks
