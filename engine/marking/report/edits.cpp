#include "marking/report/edits.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "explore/rewriting.h"
#include "marking/facts/words.h"

namespace arcade::marking {
namespace {

// The operators that are written by mistake for this one.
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
    for (const Operator instead : slipsFor(op))
        edits.push_back({span, instead, 0, comparison, signOf(instead) + " in place of " + signOf(op)});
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
        const double step = expr.kind == ExprKind::Integer ? 1 : 0.5;
        for (const double addend : {step, -step})
            edits.push_back({.span = expr.span,
                             .addend = addend,
                             .words = plainNumber(number + addend) + " in place of " + plainNumber(number)});
    };
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            const std::size_t before = edits.size();
            if (stmt.kind == StmtKind::Assign) addOperatorEdits(edits, stmt.span, stmt.op);
            forEachExpr(stmt, addFor);
            for (Edit& edit : std::span(edits).subspan(before)) edit.stmt = &stmt;
        });
    }
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.start.line; });
    return edits;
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
