#include "translate/java/magnitudes.h"

#include <algorithm>
#include <cmath>

#include "language/limits.h"
#include "translate/usage.h"

namespace arcade::translation {
namespace {

// What is still growing after this many passes is taken to grow for ever.
constexpr int kPatientPasses = 8;
constexpr int kMostMagnitudePasses = 40;
constexpr double kUnknown = HUGE_VAL;

}  // namespace

Magnitudes::Magnitudes(const Tree& tree, bool trusting)
    : tree_(tree), trusting_(trusting), variables_(tree.variables.size()), results_(tree.routines.size()) {
    for (; changed_ && pass_ < kMostMagnitudePasses; pass_++) {
        changed_ = false;
        for (RoutineId id = 0; id < static_cast<RoutineId>(tree.routines.size()); id++) {
            forEachStmt(tree.routines[id].body, [&](const Stmt& stmt) { visit(stmt, id); });
        }
    }
    if (!changed_) return;
    std::fill(variables_.begin(), variables_.end(), kUnknown);
    std::fill(results_.begin(), results_.end(), kUnknown);
}

void Magnitudes::raise(double& known, double magnitude) {
    if (magnitude <= known) return;
    known = pass_ < kPatientPasses ? magnitude : kUnknown;
    changed_ = true;
}

void Magnitudes::give(const Expr& target, double magnitude) {
    if (target.kind == ExprKind::Name) raise(variables_[target.id], magnitude);
    if (!isListOrTuple(target)) return;
    for (const Expr& part : target.operands) give(part, kUnknown);
}

void Magnitudes::visit(const Stmt& stmt, RoutineId routine) {
    if (stmt.kind == StmtKind::Assign) {
        const double value = of(stmt.values[0]);
        const Expr& target = stmt.targets[0];
        give(target, stmt.op == Operator::None ? value : combined(stmt.op, of(target), value));
    } else if (stmt.kind == StmtKind::For) {
        const double stride = stmt.values.size() > 2 ? of(stmt.values[2]) : 1;
        give(stmt.targets[0], std::max(of(stmt.values[0]), of(stmt.values[1])) + stride);
    } else if (stmt.kind == StmtKind::ForEach) {
        give(stmt.targets[0], isBuiltin(stmt.values[0], "range") ? of(stmt.values[0]) : kUnknown);
    } else if (stmt.kind == StmtKind::Return && !stmt.values.empty()) {
        raise(results_[routine], of(stmt.values[0]));
    }
    forEachExpr(stmt, [&](const Expr& expr) {
        if (expr.kind == ExprKind::Generate) give(expr.operands[0], kUnknown);
        if (expr.kind != ExprKind::Call) return;
        for (std::size_t i = 0; i < expr.operands.size(); i++) {
            const VariableId parameter = parameterOf(tree_, expr, i);
            raise(variables_[parameter], of(expr.operands[i]));
            if (tree_.variables[parameter].byReference) give(expr.operands[i], variables_[parameter]);
        }
    });
}

double Magnitudes::combined(Operator op, double left, double right) {
    if (op == Operator::Add || op == Operator::Subtract) return left + right;
    if (op == Operator::Multiply) return left == 0 || right == 0 ? 0 : left * right;
    return op == Operator::Remainder ? right : op == Operator::Quotient ? left : kUnknown;
}

double Magnitudes::of(const Expr& expr) const {
    const bool fromOutside = expr.kind == ExprKind::Builtin || expr.kind == ExprKind::Index;
    const bool small =
        expr.kind == ExprKind::Integer && fitsInt(std::fabs(static_cast<double>(expr.integer)));
    if (trusting_ && (fromOutside || small)) return 0;
    switch (expr.kind) {
        case ExprKind::Integer: return std::fabs(static_cast<double>(expr.integer));
        case ExprKind::Name: return variables_[expr.id];
        case ExprKind::Unary: return of(expr.operands[0]);
        case ExprKind::Binary: return combined(expr.op, of(expr.operands[0]), of(expr.operands[1]));
        case ExprKind::Call: return results_[expr.id];
        case ExprKind::Builtin: return ofBuiltin(expr);
        default: return kUnknown;
    }
}

double Magnitudes::ofBuiltin(const Expr& expr) const {
    const std::string& name = expr.text;
    if (name == "length" || name == "count" || name == "index" || name == "asc") return 2 * kMaxListLength;
    if (name != "random" && name != "randrange" && name != "range" && name != "abs" && name != "min" &&
        name != "max")
        return kUnknown;
    if (expr.operands.size() == 1 && (name == "min" || name == "max")) return kUnknown;
    double largest = 0;
    for (const Expr& operand : expr.operands) largest = std::max(largest, of(operand));
    return largest;
}

}  // namespace arcade::translation
