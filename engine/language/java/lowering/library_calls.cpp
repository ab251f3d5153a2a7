// Writes out the meaning of a member of model/library.cpp. Besides `this`, parameters and built-ins, it may
// use:
//   text(x)                      x, ready to be printed as Java would
//   listed(x), listedDeeply(x)   an array's items as text
//   present(x)                   x, which must not be null
//   same(x, y)                   whether they are one object
//   ordered(x), equated(x)       x, whose items the machine must be able to put in order, or to compare
//   fresh(x)                     an array, which must be made on the spot
//   unseeded(x)                  a generator, if x is the time
//   refused()                    what the arcade cannot run
//   constants, className         of the enum through which the member was reached
//   standardInput                what System.in.read has left of its line, or null if nothing calls that
//   emptyCell                    what a new cell of the first argument holds

#include <algorithm>

#include "language/builtins.h"
#include "language/java/lowering/lowering.h"
#include "language/scaled_draw.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

// Odds can list the outcomes of `(int) (Math.random() * n + low)`. Rounding such a draw is put in that form.
std::optional<Expr> roundedDraw(const Expr& rounding, const std::function<bool(const Expr&)>& isWhole) {
    if (rounding.kind != ExprKind::Builtin || !isAmong(rounding.text, "floorReal ceilReal roundReal round"))
        return std::nullopt;
    const Expr cut = applied("int", rounding.operands[0]);
    const std::optional<ScaledDraw> draw = asScaledDraw(cut);
    if (!draw || (draw->lowest != nullptr && !isWhole(*draw->lowest))) return std::nullopt;
    const Span& span = rounding.span;
    const auto plus = [&](Expr left, Expr right) {
        return binaryNode(Operator::Add, std::move(left), std::move(right), span);
    };
    const bool nearest = rounding.text.starts_with("round");
    const Expr count =
        nearest ? binaryNode(Operator::Multiply, *draw->count, integerLiteral(2, span), span) : *draw->count;
    Expr whole =
        with(builtin("int", span), binaryNode(Operator::Multiply, builtin("fraction", span), count, span));
    if (rounding.text != "floorReal") whole = plus(std::move(whole), integerLiteral(1, span));
    if (nearest) whole = binaryNode(Operator::Quotient, std::move(whole), integerLiteral(2, span), span);
    if (draw->lowest != nullptr) whole = plus(std::move(whole), *draw->lowest);
    return rounding.text == "round" ? whole : applied("float", std::move(whole));
}

// One letter for each value of a format, since the machine cannot tell a char from a String.
char formatLetter(const Type& type) {
    const Type plain = unboxed(type);
    constexpr std::string_view kNames[] = {"boolean", "byte", "short", "char",
                                           "int",     "long", "float", "double"};
    const auto* found = std::ranges::find_if(kNames, [&](std::string_view name) { return plain.is(name); });
    return found == std::end(kNames) ? 't' : "zbscilfd"[found - kNames];
}

}  // namespace

Typed Lowering::libraryCall(const Overload& overload, const ClassInfo& owner, Typed* self,
                            std::vector<Typed> arguments, const Span& span) {
    const MethodInfo& method = *overload.method;
    if (method.isAbstract()) {
        problems_.unsupported(span, {owner.name(), "'s ", method.signature});
        return {};
    }
    for (std::size_t i = 0; i < arguments.size(); i++) {
        const Type& wanted = overload.parameterFor(i);
        Typed& given = arguments[i];
        if (!wanted.is("Object") || wanted.arguments.empty()) continue;
        const Type& other = wanted.arguments[0];
        const Type& element = other.info != nullptr && other.info->isLibrary && other.arguments.size() == 1
                                  ? other.arguments[0]
                                  : other;
        if (element.isPlainClass() && classes_.mayHaveOwn(*element.info, "equals", 1))
            problems_.unsupported(span, {method.syntax->name, " on objects that have an equals of their own"},
                                  {"Use a loop."});
        // The machine would find 1 equal to 1.0, or "a" to 'a'.
        const bool isExact =
            showsItsClass(other) && !(method.syntax->name == "equals" && unboxed(other).isNumeric());
        if (given.type.is("Object") && !other.isVariable() && !isExact)
            problems_.unsupported(span, {"a comparison of an Object with ", described(other)},
                                  {"Cast it first."});
        if (other.isVariable() || isConvertible(given.type, other) || isSubtype(other, given.type)) continue;
        problems_.warn(
            given.expr.span,
            {"This is ", described(given.type), ", which is never equal to ", described(other), "."},
            {given.type.is("char") ? "A String is in double quotation marks."
                                   : "Compare two values of the same type."});
        // A new array is equal to nothing.
        given.expr = with(node(ExprKind::List, span), std::move(given.expr));
    }

    Typed result =
        meaning(method.syntax->body, {span, self, &owner, method.syntax, arguments, overload.spreads});
    const auto isWhole = [&](const Expr& expr) {
        const Slot* local = expr.kind == ExprKind::Name ? localNamed(expr.text) : nullptr;
        const FieldInfo* field = expr.kind == ExprKind::Name ? visibleField(expr.text) : nullptr;
        if (local != nullptr) return local->id == expr.id && local->type.isIntegral();
        if (field != nullptr) return field->type.isIntegral();
        return expr.kind == ExprKind::Integer || expr.wraps;
    };
    if (std::optional<Expr> draw = roundedDraw(result.expr, isWhole)) result.expr = std::move(*draw);
    const bool givesText =
        result.expr.kind == ExprKind::Builtin && factsOf(result.expr.text)->gives == Gives::Text;
    return {std::move(result.expr), overload.result, std::nullopt, givesText};
}

