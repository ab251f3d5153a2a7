#pragma once

#include <optional>
#include <string_view>

#include "language/tree.h"

namespace arcade::steps {

// A slip that runs without complaint and spoils some other step, so that no fault points at it: a line of
// `starter` that undoes the student's own, a skeleton's `false` over the draws, or an `or` with only half a
// test.
std::optional<Diagnostic> hiddenSlipIn(const Tree& program, std::string_view starter);

// A skeleton's `false` over an assignment. It is a slip only once a step needs those lines.
std::optional<Diagnostic> assignmentNeverRun(const Tree& program);

}  // namespace arcade::steps
