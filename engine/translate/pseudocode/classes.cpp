// Classes, their members and the calls of their methods.

#include <algorithm>

#include "language/objects.h"
#include "language/pseudocode/editor/printer.h"
#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

constexpr const char* kConstructorName = "new";

void forEachExprOf(const Routine& routine, const std::function<void(const Expr&)>& visit) {
    forEachStmt(routine.body, [&](const Stmt& stmt) { forEachExpr(stmt, visit); });
}

bool isOwnObject(const Tree& tree, const Expr& expr) {
    return expr.kind == ExprKind::Name && isSelf(tree, expr.id);
}

bool assignsIn(const Routine& routine, VariableId variable) {
    bool assigns = false;
    forEachStmt(routine.body, [&](const Stmt& stmt) {
        forEachAssigned(stmt, [&](VariableId assigned) { assigns |= assigned == variable; });
    });
    return assigns;
}

}  // namespace

bool Writer::isConstructor(RoutineId id) const {
    const Routine& routine = tree_.routines[id];
    return routine.owner >= 0 &&
           (tree_.language == Language::Java ? routine.name == tree_.classes[routine.owner].name
                                             : routine.name.ends_with(".__init__"));
}

// Pseudocode knows a method by its name alone, so those that Java overloads are numbered.
void Writer::nameMethods() {
    out_.classes = tree_.classes;
    for (Class& type : out_.classes) {
        type.name = freshName(type.name);
        if (type.kind != Class::Kind::Plain)
            refuse(type.span, "OCR pseudocode has only plain classes.", "Give it a constructor of its own.");
    }
    for (Class& type : out_.classes) {
        for (Class::Method& method : type.methods) {
            const auto [entry, isNew] = methodNames_.try_emplace(method.name);
            if (isNew) entry->second = freshMethodName(tree_.routines[method.routine].name);
            out_.routines[method.routine].name = method.name = entry->second;
        }
    }
    std::set<ClassId> constructed;
    for (RoutineId id = 0; id < std::ssize(tree_.routines); id++) {
        const Routine& original = tree_.routines[id];
        if ((out_.routines[id].owner = original.owner) < 0) continue;
        out_.variables[original.parameters[0].variable].name = "this";
        if (!isConstructor(id)) continue;
        out_.routines[id].name = kConstructorName;
        if (!constructed.insert(original.owner).second)
            refuse(original.span, "A class in pseudocode has only one constructor.", "Keep one of them.");
    }
}

// In a method, a name that is one of its attributes' means that attribute, unless it is a parameter's.
void Writer::keepAttributesApart() {
    for (const Class& type : tree_.classes) {
        std::set<std::string> names;
        for (const VariableId field : type.fields) {
            std::string& name = out_.variables[field].name;
            if (isReservedName(name) || names.contains(name)) name = freshName(name);
            names.insert(name);
        }
    }
    for (const Routine& routine : tree_.routines) {
        if (routine.owner < 0) continue;
        forEachExprOf(routine, [&](const Expr& expr) {
            if (expr.kind != ExprKind::Name) return;
            const bool onlyGiven =
                std::ranges::count(routine.parameters, expr.id, &Parameter::variable) > 0 &&
                !assignsIn(routine, expr.id);
            std::string& name = out_.variables[expr.id].name;
            const auto isNamesake = [&](VariableId field) { return out_.variables[field].name == name; };
            if (!onlyGiven && std::ranges::any_of(tree_.classes[routine.owner].fields, isNamesake))
                name = freshName(name);
        });
    }
}

