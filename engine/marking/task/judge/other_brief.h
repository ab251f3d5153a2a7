#pragma once

// A game for two players that is scored in quite another way, as Pig is beside a game of five rounds.

#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// Whether its text lacks the amounts that the model scores with. That alone is no fault.
bool lacksScoring(const Task& task, const Source& student);

// If its games do not come to the model's scores either, that is one fault, and takes the place of any other
// in them.
void findOtherBrief(const Evidence& evidence, Findings& findings);

}  // namespace arcade::tasks
