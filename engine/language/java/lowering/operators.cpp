#include <algorithm>

#include "language/java/lowering/lowering.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

Operator operatorFor(std::string_view op) {
    constexpr std::pair<std::string_view, Operator> kOperators[] = {
        {"+", Operator::Add},       {"-", Operator::Subtract},     {"*", Operator::Multiply},
        {"/", Operator::Divide},    {"%", Operator::Remainder},    {"==", Operator::Equal},
        {"!=", Operator::NotEqual}, {"<", Operator::Less},         {"<=", Operator::LessEqual},
        {">", Operator::Greater},   {">=", Operator::GreaterEqual}};
    for (const auto& [written, meaning] : kOperators) {
        if (written == op) return meaning;
    }
    return Operator::None;
}

// Java needs the value of a constant for a case, a narrowing assignment and a loop that never ends.
std::optional<std::int64_t> folded(std::string_view op, std::int64_t left, std::int64_t right) {
    const auto first = static_cast<std::uint64_t>(left);
    const auto second = static_cast<std::uint64_t>(right);
    switch (operatorFor(op)) {
        case Operator::Add: return first + second;
        case Operator::Subtract: return first - second;
        case Operator::Multiply: return first * second;
        case Operator::Divide: return right == 0 || right == -1 ? std::nullopt : std::optional(left / right);
        case Operator::Remainder:
            return right == 0 || right == -1 ? std::nullopt : std::optional(left % right);
        case Operator::Equal: return left == right;
        case Operator::NotEqual: return left != right;
        case Operator::Less: return left < right;
        case Operator::LessEqual: return left <= right;
        case Operator::Greater: return left > right;
        case Operator::GreaterEqual: return left >= right;
        default: return std::nullopt;
    }
}

// Whether it makes no difference if this is left out.
bool isInert(const Expr& expr) {
    const bool compares = expr.op >= Operator::Equal;
    return (isLiteral(expr) || expr.kind == ExprKind::Name || compares) &&
           std::ranges::all_of(expr.operands, isInert);
}

std::string constantText(const Expr& literal) {
    if (literal.kind == ExprKind::Boolean) return literal.integer != 0 ? "true" : "false";
    return literal.kind == ExprKind::Text ? literal.text : std::to_string(literal.integer);
}

}  // namespace

Typed Lowering::prefix(const Node& node) {
    const Node& written = node.parts[0];
    if (node.text == "++" || node.text == "--") return increment(node, true);
    if (node.text == "-" && written.form == Form::Number && !written.bracketed) return number(written, true);
    if (node.text == "!") {
        Test opposite = test(node);
        now_.flow = std::move(opposite.whenTrue);
        now_.flow.join(opposite.whenFalse);
        return std::move(opposite.value);
    }
    Typed operand = value(written);
    const Type type = promoted(unboxed(operand.type), {"int"});
    if (!unboxed(operand.type).isNumeric() || (node.text == "~" && type.isReal())) {
        problems_.mistake(
            node.span, {node.text, " cannot be put in front of ", described(operand.type), "."},
            {operand.type.is("String") ? "Look for a + too many, or a missing value before it." : ""});
        return {};
    }
    operand = converted(std::move(operand), type);
    if (node.text == "+") return operand;
    if (node.text == "~")
        return arithmetic("-", {integerLiteral(-1, node.span), type, integerLiteral(-1, node.span)},
                          std::move(operand), node.span);
    Typed result{with(java::node(ExprKind::Unary, node.span, Operator::Negate), std::move(operand.expr)),
                 type};
    result.expr.wraps = type.is("int");
    if (operand.constant && operand.constant->integer > INT32_MIN)
        result.constant = integerLiteral(-operand.constant->integer, node.span);
    return result;
}

Typed Lowering::binary(std::string_view op, Typed left, Typed right, const Span& span) {
    if (problems_.any()) return {};
    const Type first = unboxed(left.type);
    const Type second = unboxed(right.type);
    if (op == "+" && (first.is("String") || second.is("String")))
        return joinedText(std::move(left), std::move(right), span);
    if (op == "==" || op == "!=") return equality(op, std::move(left), std::move(right), span);
    if (first.is("boolean") && second.is("boolean") && isAmong(op, "& | ^")) {
        Expr one = converted(std::move(left), first).expr;
        Expr other = converted(std::move(right), first).expr;
        if (op != "^" && !isInert(other))
            return {applied(op == "&" ? "all" : "any",
                            with(node(ExprKind::List, span), std::move(one), std::move(other))),
                    first};
        return {binaryNode(op == "^"   ? Operator::NotEqual
                           : op == "&" ? Operator::And
                                       : Operator::Or,
                           std::move(one), std::move(other), span),
                first};
    }
    const bool needsWhole = operatorFor(op) == Operator::None;
    if (needsWhole ? first.isIntegral() && second.isIntegral() : first.isNumeric() && second.isNumeric())
        return arithmetic(op, std::move(left), std::move(right), span);

    const bool orders = isAmong(op, "< <= > >=");
    const bool hasText = first.is("String") || second.is("String");
    problems_.mistake(
        span, {op, " cannot be used between ", described(left.type), " and ", described(right.type), "."},
        {orders && first.is("boolean") ? "Write two comparisons, as in low < x && x < high."
         : orders && first == second   ? "To put texts in order, use .compareTo(…)."
         : hasText && op == "*"
             ? "To repeat a text, use .repeat(…). To make a number of it, use Integer.parseInt(…)."
         : hasText && op == "-" ? "If this sum is part of a longer text, put it in brackets."
         : hasText              ? "To make a number of a text, use Integer.parseInt(…)."
                                : ""});
    return {};
}

