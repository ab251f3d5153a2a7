#include <algorithm>
#include <utility>

#include "language/java/lowering/lowering.h"
#include "language/spelling.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

const ClassInfo* outermost(const ClassInfo* info) {
    return info->outer != nullptr ? outermost(info->outer) : info;
}

bool isPackagePath(const Node& node) {
    return node.form == Form::Name
               ? node.text == "java" || node.text == "javax"
               : node.form == Form::Member && node.text[0] >= 'a' && isPackagePath(node.parts[0]);
}

std::vector<std::string_view> memberNames(const ClassInfo& info, bool methods) {
    std::vector<std::string_view> names;
    for (const ClassInfo* ancestor : info.lineage()) {
        for (const MethodInfo& method : ancestor->methods) {
            if (methods && !method.isConstructor()) names.push_back(method.syntax->name);
        }
        for (const FieldInfo& field : ancestor->fields) {
            if (!methods) names.push_back(field.name());
        }
    }
    return names;
}

}  // namespace

const Lowering::Slot* Lowering::localNamed(std::string_view name) const {
    const auto found = std::find_if(now_.locals.rbegin(), now_.locals.rend(),
                                    [&](const Slot& slot) { return slot.name == name; });
    return found == now_.locals.rend() ? nullptr : &*found;
}

const FieldInfo* Lowering::visibleField(std::string_view name) const {
    for (const ClassInfo* info = now_.owner; info != nullptr; info = info->outer) {
        if (const FieldInfo* found = info->fieldNamed(name)) return found;
    }
    const ClassInfo* imported = classes_.importing(name, *now_.owner);
    return imported != nullptr ? imported->fieldNamed(name) : nullptr;
}

// Null if the words before a full stop are a value, not a class.
const ClassInfo* Lowering::classNamedBy(const Node& node) {
    if (node.bracketed || (node.form != Form::Name && node.form != Form::Member)) return nullptr;
    const TypeName written{.span = node.span, .name = node.text, .qualified = node.form == Form::Member};
    if (node.form == Form::Name) {
        return localNamed(node.text) != nullptr || visibleField(node.text) != nullptr
                   ? nullptr
                   : classes_.find(written, *now_.owner);
    }
    if (isPackagePath(node.parts[0]) && localNamed("java") == nullptr) {
        const ClassInfo* info = library().named(node.text);
        if (info == nullptr && !isPackagePath(node)) classes_.reportUnknown(written, *now_.owner);
        return info;
    }
    if (node.text == "Entry" && classNamedBy(node.parts[0]) == library().named("Map"))
        return library().named("Entry");
    const ClassInfo* nested = classes_.named(node.text);
    return nested != nullptr && nested->outer != nullptr && nested->outer == classNamedBy(node.parts[0])
               ? nested
               : nullptr;
}

Typed Lowering::name(const Node& node) {
    if (const Slot* local = localNamed(node.text)) {
        if (now_.flow.unset.contains(local->id)) {
            problems_.mistake(
                node.span, {node.text, " may have no value yet when this line runs."},
                {"Give it one where it is declared, as in ", spelled(local->type), " ", node.text, " = ",
                 local->type.is("char")      ? "' '"
                 : local->type.isNumeric()   ? "0"
                 : local->type.is("String")  ? "\"\""
                 : local->type.isPrimitive() ? "false"
                                             : "null",
                 ";"});
        }
        return {nameOf(local->id, node.span), local->type, local->constant, local->neverNull};
    }
    if (const FieldInfo* info = visibleField(node.text)) return field(*info, std::nullopt, node.span);
    reportUnknownName(node);
    return {};
}

Typed Lowering::member(const Node& node) {
    const ClassInfo* named = classNamedBy(node.parts[0]);
    std::optional<Typed> object = named != nullptr ? std::nullopt : std::optional(receiver(node.parts[0]));
    const Type type = object ? object->type : named->type();
    if (type.isArray() && node.text == "length") return {applied("length", std::move(object->expr)), {"int"}};
    const FieldInfo* info = type.info != nullptr ? type.info->fieldNamed(node.text) : nullptr;
    if (info == nullptr) {
        reportUnknownMember(node, type);
        return {};
    }
    if (!object && !info->isStatic()) {
        problems_.mistake(node.span,
                          {"Each ", type.name, " has a ", node.text, " of its own, so the class has none."},
                          {"Use an object's, or make ", node.text, " static."});
    }
    return field(*info, std::move(object), node.span);
}

