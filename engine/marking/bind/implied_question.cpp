#include "marking/bind/implied_question.h"

#include <set>

#include "explore/rewriting.h"
#include "language/reach.h"

namespace arcade::marking {

std::optional<ImpliedQuestion> withImpliedQuestion(const Tree& tree) {
    auto asking = std::make_shared<Tree>(tree);
    int offset = -1;
    bool mayAsk = false;
    const auto ask = [&](Stmt& loop) {
        if (offset >= 0 || (loop.kind != StmtKind::While && loop.kind != StmtKind::DoUntil)) return;
        std::set<RoutineId> seen[2];
        if ((!mayAsk && reaches(tree, {loop}, BuiltinFacts::kAsks, seen[0])) ||
            !reaches(tree, loop.body, BuiltinFacts::kDraws, seen[1])) {
            return;
        }
        offset = loop.span.start.offset;
        Stmt question{.kind = StmtKind::Evaluate, .span = loop.span, .implied = true};
        question.values.push_back({.kind = ExprKind::Builtin, .span = loop.span, .text = "input"});
        question.values[0].operands.push_back({.kind = ExprKind::Text, .span = loop.span});
        loop.body.insert(loop.body.begin(), std::move(question));
    };
    for (Routine& routine : asking->routines) editStmts(routine.body, ask);
    mayAsk = true;
    for (Routine& routine : asking->routines) editStmts(routine.body, ask);
    if (offset < 0) return std::nullopt;
    numberNodes(*asking);
    return ImpliedQuestion{std::move(asking), offset};
}

}  // namespace arcade::marking
