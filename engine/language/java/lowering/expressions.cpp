#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "language/java/lowering/lowering.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

Typed constantOf(const Expr& literal, std::string_view type) {
    return {literal, typeNamed(type), literal, true};
}

bool fitsNarrower(const Typed& number, const Type& type) {
    return type.isAny("byte short char") && number.type.is("int") && number.constant &&
           asPrimitive(asPrimitive(number, type), number.type).constant.value_or(Expr()).integer ==
               number.constant->integer;
}

}  // namespace

Typed Lowering::expression(const Node& node) {
    if (problems_.any()) return {};
    Typed typed = unbracketed(node);
    typed.expr.span = node.span;
    typed.expr.bracketed = node.bracketed;
    return typed;
}

Typed Lowering::unbracketed(const Node& node) {
    switch (node.form) {
        case Form::Number: return number(node, false);
        case Form::Character: return constantOf(textLiteral(node.value, node.span), "char");
        case Form::Text: return constantOf(textLiteral(node.value, node.span), "String");
        case Form::Word: return word(node);
        case Form::Name: return name(node);
        case Form::Member: return member(node);
        case Form::Call: return call(node);
        case Form::New: return creation(node);
        case Form::NewArray:
        case Form::Items: return newArray(node);
        case Form::Index: return indexed(node);
        case Form::Prefix: return prefix(node);
        case Form::Postfix: return increment(node, true);
        case Form::Assign: return assign(node);
        case Form::Conditional: return conditional(node);
        case Form::Cast: return cast(node);
        case Form::InstanceOf: return instanceOf(node);
        case Form::Switch: return switchValue(node);
        default: break;
    }
    if (node.text != "&&" && node.text != "||") {
        Typed left = value(node.parts[0]);
        return binary(node.text, std::move(left), value(node.parts[1]), node.span);
    }
    Test both = test(node);
    now_.flow = std::move(both.whenTrue);
    now_.flow.join(both.whenFalse);
    return std::move(both.value);
}

Typed Lowering::value(const Node& node) {
    Typed typed = expression(node);
    if (typed.type.is("void")) {
        problems_.mistake(node.span, {node.text, " is void, so it gives no value to use here."},
                          {"Call it on a line of its own, or make it return a value."});
    }
    return typed;
}

// A condition, with what is known on each of its two ways out.
Lowering::Test Lowering::test(const Node& node) {
    if (node.form == Form::Prefix && node.text == "!") {
        Test inner = test(node.parts[0]);
        std::swap(inner.whenTrue, inner.whenFalse);
        inner.value.expr =
            with(java::node(ExprKind::Unary, node.span, Operator::Not), std::move(inner.value.expr));
        inner.value.expr.bracketed = node.bracketed;
        if (inner.value.constant) inner.value.constant->integer ^= 1;
        return inner;
    }
    if (node.form != Form::Binary || (node.text != "&&" && node.text != "||")) {
        Test plain{assigned(value(node), {"boolean"}), now_.flow, now_.flow};
        if (plain.value.constant)
            (plain.value.constant->integer != 0 ? plain.whenFalse : plain.whenTrue).unset.clear();
        return plain;
    }
    const bool isAnd = node.text == "&&";
    Test left = test(node.parts[0]);
    now_.flow = isAnd ? left.whenTrue : left.whenFalse;
    Test both = test(node.parts[1]);
    (isAnd ? both.whenFalse : both.whenTrue).join(isAnd ? left.whenFalse : left.whenTrue);
    if (!left.value.constant) both.value.constant.reset();
    if (both.value.constant && (left.value.constant->integer != 0) != isAnd)
        both.value.constant = left.value.constant;
    both.value.expr = binaryNode(isAnd ? Operator::And : Operator::Or, std::move(left.value.expr),
                                 std::move(both.value.expr), node.span);
    both.value.expr.bracketed = node.bracketed;
    return both;
}

Expr Lowering::valueFor(const Node& node, const Type& type) {
    if (node.form != Form::Items || !node.type.name.empty()) return assigned(value(node), type).expr;
    Expr items = java::node(ExprKind::List, node.span);
    if (!type.isArray()) {
        problems_.mistake(node.span,
                          {"Items in { } make an array, but ", described(type), " is wanted here."},
                          {"Put [] after the type."});
        return items;
    }
    for (const Node& part : node.parts) items.operands.push_back(valueFor(part, type.arguments[0]));
    return items;
}

