#pragma once

// Parts of a program as clean text on one line: no line numbers, comments, wrapping or curly quotation marks.
// Pseudocode comes out in its standard spelling, and Python and Java as they were written.

#include <string>

#include "language/tree.h"

namespace arcade {

// An outline's step or condition is its sentence, with no question mark.
std::string labelOf(const Tree& tree, const Expr& expr);

// A simple statement, or a block's first line: `credit -= 20`, `for i = 1 to 3`.
std::string labelOf(const Tree& tree, const Stmt& stmt);

}  // namespace arcade
