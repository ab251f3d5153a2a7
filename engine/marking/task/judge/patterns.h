#pragma once

// Faults that no one game proves, but that run through all the sample games.

#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// Adds each fact that the program never tells, and a secret that it gives away.
void findPatterns(const Evidence& evidence, Findings& findings);

// Whether the model tells it the same number of times in every sample, and the program never does. No pairing
// of their draws would explain that.
bool miscounts(const Lockstep& lockstep, std::span<const Record> samples, const Difference& difference);

}  // namespace arcade::tasks
