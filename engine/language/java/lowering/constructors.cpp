// A constructor is a routine that is given what it is to set up, and returns it: a new object, an enum
// constant's name, or the name of an exception.

#include <algorithm>

#include "language/java/lowering/lowering.h"

namespace arcade::java {
namespace {

bool isConstructorCall(const Node& statement) {
    return statement.form == Form::Evaluate && statement.parts[0].form == Form::Call &&
           (statement.parts[0].text == "this" || statement.parts[0].text == "super");
}

// Whether a statement assigns a field, without reading it or calling any method that could.
bool plainlySets(const Stmt& stmt, VariableId field) {
    const auto isField = [&](const Expr& expr) { return expr.kind == ExprKind::Field && expr.id == field; };
    if (stmt.kind != StmtKind::Assign || stmt.op != Operator::None || !isField(stmt.targets[0])) return false;
    bool reads = false;
    forEachExpr(stmt.values[0], [&](const Expr& part) { reads |= isField(part); });
    return !reads;
}

// Whether a field is given a value before anything could read it.
bool isSetFirst(const Block& body, VariableId field, VariableId self) {
    for (const Stmt& stmt : body) {
        int ownUses = 0;
        int fieldUses = 0;
        bool touches = false;
        const auto note = [&](const Expr& expr) {
            const auto isSelf = [&](const Expr& part) {
                return part.kind == ExprKind::Name && part.id == self;
            };
            ownUses += isSelf(expr) ? 1 : 0;
            fieldUses += expr.kind == ExprKind::Field && isSelf(expr.operands[0]) ? 1 : 0;
            touches |= expr.kind == ExprKind::Field && expr.id == field;
        };
        forEachStmt({stmt}, [&](const Stmt& inner) { forEachExpr(inner, note); });
        if (ownUses > fieldUses) return false;
        if (touches) return plainlySets(stmt, field) && stmt.targets[0].operands[0].id == self;
    }
    return false;
}

}  // namespace

bool Lowering::needsRoutine(const MethodInfo& method) const {
    if (method.isAbstract()) return false;
    if (method.syntax->body.span.start.line > 0) return true;
    // It is the constructor that Java makes up, which may have nothing to do.
    const ClassInfo& owner = *method.owner;
    const auto isSetUp = [](const FieldSyntax& field) {
        const Node& declaration = field.declaration;
        return !field.modifiers.isStatic &&
               (declaration.form == Form::Block || !declaration.parts[0].isMissing());
    };
    const std::vector<const MethodInfo*> inherited = constructorsOf(*owner.parent());
    const bool parentActs = !owner.parent()->isLibrary && needsRoutine(*inherited[0]);
    return isThrowable(owner.type()) || parentActs || std::ranges::any_of(owner.syntax->fields, isSetUp);
}

void Lowering::constructorBody(const MethodInfo& method, Block& out) {
    std::span<const Node> written = method.syntax->body.parts;
    const auto first =
        std::ranges::find_if(written, [](const Node& part) { return part.form != Form::Comment; });
    const Node* call = first != written.end() && isConstructorCall(*first) ? first->parts.data() : nullptr;
    const bool delegates = call != nullptr && call->text == "this";
    callOtherConstructor(method, call, out);
    if (call != nullptr) written = {first + 1, written.end()};

    Block body;
    const std::vector<Slot> parameters = std::exchange(now_.locals, {});
    for (const FieldSyntax& field : method.owner->syntax->fields) {
        if (!delegates && !field.modifiers.isStatic) initialise(field, body);
    }
    now_.locals = parameters;
    statements(written, body);

    // A needless default would be a value that the credit never has, or a null to be checked for.
    for (const FieldInfo& info : method.owner->fields) {
        if (delegates || info.isStatic()) continue;
        const Node& declaration = info.syntax->declaration;
        if (declaration.isFinal && declaration.parts[0].isMissing() &&
            !assignedNames_.contains(info.name())) {
            problems_.mistake(declaration.span, {info.name(), " is final, but is never given a value."},
                              {"Give it one here, or in the constructor."});
        }
        const VariableId id = fields_[&info].id;
        if (!isSetFirst(body, id, now_.self)) defaults_[id] = defaultValue(info.type, {});
    }
    std::ranges::move(body, std::back_inserter(out));
    const Span& end =
        method.syntax->body.closer.start.line > 0 ? method.syntax->body.closer : method.syntax->span;
    if (now_.flow.reachable)
        out.push_back(implied({.kind = StmtKind::Return, .span = end, .values = {nameOf(now_.self, end)}},
                              "return this"));
}

void Lowering::callOtherConstructor(const MethodInfo& method, const Node* call, Block& out) {
    const bool delegates = call != nullptr && call->text == "this";
    const Type type = delegates ? method.owner->type() : method.owner->supertypes[0];
    const Span& span = call != nullptr ? call->span : method.syntax->span;
    if (type.isAny("Object Enum")) {
        if (call != nullptr && call->parts.size() > 1)
            problems_.mistake(span,
                              {method.owner->name(), " extends no class that could take these values."});
        return;
    }
    if (call == nullptr && chooseOverload(constructorsOf(*type.info), type, {}).method == nullptr) {
        return problems_.mistake(
            span, {type.name, " has no constructor that takes nothing."},
            {"Start this class's constructor with super(…), giving the values that it needs."});
    }
    std::vector<Typed> arguments =
        call != nullptr ? argumentsOf(std::span(call->parts).subspan(1)) : std::vector<Typed>();
    Expr made = constructed(type, nameOf(now_.self, span), std::move(arguments), span).expr;
    if (made.kind == ExprKind::Name) return;
    out.push_back(isThrowable(type) ? assignment(nameOf(now_.self, span), std::move(made), span)
                                    : evaluation(std::move(made), span));
    if (call == nullptr) out.back() = implied(std::move(out.back()), "super()");
}

void Lowering::initialise(const FieldSyntax& written, Block& out) {
    const Node& declaration = written.declaration;
    if (declaration.form == Form::Block) return statement(declaration, out);
    const Node& first = declaration.parts[0];
    if (first.isMissing()) return;
    const FieldInfo& info = *std::ranges::find(now_.owner->fields, &written, &FieldInfo::syntax);
    Typed initial =
        first.form == Form::Items ? Typed{valueFor(first, info.type)} : assigned(value(first), info.type);
    Slot& slot = fields_[&info];
    if (slot.isFinal && initial.constant) {
        slot.constant = initial.constant;
        tree_.variables[slot.id].constant = info.isStatic();
    }
    out.push_back(assignment(field(info, std::nullopt, declaration.span).expr, std::move(initial.expr),
                             declaration.span));
}

Typed Lowering::creation(const Node& node) {
    // `new ArrayList()` goes wherever `new ArrayList<>()` does.
    TypeName written = node.type;
    written.diamond |= written.arguments.empty();
    const Type type = classes_.resolve(written, *now_.owner);
    std::vector<Typed> arguments = argumentsOf(node.parts);
    if (problems_.any()) return {};
    const ClassSyntax* syntax = type.info != nullptr ? type.info->syntax : nullptr;
    if (syntax == nullptr || syntax->kind != ClassKind::Class || syntax->modifiers.isAbstract ||
        type.isAny("List Map Set Collection")) {
        problems_.mistake(node.span, {"new cannot make ", described(type), "."},
                          {type.is("List")  ? "Write new ArrayList<>()."
                           : type.is("Map") ? "Write new HashMap<>()."
                                            : "It makes objects of a class that is not abstract."});
        return {};
    }
    const bool isInner = syntax->outer != nullptr && !syntax->modifiers.isStatic &&
                         syntax->outer->kind != ClassKind::Interface;
    if (isInner && now_.self < 0) {
        problems_.mistake(node.span,
                          {type.name, " is inside ", syntax->outer->name,
                           " and is not static, so a static method cannot make one."},
                          {"Write static class ", type.name, "."});
    }
    Expr self;
    if (type.isPlainClass()) self = {.kind = ExprKind::New, .span = node.span, .id = classIdOf(*type.info)};
    if (isThrowable(type)) self = textLiteral(fullName(*type.info, '$'), node.span);
    return constructed(type, std::move(self), std::move(arguments), node.span);
}

Typed Lowering::constructed(const Type& type, Expr self, std::vector<Typed> arguments, const Span& span) {
    const std::vector<const MethodInfo*> candidates = constructorsOf(*type.info);
    if (candidates.empty()) problems_.unsupported(span, {"new ", type.name});
    const Overload overload = choose(candidates, type, arguments, span);
    if (overload.method == nullptr) return {};
    Typed made{std::move(self), type};
    if (overload.method->owner->isLibrary) {
        made = libraryCall(overload, *type.info, &made, std::move(arguments), span);
    } else if (routines_.contains(overload.method)) {
        made.expr = routineCall(overload, std::move(made.expr), std::move(arguments), false, span);
    }
    made.neverNull = true;
    return made;
}

}  // namespace arcade::java
