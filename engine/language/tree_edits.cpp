#include "language/tree_edits.h"

namespace arcade {

void changeEachStmt(Block& block, const std::function<void(Stmt&)>& change) {
    for (Stmt& stmt : block) {
        changeEachStmt(stmt.body, change);
        for (Clause& clause : stmt.clauses) changeEachStmt(clause.body, change);
        change(stmt);
    }
}

void changeEachExpr(Expr& expr, const std::function<void(Expr&)>& change) {
    for (Expr& operand : expr.operands) changeEachExpr(operand, change);
    change(expr);
}

void changeEachExpr(Stmt& stmt, const std::function<void(Expr&)>& change) {
    for (Expr& target : stmt.targets) changeEachExpr(target, change);
    for (Expr& value : stmt.values) changeEachExpr(value, change);
    for (Clause& clause : stmt.clauses) {
        for (Expr& value : clause.values) changeEachExpr(value, change);
    }
}

void changeEachExpr(Routine& routine, const std::function<void(Expr&)>& change) {
    changeEachStmt(routine.body, [&](Stmt& stmt) { changeEachExpr(stmt, change); });
}

}  // namespace arcade