Typed Lowering::meaning(const Node& node, const LibraryUse& use) {
    const Span& span = use.span;
    const auto part = [&](std::size_t place) { return meaning(node.parts[place], use).expr; };
    if (node.isWord("this")) return std::move(*use.self);
    if (node.form == Form::Call) return meaningOfCall(node, use);
    if (node.form == Form::Items)
        return {node.parts.empty() ? java::node(ExprKind::List, span)
                                   : with(java::node(ExprKind::List, span), part(0))};
    if (node.form == Form::Index) return {with(java::node(ExprKind::Index, span), part(0), part(1))};
    if (node.form == Form::Binary) {
        const Operator op = node.text == "=="  ? Operator::Equal
                            : node.text == "<" ? Operator::Less
                            : node.text == "+" ? Operator::Add
                            : node.text == "-" ? Operator::Subtract
                            : node.text == "*" ? Operator::Multiply
                                               : Operator::Divide;
        return {binaryNode(op, part(0), part(1), span)};
    }
    if (node.form != Form::Name) {
        Typed literal = unbracketed(node);
        literal.expr.span = span;
        return literal;
    }

    if (node.text == "standardInput") return {standardInput_.value_or(java::node(ExprKind::None, span))};
    if (node.text == "constants") return {enumConstants(*use.owner, span)};
    if (node.text == "className") return {textLiteral(fullName(*use.owner, '.'), span)};
    if (node.text == "emptyCell")
        return {defaultValue(use.arguments[0].type.isArray() ? use.arguments[0].type.arguments[0] : Type(),
                             span)};
    const std::vector<Node>& parameters = use.method->parameters;
    const auto place =
        static_cast<std::size_t>(std::ranges::find(parameters, node.text, &Node::text) - parameters.begin());
    if (!use.spreads || place + 1 < parameters.size()) {
        return {std::move(use.arguments[place].expr), use.arguments[place].type, std::nullopt,
                use.arguments[place].neverNull};
    }
    Typed rest{.expr = java::node(ExprKind::List, span), .neverNull = true};
    for (Typed& argument : use.arguments.subspan(place))
        rest.expr.operands.push_back(std::move(argument.expr));
    return rest;
}

Typed Lowering::meaningOfCall(const Node& node, const LibraryUse& use) {
    const Span& span = use.span;
    const std::string_view name = node.text;
    const std::string member = phrase({use.owner->name(), "'s ", use.method->name});
    Expr call = builtin(name, span);
    Typed first;
    for (const Node& argument : std::span(node.parts).subspan(1)) {
        if (argument.text == "values" && argument.form == Form::Name) {
            if (!use.spreads)
                problems_.unsupported(span, {member, " with an array of values"},
                                      {"Give the values one by one."});
            addFormatted(use.arguments.subspan(use.method->parameters.size() - 1), call);
            continue;
        }
        Typed typed = meaning(argument, use);
        call.operands.push_back(std::move(typed.expr));
        if (call.operands.size() == 1) first = {.type = typed.type, .neverNull = typed.neverNull};
    }
    if (name == "same")
        return {binaryNode(Operator::Is, std::move(call.operands[0]), std::move(call.operands[1]), span)};
    if (name == "refused") {
        problems_.unsupported(span, {"new ", use.owner->name()});
        return {};
    }
    if (!isAmong(name, "text listed listedDeeply present ordered equated unseeded fresh"))
        return {std::move(call)};

    first.expr = std::move(call.operands[0]);
    if (name == "text") return {printable(std::move(first))};
    if (name == "present") return {present(first), first.type, std::nullopt, true};
    if (name.starts_with("listed")) return {listed(std::move(first), name == "listedDeeply")};
    if (name == "fresh") {
        if (first.expr.kind != ExprKind::List && !isBuiltin(first.expr, "newArray"))
            problems_.unsupported(span, {member, " on an array that was made earlier"},
                                  {"Give it a new one, as in new String[0], and keep what it returns."});
        return first;
    }
    if (name == "unseeded") {
        bool readsClock = false;
        forEachExpr(first.expr, [&](const Expr& expr) { readsClock |= isBuiltin(expr, "clock"); });
        if (!readsClock)
            problems_.unsupported(span, {"a Random with a seed, since it makes every draw itself"},
                                  {"Write new Random()."});
        return {builtin("generator", span)};
    }
    const Type item = first.type.arguments.empty() ? Type() : first.type.arguments[0];
    const bool suits =
        unboxed(item).isPrimitive() || item.is("String") ||
        (name == "equated" && !(item.isPlainClass() && classes_.mayHaveOwn(*item.info, "equals", 1)));
    if (!suits) problems_.unsupported(span, {member, " on values of type ", spelled(item)}, {"Use a loop."});
    return first;
}

void Lowering::addFormatted(std::span<Typed> values, Expr& call) {
    const std::size_t letters = call.operands.size();
    call.operands.push_back(textLiteral("", call.span));
    for (Typed& value : values) {
        const char letter = formatLetter(value.type);
        call.operands[letters].text += letter;
        call.operands.push_back(letter == 't' ? printable(std::move(value)) : std::move(value.expr));
    }
}

}  // namespace arcade::java
