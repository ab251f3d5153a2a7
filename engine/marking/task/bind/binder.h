#pragma once

// Settles what a program is held to, and which of its lines and keys answer to the model's.

#include <optional>
#include <span>
#include <vector>

#include "marking/task/bind/samples.h"

namespace arcade::tasks {

// What is known before the program is run.
TaskBinding openingBinding(const Task& task, const Performer& student,
                           std::span<const Correction> corrections);
// The student's word on what to answer at the program's own questions, once those have been met.
void bindAnswers(const Performer& student, std::span<const Correction> corrections, TaskBinding& binding);
// Gives the readings that are in doubt.
std::vector<Doubt> bindFacts(const Evidence& evidence, std::span<const Correction> corrections,
                             TaskBinding& binding);
// If it is not plain what the program takes for one of the model's options.
std::optional<Doubt> doubtAboutKeys(const Lockstep& lockstep);

}  // namespace arcade::tasks