void Writer::noteAttributes() {
    for (const Routine& routine : tree_.routines) {
        forEachExprOf(routine, [&](const Expr& expr) {
            if (expr.kind == ExprKind::Field)
                attributes_[expr.id].isPublic |= !isOwnObject(tree_, expr.operands[0]);
        });
    }
    for (const Routine& routine : tree_.routines) {
        forEachExprOf(routine, [&](const Expr& expr) {
            for (std::size_t i = 0; expr.kind == ExprKind::New && i < expr.operands.size(); i++) {
                const auto attribute = attributes_.find(expr.parameters[i]);
                if (expr.operands[i].kind > ExprKind::Text) {
                    refuse(expr.operands[i].span, "OCR pseudocode has no attributes that belong to a class.",
                           "Set it in the constructor.");
                } else if (attribute != attributes_.end()) {
                    attribute->second.first = &expr.operands[i];
                }
            }
        });
    }
}

// A class's own lines are Imports, as the reader makes them.
void Writer::writeClass(ClassId id) {
    if (id < 0 || !classesWritten_.insert(id).second) return;
    const Class& type = out_.classes[id];
    writeClass(type.parent);
    span_ = type.span;
    blankLineDue_ = block_->empty() || block_->back().kind != StmtKind::Comment;
    emit(StmtKind::Import).text =
        "class " + type.name + (type.parent < 0 ? "" : " inherits " + out_.classes[type.parent].name);
    for (const VariableId field : type.fields) {
        const auto attribute = attributes_.find(field);
        if (attribute == attributes_.end() ||
            (type.parent >= 0 && std::ranges::count(tree_.classes[type.parent].fields, field) > 0))
            continue;
        const auto& [isPublic, first] = attribute->second;
        const std::string start = first != nullptr ? " = " + pseudocode::printLabel(value(*first).expr) : "";
        emit(StmtKind::Import).text =
            (isPublic ? "public " : "private ") + out_.variables[field].name + start;
    }
    for (RoutineId routine = 0; routine < std::ssize(tree_.routines); routine++) {
        if (tree_.routines[routine].owner != id) continue;
        span_ = tree_.routines[routine].span;
        Stmt& definition = emit(StmtKind::Define);
        definition.routine = routine;
        definition.text = "public";
    }
    span_ = type.span;
    emit(StmtKind::Import).text = "endclass";
    blankLineDue_ = true;
}

Expr Writer::attribute(const Expr& field, Term object) const {
    Expr written = node(ExprKind::Field, out_.variables[field.id].name, {std::move(object.expr)});
    written.id = field.id;
    return written;
}

// `written` is a Call of a constructor or a method, whose first operand is the object.
Expr Writer::memberCall(const Expr& original, Expr written) {
    const Expr& object = original.operands[0];
    if (object.kind == ExprKind::New && isConstructor(written.id)) {
        written.text = "new " + out_.classes[object.id].name;
    } else if (original.kind == ExprKind::Method ||
               (tree_.language == Language::Java && !isConstructor(written.id) &&
                !tree_.textOf(original.span).starts_with("super."))) {
        written.kind = ExprKind::Method;
    } else {
        const ClassId parent =
            isOwnObject(tree_, object) ? tree_.classes[tree_.routines[routine_].owner].parent : -1;
        if (parent < 0 ||
            (!isConstructor(written.id) && out_.classes[parent].routineFor(written.text) != written.id))
            return refuseUnknown(original.span, "Call the method through its object.").expr;
        written.text = "super." + written.text;
    }
    return written;
}

// Python's tree asks, as it runs, what kind of value it has. Gives the branch that is always taken, or null.
const Expr* Writer::certainBranch(const Expr& conditional) {
    const Expr& test = conditional.operands[0];
    if (isBuiltin(test, "hasOrder")) return &conditional.operands[1];
    if (!isBuiltin(test, "hasMethod")) return nullptr;
    const Shape& shape = shapes_.of(test.operands[0]);
    if (shape.may(kObject) && !shape.only(kObject | kNone)) return nullptr;
    if (test.operands[0].kind == ExprKind::Assign) evaluate(test.operands[0]);
    return &conditional.operands[shape.may(kObject) ? 1 : 2];
}

}  // namespace arcade::ocr
