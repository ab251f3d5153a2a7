#include "language/tree.h"

namespace arcade {
namespace {

void numberBlock(Block& block, int& count) {
    for (Stmt& stmt : block) {
        stmt.id = count++;
        numberBlock(stmt.body, count);
        for (Clause& clause : stmt.clauses) {
            clause.id = count++;
            numberBlock(clause.body, count);
        }
    }
}

}  // namespace

std::string_view Tree::textOf(const Span& span) const {
    return std::string_view(source).substr(span.start.offset, span.end.offset - span.start.offset);
}

void numberNodes(Tree& tree) {
    tree.nodeCount = 0;
    for (Routine& routine : tree.routines) {
        routine.id = tree.nodeCount++;
        numberBlock(routine.body, tree.nodeCount);
    }
}

void forEachStmt(const Block& block, const std::function<void(const Stmt&)>& visit) {
    for (const Stmt& stmt : block) {
        visit(stmt);
        forEachStmt(stmt.body, visit);
        for (const Clause& clause : stmt.clauses) forEachStmt(clause.body, visit);
    }
}

void forEachExpr(const Expr& expr, const std::function<void(const Expr&)>& visit) {
    visit(expr);
    for (const Expr& operand : expr.operands) forEachExpr(operand, visit);
}

void forEachExpr(const Stmt& stmt, const std::function<void(const Expr&)>& visit) {
    for (const Expr& target : stmt.targets) forEachExpr(target, visit);
    for (const Expr& value : stmt.values) forEachExpr(value, visit);
    for (const Clause& clause : stmt.clauses) {
        for (const Expr& value : clause.values) forEachExpr(value, visit);
        if (clause.caught) visit(*clause.caught);
    }
}

bool isBuiltin(const Expr& expr, std::string_view name) {
    return expr.kind == ExprKind::Builtin && expr.text == name;
}

bool isListOrTuple(const Expr& expr) {
    return expr.kind == ExprKind::List || expr.kind == ExprKind::Tuple;
}

VariableId rootVariable(const Expr& expr) {
    const Expr* root = &expr;
    while (root->kind == ExprKind::Index) root = &root->operands.front();
    return root->kind == ExprKind::Name ? root->id : -1;
}

}  // namespace arcade
