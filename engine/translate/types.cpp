#include "translate/types.h"

#include "language/builtins.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "translate/usage.h"

namespace arcade::translation {
namespace {

// Each pass carries a type at least one assignment further. Real programs need about five.
constexpr int kMostPasses = 40;

Type arrayPart(Type type) {
    return type.may(kArray) ? type.cell().array(static_cast<int>(type.bits & kGrowable)) : Type{};
}
Type characters(Type type) {
    return {(type.bits | type.innermost().bits) & kAnyCharacter};
}
Type asNumber(Type type) {
    return {type.may(kAnswer) ? std::uint64_t{kNumber} : type.bits & kNumber};
}
Type itemOf(Type sequence) {
    return sequence.cell() | (sequence.may(kString) ? Type{kPlainText} | characters(sequence) : Type{});
}

}  // namespace

Type arithmeticType(Operator op, Type left, Type right, const Expr& rightExpr) {
    const Type first = asNumber(left);
    const Type second = asNumber(right);
    Type result;
    if (first.may(kInteger) && second.may(kInteger)) {
        const bool mayBeReal =
            op == Operator::Divide || (op == Operator::Power && integerLiteral(rightExpr).value_or(-1) < 0);
        result.bits |= mayBeReal ? kNumber : kInteger;
    }
    if (first.may(kNumber) && second.may(kNumber) && (first | second).may(kReal)) result.bits |= kReal;

    const Type both = left | right;
    if (op == Operator::Add && both.may(kString)) {
        const bool typed = both.may(kAnswer) && first.may(kNumber) && second.may(kNumber);
        // Until both sides have a type, it is too soon to tell.
        const bool marked = typed || left.kinds() == 0 || right.kinds() == 0;
        result = result | Type{marked ? kText : kPlainText} | characters(both);
    }
    // An answer that spells no number spells none when it is repeated, so it may as well still be an answer.
    if (op == Operator::Multiply && both.may(kString)) {
        result = result | Type{both.bits & (kString | kUnmarked)} | characters(both);
    }
    const bool joins = op == Operator::Add && left.may(kArray) && right.may(kArray);
    if (joins || (op == Operator::Multiply && both.may(kArray)))
        result = result | both.cell().array(kGrowable);
    return result;
}

Types::Types(const Tree& tree, bool answersAreText)
    : tree_(tree),
      answersAreText_(answersAreText),
      variables_(tree.variables.size()),
      results_(tree.routines.size()) {
    for (std::size_t id = 0; id < tree.routines.size(); id++) {
        if (completes(tree.routines[id].body)) results_[id] = {kNone};
    }
    for (int pass = 0; pass < kMostPasses && changed_; pass++) {
        changed_ = false;
        for (RoutineId id = 0; id < static_cast<RoutineId>(tree.routines.size()); id++) {
            forEachStmt(tree.routines[id].body, [&](const Stmt& stmt) { visit(stmt, id); });
        }
    }
}

Type Types::of(const Expr& expr) const {
    const auto found = expressions_.find(&expr);
    return found != expressions_.end() ? found->second : Type{};
}

void Types::widen(Type& type, Type more) {
    changed_ = changed_ || (more.bits & ~type.bits) != 0;
    type = type | more;
}

void Types::visit(const Stmt& stmt, RoutineId routine) {
    for (const Expr& value : stmt.values) infer(value);
    for (const Expr& target : stmt.targets) infer(target);
    for (const Clause& clause : stmt.clauses) {
        for (const Expr& value : clause.values) infer(value);
    }
    if (stmt.kind == StmtKind::Assign && stmt.op != Operator::None) {
        give(stmt.targets[0],
             arithmeticType(stmt.op, of(stmt.targets[0]), of(stmt.values[0]), stmt.values[0]));
        if (stmt.op == Operator::Add) share(stmt.values[0], of(stmt.targets[0]));
    } else if (stmt.kind == StmtKind::Assign) {
        assign(stmt.targets[0], stmt.values[0]);
    } else if (stmt.kind == StmtKind::For) {
        give(stmt.targets[0], {kInteger});
    } else if (stmt.kind == StmtKind::ForEach) {
        give(stmt.targets[0], itemOf(of(stmt.values[0])));
        if (of(stmt.targets[0]).may(kArray)) share(stmt.values[0], arrayPart(of(stmt.targets[0])).array());
    } else if (stmt.kind == StmtKind::Return) {
        widen(results_[routine], stmt.values.empty() ? Type{kNone} : of(stmt.values[0]));
        if (!stmt.values.empty()) share(stmt.values[0], results_[routine]);
    }
}

void Types::assign(const Expr& target, const Expr& value) {
    if (isListOrTuple(target) && isListOrTuple(value) && target.operands.size() == value.operands.size()) {
        for (std::size_t i = 0; i < target.operands.size(); i++)
            assign(target.operands[i], value.operands[i]);
        return;
    }
    give(target, of(value));
    share(value, of(target));
}

void Types::give(const Expr& place, Type type) {
    if (place.kind == ExprKind::Name) {
        widen(variables_[place.id], type);
    } else if (place.kind == ExprKind::Index) {
        give(place.operands[0], type.array());
    } else if (isListOrTuple(place)) {
        for (const Expr& part : place.operands) give(part, type.cell());
    }
}

// Makes whatever an array came from have the type of where it is going.
void Types::share(const Expr& expr, Type type) {
    type = arrayPart(type);
    if (!type.may(kArray) || !of(expr).may(kArray)) return;
    widen(expressions_[&expr], type);
    if (expr.kind == ExprKind::Name) {
        widen(variables_[expr.id], type);
    } else if (expr.kind == ExprKind::Call) {
        widen(results_[expr.id], type);
    } else if (expr.kind == ExprKind::Index || isBuiltin(expr, "choice")) {
        share(expr.operands[0], type.array());
    } else if (isListOrTuple(expr)) {
        for (const Expr& item : expr.operands) share(item, type.cell());
    } else {
        for (const Expr& operand : expr.operands) share(operand, type.cell().array());
    }
}

Type Types::infer(const Expr& expr) {
    const std::vector<Expr>& operands = expr.operands;
    Type all;
    for (const Expr& operand : operands) all = all | infer(operand);

    Type type;
    switch (expr.kind) {
        case ExprKind::None: type = {kNone}; break;
        case ExprKind::Boolean:
        case ExprKind::Comprehension:
        case ExprKind::Chain: type = {kBoolean}; break;
        case ExprKind::Integer: type = {kInteger}; break;
        case ExprKind::Real: type = {kReal}; break;
        case ExprKind::Text:
            type = {kPlainText};
            for (std::size_t offset = 0; offset < expr.text.size();) {
                if (utf8::next(expr.text, offset) > 0xFFFF) type.bits |= kAnyCharacter;
            }
            break;
        case ExprKind::Name: type = variables_[expr.id]; break;
        case ExprKind::List:
        case ExprKind::Tuple: type = all.array(); break;
        case ExprKind::Unary: type = expr.op == Operator::Not ? Type{kBoolean} : asNumber(all); break;
        case ExprKind::Binary:
            type = expr.op > Operator::Power
                       ? Type{kBoolean}
                       : arithmeticType(expr.op, of(operands[0]), of(operands[1]), operands[1]);
            break;
        case ExprKind::Index: type = itemOf(of(operands[0])); break;
        case ExprKind::Call: type = inferCall(expr); break;
        case ExprKind::Builtin: type = inferBuiltin(expr); break;
        case ExprKind::Generate: give(operands[0], itemOf(of(operands[1]))); break;
        case ExprKind::Assign:
        case ExprKind::New:
        case ExprKind::Field:
        case ExprKind::Method:
        case ExprKind::Conditional: break;  // Pseudocode has none, or they are refused sooner.
    }
    Type& known = expressions_[&expr];
    widen(known, type);
    if (!operands.empty() && expr.kind != ExprKind::Index) share(expr, known);
    return known;
}

Type Types::inferCall(const Expr& expr) {
    for (std::size_t i = 0; i < expr.operands.size(); i++) {
        const Expr& argument = expr.operands[i];
        const VariableId parameter = parameterOf(tree_, expr, i);
        widen(variables_[parameter], of(argument));
        share(argument, variables_[parameter]);
        if (tree_.variables[parameter].byReference) give(argument, variables_[parameter]);
    }
    return results_[expr.id];
}

Type Types::inferBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const Type first = expr.operands.empty() ? Type{} : of(expr.operands[0]);
    Type all;
    for (const Expr& operand : expr.operands) all = all | of(operand);

