// Where a program starts, and what must be set before it does.

#include <algorithm>
#include <iterator>

#include "language/builtins.h"
#include "language/java/lowering/lowering.h"
#include "text/utf8.h"

namespace arcade::java {
namespace {

// Visits every expression that running a block may work out.
void forEachReached(const Tree& tree, const Block& block, const std::function<void(const Expr&)>& visit) {
    std::vector<const Block*> waiting{&block};
    std::set<RoutineId> seen;
    const auto note = [&](const Expr& expr) {
        visit(expr);
        for (const RoutineId id : routinesCalled(tree, expr)) {
            if (seen.insert(id).second) waiting.push_back(&tree.routines[id].body);
        }
    };
    for (std::size_t next = 0; next < waiting.size(); next++)
        forEachStmt(*waiting[next], [&](const Stmt& stmt) { forEachExpr(stmt, note); });
}

bool soundsLikeStart(std::string_view method) {
    const std::string name = utf8::lower(method);
    return name.starts_with("main") || name.starts_with("play") || name.starts_with("start") ||
           name.starts_with("run");
}

}  // namespace

const MethodInfo* Lowering::findMain() const {
    for (const ClassInfo& info : classes_.all()) {
        for (const MethodInfo& method : info.methods) {
            if (method.signature == "main(String[])" && method.isStatic() && method.result.is("void") &&
                !method.isAbstract())
                return &method;
        }
    }
    return nullptr;
}

// In BlueJ a student makes an object and picks a method from a menu. This does the same where only one could
// be meant.
void Lowering::startWithoutMain(Block& out) {
    std::vector<const MethodInfo*> methods;
    std::vector<const MethodInfo*> constructors;
    for (const ClassInfo& info : classes_.all()) {
        const bool canBeMade = info.type().isPlainClass() && !info.syntax->modifiers.isAbstract &&
                               chooseOverload(constructorsOf(info), info.type(), {}).method != nullptr;
        for (const MethodInfo& method : info.methods) {
            const MethodSyntax& syntax = *method.syntax;
            const bool takesNothing = method.parameters.empty() || method.signature == "main(String[])";
            if (!takesNothing || syntax.body.parts.empty() || syntax.modifiers.isPrivate ||
                calledNames_.contains(syntax.name) || !(method.isStatic() || canBeMade))
                continue;
            if (method.isConstructor()) constructors.push_back(&method);
            if (method.result.is("void")) methods.push_back(&method);
        }
    }
    finishClasses();
    const auto isSilent = [&](const MethodInfo* method) {
        bool speaks = false;
        forEachReached(tree_, tree_.routines[routines_[method]].body, [&](const Expr& expr) {
            speaks |= hasTrait(expr, BuiltinFacts::kPrints | BuiltinFacts::kAsks);
        });
        return !speaks;
    };
    std::erase_if(methods, isSilent);
    std::erase_if(constructors, isSilent);
    if (methods.size() > 1)
        std::erase_if(methods,
                      [](const MethodInfo* method) { return !soundsLikeStart(method->syntax->name); });
    if (methods.empty()) methods = constructors;
    constexpr std::string_view kAddMain =
        "Add public static void main(String[] args) { … }, or the file that has it.";
    if (methods.size() != 1) {
        const Span span =
            classes_.all().empty() ? Span{{0, 1, 1}, {0, 1, 1}} : classes_.all()[0].syntax->span;
        return problems_.add({span, "This program has no main method, so there is nowhere to start.",
                              std::string(kAddMain), Severity::Error, Cause::Unsupported});
    }

    const MethodInfo& start = *methods[0];
    const Span& span = start.syntax->span;
    now_ = {start.owner};
    now_.guards.push_back({{typeNamed("Throwable")}});
    Expr call{.kind = ExprKind::Call,
              .span = span,
              .id = routines_[&start],
              .text = std::string(start.syntax->name)};
    std::string words = call.text + "()";
    if (!start.isStatic()) {
        Expr object =
            constructed(start.owner->type(),
                        {.kind = ExprKind::New, .span = span, .id = classIdOf(*start.owner)}, {}, span)
                .expr;
        call = start.isConstructor() ? std::move(object) : with(std::move(call), std::move(object));
        words = start.isConstructor() ? "new " + words : phrase({"new ", start.owner->name(), "().", words});
    }
    if (!start.parameters.empty()) call.operands.push_back(node(ExprKind::List, span));
    problems_.warn(span,
                   {"This program has no static main method, so the arcade starts it with ", words, "."},
                   {kAddMain});
    out.push_back(implied(evaluation(std::move(call), span), words));
}

Block Lowering::staticInitialisers(const ClassInfo& info) {
    now_ = {&info};
    Block block;
    const Expr constants = enumConstants(info, {});
    for (const FieldInfo& field : info.fields) {
        if (field.isEnumConstant() || (!field.isStatic() && !info.type().isEnum())) continue;
        const Node& declaration = field.syntax->declaration;
        const Span& span = declaration.span;
        Expr first = defaultValue(field.type, span);
        // An enum's field is a list, with a cell for each constant.
        if (!field.isStatic())
            first = with(builtin("newArray", span), std::move(first),
                         integerLiteral(std::ssize(constants.operands), span));
        if (!field.isStatic() || declaration.parts[0].isMissing())
            block.push_back(assignment(nameOf(fields_[&field].id, span), std::move(first), span));
    }
    for (const FieldSyntax& field : info.syntax->fields) {
        const Node& declaration = field.declaration;
        if (declaration.form != Form::New) {
            if (field.modifiers.isStatic) initialise(field, block);
            continue;
        }
        Expr made = constructed(info.type(), textLiteral(declaration.text, declaration.span),
                                argumentsOf(declaration.parts), declaration.span)
                        .expr;
        if (!isLiteral(made)) block.push_back(evaluation(std::move(made), declaration.span));
    }
    return block;
}

// Java sets a class's static fields when the class is first used. Here they are all set at the start:
// constants first, then each class after those that it uses. That is the same, so long as the player cannot
// see it happen.
Block Lowering::inOrderOfUse(std::map<const ClassInfo*, Block> initialisers, const ClassInfo* first) {
    Block ordered;
    std::map<VariableId, const ClassInfo*> owners;
    for (const auto& [field, slot] : fields_) owners[slot.id] = field->owner;
    for (const ClassInfo& info : classes_.all()) {
        Block& block = initialisers[&info];
        const auto isConstant = [&](const Stmt& stmt) {
            return stmt.kind == StmtKind::Assign && stmt.targets[0].kind == ExprKind::Name &&
                   tree_.variables[stmt.targets[0].id].constant;
        };
        std::ranges::copy_if(block, std::back_inserter(ordered), isConstant);
        std::erase_if(block, isConstant);
    }

    const std::function<void(const ClassInfo*)> place = [&](const ClassInfo* info) {
        Block block = std::exchange(initialisers[info], {});
        std::vector<const ClassInfo*> used;
        forEachReached(tree_, block, [&](const Expr& expr) {
            if (expr.kind == ExprKind::Name && owners.contains(expr.id)) used.push_back(owners[expr.id]);
            if (info != first && first != nullptr &&
                hasTrait(expr, BuiltinFacts::kPrints | BuiltinFacts::kAsks)) {
                problems_.unsupported(
                    block[0].span, {"a static field of ", info->name(), " that prints or asks as it is set"},
                    {"Set it in a method, and call that from main."});
            }
        });
        for (const ClassInfo* other : used) place(other);
        std::ranges::move(block, std::back_inserter(ordered));
    };
    if (first != nullptr) place(first);
    for (const ClassInfo& info : classes_.all()) place(&info);
    return ordered;
}

}  // namespace arcade::java
