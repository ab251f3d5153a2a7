#pragma once

// Turns what a check has found into a verdict and a checklist.

#include "marking/facts/exercise.h"
#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// Adds the faults of the program as a whole, and leaves the one that matters most first. A check that was not
// `thorough` need not have come to every fact.
Report conclude(Lockstep& lockstep, const marking::Exercise& exercise, const Evidence& evidence,
                Findings& findings, bool thorough);

}  // namespace arcade::tasks
