#pragma once

// The small mistakes that beginners make, as edits of a tree.

#include <memory>
#include <vector>

#include "language/tree.h"

namespace arcade::marking {

// Changes the number or the operator that starts and ends here.
struct Edit {
    Span span;
    Operator op = Operator::None;  // The new one; or else `addend` changes the number.
    double addend = 0;
    int comparison = -1;  // Which of a chain's it is.
};

// The operators that are written by mistake for this one.
std::vector<Operator> slipsFor(Operator op);
std::shared_ptr<const Tree> withEdit(const Tree& tree, const Edit& edit);

}  // namespace arcade::marking
