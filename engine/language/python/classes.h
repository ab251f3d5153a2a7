#pragma once

// What the parser learns of a class. Its body becomes part of the main program, in which its members have
// names such as "Reel.spin".

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade::python {

// A Class has these among its methods, with no routine, to tell the machine what sort it is.
constexpr const char* kActsAsNumber = "__int__";  // An IntEnum.
constexpr const char* kFrozen = "__hash__";

struct Member {
    enum Kind : std::uint8_t { Attribute, Method, Static, Property, Refused } kind = Attribute;
    ClassId owner = -1;
    RoutineId routine = -1;
    bool isAbstract = false;
    bool changes = false;  // An attribute that is assigned more than once.
    std::optional<Expr> refusal;
};

struct RecordField {
    std::string name;
    std::optional<Expr> first;  // Its default, unresolved.
};

struct ClassNotes {
    std::map<std::string, Member> members;  // With those inherited. A property's setter ends in "=".
    std::vector<RecordField> recordFields;
    std::vector<std::string> enumMembers;
    bool checksAbstract = false;
    bool isFrozen = false;
    bool actsAsNumber = false;

    const Member* find(const std::string& name) const;
};

class Scopes;

// Python declares no fields, so this finds them from the assignments, and fills in the tree's classes. A name
// has one field, whichever classes have it.
class ClassTable {
public:
    ClassTable(Tree& tree, Scopes& scopes, std::vector<ClassNotes> notes);

    const ClassNotes& operator[](ClassId type) const { return notes_[type]; }
    std::string qualified(ClassId type, const std::string& name) const {
        return tree_.classes[type].name + "." + name;
    }
    // These take an unresolved expression, and give -1 unless it is a class's name, or a method's `self`.
    ClassId classNamed(RoutineId routine, const Expr& expr) const;
    ClassId classOfSelf(RoutineId routine, const Expr& expr) const;

    VariableId field(const std::string& name) const;  // -1 if no class has one.
    bool hasField(ClassId type, const std::string& name) const;
    bool hasHeirs(ClassId type) const;
    bool holdsValue(
        const std::string& name) const;  // Some class has a field, attribute or property of that name.
    bool hidesMethod(
        const std::string& name) const;  // Some class has both a field and a method of that name.
    // The members of that name and kind, each once, with heirs' before their parents'.
    std::vector<const Member*> all(const std::string& name, Member::Kind kind) const;
    // Whether objects start with their own copy of the class's attribute, which then never changes.
    bool copies(const std::string& name) const { return copied_.contains(name); }
    bool isAssigned(const std::string& name) const { return assigned_.contains(name); }  // Through an object.

private:
    void noteTarget(RoutineId routine, const Expr& target, bool creates);
    void noteClassTarget(ClassId type, const Expr& target);
    void placeOtherFields();
    void copyAttributes();
    void addField(ClassId type, const std::string& name, const Span& span);
    void listMethods(ClassId type);
    bool inherits(ClassId heir, ClassId type) const;

    Tree& tree_;
    Scopes& scopes_;
    std::vector<ClassNotes> notes_;
    std::map<std::string, VariableId> fields_;
    std::set<std::string> assigned_;
    std::map<std::string, Span> assignedOutside_;  // Through something other than `self`.
    std::set<std::string> readOutside_;
    std::set<std::string> copied_;
};

}  // namespace arcade::python
