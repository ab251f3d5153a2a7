#pragma once

// Says what a check tries, and how it read the program.

#include <string>
#include <vector>

#include "marking/report/report.h"
#include "marking/task/play/search.h"

namespace arcade::tasks {

// Each of the model's questions, with the answers that are tried there.
std::vector<std::string> questionsOf(const Task& task);
std::string coverageOf(const Lockstep& lockstep, Repertoire& repertoire, const Search& search);
std::vector<Assumption> assumptionsOf(const Lockstep& lockstep);

}  // namespace arcade::tasks
