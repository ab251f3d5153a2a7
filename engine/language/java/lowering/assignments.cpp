#include <algorithm>

#include "language/java/lowering/lowering.h"

namespace arcade::java {
namespace {

bool isSamePlace(const Expr& left, const Expr& right) {
    return left.kind == right.kind && left.id == right.id && left.span == right.span;
}

}  // namespace

// A variable, a field or an array's cell that is about to be given a value.
Typed Lowering::target(const Node& node, bool reads) {
    const Slot* local = node.form == Form::Name ? localNamed(node.text) : nullptr;
    Typed place = local != nullptr && !reads ? Typed{nameOf(local->id, node.span), local->type} : value(node);
    if (problems_.any()) return {};
    place.constant.reset();
    place.neverNull = false;
    const Expr& holder =
        node.form != Form::Index && place.expr.kind == ExprKind::Index ? place.expr.operands[0] : place.expr;
    const bool isVariable = (node.form == Form::Name || node.form == Form::Member) &&
                            (holder.kind == ExprKind::Name || holder.kind == ExprKind::Field);
    if (!isVariable && node.form != Form::Index) {
        problems_.mistake(node.span, {"Only a variable can be given a value, and this is not one."},
                          {node.form == Form::Call && node.text == "get"
                               ? "To change a list use .set(…), and to change a map .put(…)."
                               : "To compare two values, write ==."});
        return {};
    }

    bool isFinal = local != nullptr && local->isFinal;
    for (const auto& [info, slot] : fields_) {
        if (!isVariable || slot.id != holder.id || !slot.isFinal) continue;
        const bool setsUp = info->owner == now_.owner &&
                            (info->isStatic() ? now_.method == nullptr
                                              : now_.method != nullptr && now_.method->isConstructor());
        isFinal = !setsUp || !info->syntax->declaration.parts[0].isMissing();
    }
    if (isFinal)
        problems_.mistake(node.span, {node.text, " is final, so it cannot be changed."},
                          {"Take final off where it is declared."});
    return place;
}

Typed Lowering::assign(const Node& node) {
    assignment_ = node.text == "=" ? &node : nullptr;
    Typed place = target(node.parts[0], node.text != "=");
    assignment_ = nullptr;
    if (node.text != "=")
        return updated(std::move(place), node.text.substr(0, node.text.size() - 1), value(node.parts[1]),
                       node.span);
    Expr given = valueFor(node.parts[1], place.type);
    if (place.expr.kind == ExprKind::Name) now_.flow.unset.erase(place.expr.id);
    return {with(java::node(ExprKind::Assign, node.span), std::move(place.expr), std::move(given)),
            place.type};
}

Typed Lowering::increment(const Node& node, bool valueIsUsed) {
    Typed place = target(node.parts[0], true);
    if (!unboxed(place.type).isNumeric()) {
        problems_.mistake(node.span,
                          {node.text, " works on a number, but this is ", described(place.type), "."});
        return {};
    }
    const Typed one{integerLiteral(1, node.span), {"int"}, integerLiteral(1, node.span)};
    const std::string_view op = node.text.substr(1);
    const Type type = unboxed(place.type);
    if (!valueIsUsed || node.form == Form::Prefix) return updated(std::move(place), op, one, node.span);
    // The old value of a whole number is the new one with the step undone.
    if (type.isIntegral())
        return asPrimitive(
            arithmetic(op == "+" ? "-" : "+", updated(std::move(place), op, one, node.span), one, node.span),
            type);
    Typed again{keptOnce(place.expr), place.type};
    Expr both = with(java::node(ExprKind::List, node.span), std::move(place.expr),
                     updated(std::move(again), op, one, node.span).expr);
    return {with(java::node(ExprKind::Index, node.span), std::move(both), integerLiteral(0, node.span)),
            place.type};
}

// `target op= operand`, which hides a cast back to the target's type.
Typed Lowering::updated(Typed target, std::string_view op, Typed operand, const Span& span) {
    if (problems_.any()) return {};
    Typed old{keptOnce(target.expr), target.type};
    Typed result = binary(op, std::move(old), std::move(operand), span);
    const bool casts = target.type.isNumeric() && result.type.isNumeric();
    result = casts ? asPrimitive(std::move(result), target.type) : assigned(std::move(result), target.type);
    return {with(node(ExprKind::Assign, span), std::move(target.expr), std::move(result.expr)), target.type};
}

// Makes a place keep the parts of itself that must be worked out only once, and gives a way to reach it
// again.
Expr Lowering::keptOnce(Expr& place) {
    Expr again = place;
    if (!hasEffects(place)) return again;
    for (std::size_t i = 0; i < place.operands.size(); i++) {
        again.operands[i] = hiddenVariable("part");
        place.operands[i] =
            with(node(ExprKind::Assign, place.span), again.operands[i], std::move(place.operands[i]));
    }
    return again;
}

Stmt asStatement(Expr expr, const Span& span) {
    if (expr.kind == ExprKind::Binary && isBuiltin(expr.operands[0], "append"))
        expr = Expr(std::move(expr.operands[0]));
    if (isBuiltin(expr, "nextLine")) expr.text = "skipLine";
    if (expr.kind != ExprKind::Assign) return evaluation(std::move(expr), span);

    Expr& place = expr.operands[0];
    Expr& given = expr.operands[1];
    const bool updates = given.kind == ExprKind::Binary && given.op <= Operator::Remainder &&
                         isSamePlace(given.operands[0], place);
    Stmt stmt = assignment(std::move(place), std::move(updates ? given.operands[1] : given), span);
    if (updates) {
        stmt.op = given.op;
        stmt.wraps = given.wraps;
    }
    return stmt;
}

}  // namespace arcade::java