Typed Lowering::field(const FieldInfo& info, std::optional<Typed> object, const Span& span) {
    const ClassInfo& owner = *info.owner;
    checkAccess(owner, info.syntax->modifiers, info.name(), span);
    if (info.isStatic() && object && hasEffects(object->expr))
        problems_.unsupported(span, {"a static field of what a call gives"},
                              {"Write ", owner.name(), ".", info.name(), "."});
    if (info.isEnumConstant()) return {textLiteral(info.name(), span), info.type, std::nullopt, true};
    if (owner.isLibrary) {
        Typed typed{meaning(info.syntax->declaration.parts[0], {span}).expr, info.type, std::nullopt, true};
        if (info.type.isIntegral()) typed.constant = typed.expr;
        return typed;
    }

    const Slot& slot = fields_[&info];
    Typed typed{nameOf(slot.id, span), slot.type, object ? std::nullopt : slot.constant, slot.neverNull};
    if (info.isStatic()) return typed;
    if (!object) object = self(owner, info.name(), span);
    if (owner.type().isEnum()) {
        Expr place = with(builtin("index", span), enumConstants(owner, span), present(std::move(*object)));
        typed.expr = with(node(ExprKind::Index, span), std::move(typed.expr), std::move(place));
    } else {
        typed.expr.kind = ExprKind::Field;
        typed.expr.operands.push_back(std::move(object->expr));
    }
    return typed;
}

// The object that a member of `owner` belongs to, where none is written.
Typed Lowering::self(const ClassInfo& owner, std::string_view member, const Span& span) {
    const bool isOuter = !now_.owner->inherits(&owner);
    if (now_.self < 0 || (isOuter && now_.owner->syntax->modifiers.isStatic)) {
        const std::string_view here = now_.method != nullptr ? now_.method->syntax->name : "this";
        if (isAmong(member, "this super"))
            problems_.mistake(span, {here, " is static, so it has no ", member, "."},
                              {"Use the class's name, or an object of it."});
        problems_.mistake(span, {member, " belongs to an object, but ", here, " is static and has none."},
                          {"Make ", member, " static too, or make an object with new ", owner.name(),
                           "() and use that one's."});
        return {};
    }
    if (isOuter)
        problems_.unsupported(span, {"an inner class that uses its outer object's ", member},
                              {"Pass it to the constructor instead."});
    return {nameOf(now_.self, span), now_.owner->type(), std::nullopt, true};
}

Expr Lowering::nameOf(VariableId id, const Span& span) const {
    return {.kind = ExprKind::Name, .span = span, .id = id, .text = tree_.variables[id].name};
}

Expr Lowering::enumConstants(const ClassInfo& info, const Span& span) const {
    Expr constants = node(ExprKind::List, span);
    for (const FieldInfo& field : info.fields) {
        if (field.isEnumConstant()) constants.operands.push_back(textLiteral(field.name(), span));
    }
    return constants;
}

void Lowering::checkAccess(const ClassInfo& owner, const Modifiers& modifiers, std::string_view member,
                           const Span& span) {
    if (!modifiers.isPrivate || outermost(&owner) == outermost(now_.owner)) return;
    problems_.mistake(span, {member, " is private, so only ", owner.name(), " can use it."},
                      {"Go through a public method of ", owner.name(), ", or take private off."});
}

// Empty unless the name is being given a value, whose type it should then have.
std::string Lowering::howToDeclare(const Node& node) {
    const Node* assignment = std::exchange(assignment_, nullptr);
    if (assignment == nullptr || assignment->parts.data() != &node) {
        // Examples and hints use these names, and leave out the line that makes the object.
        if (isAmong(node.text, "random rand"))
            return phrase({"Make it first, with the line Random ", node.text, " = new Random();"});
        if (isAmong(node.text, "keyboard scanner"))
            return phrase({"Make it first, with the line Scanner ", node.text, " = new Scanner(System.in);"});
        return {};
    }
    const Type type = value(assignment->parts[1]).type;
    if (problems_.any() || type.is("null")) return {};
    return phrase({"A new variable needs its type in front, as in ", spelled(type), " ", node.text, " = …;"});
}

