#pragma once

// Finds which variables can affect a role, draw, prompt, error or ending, so that a counter, statistics or a
// history that is only printed does not tell states apart.
//
// It follows data and control through calls, byRef and shared lists. An operation counts as a possible error
// unless the kinds of its operands rule that out, so `won / spins` makes `spins` matter. It assumes only that
// what is merely printed stays within the machine's limits: on the size of text and lists, and on a number
// that grows by adding.

#include <cstdint>
#include <map>
#include <vector>

#include "language/tree.h"

namespace arcade {

enum class Matters : std::uint8_t {
    Nothing,  // Or it never changes once it is set, and so tells no states apart.
    Shape,    // Only its type, and for a list or dict its length, its keys and the shapes of its items.
    Value,
};

struct Relevance {
    std::vector<Matters> variables;  // By VariableId.
    // Likewise if errors are left out, so that statistics do not matter even where they are sorted or
    // divided. Empty if it is not known.
    std::vector<Matters> steering;
    // For each statement that is an expression: its parts that may do more than print, in the order run.
    std::map<NodeId, std::vector<const Expr*>> partsThatAct;
};

// `roles` is by VariableId.
Relevance findRelevance(const Tree& tree, const std::vector<bool>& roles);

}  // namespace arcade
