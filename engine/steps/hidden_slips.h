#pragma once

#include <optional>
#include <string_view>

#include "language/tree.h"

namespace arcade::steps {

// A slip that runs without complaint and spoils some other step, so that no fault points at it: a line of
// `starter` that undoes the student's own, a skeleton's `false` over the draws, or an `or` with only half a
// test.
std::optional<Diagnostic> hiddenSlipIn(const Tree& program, std::string_view starter);

}  // namespace arcade::steps
