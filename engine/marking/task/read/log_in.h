#pragma once

// Finds a way past a log-in that the task does not ask for. The names and passwords that a learner's program
// takes are among its own texts, or can be registered, or are in a file that has to be made up.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "machine/machine.h"
#include "marking/task/read/source.h"

namespace arcade::tasks {

constexpr std::int64_t kMostLogInSteps = 20'000;  // Between two of its questions.

struct LogIn {
    std::vector<std::string> answers;    // From the start of the program to its last such question.
    std::vector<std::string> names;      // That the players are then known by.
    ProgramFiles files;                  // That were made up for it.
    std::optional<Diagnostic> obstacle;  // If it has one, and no way past was found.
};

bool hasLogIn(const Source& source);
// `machine` has not yet run.
LogIn findLogIn(const Machine& machine, const Source& source, std::int64_t& budget);

}  // namespace arcade::tasks
