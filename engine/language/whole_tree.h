#pragma once

// As forEachStmt and forEachExpr, through every routine.

#include "language/tree.h"

namespace arcade {

inline void forEachStmtIn(const Tree& tree, const std::function<void(const Stmt&)>& visit) {
    for (const Routine& routine : tree.routines) forEachStmt(routine.body, visit);
}

inline void forEachExprIn(const Tree& tree, const std::function<void(const Expr&)>& visit) {
    forEachStmtIn(tree, [&](const Stmt& stmt) { forEachExpr(stmt, visit); });
}

}  // namespace arcade
