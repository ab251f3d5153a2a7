#pragma once

// These visit what forEachStmt and forEachExpr do, but may change it, and come to the parts before the whole.

#include <functional>

#include "language/tree.h"

namespace arcade {

void changeEachStmt(Block& block, const std::function<void(Stmt&)>& change);
void changeEachExpr(Expr& expr, const std::function<void(Expr&)>& change);
void changeEachExpr(Stmt& stmt, const std::function<void(Expr&)>& change);
void changeEachExpr(Routine& routine, const std::function<void(Expr&)>& change);

}  // namespace arcade
