// A Scanner has no prompt to tell one question from another, and input("> ") has none that helps. So where a
// routine such as `ask(question)` reads in that way for several callers, each call is a question of its own.

#include "machine/compiler/readers.h"

#include <algorithm>
#include "language/whole_tree.h"

namespace arcade {
namespace {

using ExprTest = std::function<bool(const Expr&)>;

bool hasExpr(const Stmt& stmt, const ExprTest& test) {
    // The length of a pause is no part of a game.
    if (stmt.kind == StmtKind::Evaluate && isBuiltin(stmt.values[0], "sleep")) return false;
    bool found = false;
    forEachExpr(stmt, [&](const Expr& expr) { found |= test(expr); });
    return found;
}

bool holdsExpr(const Stmt& stmt, const ExprTest& test) {
    const auto inBlock = [&](const Block& block) {
        return std::ranges::any_of(block, [&](const Stmt& inner) { return holdsExpr(inner, test); });
    };
    return hasExpr(stmt, test) || inBlock(stmt.body) ||
           std::ranges::any_of(stmt.clauses, inBlock, &Clause::body);
}

// It asks one question: with one read, or with one whose answer it returns and one loop that asks again. What
// it prints must not count, since the marker also runs a program with its printing taken out.
bool asksOnce(const Routine& routine, const ExprTest& asks) {
    int reads = 0;
    forEachStmt(routine.body, [&](const Stmt& stmt) { reads += hasExpr(stmt, asks); });
    int kept = 0;
    int blocks = 0;
    for (const Stmt& stmt : routine.body) {
        const bool isBlock = !stmt.body.empty() || !stmt.clauses.empty();
        // A nextLine by itself only clears the line.
        if (stmt.kind != StmtKind::Evaluate && holdsExpr(stmt, asks)) ++(isBlock ? blocks : kept);
    }
    return reads == 1 || (reads > 1 && routine.returnsValue && kept <= 1 && blocks <= 1);
}

// It is told what to ask, but its prompts are always the same.
bool printsItsQuestion(const Routine& routine) {
    const auto isFixed = [](const Expr& expr) { return expr.kind == ExprKind::Text; };
    const auto varies = [&](const Expr& expr) {
        return hasTrait(expr, BuiltinFacts::kAsks) && !std::ranges::all_of(expr.operands, isFixed);
    };
    return routine.parameters.size() > (routine.owner < 0 ? 0U : 1U) &&
           std::ranges::none_of(routine.body, [&](const Stmt& stmt) { return holdsExpr(stmt, varies); });
}

}  // namespace

void findReaders(Code& code) {
    constexpr int kMostNested = 3;
    const Tree& tree = *code.tree;
    std::vector<int> calls(tree.routines.size());
    const auto count = [&](const Expr& expr) {
        for (const RoutineId callee : routinesCalled(tree, expr)) ++calls[callee];
    };
    forEachExprIn(tree, count);
    const auto asks = [&](const Expr& expr) {
        return hasTrait(expr, BuiltinFacts::kAsks) ||
               std::ranges::any_of(routinesCalled(tree, expr), [&](RoutineId callee) {
                   return code.routines[callee].asking != Asking::Own;
               });
    };
    std::vector<bool> drawing(tree.routines.size());
    const auto draws = [&](const Expr& expr) {
        return hasTrait(expr, BuiltinFacts::kDraws) ||
               std::ranges::any_of(routinesCalled(tree, expr),
                                   [&](RoutineId callee) { return drawing[callee]; });
    };
    for (int pass = 0; pass < kMostNested; ++pass) {
        for (std::size_t id = kMainRoutine + 1; id < tree.routines.size(); ++id) {
            const Routine& routine = tree.routines[id];
            drawing[id] =
                std::ranges::any_of(routine.body, [&](const Stmt& stmt) { return holdsExpr(stmt, draws); });
            const bool reads = !drawing[id] && asksOnce(routine, asks) &&
                               (tree.language == Language::Java || printsItsQuestion(routine));
            code.routines[id].asking = !reads          ? Asking::Own
                                       : calls[id] > 1 ? Asking::ForSeveral
                                                       : Asking::ForOne;
        }
    }
}

}  // namespace arcade
