#pragma once

// The small mistakes that beginners make, as edits of a tree.

#include <memory>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade::marking {

// Changes the number or the operator that starts and ends here.
struct Edit {
    Span span;
    Operator op = Operator::None;  // The new one; or else `addend` changes the number.
    double addend = 0;
    int comparison = -1;         // Which of a chain's it is.
    std::string words;           // As in `< in place of <=`.
    const Stmt* stmt = nullptr;  // That it is in, of the tree that it was listed for.
};

// Every one, by line. They name the line to blame in a student's program, and show a teacher what a check
// would catch.
std::vector<Edit> editsOf(const Tree& tree);
std::shared_ptr<const Tree> withEdit(const Tree& tree, const Edit& edit);

}  // namespace arcade::marking
