#include "design/number_inputs.h"

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "text/word_lists.h"
#include "translate/types.h"
#include "translate/usage.h"

namespace arcade::design {
namespace {

using translation::kAnswer;
using translation::kArray;
using translation::kNumber;
using translation::kReal;
using translation::kText;

enum Use : std::uint8_t { kAsText = 1, kAsNumber = 2, kWithReal = 4, kAsCount = 8 };
constexpr int kAsWhole = kAsNumber | kAsCount;

// Carries each use of a value back to the inputs that it may have come from.
class InputUses {
public:
    explicit InputUses(const Tree& tree)
        : tree_(tree), types_(tree), variables_(tree.variables.size()), results_(tree.routines.size()) {
        // Each pass carries a use at least one assignment further.
        constexpr int kMostPasses = 40;
        for (int pass = 0; pass < kMostPasses && std::exchange(changed_, false); ++pass) {
            conversions_.clear();
            for (std::size_t id = 0; id < tree.routines.size(); ++id)
                forEachStmt(tree.routines[id].body, [&](const Stmt& stmt) { visit(stmt, results_[id]); });
        }
    }

    std::string converted() const {
        std::map<int, std::string> insertions;
        for (const auto& [expr, uses] : conversions_) {
            if ((uses & (kAsNumber | kAsText)) != kAsNumber) continue;
            insertions[expr->span.start.offset] +=
                (uses & (kWithReal | kAsCount)) == kWithReal ? "float(" : "int(";
            insertions[expr->span.end.offset].insert(0, ")");
        }
        std::string text = tree_.source;
        for (auto at = insertions.rbegin(); at != insertions.rend(); ++at) text.insert(at->first, at->second);
        return text;
    }

private:
    static bool isSum(const Expr& expr) {
        return (expr.kind == ExprKind::Binary && expr.op <= Operator::Power) || expr.op == Operator::Negate;
    }

    void note(int& known, int uses) {
        changed_ = changed_ || (uses & ~known) != 0;
        known |= uses;
    }

    // What being kept in a variable asks of a value. One that is ever text keeps it as text.
    static int keeping(int uses) { return (uses & kAsText) != 0 ? kAsText : uses; }

    // What an expression asks of a value that is compared with it, or added to it.
    int natureOf(const Expr& expr) const {
        const translation::Type type = types_.of(expr).innermost();
        if (type.only(kText)) return kAsText;
        const VariableId variable = rootVariable(expr);
        int nature = variable >= 0 ? variables_[variable] & ~kAsCount : 0;
        if (type.only(kNumber)) nature |= kAsNumber | (type.only(kReal) ? kWithReal : 0);
        if (isSum(expr)) {
            for (const Expr& operand : expr.operands) nature |= natureOf(operand);
        }
        return (nature & kAsNumber) != 0 ? nature & ~kAsText : nature;
    }

    void use(const Expr& expr, int uses) {
        const VariableId variable = rootVariable(expr);
        if (variable >= 0) {
            note(variables_[variable], uses);
            if ((variables_[variable] & kAsText) != 0 && types_.of(expr).may(kAnswer))
                conversions_[&expr] |= uses | (variables_[variable] & (kWithReal | kAsCount));
        } else if (isBuiltin(expr, "input")) {
            conversions_[&expr] |= uses;
        } else if (expr.kind == ExprKind::Call) {
            note(results_[expr.id], uses);
        } else if (types_.of(expr).may(kAnswer) && isAmong(expr.text, "upper lower strip")) {
            conversions_[&expr] |= uses;
        } else if ((isSum(expr) && !types_.of(expr).only(kText)) || isListOrTuple(expr) ||
                   (expr.kind == ExprKind::Builtin && isAmong(expr.text, "min max abs sum choice sorted"))) {
            for (const Expr& operand : expr.operands) use(operand, uses);
        }
    }

