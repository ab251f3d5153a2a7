#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "language/editing.h"
#include "language/reference.h"
#include "language/tree.h"

namespace arcade::python {

// Fills in a tree from its source: lexer -> parser -> scopes -> resolver -> set order -> special methods ->
// closures.
std::vector<Diagnostic> parse(Tree& tree);

// For editing.h, labels.h and reference.h.
std::vector<Highlight> highlight(std::string_view text);
// For the last line of `text`.
int suggestIndent(std::string_view text);
// A piece of a program as it was written, on one line and without comments.
std::string label(std::string_view text);
std::span<const ReferenceEntry> reference();

}  // namespace arcade::python
