#pragma once

// Faults that no one game proves, but that run through all the sample games.

#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// Adds each fact that the program never tells, and rounds that it plays out of turn.
void findPatterns(const Evidence& evidence, Findings& findings);

// Whether the model tells it the same number of times in every sample, and the program never does. No pairing
// of their draws would explain that.
bool miscounts(const Evidence& evidence, const Difference& difference);

// Whether the program leaves it out of most of the sample turns where it is due.
bool seldomTells(const Evidence& evidence, int fact);

// Whether a player's score is untrue in a program that makes as many draws as the model in nearly every
// sample, though that number varies with the dice. Its dice then go to the same players and rounds.
bool misscores(const Evidence& evidence, const Difference& difference);

}  // namespace arcade::tasks