// Any operator on two numbers.
Typed Lowering::arithmetic(std::string_view op, Typed left, Typed right, const Span& span) {
    const Operator meaning = operatorFor(op);
    const bool shifts = isAmong(op, "<< >> >>>");
    const bool compares = meaning >= Operator::Equal;
    const Type type = promoted(unboxed(left.type), shifts ? Type{"int"} : unboxed(right.type));
    // The machine orders characters as Java does, and widens a whole number that meets a real.
    const bool bothCharacters = compares && unboxed(left.type).is("char") && unboxed(right.type).is("char");
    for (Typed* side : {&left, &right}) {
        const Type own = unboxed(side->type);
        *side = converted(std::move(*side), bothCharacters     ? own
                                            : type.is("float") ? type
                                                               : promoted(own, {"int"}));
    }

    Typed result{.type = compares ? Type{"boolean"} : type};
    if (left.constant && right.constant && !bothCharacters) {
        if (const std::optional<std::int64_t> whole =
                folded(op, left.constant->integer, right.constant->integer))
            result.constant =
                compares ? booleanLiteral(*whole != 0, span)
                         : integerLiteral(type.is("int") ? static_cast<std::int32_t>(*whole) : *whole, span);
    }
    if (meaning == Operator::None) {
        result.expr = with(with(builtin("bits", span), std::move(left.expr), std::move(right.expr)),
                           textLiteral(op, span), integerLiteral(type.is("int") ? 32 : 64, span));
        return result;
    }
    // Only the least int, divided by -1, leaves the range.
    const bool staysInRange = meaning == Operator::Remainder ||
                              (meaning == Operator::Divide && right.constant && right.constant->integer > 0);
    result.expr = binaryNode(meaning == Operator::Divide && !type.isReal() ? Operator::Quotient : meaning,
                             std::move(left.expr), std::move(right.expr), span);
    result.expr.wraps = result.type.is("int") && !staysInRange;
    if (result.type.is("float")) result.expr = applied("single", std::move(result.expr));
    return result;
}

Typed Lowering::equality(std::string_view op, Typed left, Typed right, const Span& span) {
    const Type first = unboxed(left.type);
    const Type second = unboxed(right.type);
    const bool byValue = left.type.isPrimitive() || right.type.isPrimitive();
    if (byValue && first.isNumeric() && second.isNumeric())
        return arithmetic(op, std::move(left), std::move(right), span);
    if (byValue && first == second) {
        return {binaryNode(operatorFor(op), converted(std::move(left), first).expr,
                           converted(std::move(right), first).expr, span),
                first};
    }
    if (byValue && (first.is("Object") || second.is("Object")))
        problems_.unsupported(span, {op, " between an Object and a plain value"}, {"Use equals."});
    const auto isInterface = [](const Type& type) {
        return type.isPlainClass() && type.info->syntax->kind == ClassKind::Interface;
    };
    if (byValue || !(isSubtype(left.type, right.type) || isSubtype(right.type, left.type) ||
                     isInterface(first) || isInterface(second))) {
        const bool hasText = first.is("String") || second.is("String");
        problems_.mistake(
            span, {op, " cannot compare ", described(left.type), " with ", described(right.type), "."},
            {hasText && (first.is("char") || second.is("char"))
                 ? "A char is in single quotation marks and a String in double. Compare two Strings with "
                   ".equals(…)."
             : hasText ? "Compare a number with a number, or a String with a String by .equals(…)."
                       : "Make both sides the same type."});
        return {};
    }
    if (first == second && first.isPrimitive()) {
        Expr same = builtin("sameBox", left.expr.span);
        same = with(std::move(same), std::move(left.expr), std::move(right.expr));
        return {
            op == "==" ? std::move(same) : with(node(ExprKind::Unary, span, Operator::Not), std::move(same)),
            {"boolean"}};
    }
    if (first.is("String") && second.is("String")) {
        problems_.warn(span,
                       {op, " asks whether two Strings are one object, not whether they read the same."},
                       {"Write ", op == "==" ? "" : "!", "a.equals(b) in place of a ", op, " b."});
    }
    // A class is held as its name.
    const bool byName = left.type.is("Class");
    const Operator same = byName ? Operator::Equal : Operator::Is;
    const Operator other = byName ? Operator::NotEqual : Operator::IsNot;
    return {binaryNode(op == "==" ? same : other, std::move(left.expr), std::move(right.expr), span),
            {"boolean"}};
}

Typed Lowering::joinedText(Typed left, Typed right, const Span& span) {
    Typed result{.type = typeNamed("String"), .neverNull = true};
    if (left.constant && right.constant) {
        result.constant = result.expr =
            textLiteral(constantText(*left.constant) + constantText(*right.constant), span);
        return result;
    }
    // Joining must make a new String, which `==` can tell from the old.
    const bool addsNothing = right.constant && constantText(*right.constant).empty();
    Expr first = printable(std::move(left));
    result.expr = addsNothing
                      ? applied("str", std::move(first))
                      : binaryNode(Operator::Add, std::move(first), printable(std::move(right)), span);
    return result;
}

}  // namespace arcade::java