Typed Lowering::number(const Node& node, bool negative) {
    std::string digits = utf8::lower(node.text);
    std::erase(digits, '_');
    const int base = digits.starts_with("0x")   ? 16
                     : digits.starts_with("0b") ? 2
                     : digits.starts_with('0')  ? 8
                                                : 10;
    const auto drop = [&](char suffix) { return digits.ends_with(suffix) && (digits.pop_back(), true); };
    const auto refuse = [&](Wording message, Wording advice) {
        problems_.mistake(node.span, message, advice);
        return Typed();
    };
    if (base != 16 && digits.find_first_of(".efd") != std::string::npos) {
        const bool isFloat = drop('f');
        if (!isFloat) drop('d');
        std::optional<double> real = parseReal(digits);
        if (real && isFloat) real = std::strtof(digits.c_str(), nullptr);
        if (real && std::isinf(*real))
            return refuse({node.text, " is too large for a ", isFloat ? "float." : "double."}, {});
        if (real) return {realLiteral(negative ? -*real : *real, node.span), {isFloat ? "float" : "double"}};
    }

    const bool isLong = drop('l');
    const char* end = digits.data() + digits.size();
    std::uint64_t size = 0;
    const auto read = std::from_chars(digits.data() + (base == 16 || base == 2 ? 2 : 0), end, size, base);
    if (read.ptr != end || read.ec == std::errc::invalid_argument) {
        return refuse({quoted(node.text), " is not a number that Java can read."},
                      {base == 8 ? "Take the 0 off the front."
                                 : "A name cannot start with a digit, and multiplying needs *."});
    }
    const std::uint64_t all = isLong ? UINT64_MAX : UINT32_MAX;
    if (read.ec != std::errc() || size > (base == 10 ? all / 2 + (negative ? 1 : 0) : all))
        return refuse({node.text, " is too large for ", isLong ? "a long." : "an int."},
                      {isLong ? "" : "Put L after it to make it a long."});
    if (negative) size = 0 - size;
    const std::int64_t whole = isLong ? static_cast<std::int64_t>(size) : static_cast<std::int32_t>(size);
    return constantOf(integerLiteral(whole, node.span), isLong ? "long" : "int");
}

Typed Lowering::word(const Node& node) {
    if (node.text == "null") return {java::node(ExprKind::None, node.span), {"null"}};
    if (node.text == "true" || node.text == "false")
        return constantOf(booleanLiteral(node.text == "true", node.span), "boolean");
    Typed object = self(*now_.owner, node.text, node.span);
    if (node.text == "super") object.type = now_.owner->supertypes[0];
    return object;
}

Typed Lowering::indexed(const Node& node) {
    Typed array = value(node.parts[0]);
    if (!array.type.isArray()) {
        problems_.mistake(node.span, {"[ ] picks from an array, but this is ", described(array.type), "."},
                          {array.type.is("String")        ? "Use .charAt(…)."
                           : array.type.arguments.empty() ? ""
                                                          : "Use .get(…)."});
        return {};
    }
    return {
        with(java::node(ExprKind::Index, node.span), std::move(array.expr), valueFor(node.parts[1], {"int"})),
        array.type.arguments[0]};
}

Typed Lowering::newArray(const Node& node) {
    Typed made{.type = classes_.resolve(node.type, *now_.owner), .neverNull = true};
    if (problems_.any()) return {};
    if (node.form == Form::Items) {
        made.expr = java::node(ExprKind::List, node.span);
        for (const Node& part : node.parts)
            made.expr.operands.push_back(valueFor(part, made.type.arguments[0]));
        return made;
    }
    const Type* cell = &made.type;
    for (std::size_t i = 0; i < node.parts.size(); i++) cell = cell->arguments.data();
    made.expr = with(builtin("newArray", node.span), defaultValue(*cell, node.span));
    for (const Node& size : node.parts) made.expr.operands.push_back(valueFor(size, {"int"}));
    return made;
}

