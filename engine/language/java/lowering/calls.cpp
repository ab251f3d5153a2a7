#include <algorithm>

#include "language/java/lowering/lowering.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

std::vector<Type> typesOf(std::span<const Typed> arguments) {
    std::vector<Type> types;
    for (const Typed& argument : arguments) types.push_back(argument.type);
    return types;
}

std::string inBrackets(const std::vector<Type>& types) {
    std::vector<std::string> names;
    for (const Type& type : types) names.push_back(spelled(type));
    return "(" + joined(names) + ")";
}

}  // namespace

Typed Lowering::call(const Node& node) {
    const Node& written = node.parts[0];
    if (written.isMissing() && isAmong(node.text, "this super")) {
        problems_.mistake(node.span, {node.text, "(…) can only be a constructor's first statement."});
        return {};
    }
    const ClassInfo* named = written.isMissing() ? now_.owner : classNamedBy(written);
    if (written.isMissing()) {
        while (named != nullptr && methodsNamed(*named, node.text).empty()) named = named->outer;
        if (named == nullptr) named = classes_.importing(node.text, *now_.owner);
        if (named == nullptr) reportUnknownName(node);
    }
    std::optional<Typed> object = named != nullptr ? std::nullopt : std::optional(receiver(written));
    const Type type = object ? object->type : named->type();
    if (type.isArray() && node.text == "clone" && node.parts.size() == 1)
        return {applied("copy", std::move(object->expr)), type};
    const ClassInfo* owner = type.isArray() ? library().named("Object") : type.info;
    const std::vector<const MethodInfo*> candidates =
        owner != nullptr ? methodsNamed(*owner, node.text) : std::vector<const MethodInfo*>();
    if (candidates.empty()) reportUnknownMember(node, type);

    std::vector<Typed> arguments = argumentsOf(std::span(node.parts).subspan(1));
    const Overload overload = choose(candidates, type, arguments, node.span);
    if (overload.method == nullptr) return {};
    const MethodInfo& method = *overload.method;
    if (method.isStatic() && object && hasEffects(object->expr)) {
        problems_.unsupported(node.span, {"a static method of what a call gives"},
                              {"Write ", method.owner->name(), ".", node.text, "."});
    } else if (!method.isStatic() && written.isMissing()) {
        object = self(*named, phrase({node.text, "()"}), node.span);
    } else if (!method.isStatic() && !object) {
        problems_.mistake(
            node.span, {node.text, "() is not static, so it needs an object, not the class ", type.name, "."},
            {"Call it on a variable that holds ", described(type), ", made with new."});
    }
    if (problems_.any()) return {};

    const bool isSuper = written.isWord("super");
    if (method.owner->isLibrary) {
        if (isSuper && node.text == "toString")
            return {applied("str", std::move(object->expr)), overload.result};
        if (method.owner->type().is("Object") && node.text == "equals" && !isSuper &&
            classes_.mayHaveOwn(*owner, "equals", 1) && (type.is("Object") || isOverridden(method, *owner)))
            problems_.unsupported(node.span, {"equals on ", described(type),
                                              ", when only some of its kinds have one of their own"});
        // It may hold a String or a number.
        if (type.is("Object") && node.text == "equals" && !isSuper) {
            const auto alone = [&](Expr item) {
                return with(java::node(ExprKind::List, node.span), std::move(item));
            };
            return {with(builtin("sameItems", node.span), alone(present(std::move(*object))),
                         alone(std::move(arguments[0].expr))),
                    overload.result};
        }
        return libraryCall(overload, *owner, object ? &*object : nullptr, std::move(arguments), node.span);
    }
    const bool dispatches = !method.isStatic() && !isSuper && isOverridden(method, *owner);
    if (!dispatches && method.isAbstract())
        problems_.mistake(node.span, {node.text, " is abstract in ", method.owner->name(),
                                      ", so there is nothing to call."});
    std::optional<Expr> first =
        method.isStatic() ? std::nullopt
                          : std::optional(dispatches ? std::move(object->expr) : present(std::move(*object)));
    return {routineCall(overload, std::move(first), std::move(arguments), dispatches, node.span),
            overload.result};
}

// What stands before a full stop, where that is no class that is known. A capital letter suggests that it is
// one.
Typed Lowering::receiver(const Node& node) {
    const bool isUnknown =
        node.form == Form::Name && localNamed(node.text) == nullptr && visibleField(node.text) == nullptr;
    if (isUnknown && node.text[0] >= 'A' && node.text[0] <= 'Z') {
        std::vector<std::string_view> names;
        for (const Variable& variable : tree_.variables) names.push_back(variable.name);
        if (surelyMeant(node.text, names).empty())
            classes_.reportUnknown({.span = node.span, .name = node.text}, *now_.owner);
    }
    return value(node);
}

std::vector<Typed> Lowering::argumentsOf(std::span<const Node> nodes) {
    std::vector<Typed> arguments;
    for (const Node& node : nodes) arguments.push_back(value(node));
    return arguments;
}