    // Two answers that are added or ordered are numbers, unless one is known to be text.
    void meet(Operator op, const Expr& left, const Expr& right) {
        const int both = natureOf(left) | natureOf(right);
        const bool joins = types_.of(left).only(kText) || types_.of(right).only(kText);
        const bool equates = op == Operator::Equal || op == Operator::NotEqual || op >= Operator::In;
        int uses = kAsNumber | (both & kWithReal);
        if (op == Operator::Quotient || op == Operator::Remainder) {
            uses = kAsWhole;
        } else if (op == Operator::Multiply && (joins || (types_.of(left) | types_.of(right)).may(kArray))) {
            return use(types_.of(left).may(kAnswer) ? left : right, kAsWhole);
        } else if (op == Operator::Add || op >= Operator::Equal) {
            if (joins && op == Operator::Add) return;
            if (joins || (both & (kAsText | kAsNumber)) == kAsText) uses = kAsText;
            if (equates && !joins && both == 0) return;
        }
        use(left, uses);
        use(right, uses);
    }

    void store(VariableId variable, const Expr& value) {
        if (variable < 0) return;
        if (!types_.of(value).innermost().may(kAnswer)) note(variables_[variable], natureOf(value));
        use(value, keeping(variables_[variable]));
    }

    void visit(const Stmt& stmt, int result) {
        forEachExpr(stmt, [&](const Expr& expr) { visit(expr); });
        if (stmt.kind == StmtKind::Assign && stmt.op != Operator::None) {
            meet(stmt.op, stmt.targets[0], stmt.values[0]);
            conversions_.erase(stmt.targets.data());
        } else if (stmt.kind == StmtKind::ForEach && !types_.of(stmt.values[0]).may(kArray)) {
            use(stmt.values[0], kAsText);
        } else if (stmt.kind == StmtKind::Assign || stmt.kind == StmtKind::ForEach) {
            store(rootVariable(stmt.targets[0]), stmt.values[0]);
        } else if (stmt.kind == StmtKind::Switch) {
            for (const Clause& clause : stmt.clauses) {
                for (const Expr& value : clause.values) meet(Operator::Equal, stmt.values[0], value);
            }
        } else if (stmt.kind == StmtKind::For) {
            for (const Expr& bound : stmt.values) use(bound, kAsWhole);
        } else if (stmt.kind == StmtKind::Return && !stmt.values.empty()) {
            use(stmt.values[0], keeping(result));
        }
    }

    void visit(const Expr& expr) {
        const std::vector<Expr>& parts = expr.operands;
        if (expr.kind == ExprKind::Binary && expr.op <= Operator::NotIn) meet(expr.op, parts[0], parts[1]);
        for (std::size_t at = 0; at < expr.comparisons.size(); ++at)
            meet(expr.comparisons[at], parts[at], parts[at + 1]);
        if (expr.op == Operator::Negate) use(parts[0], kAsNumber);
        if (expr.kind == ExprKind::Index) {
            if (types_.of(parts[0]).may(kAnswer)) use(parts[0], kAsText);
            use(parts[1], kAsWhole);
        }
        for (std::size_t at = 0; at < parts.size(); ++at) {
            if (expr.kind == ExprKind::Call) store(translation::parameterOf(tree_, expr, at), parts[at]);
            if (expr.kind == ExprKind::Builtin) use(parts[at], useBy(expr, at));
        }
        if (isBuiltin(expr, "append")) store(rootVariable(parts[0]), parts[1]);
    }

    int useBy(const Expr& builtin, std::size_t operand) const {
        const std::string& name = builtin.text;
        if (isAmong(name, "random randrange range array chr")) return kAsWhole;
        if (isAmong(name, "round fixed")) return operand == 0 ? kAsNumber | kWithReal : kAsWhole;
        if (isAmong(name, "abs min max sum")) return kAsNumber;
        if (isAmong(name, "substring left right")) return operand == 0 ? kAsText : kAsWhole;
        const bool onText =
            types_.of(builtin.operands[0]).may(kAnswer) && !isAmong(name, "print input str fstring");
        return onText ? kAsText : 0;
    }

    const Tree& tree_;
    const translation::Types types_;
    std::vector<int> variables_;  // Their Uses. An array's are those of its cells.
    std::vector<int> results_;
    std::map<const Expr*, int> conversions_;
    bool changed_ = true;
};

}  // namespace

std::string withNumberInputs(const Tree& tree) {
    return InputUses(tree).converted();
}

}  // namespace arcade::design
