// A nested function can only be called while the one around it is running, since it cannot be called as a
// value. So passing the shared variables by reference gives exactly a closure's meaning.

#include "language/python/resolver.h"

namespace arcade::python {

void passSharedVariables(Tree& tree, Problems& problems) {
    // By routine: each outer variable that it or its callees use, with the parameter that stands for it.
    std::vector<std::map<VariableId, VariableId>> shared(tree.routines.size());
    const auto count = static_cast<RoutineId>(tree.routines.size());

    // Each call passes each variable, so a contrived program could make the tree very large.
    constexpr int kMostUses = 200'000;
    int uses = 0;
    for (bool grew = true; grew;) {
        grew = false;
        for (RoutineId routine = count - 1; routine > kMainRoutine; routine--) {
            const auto use = [&](VariableId variable) {
                const RoutineId owner = tree.variables[variable].routine;
                if (owner == kMainRoutine || owner == routine) return;
                grew = shared[routine].emplace(variable, -1).second || grew;
            };
            changeEachExpr(tree.routines[routine], [&](const Expr& expr) {
                if (expr.kind == ExprKind::Name) use(expr.id);
                if (expr.kind != ExprKind::Call) return;
                uses += uses > kMostUses ? 0 : static_cast<int>(shared[expr.id].size());
                if (uses > kMostUses) return;
                for (const auto& entry : shared[expr.id]) use(entry.first);
            });
            if (uses > kMostUses)
                return problems.unsupported(tree.routines[routine].span,
                                            "Sharing this much between nested functions");
        }
    }

    for (RoutineId routine = 1; routine < count; routine++) {
        for (auto& [variable, parameter] : shared[routine]) {
            parameter = static_cast<VariableId>(tree.variables.size());
            tree.variables.push_back({.name = tree.variables[variable].name,
                                      .routine = routine,
                                      .span = tree.variables[variable].span,
                                      .byReference = true,
                                      .hidden = true});
            tree.routines[routine].parameters.emplace_back().variable = parameter;
        }
    }
    for (RoutineId routine = 1; routine < count; routine++) {
        const auto seenHere = [&](VariableId variable) {
            const auto found = shared[routine].find(variable);
            return found == shared[routine].end() ? variable : found->second;
        };
        changeEachExpr(tree.routines[routine], [&](Expr& expr) {
            if (expr.kind == ExprKind::Name) expr.id = seenHere(expr.id);
            if (expr.kind != ExprKind::Call || shared[expr.id].empty()) return;
            while (expr.parameters.size() < expr.operands.size()) {
                expr.parameters.push_back(static_cast<int>(expr.parameters.size()));
            }
            auto place = static_cast<int>(tree.routines[expr.id].parameters.size() - shared[expr.id].size());
            for (const auto& entry : shared[expr.id]) {
                Expr name = nameNode(tree.variables[entry.first].name, expr.span);
                name.id = seenHere(entry.first);
                add(expr, std::move(name));
                expr.parameters.push_back(place++);
            }
        });
    }
}

}  // namespace arcade::python
