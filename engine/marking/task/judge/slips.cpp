#include "marking/task/judge/slips.h"

#include <algorithm>

#include "explore/rewriting.h"
#include "marking/facts/words.h"

namespace arcade::tasks {
namespace {

std::string signOf(Operator op) {
    using enum Operator;
    constexpr std::pair<Operator, const char*> kSigns[] = {{Add, "+"},
                                                           {Subtract, "-"},
                                                           {Multiply, "*"},
                                                           {Divide, "/"},
                                                           {Quotient, "whole division"},
                                                           {Equal, "=="},
                                                           {NotEqual, "!="},
                                                           {Less, "<"},
                                                           {LessEqual, "<="},
                                                           {Greater, ">"},
                                                           {GreaterEqual, ">="},
                                                           {And, "and"},
                                                           {Or, "or"}};
    return std::ranges::find(kSigns, op, &std::pair<Operator, const char*>::first)->second;
}

void addOperatorEdits(std::vector<Edit>& edits, const Span& span, Operator op, int comparison = -1) {
    for (const Operator instead : marking::slipsFor(op))
        edits.push_back({{span, instead, 0, comparison}, signOf(instead) + " in place of " + signOf(op)});
}

bool joinsText(const Expr& expr) {
    return expr.kind == ExprKind::Text || isBuiltin(expr, "str") ||
           (expr.op == Operator::Add && std::ranges::any_of(expr.operands, joinsText));
}

}  // namespace

std::vector<Edit> editsOf(const Tree& tree) {
    std::vector<Edit> edits;
    const auto addFor = [&](const Expr& expr) {
        if (expr.span.start.line == 0) return;
        if (expr.kind == ExprKind::Binary && !joinsText(expr)) addOperatorEdits(edits, expr.span, expr.op);
        for (std::size_t at = 0; at < expr.comparisons.size(); ++at)
            addOperatorEdits(edits, expr.span, expr.comparisons[at], static_cast<int>(at));
        if ((expr.kind != ExprKind::Integer && expr.kind != ExprKind::Real) ||
            std::abs(expr.integer) > INT32_MAX)
            return;
        const double number = expr.kind == ExprKind::Real ? expr.real : static_cast<double>(expr.integer);
        for (const double addend : {1, -1})
            edits.push_back(
                {{expr.span, Operator::None, addend},
                 marking::plainNumber(number + addend) + " in place of " + marking::plainNumber(number)});
    };
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::Assign) addOperatorEdits(edits, stmt.span, stmt.op);
            forEachExpr(stmt, addFor);
        });
    }
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.start.line; });
    return edits;
}

}  // namespace arcade::tasks
