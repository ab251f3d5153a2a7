#pragma once

#include <optional>

#include "language/tree.h"

namespace arcade {

// A refusal of the first thing that no writer has words for: any use of a file, or pseudocode's class or
// slice.
std::optional<Diagnostic> untranslatedForm(const Tree& tree);

}  // namespace arcade
