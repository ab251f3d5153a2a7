// Reading and assigning the attributes of objects and classes.

#include <algorithm>

#include "language/python/lexer.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

Expr fieldNode(VariableId field, const std::string& name, const Span& span, Expr&& object) {
    Expr expr = node(ExprKind::Field, span, std::move(object));
    expr.id = field;
    expr.text = name;
    return expr;
}

// `type(x)` or `x.__class__`.
bool asksType(const Expr& expr) {
    return isBuiltin(expr, kAttribute) ? expr.operands[1].text == "__class__"
                                       : isBuiltin(expr, kCall) && expr.operands[0].text == "type";
}

}  // namespace

Expr methodNode(std::string_view name, const Span& span, Expr&& object) {
    Expr expr = node(ExprKind::Method, span, std::move(object));
    expr.text = name;
    return expr;
}

Expr methodOrElse(Expr&& first, Expr&& call, Expr&& other) {
    const Span span = call.span;
    Expr test = builtinNode("hasMethod", span, std::move(first));
    add(test, textNode(call.text, span));
    return choiceNode(span, std::move(test), std::move(call), std::move(other));
}

ClassId Resolver::classNamed(const Expr& expr) const {
    return findOwn(expr.text) ? -1 : classes_.classNamed(routine_, expr);
}

ClassId Resolver::classOfSelf(const Expr& expr) const {
    return findOwn(expr.text) ? -1 : classes_.classOfSelf(routine_, expr);
}

// Whether an unresolved expression can be worked out twice at no cost: a name, or an item or field of one.
bool Resolver::isPlace(const Expr& expr) const {
    if (expr.kind == ExprKind::Index) return isPlace(expr.operands[0]) && isPlace(expr.operands[1]);
    if (!isBuiltin(expr, kAttribute)) return expr.kind <= ExprKind::Name;
    return isPlace(expr.operands[0]) && classes_.all(expr.operands[1].text, Member::Property).empty();
}

// Gives the resolved first use of an unresolved value, which it leaves fit to be read any number of times.
Expr Resolver::keep(Expr& value) {
    Expr first = value;
    expression(first);
    if (isPlace(value)) return first;
    value = nameNode(phrase({"kept ", std::to_string(tree_.variables.size())}), value.span);
    declareOwn(value);
    return node(ExprKind::Assign, value.span, Expr(own_.back()), std::move(first));
}

// An enumeration stands for its members, since looping over them is what it is used for.
Expr Resolver::classValue(ClassId type, const Span& span) {
    if (tree_.classes[type].kind != Class::Kind::Enumeration)
        return builtinNode("typeNamed", span, textNode("__main__." + tree_.classes[type].name, span));
    Expr members = node(ExprKind::Tuple, span);
    for (const std::string& name : classes_[type].enumMembers)
        add(members, classAttribute({.owner = type}, name, span));
    return members;
}

Expr Resolver::classAttribute(const Member& member, const std::string& name, const Span& span) {
    Expr expr = nameNode(classes_.qualified(member.owner, name), span);
    variable(expr);
    return expr;
}

// Such as `file.close` or `self.spin`, which does nothing without its brackets.
bool Resolver::namesMethod(const Expr& expr) const {
    if (!isBuiltin(expr, kAttribute) || !isPlace(expr)) return false;
    const std::string& name = expr.operands[1].text;
    return name == "close" ||
           (classOfSelf(expr.operands[0]) >= 0 && !classes_.all(name, Member::Method).empty());
}

bool Resolver::readAttribute(Expr& expr) {
    const std::string name = expr.operands[1].text;
    if (name == "__name__" && asksType(expr.operands[0])) {
        Expr type = std::move(expr.operands[0]);
        if (isBuiltin(type, kAttribute)) type = builtinNode("type", type.span, std::move(type.operands[0]));
        expression(type);
        expr = builtinNode("nameOfType", expr.span, std::move(type));
        return true;
    }
    if (const ClassId type = classNamed(expr.operands[0]); type >= 0) {
        readFromClass(expr, type);
        return true;
    }
    for (const Member* member : classes_.all(name, Member::Refused))
        problems_.refuse(expr.span, *member->refusal);
    const auto anyHas = [&](Member::Kind kind) { return !classes_.all(name, kind).empty(); };
    if (classes_.holdsValue(name)) {
        readFromObject(expr);
    } else if (anyHas(Member::Method) && !anyHas(Member::Static) && isPlace(expr)) {
        // Where the object has no such method, calling it gives the right error.
        Expr object = expr.operands[0];
        expression(object);
        uncalled(expr, false);
        expr = methodOrElse(Expr(object), methodNode(name, expr.span, Expr(object)), Expr(expr));
        std::swap(expr.operands[1], expr.operands[2]);
    } else if (anyHas(Member::Method) || anyHas(Member::Static)) {
        problems_.unsupported(expr.span,
                              phrase({"Using ", quoted(tree_.textOf(expr.span)), " without calling it"}),
                              "Put () after it.");
    } else {
        return problems_.failed();
    }
    return true;
}

