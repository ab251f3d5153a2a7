#pragma once

// Java's types, and which may stand for which.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/java/syntax/syntax.h"

namespace arcade::java {

struct ClassInfo;

struct Type {
    // A primitive, "void", "null", "[]", a class, or a type variable of the library's. Empty after an error.
    std::string_view name;
    const ClassInfo* info = nullptr;
    std::vector<Type> arguments;  // An array's is its element. With `<>` there may be none.
    bool inferred = false;        // Java would work its arguments out from where it is used.
    bool raw = false;             // It is the Object that a list holds where no type is given in < >.

    // Whether it is that primitive or that class of the library's. A student's class may have the same name.
    bool is(std::string_view other) const;
    bool isAny(std::string_view names) const;
    bool isArray() const { return name == "[]"; }
    bool isPrimitive() const;
    bool isNumeric() const { return isPrimitive() && !is("boolean"); }
    bool isReal() const { return isAny("float double"); }
    bool isIntegral() const { return isNumeric() && !isReal(); }
    bool isReference() const { return info != nullptr || isArray() || is("null"); }
    bool isVariable() const { return info == nullptr && name.size() == 1; }
    bool isEnum() const;
    // One of the student's, whose values are the machine's objects. Enums and exceptions are held as text.
    bool isPlainClass() const;

    bool operator==(const Type& other) const {
        return name == other.name && info == other.info && arguments == other.arguments;
    }
};

struct FieldInfo {
    const ClassInfo* owner = nullptr;
    const FieldSyntax* syntax = nullptr;
    Type type;

    std::string_view name() const { return syntax->declaration.text; }
    bool isStatic() const { return syntax->modifiers.isStatic; }
    bool isEnumConstant() const { return syntax->declaration.form == Form::New; }
};

struct MethodInfo {
    const ClassInfo* owner = nullptr;
    const MethodSyntax* syntax = nullptr;
    Type result;
    std::vector<Type> parameters;
    std::vector<Type> throws;
    std::string signature;  // As in "pay(int)". A method overrides another that has the same.

    bool isStatic() const { return syntax->modifiers.isStatic; }
    bool isConstructor() const { return syntax->result.name.empty(); }
    bool isAbstract() const { return syntax->body.isMissing(); }
};

struct ClassInfo {
    const ClassSyntax* syntax = nullptr;
    bool isLibrary = false;
    const ClassInfo* outer = nullptr;
    std::vector<Type> supertypes;  // Its parent comes first. Only Object has none.
    std::vector<FieldInfo> fields;
    std::vector<MethodInfo> methods;  // Constructors too.

    std::string_view name() const { return syntax->name; }
    const ClassInfo* parent() const { return supertypes.empty() ? nullptr : supertypes[0].info; }
    Type type() const { return {name(), this}; }
    // Itself, its parents in order, then every interface.
    std::vector<const ClassInfo*> lineage() const;
    bool inherits(const ClassInfo* ancestor) const;
    // The one that runs for an object of this class, or else an abstract one. Null if there is none.
    const MethodInfo* methodFor(std::string_view signature) const;
    const FieldInfo* fieldNamed(std::string_view name) const;
};

// A primitive, or a class of the library's.
Type typeNamed(std::string_view name);
Type arrayOf(Type element);
// Each gives any other type back as it is.
Type boxed(const Type& type);
Type unboxed(const Type& type);

std::string spelled(const Type& type);    // ArrayList<String>
std::string described(const Type& type);  // an int
// With its package, and `joiner` after any class that it is inside.
std::string fullName(const ClassInfo& info, char joiner);

bool isThrowable(const Type& type);
// Whether the machine can tell the class from the value alone.
bool showsItsClass(const Type& type);
// `type` as one of its ancestors, with that one's arguments.
std::optional<Type> viewedAs(const Type& type, const ClassInfo* ancestor);
// Without boxing: a primitive that widens, or a reference to something more particular.
bool isSubtype(const Type& type, const Type& of);
bool isConvertible(const Type& from, const Type& to);
// The type in which arithmetic on two numbers is done.
Type promoted(const Type& left, const Type& right);
Type commonSupertype(const Type& left, const Type& right);

struct TypeBinding {
    std::string_view variable;
    Type type;
};
std::vector<TypeBinding> bindingsOf(const Type& type);
Type substituted(Type type, const std::vector<TypeBinding>& bindings);

}  // namespace arcade::java
