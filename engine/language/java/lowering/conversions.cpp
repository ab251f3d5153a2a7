#include <algorithm>

#include "language/java/lowering/lowering.h"
#include "language/scaled_draw.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

int bitsIn(const Type& type) {
    return type.is("byte") ? 8 : type.isAny("short char") ? 16 : type.is("int") ? 32 : 64;
}

Expr literalFor(std::int64_t whole, const Type& type, const Span& span) {
    if (type.is("float")) return realLiteral(static_cast<float>(whole), span);
    if (type.is("double")) return realLiteral(static_cast<double>(whole), span);
    const int spare = 64 - bitsIn(type);
    if (!type.is("char"))
        return integerLiteral(static_cast<std::int64_t>(static_cast<std::uint64_t>(whole) << spare) >> spare,
                              span);
    Expr character = textLiteral("", span);
    utf8::append(character.text, whole & 0xFFFF);
    return character;
}

Expr convertedNumber(Expr number, const Type& from, const Type& to) {
    const Span span = number.span;
    if (from.is("char")) number = applied("asc", std::move(number));
    if (to.is("float") && number.kind == ExprKind::Real)
        return realLiteral(static_cast<float>(number.real), span);
    if (to.isReal())
        return from.is("float") ? number : applied(to.is("float") ? "single" : "float", std::move(number));
    if (from.isReal()) {
        // `(int) Math.random()` is a draw with one outcome.
        if (isBuiltin(number, "fraction"))
            number = binaryNode(Operator::Multiply, std::move(number), integerLiteral(1, span), span);
        const bool wasWhole = isBuiltin(number, "float") && asScaledDraw(number.operands[0]);
        number = wasWhole ? Expr(std::move(number.operands[0]))
                          : applied(to.is("long") ? "trunc" : "int", std::move(number));
    }
    if (to.is("char")) return applied("chr", std::move(number));
    const bool narrows = from.isReal() ? bitsIn(to) < 32 : !isSubtype(from, to);
    return narrows ? with(applied("narrow", std::move(number)), integerLiteral(bitsIn(to), span)) : number;
}

// How Java names an array's type when it prints one.
std::string codeFor(const Type& type) {
    if (type.isArray()) return "[" + codeFor(type.arguments[0]);
    if (type.isPrimitive())
        return type.is("long") ? "J" : type.is("boolean") ? "Z" : utf8::upper(type.name.substr(0, 1));
    return type.info != nullptr ? "L" + fullName(*type.info, '$') + ";" : "";
}

}  // namespace

Typed asPrimitive(Typed number, const Type& type) {
    if (number.type == type) return number;
    Typed result{.type = type};
    if (number.constant) {
        std::size_t start = 0;
        const std::int64_t whole =
            number.type.is("char") ? utf8::next(number.constant->text, start) : number.constant->integer;
        const bool isHalfCharacter = type.is("char") && (whole & 0xF800) == 0xD800;
        const Expr literal = literalFor(whole, type, number.expr.span);
        if (!type.isReal() && !isHalfCharacter) result.constant = literal;
        if (isLiteral(number.expr) && !isHalfCharacter) return {literal, type, result.constant};
    }
    result.expr = convertedNumber(std::move(number.expr), number.type, type);
    return result;
}

Typed Lowering::assigned(Typed value, const Type& type) {
    if (problems_.any()) return {};
    const Type plain = unboxed(type);
    if (value.constant && value.type.isAny("int char short") && plain.isAny("byte short char")) {
        Typed narrowed = asPrimitive(value, plain);
        if (narrowed.constant &&
            asPrimitive(narrowed, {"int"}).constant->integer == asPrimitive(value, {"int"}).constant->integer)
            value = std::move(narrowed);
    }
    if (!isConvertible(value.type, type)) reportMismatch(value, type);
    return converted(std::move(value), type);
}

// What is kept as an Object must show its class to the machine, which cannot tell a char from a String.
void Lowering::checkKeptAs(const Typed& value, const Type& type) {
    const auto holdsObjects = [](const Type& holder) {
        return holder.arguments.size() == 1 && holder.arguments[0].is("Object");
    };
    const Type& from = value.type;
    bool suits = true;
    if (type.is("Object")) {
        suits = showsItsClass(from);
    } else if (from.arguments.size() == 1 && type.arguments.size() == 1 &&
               holdsObjects(from) != holdsObjects(type)) {
        const Type& item = (holdsObjects(from) ? type : from).arguments[0];
        suits = !from.isArray() && (item.isVariable() || showsItsClass(item));
    }
    if (!suits)
        problems_.unsupported(value.expr.span, {described(from), " that is kept as ", described(type)},
                              {"Give the variable the value's own type."});
}

// The conversion is known to be allowed.
Typed Lowering::converted(Typed value, const Type& type) {
    if (problems_.any()) return {};
    if (type.isPrimitive()) {
        const Type plain = unboxed(value.type);
        if (plain != value.type) value = {present(value), plain};
        return asPrimitive(std::move(value), type);
    }
    checkKeptAs(value, type);
    if (value.type.inferred && value.type.info != nullptr)
        classes_.checkKeys({value.type.name, value.type.info, type.arguments}, value.expr.span);
    if (!type.is("String")) value.constant.reset();
    value.neverNull |= value.type.isPrimitive();
    value.type = type;
    return value;
}

