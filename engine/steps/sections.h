#pragma once

// Where a step's lines go. A starter's comments cut it into sections, and each step is written in one.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "steps/guide.h"

namespace arcade::steps {

// The line of the comment over the step's section, from 1, or 0 if the program has lost it.
int sectionLine(std::string_view program, const BuildStep& step);

// A warning about a line in the step's section, which is the likeliest cause of any fault. Null for none.
const Diagnostic* warningIn(std::string_view program, std::span<const Diagnostic> diagnostics,
                            const BuildStep& step, std::string_view starter);

// The program with the step's own lines in place of whatever its section held. Nothing if the step has none
// in that language, or the program has lost a comment of `starter` that marks the section out.
std::optional<std::string> withStepWritten(std::string_view program, Language language, const BuildStep& step,
                                           std::string_view starter);

// The cards that are needed and the spare ones, in an order that is always the same and is never the answer.
std::vector<std::string> shuffled(const Cards& cards);

}  // namespace arcade::steps