Typed Lowering::conditional(const Node& node) {
    Test condition = test(node.parts[0]);
    now_.flow = std::move(condition.whenTrue);
    Typed first = value(node.parts[1]);
    const Flow afterFirst = std::exchange(now_.flow, std::move(condition.whenFalse));
    Typed second = value(node.parts[2]);
    now_.flow.join(afterFirst);
    return either(std::move(condition.value.expr), std::move(first), std::move(second), node.span);
}

// A side with no type throws.
Typed Lowering::either(Expr condition, Typed first, Typed second, const Span& span) {
    if (first.type.name.empty()) first.type = second.type;
    if (second.type.name.empty()) second.type = first.type;
    const Type left = unboxed(first.type);
    const Type right = unboxed(second.type);
    Typed result{.type = first.type, .neverNull = first.neverNull && second.neverNull};
    if (first.type == second.type) {
        result.type.inferred &= second.type.inferred;
    } else if (left == right || fitsNarrower(second, left) || (left.is("short") && right.is("byte"))) {
        result.type = left;
    } else if (left.isNumeric() && right.isNumeric()) {
        result.type = fitsNarrower(first, right) || (left.is("byte") && right.is("short"))
                          ? right
                          : promoted(left, right);
    } else {
        result.type = commonSupertype(boxed(left), boxed(right));
    }
    // Values with nothing in common can still be printed.
    const bool onlyPrints = result.type.is("Object") && (first.type != second.type || result.type.inferred);
    result.type.inferred |= onlyPrints;
    result.expr = with(node(ExprKind::Conditional, span), std::move(condition));
    for (Typed* side : {&first, &second})
        result.expr.operands.push_back(onlyPrints ? printable(std::move(*side))
                                                  : converted(std::move(*side), result.type).expr);
    return result;
}

Typed Lowering::cast(const Node& node) {
    const Type type = classes_.resolve(node.type, *now_.owner);
    Typed operand = value(node.parts[0]);
    if (problems_.any()) return {};
    if ((type.isNumeric() && operand.type.isNumeric()) || isConvertible(operand.type, type))
        return converted(std::move(operand), type);
    const Type wanted = operand.type.is("Object") ? boxed(type) : type;
    const bool mayBe =
        isSubtype(wanted, operand.type) || (operand.type.isPlainClass() && type.isPlainClass() &&
                                            (type.info->syntax->kind == ClassKind::Interface ||
                                             operand.type.info->syntax->kind == ClassKind::Interface));
    if (!mayBe) {
        reportMismatch(operand, type);
    } else if (!showsItsClass(type) || !showsItsClass(operand.type)) {
        problems_.unsupported(node.span, {"a cast from ", spelled(operand.type), " to ", spelled(type)});
    }
    if (problems_.any()) return {};
    Expr checked = isInstance(
        std::move(operand.expr), [&](const ClassInfo& info) { return info.inherits(type.info); }, node.span);
    checked.text = "cast";
    checked.operands.insert(
        checked.operands.begin() + 1,
        textLiteral(type.isPlainClass() ? std::string(type.name) : fullName(*wanted.info, '.'), node.span));
    return converted({std::move(checked), wanted}, type);
}

Typed Lowering::instanceOf(const Node& node) {
    Typed operand = value(node.parts[0]);
    const Type type = classes_.resolve(node.type, *now_.owner);
    if (!type.isPlainClass() || !(operand.type.isPlainClass() || operand.type.is("Object"))) {
        problems_.unsupported(node.span, {"instanceof, except between a program's own classes"});
        return {};
    }
    if (!node.text.empty()) {
        const VariableId id = declare(node, type).id;
        now_.locals.back().mayBeDeclaredAgain = true;
        operand.expr =
            with(java::node(ExprKind::Assign, node.span), nameOf(id, node.span), std::move(operand.expr));
    }
    return {isInstance(
                std::move(operand.expr), [&](const ClassInfo& info) { return info.inherits(type.info); },
                node.span),
            {"boolean"}};
}

Expr Lowering::isInstance(Expr object, const std::function<bool(const ClassInfo&)>& counts,
                          const Span& span) {
    Expr test = with(builtin("isOfClass", span), std::move(object));
    for (const ClassInfo& info : classes_.all()) {
        if (info.type().isPlainClass() && calledNames_.contains(info.name()) && counts(info))
            test.operands.push_back(integerLiteral(classIdOf(info), span));
    }
    return test;
}

}  // namespace arcade::java
