#include "marking/report/edits.h"

#include <cmath>

#include "explore/rewriting.h"

namespace arcade::marking {

std::vector<Operator> slipsFor(Operator op) {
    using enum Operator;
    constexpr std::pair<Operator, Operator> kMistaken[] = {
        {Equal, NotEqual}, {Less, LessEqual}, {Greater, GreaterEqual}, {Less, Greater},
        {And, Or},         {Add, Subtract},   {Multiply, Divide},      {Divide, Quotient}};
    std::vector<Operator> others;
    for (const auto& [one, other] : kMistaken) {
        if (op == one || op == other) others.push_back(op == one ? other : one);
    }
    return others;
}

std::shared_ptr<const Tree> withEdit(const Tree& tree, const Edit& edit) {
    auto edited = std::make_shared<Tree>(tree);
    editExprs(*edited, [&](Expr& expr) {
        if (expr.span != edit.span) return;
        if (expr.kind == ExprKind::Binary && edit.op != Operator::None) expr.op = edit.op;
        if (expr.kind == ExprKind::Chain && edit.comparison >= 0) expr.comparisons[edit.comparison] = edit.op;
        if (expr.kind != ExprKind::Integer && expr.kind != ExprKind::Real) return;
        expr.real =
            (expr.kind == ExprKind::Real ? expr.real : static_cast<double>(expr.integer)) + edit.addend;
        if (edit.addend != std::floor(edit.addend) || std::abs(expr.real) > 1e15) expr.kind = ExprKind::Real;
        if (expr.kind == ExprKind::Integer) expr.integer = std::llround(expr.real);
    });
    for (Routine& routine : edited->routines) {
        editStmts(routine.body, [&](Stmt& stmt) {
            if (stmt.span == edit.span && stmt.kind == StmtKind::Assign && stmt.op != Operator::None &&
                edit.op != Operator::None)
                stmt.op = edit.op;
        });
    }
    return edited;
}

}  // namespace arcade::marking
