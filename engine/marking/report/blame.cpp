#include "marking/report/blame.h"

#include <algorithm>
#include <utility>

#include "explore/rewriting.h"
#include "language/spelling.h"
#include "language/whole_tree.h"

namespace arcade::marking {
namespace {

// Whether the main program sets it up with a fixed value, or gives it a fixed text, under a name that is like
// none that is read.
bool isSpareConstant(const Tree& tree, const Stmt& assignment, const std::vector<int>& reads) {
    const Variable& variable = tree.variables[assignment.targets[0].id];
    if (assignment.values[0].kind > ExprKind::Text ||
        (variable.routine != kMainRoutine && !tree.routines[variable.routine].name.ends_with("main")))
        return false;
    bool steered = false;
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        if (stmt.kind < StmtKind::If || stmt.kind > StmtKind::ForEach) return;
        const auto note = [&](const Stmt& inner) { steered |= &inner == &assignment; };
        forEachStmt(stmt.body, note);
        for (const Clause& clause : stmt.clauses) forEachStmt(clause.body, note);
    });
    std::vector<std::string_view> namesRead;
    for (std::size_t id = 0; id < reads.size(); ++id) {
        if (reads[id] > 0) namesRead.push_back(tree.variables[id].name);
    }
    return (!steered || assignment.values[0].kind == ExprKind::Text) &&
           std::ranges::count(namesRead, variable.name) == 0 &&
           nearestSpelling(variable.name, namesRead).empty();
}

}  // namespace

Position wastedAssignment(const Tree& tree, const std::function<bool(int line)>& suspect) {
    std::vector<int> reads(tree.variables.size());
    std::vector<const Stmt*> assignments;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) {
                if (expr.kind == ExprKind::Name && expr.id >= 0) ++reads[expr.id];
            });
            if (stmt.kind != StmtKind::Assign || stmt.op != Operator::None ||
                stmt.targets[0].kind != ExprKind::Name || stmt.targets[0].id < 0)
                return;
            --reads[stmt.targets[0].id];
            // What is set up before the game, or only to wait for Enter, is often not meant to be read.
            const bool setsUp = stmt.span.start.column == 1 || stmt.values[0].kind == ExprKind::Builtin;
            if (!setsUp && suspect(stmt.span.start.line)) assignments.push_back(&stmt);
        });
    }
    const auto wasted = std::ranges::find_if(assignments, [&](const Stmt* stmt) {
        return reads[stmt->targets[0].id] <= 0 && !isSpareConstant(tree, *stmt, reads);
    });
    return wasted == assignments.end() ? Position() : (*wasted)->span.start;
}

bool BlameSearch::advance(std::int64_t& budget) {
    // Of copying, analysing and compiling a program, for each of its statements.
    constexpr std::int64_t kEditCost = 600;
    while (tried_ < edits.size() && (begun_ || work_ < mostWork_) && fewestLeft_ != 0) {
        if (budget <= 0) return false;
        if (!std::exchange(begun_, true)) {
            begin(withEdit(*tree_, edits[tried_]));
            budget -= kEditCost * tree_->nodeCount;
            work_ += kEditCost * tree_->nodeCount;
        }
        const std::optional<Trial> trial = judge(budget);
        if (!trial) return false;
        work_ += trial->work;
        if (trial->faultsLeft && (!fewestLeft_ || *trial->faultsLeft < *fewestLeft_)) {
            // A line that was named on other grounds outranks the first edit that mends only a part.
            if (trial->faultsLeft == 0 || fewestLeft_ || place.line == 0) place = edits[tried_].span.start;
            fewestLeft_ = trial->faultsLeft;
            keep();
        }
        begun_ = false;
        ++tried_;
    }
    return true;
}

}  // namespace arcade::marking