// Java throws where it uses what a null refers to.
Expr Lowering::present(Typed value) const {
    return value.neverNull ? std::move(value.expr) : applied("present", std::move(value.expr));
}

// Something that the machine prints as Java prints the value. Most values can be left as they are.
Expr Lowering::printable(Typed value) {
    const Type& type = value.type;
    const Span span = value.expr.span;
    if (unboxed(type).is("float")) return applied("singleText", std::move(value.expr));
    if (type.isArray())
        return with(applied("arrayText", std::move(value.expr)), textLiteral(codeFor(type), span));
    if (type.info == nullptr || isThrowable(type) || (type.is("Object") && type.inferred))
        return std::move(value.expr);

    if (type.info->isLibrary && !type.is("Object")) {
        const bool isCollection = viewedAs(type, library().named("Collection")).has_value();
        const bool plainParts = std::ranges::all_of(type.arguments, [&](const Type& part) {
            return part.isVariable() || isLiteral(printable({Expr(), part}));
        });
        const bool hasText =
            type.isAny(
                "String StringBuilder StringBuffer File Path Date LocalDate LocalTime LocalDateTime") ||
            unboxed(type) != type || !type.info->syntax->typeParameters.empty();
        if (!hasText || (!plainParts && !isCollection))
            problems_.unsupported(span, {"the printing of ", described(type)}, {"Print its parts instead."});
        return plainParts || !isCollection ? std::move(value.expr) : listed(std::move(value), false);
    }
    if (!classes_.mayHaveOwn(*type.info, "toString", 0)) return std::move(value.expr);

    const Expr object = value.expr.kind == ExprKind::Name ? value.expr : hiddenVariable("object");
    Expr first = value.expr.kind == ExprKind::Name
                     ? object
                     : with(node(ExprKind::Assign, span), object, std::move(value.expr));
    const auto hasOwn = [](const ClassInfo& info) { return !info.methodFor("toString()")->owner->isLibrary; };
    const MethodInfo& method = *type.info->methodFor("toString()");
    const bool isKnown = hasOwn(*type.info) && !isOverridden(method, *type.info);
    Expr call = with({.kind = isKnown ? ExprKind::Call : ExprKind::Method,
                      .span = span,
                      .id = isKnown ? routines_[&method] : -1,
                      .text = isKnown ? "toString" : method.signature},
                     object);
    Expr test = hasOwn(*type.info)
                    ? binaryNode(Operator::IsNot, std::move(first), node(ExprKind::None, span), span)
                    : isInstance(std::move(first), hasOwn, span);
    return with(with(node(ExprKind::Conditional, span), std::move(test), std::move(call)),
                applied("str", object));
}

// The items of an array or a collection, as in [1, 2, 3].
Expr Lowering::listed(Typed items, bool deeply) {
    if (items.type.arguments.empty()) return textLiteral("null", items.expr.span);
    const Span span = items.expr.span;
    const Typed item{hiddenVariable("item"), items.type.arguments[0]};
    Expr text = deeply && item.type.isArray() ? listed(item, true) : printable(item);
    if (text.kind == ExprKind::Name) return applied("listText", std::move(items.expr));
    const Expr kept = hiddenVariable("items");
    Expr each = with(node(ExprKind::Comprehension, span), std::move(text),
                     with(node(ExprKind::Generate, span), item.expr, kept));
    Expr isNull = binaryNode(Operator::Is, with(node(ExprKind::Assign, span), kept, std::move(items.expr)),
                             node(ExprKind::None, span), span);
    return with(with(node(ExprKind::Conditional, span), std::move(isNull), textLiteral("null", span)),
                applied("listText", std::move(each)));
}

void Lowering::reportMismatch(const Typed& value, const Type& type) {
    const Type from = unboxed(value.type);
    const Type to = unboxed(type);
    const Span& span = value.expr.span;
    if (from.isNumeric() && type.isNumeric()) {
        return problems_.mistake(
            span, {"This is ", described(from), ", and part of it could be lost in ", described(to), "."},
            {to.is("float") && isLiteral(value.expr)
                 ? "Put f after the number, as in 0.2f."
                 : phrase({"Use ", described(from), " there too, or put (", to.name,
                           ") in front if losing it is what you mean."})});
    }
    std::string advice = "Change one of the two types.";
    if (to.is("boolean"))
        advice = value.expr.kind == ExprKind::Assign ? "To compare, write == and not =."
                                                     : "Write a whole comparison, as in x == 1 || x == 2.";
    if (to.is("String"))
        advice = from.is("char") ? "A String is in double quotation marks."
                                 : "To make text of it, write \"\" + in front.";
    if (from.is("String") && to.isNumeric())
        advice = to.isReal() ? "To make a number of it, use Double.parseDouble(…)."
                             : "To make a number of it, use Integer.parseInt(…).";
    if (from.is("String") && to.is("char"))
        advice = "A char is in single quotation marks. For a text's first character, use .charAt(0).";
    if (from.isArray() && isConvertible(from.arguments[0], type)) advice = "Pick one of its items with [ ].";
    if (from.isIntegral() && type.is("Double")) advice = "Write it with a point, as in 5.0.";
    problems_.mistake(
        span, {"This is ", described(value.type), ", but ", described(type), " is wanted here."}, {advice});
}

}  // namespace arcade::java