    const Gives gives = factsOf(name)->gives;
    if (gives == Gives::Integer || (name == "round" && expr.operands.size() == 1)) return {kInteger};
    if (gives == Gives::Real) return {kReal};
    if (gives == Gives::Boolean) return {kBoolean};
    if (isAmong(name, "str fstring fixed substring left right")) return Type{kPlainText} | characters(all);
    if (isAmong(name, "upper lower strip"))
        return Type{first.bits & (kString | kAnyCharacter)} | (first.may(kText) ? Type{kPlainText} : Type{});
    if (isAmong(name, "round abs")) return asNumber(first);
    if (isAmong(name, "min max")) return expr.operands.size() == 1 ? first.cell() : all;
    if (name == "input") return answersAreText_ ? Type{kPlainText} : Type{kAnswer | kAnyCharacter};
    if (name == "chr") return {kPlainText | kAnyCharacter};
    if (name == "random") return arithmeticType(Operator::Subtract, first, of(expr.operands[1]), expr);
    if (name == "choice") return itemOf(first);
    // The sum of no reals is the integer 0.
    if (name == "sum")
        return asNumber(first.cell()) |
               (first.may(kGrowable) || first.cell().kinds() == 0 ? Type{kInteger} : Type{});
    if (name == "range") return Type{kInteger}.array(kGrowable);
    if (name == "sorted") return first.cell().array(kGrowable);
    if (name == "array") {
        Type array;
        for (std::size_t i = 0; i < expr.operands.size(); i++) array = array.array();
        return array;
    }
    if (name == "append") {
        give(expr.operands[0], of(expr.operands[1]).array(kGrowable));
        share(expr.operands[1], first.cell());
    }
    return {kNone};
}

}  // namespace arcade::translation
