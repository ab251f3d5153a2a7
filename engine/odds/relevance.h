#pragma once

// Finds which variables can affect a role, draw, prompt, error or ending, so that a counter, statistics or a
// history that is only printed does not tell states apart.
//
// It follows data and control through calls, byRef and shared lists. An operation counts as a possible error
// unless the kinds of its operands rule that out, so `won / spins` makes `spins` matter. It assumes only that
// what is merely printed stays within the machine's limits: on the size of text and lists, and on a number
// that grows by adding.

#include <cstdint>
#include <vector>

#include "language/tree.h"

namespace arcade {

enum class Matters : std::uint8_t {
    Nothing,
    Shape,  // Only its type, and for a list or dict its length, its keys and the shapes of its items.
    Value,
};

struct Relevance {
    std::vector<Matters> variables;  // By VariableId.
    // By NodeId: statements that do nothing but print, and cannot fail.
    std::vector<bool> onlyPrints;
};

// `roles` is by VariableId.
Relevance findRelevance(const Tree& tree, const std::vector<bool>& roles);

}  // namespace arcade
