#include <algorithm>

#include "language/python/classes.h"
#include "language/python/scopes.h"

namespace arcade::python {

const Member* ClassNotes::find(const std::string& name) const {
    const auto found = members.find(name);
    return found == members.end() ? nullptr : &found->second;
}

ClassTable::ClassTable(Tree& tree, Scopes& scopes, std::vector<ClassNotes> notes)
    : tree_(tree), scopes_(scopes), notes_(std::move(notes)) {
    if (notes_.empty()) return;
    for (ClassId type = 0; type < std::ssize(notes_); type++) {
        const Span span = tree.classes[type].span;
        for (const RecordField& field : notes_[type].recordFields) addField(type, field.name, span);
        if (tree.classes[type].kind != Class::Kind::Enumeration) continue;
        for (const char* name : {"name", "value"}) addField(type, name, span);
    }
    for (RoutineId routine = 0; routine < std::ssize(tree.routines); routine++) {
        forEachStmt(tree.routines[routine].body, [&](const Stmt& stmt) {
            for (const Expr& target : stmt.targets) noteTarget(routine, target, stmt.op == Operator::None);
            forEachExpr(stmt, [&](const Expr& expr) {
                if (isBuiltin(expr, kAttribute) && classNamed(routine, expr.operands[0]) < 0 &&
                    classOfSelf(routine, expr.operands[0]) < 0)
                    readOutside_.insert(expr.operands[1].text);
            });
        });
    }
    copyAttributes();
    placeOtherFields();
    for (ClassId type = 0; type < std::ssize(notes_); type++) listMethods(type);
}

ClassId ClassTable::classNamed(RoutineId routine, const Expr& expr) const {
    const Meaning* meaning = expr.kind == ExprKind::Name ? scopes_.find(routine, expr.text) : nullptr;
    return meaning && meaning->variable < 0 ? meaning->type : -1;
}

ClassId ClassTable::classOfSelf(RoutineId routine, const Expr& expr) const {
    const Meaning* meaning = expr.kind == ExprKind::Name ? scopes_.find(routine, expr.text) : nullptr;
    if (!meaning) return -1;
    const Routine& method = tree_.routines[meaning->owner];
    return method.owner >= 0 && method.parameters[0].variable == meaning->variable ? method.owner : -1;
}

// `+=` and the like make no attribute that was not there.
void ClassTable::noteTarget(RoutineId routine, const Expr& target, bool creates) {
    if (isListOrTuple(target)) {
        for (const Expr& item : target.operands) noteTarget(routine, item, creates);
    }
    if (!isBuiltin(target, kAttribute)) return;
    const std::string& name = target.operands[1].text;
    if (const ClassId type = classNamed(routine, target.operands[0]); type >= 0)
        return noteClassTarget(type, target);

    assigned_.insert(name);
    if (!creates) return;
    const ClassId type = classOfSelf(routine, target.operands[0]);
    if (type < 0) {
        assignedOutside_.emplace(name, target.span);
    } else if (const Member* member = notes_[type].find(name); !member || member->kind != Member::Property) {
        addField(type, name, target.span);
    }
}

void ClassTable::noteClassTarget(ClassId type, const Expr& target) {
    const std::string& name = target.operands[1].text;
    if (!notes_[type].find(name))
        scopes_.bindVariable(kMainRoutine, nameNode(qualified(type, name), target.span));
    for (ClassId heir = type; heir < std::ssize(notes_); heir++) {
        if (!inherits(heir, type)) continue;
        notes_[heir].members.try_emplace(name, Member{.owner = type}).first->second.changes = true;
    }
}

void ClassTable::copyAttributes() {
    for (ClassId type = 0; type < std::ssize(notes_); type++) {
        // An enumeration's objects are made before its attributes are all there.
        if (tree_.classes[type].kind != Class::Kind::Plain) continue;
        for (const auto& [name, member] : notes_[type].members) {
            if (member.kind != Member::Attribute) continue;
            const std::vector<const Member*> namesakes = all(name, Member::Attribute);
            const bool onlyReadBySelf =
                namesakes.size() == 1 && !isAssigned(name) && !readOutside_.contains(name);
            if (onlyReadBySelf || std::ranges::any_of(namesakes, &Member::changes)) continue;
            copied_.insert(name);
            addField(type, name, tree_.classes[type].span);
        }
    }
}

// A name that no class gives its own objects may be given to any.
void ClassTable::placeOtherFields() {
    for (const auto& [name, span] : assignedOutside_) {
        if (field(name) >= 0 || !all(name, Member::Property).empty()) continue;
        for (ClassId type = 0; type < std::ssize(notes_); type++) {
            if (tree_.classes[type].kind == Class::Kind::Plain) addField(type, name, span);
        }
    }
}

void ClassTable::addField(ClassId type, const std::string& name, const Span& span) {
    if (hasField(type, name)) return;
    const auto [entry, isNew] = fields_.try_emplace(name, static_cast<VariableId>(tree_.variables.size()));
    if (isNew) tree_.variables.push_back({.name = name, .span = span, .owner = type});
    for (ClassId heir = type; heir < std::ssize(notes_); heir++) {
        if (inherits(heir, type) && !hasField(heir, name))
            tree_.classes[heir].fields.push_back(entry->second);
    }
}

void ClassTable::listMethods(ClassId id) {
    const ClassNotes& notes = notes_[id];
    Class& type = tree_.classes[id];
    for (const auto& [name, member] : notes.members) {
        // A property is looked up by another name, so that it cannot be called, nor a method be read.
        if (member.kind == Member::Method) type.methods.push_back({name, member.routine});
        if (member.kind == Member::Property) type.methods.push_back({"." + name, member.routine});
    }
    if (type.routineFor("__str__") < 0 && type.routineFor("__repr__") >= 0)
        type.methods.push_back({"__str__", type.routineFor("__repr__")});
    if (notes.actsAsNumber) type.methods.push_back({kActsAsNumber});
    if (notes.isFrozen) type.methods.push_back({kFrozen});
    // The machine would compare and print the others too, so it is told that it cannot.
    if (type.kind == Class::Kind::Record && type.fields.size() != notes.recordFields.size()) {
        type.kind = Class::Kind::Plain;
        for (const char* name : {"__eq__", "__repr__"}) type.methods.push_back({name});
    }
}

VariableId ClassTable::field(const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? -1 : found->second;
}

bool ClassTable::hasField(ClassId type, const std::string& name) const {
    return std::ranges::count(tree_.classes[type].fields, field(name)) > 0;
}

bool ClassTable::inherits(ClassId heir, ClassId type) const {
    while (heir >= 0 && heir != type) heir = tree_.classes[heir].parent;
    return heir >= 0;
}

bool ClassTable::hasHeirs(ClassId type) const {
    return std::ranges::count(tree_.classes, type, &Class::parent) > 0;
}

bool ClassTable::holdsValue(const std::string& name) const {
    return field(name) >= 0 || !all(name, Member::Attribute).empty() || !all(name, Member::Property).empty();
}

bool ClassTable::hidesMethod(const std::string& name) const {
    return std::ranges::any_of(tree_.classes, [&](const Class& type) {
        return type.routineFor(name) >= 0 && std::ranges::count(type.fields, field(name)) > 0;
    });
}

std::vector<const Member*> ClassTable::all(const std::string& name, Member::Kind kind) const {
    std::vector<const Member*> found;
    for (auto type = static_cast<ClassId>(notes_.size()); type-- > 0;) {
        const Member* member = notes_[type].find(name);
        if (member && member->kind == kind && member->owner == type) found.push_back(member);
    }
    return found;
}

}  // namespace arcade::python
