#include "language/objects.h"

#include "language/builtins.h"
#include "language/whole_tree.h"

namespace arcade {

bool givesNewObject(const Tree& tree, const Expr& call) {
    return call.kind == ExprKind::Call && !call.operands.empty() && call.operands[0].kind == ExprKind::New &&
           tree.routines[call.id].owner >= 0 && !tree.routines[call.id].returnsValue;
}

std::vector<bool> findFieldsOfSeveral(const Tree& tree) {
    std::vector<bool> ofOne(tree.variables.size());
    std::vector<bool> ofSeveral(tree.variables.size());
    const auto note = [&](const Expr& expr) {
        if (expr.kind != ExprKind::New || tree.classes[expr.id].kind == Class::Kind::Enumeration) return;
        for (const VariableId field : tree.classes[expr.id].fields) {
            ofSeveral[field] = ofOne[field];
            ofOne[field] = true;
        }
    };
    if (!tree.classes.empty()) forEachExprIn(tree, note);
    return ofSeveral;
}

bool usesFiles(const Tree& tree) {
    bool uses = false;
    const auto note = [&](const Expr& expr) { uses = uses || hasTrait(expr, BuiltinFacts::kUsesFiles); };
    for (const Routine& routine : tree.routines) {
        for (const Parameter& parameter : routine.parameters) {
            if (parameter.defaultValue) forEachExpr(*parameter.defaultValue, note);
        }
        forEachStmt(routine.body, [&](const Stmt& stmt) { forEachExpr(stmt, note); });
    }
    return uses;
}

bool isSelf(const Tree& tree, VariableId variable) {
    const Routine& routine = tree.routines[tree.variables[variable].routine];
    return routine.owner >= 0 && !routine.parameters.empty() && routine.parameters[0].variable == variable;
}

}  // namespace arcade