// Picks the method, and converts the arguments to what it takes.
Overload Lowering::choose(const std::vector<const MethodInfo*>& candidates, const Type& receiver,
                          std::vector<Typed>& arguments, const Span& span) {
    if (problems_.any()) return {};
    const Overload overload = chooseOverload(candidates, receiver, typesOf(arguments));
    if (overload.ambiguous) {
        problems_.mistake(span,
                          {"More than one ", candidates[0]->syntax->name, " could take ",
                           inBrackets(typesOf(arguments)), "."},
                          {"Give values of exactly the types that one of them takes."});
    }
    if (overload.method == nullptr) {
        reportMisfit(candidates, receiver, arguments, span);
        return {};
    }
    const MethodInfo& method = *overload.method;
    checkAccess(*method.owner, method.syntax->modifiers, method.syntax->name, span);
    for (const Type& exception : method.throws) mayThrow(exception, span);
    for (std::size_t i = 0; i < arguments.size(); i++) {
        // The library is told what it is really given.
        const Type& wanted = overload.parameterFor(i);
        if (!method.owner->isLibrary || wanted.isPrimitive()) {
            arguments[i] = converted(std::move(arguments[i]), wanted);
            continue;
        }
        // A parameter that is plainly an Object is only printed, unless it is compared with one.
        const Type& declared = overload.spreads && i + 1 >= method.parameters.size()
                                   ? method.parameters.back().arguments[0]
                                   : method.parameters[i];
        const bool meetsObjects =
            receiver.is("Object") || (!wanted.arguments.empty() && wanted.arguments[0].is("Object"));
        if (!declared.is("Object") || meetsObjects) checkKeptAs(arguments[i], wanted);
    }
    return problems_.any() ? Overload() : overload;
}

void Lowering::reportMisfit(const std::vector<const MethodInfo*>& candidates, const Type& receiver,
                            std::span<const Typed> arguments, const Span& span) {
    const std::vector<Type> types = typesOf(arguments);
    const MethodInfo& first = *candidates[0];
    const std::string name = phrase(
        {first.isConstructor() ? "new " : "", first.isConstructor() ? receiver.name : first.syntax->name});
    std::vector<Overload> sameCount;
    for (const MethodInfo* method : candidates) {
        if (method->parameters.size() == types.size())
            sameCount.push_back(instantiated(*method, receiver, types, false));
    }
    // The library has all of Java's overloads that take only simple values, if it has one that takes as many.
    const bool areSimple =
        std::ranges::all_of(types, [](const Type& type) { return type.isPrimitive() || type.is("String"); });
    const bool takesSimple = std::ranges::any_of(sameCount, [](const Overload& overload) {
        return std::ranges::all_of(overload.parameters, [](const Type& type) {
            return unboxed(type).isPrimitive() || type.isAny("String InputStream") || !type.is(type.name);
        });
    });
    const bool isSure = !first.owner->isLibrary || (areSimple && takesSimple) || name.starts_with("print") ||
                        (types.empty() && first.isConstructor() && receiver.is("Scanner")) ||
                        (first.owner->type().is("Scanner") && !first.isConstructor() && areSimple);
    if (!isSure)
        return problems_.unsupported(span, {name, inBrackets(types)}, {"Check the values that it is given."});
    for (std::size_t i = 0; sameCount.size() == 1 && i < types.size(); i++) {
        if (!isConvertible(types[i], sameCount[0].parameters[i]))
            reportMismatch(arguments[i], sameCount[0].parameters[i]);
    }
    std::vector<std::string> ways;
    for (const MethodInfo* method : candidates)
        ways.push_back(inBrackets(instantiated(*method, receiver, {}, false).parameters));
    problems_.mistake(
        span, {name, " cannot take ", types.empty() ? "nothing" : inBrackets(types), "."},
        {name.starts_with("print") && types.size() > 1 ? "Join the parts with +, not commas."
                                                       : phrase({"It takes ", joined(ways, " or "), "."})});
}

Expr Lowering::routineCall(const Overload& overload, std::optional<Expr> self, std::vector<Typed> arguments,
                           bool dispatches, const Span& span) {
    const MethodInfo& method = *overload.method;
    if (problems_.any()) return {};
    Expr call{.kind = dispatches ? ExprKind::Method : ExprKind::Call,
              .span = span,
              .id = dispatches ? -1 : routines_[&method],
              .text = dispatches ? method.signature : std::string(method.syntax->name)};
    if (self) call.operands.push_back(std::move(*self));
    Expr rest = node(ExprKind::List, span);
    for (std::size_t i = 0; i < arguments.size(); i++)
        (overload.spreads && i + 1 >= overload.parameters.size() ? rest : call)
            .operands.push_back(std::move(arguments[i].expr));
    return overload.spreads ? with(std::move(call), std::move(rest)) : call;
}

bool Lowering::isOverridden(const MethodInfo& method, const ClassInfo& receiver) const {
    if (method.syntax->modifiers.isPrivate) return false;
    return method.isAbstract() || std::ranges::any_of(classes_.all(), [&](const ClassInfo& info) {
               return &info != &receiver && info.inherits(&receiver) &&
                      info.methodFor(method.signature) != &method;
           });
}

}  // namespace arcade::java
