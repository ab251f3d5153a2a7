// A function that is kept in a variable, a list or a dict is called by testing which one it is, so that every
// call in the tree still names its routine.

#include <algorithm>

#include "language/python/resolver.h"
#include "text/word_lists.h"

namespace arcade::python {

// Only those at the left margin are kept, since a nested one needs the variables around it.
void Resolver::findKeptFunctions() {
    bool callsValue = false;
    std::set<const Expr*> callees;
    for (RoutineId id = 0; id < std::ssize(tree_.routines); id++) {
        const auto note = [&](const Expr& expr) {
            if (isBuiltin(expr, kCall)) callees.insert(expr.operands.data());
            const Meaning* meaning = expr.kind == ExprKind::Name ? scopes_.find(id, expr.text) : nullptr;
            if (callees.erase(&expr) > 0) {
                callsValue |=
                    meaning ? meaning->variable >= 0 : expr.kind == ExprKind::Index || isBuiltin(expr, kCall);
            } else if (meaning && meaning->routine >= 0 && meaning->owner == kMainRoutine) {
                keptFunctions_.insert(meaning->routine);
            }
        };
        forEachStmt(tree_.routines[id].body, [&](const Stmt& stmt) { forEachExpr(stmt, note); });
    }
    // A value holds only the name.
    std::erase_if(keptFunctions_, [&](RoutineId id) {
        return !callsValue || std::ranges::count(tree_.routines, tree_.routines[id].name, &Routine::name) > 1;
    });
}

void Resolver::valueCall(Expr& expr, Expr&& callee) {
    // Each choice has its own copy of the arguments, which may hold such calls in turn.
    constexpr int kMostChoices = 2000;
    constexpr std::size_t kMostAtOnce = 20;
    const auto isPlain = [](const Expr& operand) {
        return !isBuiltin(operand, kKeyword) && !isBuiltin(operand, kStar) && !isBuiltin(operand, kStars);
    };
    const std::size_t given = expr.operands.size();
    std::vector<Expr> choices;
    for (const RoutineId id : keptFunctions_) {
        const std::vector<Parameter>& parameters = tree_.routines[id].parameters;
        const bool fits =
            given == parameters.size() || (given < parameters.size() && parameters[given].defaultValue);
        const bool isNamed = callee.kind == ExprKind::Name && callee.text == tree_.routines[id].name &&
                             scopes_.find(routine_, callee.text) == scopes_.find(kMainRoutine, callee.text);
        if (!(isNamed || (fits && std::ranges::all_of(expr.operands, isPlain))) ||
            choices.size() == kMostAtOnce || ++choicesMade_ > kMostChoices)
            continue;
        Expr test = builtinNode("isFunction", expr.span, keep(callee));
        add(test, textNode(quoted(tree_.routines[id].name), expr.span));
        Expr call = expr;
        routineCall(call, id);
        choices.push_back(node(ExprKind::Conditional, expr.span, std::move(test), std::move(call)));
    }

    expr.text = "call";
    addFirst(expr, std::move(callee));
    for (Expr& operand : expr.operands) {
        if (isBuiltin(operand, kKeyword)) replace(operand, std::move(operand.operands[1]));
    }
    expression(expr);
    for (; !choices.empty(); choices.pop_back()) {
        add(choices.back(), std::move(expr));
        expr = std::move(choices.back());
    }
}

}  // namespace arcade::python
