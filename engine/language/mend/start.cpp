#include <set>

#include "language/builtins.h"
#include "language/mend.h"

namespace arcade {
namespace {

void addCalled(const Tree& tree, RoutineId caller, std::set<RoutineId>& called) {
    forEachStmt(tree.routines[caller].body, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) {
            for (const RoutineId callee : routinesCalled(tree, expr)) {
                if (called.insert(callee).second) addCalled(tree, callee, called);
            }
        });
    });
}

bool asksIn(const Routine& routine) {
    bool asks = false;
    forEachStmt(routine.body, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) { asks |= hasTrait(expr, BuiltinFacts::kAsks); });
    });
    return asks;
}

// How many routines a call of this one may run, itself included. 0 if none of them asks anything.
std::size_t reachOf(const Tree& tree, RoutineId start) {
    std::set<RoutineId> called{start};
    addCalled(tree, start, called);
    for (const RoutineId routine : called) {
        if (asksIn(tree.routines[routine])) return called.size();
    }
    return 0;
}

}  // namespace

const Routine* unstartedRoutine(const Tree& tree) {
    constexpr std::size_t kMostRoutines = 100;
    if (tree.routines.size() > kMostRoutines || reachOf(tree, kMainRoutine) > 0) return nullptr;
    const Routine* widest = nullptr;
    std::size_t most = 0;
    for (RoutineId routine = kMainRoutine + 1; routine < std::ssize(tree.routines); ++routine) {
        const std::size_t reach = reachOf(tree, routine);
        if (reach == 0 || reach < most) continue;
        most = reach;
        widest = &tree.routines[routine];
    }
    return widest;
}

std::optional<Mend> startingMend(const Tree& tree) {
    const Routine* start = tree.language == Language::Java ? nullptr : unstartedRoutine(tree);
    if (start == nullptr || !start->parameters.empty()) return std::nullopt;
    const std::string call = start->name + "()";
    return Mend{tree.source + "\n" + call + "\n", start->span.start.line, "add " + call + " at the end"};
}

}  // namespace arcade
