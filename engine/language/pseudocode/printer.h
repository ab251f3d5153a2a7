#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/tree.h"

// The tree as standard pseudocode.
namespace arcade::pseudocode {

// A label keeps `+=` and f-strings, which are shorter than their standard forms.
enum class Style : std::uint8_t { Standard, Label };

std::string_view symbolOf(Operator op);

std::string printExpression(const Expr& expr, Style style);

// A simple statement, or the first line of a block.
std::string printHeader(const Tree& tree, const Stmt& stmt, Style style);
std::string printHeader(const Tree& tree, const Routine& routine);

std::string printProgram(const Tree& tree);

}  // namespace arcade::pseudocode