void Lowering::reportUnknownName(const Node& node) {
    const bool isCall = node.form == Form::Call;
    std::vector<std::string_view> names;
    for (const ClassInfo* info = now_.owner; info != nullptr; info = info->outer)
        std::ranges::copy(memberNames(*info, isCall), std::back_inserter(names));
    for (const Slot& local : now_.locals) {
        if (!isCall) names.push_back(local.name);
    }
    if (!isCall) names.insert(names.end(), {"true", "false", "null", "System"});
    std::string advice = didYouMean(node.text, names);
    for (const Import& line : syntax_.imports) {
        if (line.isStatic && (line.name == node.text || (line.name == "*" && advice.empty())))
            return problems_.unsupported(node.span, {line.from, ".", node.text});
    }
    const bool isMember = isAmong(node.text, "hashCode clone wait notify");
    if (isCall && isMember) return problems_.unsupported(node.span, {node.text, "()"});
    if (isCall) {
        if (isAmong(node.text, "print println printf"))
            advice = phrase({"Write System.out.", node.text, "."});
        return problems_.mistake(
            node.span, {"There is no method called ", node.text, " in ", now_.owner->name(), "."},
            {advice.empty() ? "If it is another class's, put that class or its object in front." : advice});
    }
    if (classes_.named(node.text) != nullptr || library().named(node.text) != nullptr)
        return problems_.mistake(node.span, {node.text, " is a class, not a value."},
                                 {"Use a variable that holds one."});
    const bool declaredElsewhere = std::ranges::count(tree_.variables, node.text, &Variable::name) > 0;
    if (const std::string how = howToDeclare(node); !how.empty()) advice += (advice.empty() ? "" : " ") + how;
    problems_.mistake(
        node.span, {"There is no variable called ", node.text, " here."},
        {declaredElsewhere ? "A variable lasts only until the } of the block that declares it. Declare it "
                             "further out, or pass it in."
         : advice.empty()  ? "Declare it first, with its type, such as int or String, and a value. If it is "
                             "text, put it in quotation marks."
                           : advice});
}

void Lowering::reportUnknownMember(const Node& node, const Type& type) {
    const bool isCall = node.form == Form::Call;
    const std::string what = phrase({node.text, isCall ? "()" : ""});
    const auto refuse = [&](Wording advice) {
        problems_.mistake(node.span, {"There is no ", what, " in ", described(type), "."}, advice);
    };
    if (isCall && isAmong(node.text, "hashCode clone") && type.isReference())
        return problems_.unsupported(node.span, {what});
    if (type.isArray())
        return refuse({isAmong(node.text, "length size") ? "Write .length, with no brackets."
                                                         : "An array has only .length and [ ]."});
    if (type.info == nullptr)
        return refuse(
            {node.text == "equals" ? "Compare it with ==." : "Only objects have methods and fields."});

    const std::vector<std::string_view> names = memberNames(*type.info, isCall);
    if (std::ranges::count(memberNames(*type.info, !isCall), node.text) > 0)
        return refuse({isCall ? "Leave out the ( )." : "Put ( ) after it."});
    if (isAmong(node.text, "length size") &&
        std::ranges::count(names, node.text == "size" ? "length" : "size") > 0)
        return refuse({"Write .", node.text == "size" ? "length()." : "size()."});
    if (!type.info->isLibrary && !isThrowable(type)) return refuse({didYouMean(node.text, names)});
    constexpr std::string_view kLookAlikes =
        "setErr setIn asin acos atan sinh cosh tanh log1p nextUp hasNextByte";
    const std::string_view meant = isAmong(node.text, kLookAlikes) ? "" : surelyMeant(node.text, names);
    if (!meant.empty()) return refuse({"Did you mean ", meant, "? Capital letters matter."});
    problems_.unsupported(
        node.span, {type.name, "'s ", what},
        {"Check its spelling. If Java does have it, do this part another way to run it here."});
}

}  // namespace arcade::java
