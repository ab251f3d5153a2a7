#include "language/java/model/types.h"

#include <algorithm>

#include "language/java/model/classes.h"
#include "language/java/syntax/lexer.h"
#include "text/word_lists.h"

namespace arcade::java {
namespace {

struct Box {
    std::string_view primitive;
    std::string_view wrapper;
    std::string_view widensTo;
};
constexpr Box kBoxes[] = {
    {"boolean", "Boolean", ""},
    {"byte", "Byte", "short int long float double"},
    {"short", "Short", "int long float double"},
    {"char", "Character", "int long float double"},
    {"int", "Integer", "long float double"},
    {"long", "Long", "float double"},
    {"float", "Float", "double"},
    {"double", "Double", ""},
};

const Box* boxOf(const Type& type, std::string_view Box::*side) {
    const Box* found = std::ranges::find(kBoxes, type.name, side);
    return found != std::end(kBoxes) && type.is(type.name) ? found : nullptr;
}

}  // namespace

bool Type::is(std::string_view other) const {
    return name == other && (info == nullptr || info->isLibrary);
}

bool Type::isAny(std::string_view names) const {
    return isAmong(name, names) && is(name);
}

bool Type::isPrimitive() const {
    return info == nullptr && isAmong(name, kPrimitiveTypes);
}

bool Type::isEnum() const {
    return info != nullptr && info->syntax->kind == ClassKind::Enum;
}

bool Type::isPlainClass() const {
    return info != nullptr && !info->isLibrary && !isEnum() && !isThrowable(*this);
}

std::vector<const ClassInfo*> ClassInfo::lineage() const {
    std::vector<const ClassInfo*> classes;
    for (const ClassInfo* next = this; next != nullptr; next = next->parent()) classes.push_back(next);
    for (std::size_t next = 0; next < classes.size(); next++) {
        for (const Type& supertype : classes[next]->supertypes) {
            if (std::ranges::count(classes, supertype.info) == 0) classes.push_back(supertype.info);
        }
    }
    return classes;
}

bool ClassInfo::inherits(const ClassInfo* ancestor) const {
    return this == ancestor || std::ranges::count(lineage(), ancestor) > 0;
}

const MethodInfo* ClassInfo::methodFor(std::string_view signature) const {
    const MethodInfo* found = nullptr;
    for (const ClassInfo* ancestor : lineage()) {
        for (const MethodInfo& method : ancestor->methods) {
            if (method.signature != signature || method.isConstructor()) continue;
            const bool isDefault = ancestor->syntax->kind == ClassKind::Interface && !method.isAbstract();
            if (found == nullptr ||
                (isDefault && found->owner->syntax->kind == ClassKind::Interface &&
                 ancestor->inherits(found->owner)) ||
                (isDefault && found->isAbstract() && !found->owner->inherits(ancestor)))
                found = &method;
        }
    }
    return found;
}

const FieldInfo* ClassInfo::fieldNamed(std::string_view name) const {
    for (const ClassInfo* ancestor : lineage()) {
        for (const FieldInfo& field : ancestor->fields) {
            if (field.name() == name) return &field;
        }
    }
    return nullptr;
}

Type typeNamed(std::string_view name) {
    return {name, name[0] >= 'a' ? nullptr : library().named(name)};
}

Type arrayOf(Type element) {
    return {"[]", nullptr, {std::move(element)}};
}

Type boxed(const Type& type) {
    const Box* box = boxOf(type, &Box::primitive);
    return box != nullptr ? typeNamed(box->wrapper) : type;
}

Type unboxed(const Type& type) {
    const Box* box = boxOf(type, &Box::wrapper);
    return box != nullptr ? Type{box->primitive} : type;
}

std::string spelled(const Type& type) {
    if (type.isArray()) return spelled(type.arguments[0]) + "[]";
    std::string text(type.name);
    if (type.is("Object") || (!type.arguments.empty() && type.arguments[0].raw)) return text;
    for (const Type& argument : type.arguments)
        (text += &argument == type.arguments.data() ? "<" : ", ") += spelled(argument);
    return type.arguments.empty() ? text : text + ">";
}

std::string described(const Type& type) {
    const std::string text = spelled(type);
    if (type.is("null")) return text;
    return (text.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + text;
}

std::string fullName(const ClassInfo& info, char joiner) {
    const std::string& package = info.syntax->package;
    const std::string before = info.outer != nullptr ? fullName(*info.outer, joiner) + joiner
                               : package.empty()     ? ""
                                                     : package + ".";
    return before + std::string(info.name());
}

bool isThrowable(const Type& type) {
    return type.info != nullptr && type.info->inherits(library().named("Throwable"));
}

bool showsItsClass(const Type& type) {
    return type.isPlainClass() || boxed(type).isAny("null String Integer Double Boolean") ||
           (type.is("Object") && !type.inferred);
}

std::vector<TypeBinding> bindingsOf(const Type& type) {
    std::vector<TypeBinding> bindings;
    if (type.info == nullptr) return bindings;
    const std::vector<std::string_view>& variables = type.info->syntax->typeParameters;
    for (std::size_t i = 0; i < variables.size() && i < type.arguments.size(); i++)
        bindings.push_back({variables[i], type.arguments[i]});
    return bindings;
}

Type substituted(Type type, const std::vector<TypeBinding>& bindings) {
    if (type.isVariable()) {
        const auto found = std::ranges::find(bindings, type.name, &TypeBinding::variable);
        return found == bindings.end() ? type : found->type;
    }
    for (Type& argument : type.arguments) argument = substituted(std::move(argument), bindings);
    return type;
}

std::optional<Type> viewedAs(const Type& type, const ClassInfo* ancestor) {
    if (type.info == ancestor) return type;
    if (type.info == nullptr || !type.info->inherits(ancestor)) return std::nullopt;
    for (const Type& supertype : type.info->supertypes) {
        if (supertype.info->inherits(ancestor))
            return viewedAs(substituted(supertype, bindingsOf(type)), ancestor);
    }
    return std::nullopt;
}

bool isSubtype(const Type& type, const Type& of) {
    if (type == of) return true;
    if (type.isPrimitive()) return of.isPrimitive() && of.isAny(boxOf(type, &Box::primitive)->widensTo);
    if (!type.isReference() || !of.isReference()) return false;
    if (type.is("null") || of.is("Object")) return true;
    if (type.isArray() && of.isArray())
        return type.arguments[0].isReference() && isSubtype(type.arguments[0], of.arguments[0]);
    const std::optional<Type> view = of.info != nullptr ? viewedAs(type, of.info) : std::nullopt;
    if (!view) return false;
    for (std::size_t i = 0; i < view->arguments.size() && i < of.arguments.size(); i++) {
        const Type& argument = view->arguments[i];
        const bool fits = argument.isVariable() || argument.raw || of.arguments[i].raw ||
                          argument == of.arguments[i] ||
                          ((type.inferred || of.inferred) && isSubtype(argument, of.arguments[i]));
        if (!fits) return false;
    }
    return true;
}

bool isConvertible(const Type& from, const Type& to) {
    return isSubtype(from, to) || isSubtype(to.isPrimitive() ? unboxed(from) : boxed(from), to);
}

Type promoted(const Type& left, const Type& right) {
    for (const std::string_view name : {"double", "float", "long"}) {
        if (left.is(name) || right.is(name)) return {name};
    }
    return {"int"};
}

Type commonSupertype(const Type& left, const Type& right) {
    if (isSubtype(left, right)) return right;
    if (isSubtype(right, left)) return left;
    if (left.info != nullptr) {
        for (const ClassInfo* ancestor : left.info->lineage()) {
            const Type view = *viewedAs(left, ancestor);
            if (!view.is("Object") && isSubtype(right, view)) return view;
        }
    }
    return typeNamed("Object");
}

}  // namespace arcade::java
