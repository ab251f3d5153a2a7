#pragma once

// Faults that no one game proves, but that run through all the sample games.

#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// Adds each fact that the program never tells, rounds that it plays out of turn, and a secret that it gives
// away or draws from far too wide a range.
void findPatterns(const Evidence& evidence, Findings& findings);

// Whether the model tells it the same number of times in every sample, and the program never does. No pairing
// of their draws would explain that.
bool miscounts(const Lockstep& lockstep, std::span<const Record> samples, const Difference& difference);

// Whether the program leaves it out of most of the sample turns where it is due.
bool seldomTells(const Lockstep& lockstep, std::span<const Record> samples, int fact);

// Whether a player's score is untrue in a program that makes as many draws as the model in nearly every
// sample, though that number varies with the dice. Its dice then go to the same players and rounds.
bool misscores(const Lockstep& lockstep, std::span<const Record> samples, const Difference& difference);

}  // namespace arcade::tasks
