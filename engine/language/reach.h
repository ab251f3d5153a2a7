#pragma once

#include <set>

#include "language/builtins.h"

namespace arcade {

// Whether a block, or a routine that it calls, uses a built-in with this trait. `seen` gains every
// routine that it may call.
inline bool reaches(const Tree& tree, const Block& block, BuiltinFacts::Trait trait,
                    std::set<RoutineId>& seen) {
    bool found = false;
    forEachStmt(block, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) {
            found |= hasTrait(expr, trait);
            for (const RoutineId callee : routinesCalled(tree, expr)) {
                if (seen.insert(callee).second)
                    found |= reaches(tree, tree.routines[callee].body, trait, seen);
            }
        });
    });
    return found;
}

}  // namespace arcade