void Resolver::readFromClass(Expr& expr, ClassId type) {
    const std::string name = expr.operands[1].text;
    const Member* member = classes_[type].find(name);
    if (member && member->kind == Member::Attribute) {
        expr = classAttribute(*member, name, expr.span);
    } else if (name == "__name__") {
        expr = textNode(tree_.classes[type].name, expr.span);
    } else if (member || isMissingAttribute(name) || tree_.classes[type].kind == Class::Kind::Record) {
        problems_.unsupported(expr.span, phrase({"Using ", quoted(tree_.textOf(expr.span)),
                                                 member ? " without calling it" : ""}));
    } else {
        expr.operands = {node(ExprKind::None, expr.span)};
        fault(expr, "AttributeError",
              phrase({"The class ", tree_.classes[type].name, " has nothing called .", name, "."}),
              classes_.hasField(type, name) ? "Each of its objects has one, so name an object."
                                            : "Check its spelling.");
    }
}

// It may be a field, a property or a class's attribute, depending on the object's class.
void Resolver::readFromObject(Expr& expr) {
    const Span span = expr.span;
    const std::string name = expr.operands[1].text;
    Expr object = std::move(expr.operands[0]);
    const VariableId field = classes_.field(name);
    const bool isProperty = !classes_.all(name, Member::Property).empty();
    std::vector<const Member*> shared = classes_.all(name, Member::Attribute);
    std::erase_if(shared, [&](const Member* member) {
        return classes_.copies(name) && tree_.classes[member->owner].kind == Class::Kind::Plain;
    });
    for (ClassId type = 0; !shared.empty() && type < std::ssize(tree_.classes); type++) {
        const Member* member = classes_[type].find(name);
        if (member && std::ranges::count(shared, member->owner, &Member::owner) > 0 &&
            classes_.hasField(type, name))
            return problems_.unsupported(
                span, phrase({"Assigning ", name, " both through its class and through an object"}),
                "Use just one of the two.");
    }
    const ClassId own = classOfSelf(object);
    if (own >= 0 && shared.size() == 1 && !isProperty && classes_[own].find(name) &&
        classes_[own].find(name)->owner == shared[0]->owner)
        return replace(expr, classAttribute(*shared[0], name, span));

    const bool oneWay = shared.empty() && (field < 0 || !isProperty);
    Expr first = oneWay ? Expr() : keep(object);
    expression(object);
    // Where there is no field, the missing method gives the right error.
    expr =
        field >= 0 ? fieldNode(field, name, span, Expr(object)) : methodNode("." + name, span, Expr(object));
    if (oneWay) return;
    for (auto member = shared.rbegin(); member != shared.rend(); ++member) {
        Expr test = builtinNode("isinstance", span, Expr(object));
        add(test, builtinNode("typeNamed", span,
                              textNode("__main__." + tree_.classes[(*member)->owner].name, span)));
        expr = choiceNode(span, std::move(test), classAttribute(**member, name, span), std::move(expr));
    }
    expr = methodOrElse(std::move(first), methodNode("." + name, span, std::move(object)), std::move(expr));
}

void Resolver::attributeTarget(Expr& expr) {
    const std::string name = expr.operands[1].text;
    const auto refuse = [&] {
        problems_.unsupported(expr.span, phrase({"Assigning to ", quoted(tree_.textOf(expr.span))}));
    };
    if (identify(expr.operands[0], false).kind == Referent::Library) return refuse();
    if (const ClassId type = classNamed(expr.operands[0]); type >= 0) {
        const Member* member = classes_[type].find(name);
        if (!member || member->kind != Member::Attribute || member->owner != type ||
            tree_.classes[type].kind != Class::Kind::Plain)
            return refuse();
        return replace(expr, classAttribute(*member, name, expr.span));
    }
    const ClassId own = classOfSelf(expr.operands[0]);
    const VariableId field = classes_.field(name);
    for (ClassId type = 0; type < std::ssize(tree_.classes); type++) {
        const Member* member = classes_[type].find(name);
        const bool isFixed =
            classes_.hasField(type, name) &&
            (classes_[type].isFrozen || tree_.classes[type].kind == Class::Kind::Enumeration);
        const bool isShared = member && member->kind == Member::Attribute && !classes_.copies(name);
        if ((own < 0 || own == type) && (isFixed || isShared || (member && member->kind == Member::Property)))
            return refuse();
    }
    if (field < 0) return refuse();
    expression(expr.operands[0]);
    expr = fieldNode(field, name, expr.span, std::move(expr.operands[0]));
}

// Makes an assignment to a property a call of its setter.
bool Resolver::setProperty(Stmt& stmt) {
    if (stmt.kind != StmtKind::Assign || stmt.targets.size() != 1 || !isBuiltin(stmt.targets[0], kAttribute))
        return false;
    const Expr& target = stmt.targets[0];
    const std::string name = target.operands[1].text;
    const ClassId own = classOfSelf(target.operands[0]);
    const bool isSetter =
        own >= 0 ? classes_[own].find(name + "=") != nullptr
                 : classes_.field(name) < 0 && !classes_.all(name + "=", Member::Property).empty();
    if (!isSetter || !isPlace(target.operands[0])) return false;

    Expr call = methodNode(phrase({".", name, "="}), stmt.span, Expr(target.operands[0]));
    add(call, stmt.op == Operator::None ? std::move(stmt.values[0])
                                        : binaryNode(stmt.op, Expr(target), std::move(stmt.values[0])));
    expression(call);
    stmt = {.kind = StmtKind::Evaluate,
            .span = stmt.span,
            .blankLineBefore = stmt.blankLineBefore,
            .values = {std::move(call)}};
    return true;
}

}  // namespace arcade::python
