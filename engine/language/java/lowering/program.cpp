#include <algorithm>

#include "language/java/java.h"
#include "language/java/lowering/lowering.h"
#include "language/java/syntax/parser.h"
#include "language/limits.h"
#include "language/tree_edits.h"

namespace arcade::java {
namespace {

std::vector<Diagnostic> readInto(Tree& tree, bool needsStart) {
    Problems problems;
    ProgramSyntax syntax = Parser(tree.source, problems).program();
    if (problems.any()) return problems.all();
    const Classes classes(syntax, problems);
    if (!problems.any()) Lowering(tree, syntax, classes, problems).lowerProgram(needsStart);
    return problems.all();
}

const Span* tooDeep(const Expr& expr, int depth) {
    if (depth > kMaxExpressionDepth) return &expr.span;
    for (const Expr& operand : expr.operands) {
        if (const Span* found = tooDeep(operand, depth + 1)) return found;
    }
    return nullptr;
}

const Span* tooDeep(const Block& block, int depth) {
    const Span* found = nullptr;
    const auto note = [&](const Span* span) { found = found != nullptr ? found : span; };
    for (const Stmt& stmt : block) {
        if (depth > kMaxBlockDepth) return &stmt.span;
        for (const Expr& expr : stmt.targets) note(tooDeep(expr, 0));
        for (const Expr& expr : stmt.values) note(tooDeep(expr, 0));
        note(tooDeep(stmt.body, depth + 1));
        for (const Clause& clause : stmt.clauses) {
            for (const Expr& expr : clause.values) note(tooDeep(expr, 0));
            note(tooDeep(clause.body, depth + 1));
        }
    }
    return found;
}

}  // namespace

std::vector<Diagnostic> parse(Tree& tree) {
    return readInto(tree, true);
}

std::vector<Diagnostic> parseFragment(Tree& tree) {
    return readInto(tree, false);
}

void Flow::join(const Flow& other) {
    reachable |= other.reachable;
    unset.insert(other.unset.begin(), other.unset.end());
}

Lowering::Lowering(Tree& tree, const ProgramSyntax& syntax, const Classes& classes, Problems& problems)
    : tree_(tree), syntax_(syntax), classes_(classes), problems_(problems) {}

void Lowering::lowerProgram(bool needsStart) {
    surveyNames();
    tree_.routines.emplace_back();
    // `main` is the main program, unless the program calls it to start again.
    const MethodInfo* main = findMain();
    if (main != nullptr && !calledNames_.contains("main")) routines_[main] = kMainRoutine;
    for (const ClassInfo& info : classes_.all()) declareMembers(info);
    if (calledNames_.contains("read")) standardInput_ = hiddenVariable("System.in");

    // In this order, a field's constant is known before the methods that use it.
    std::map<const ClassInfo*, Block> initialisers;
    for (const ClassInfo& info : classes_.all()) initialisers[&info] = staticInitialisers(info);
    for (const bool constructors : {true, false}) {
        for (const ClassInfo& info : classes_.all()) {
            for (const MethodInfo& method : info.methods) {
                if (method.isConstructor() == constructors && routines_.contains(&method))
                    lowerMethod(method);
            }
        }
    }
    if (problems_.any()) return;

    Block start;
    now_ = {};
    statements(syntax_.comments, start);
    if (standardInput_) {
        const Span& span = classes_.all()[0].syntax->span;
        Expr keyboard = with(builtin("keyboard", span), node(ExprKind::None, span));
        start.push_back(
            implied(assignment(*standardInput_, std::move(keyboard), span), "System.in = the keyboard"));
    }
    Block& body = tree_.routines[kMainRoutine].body;
    if (main == nullptr && needsStart) startWithoutMain(body);
    if (main != nullptr && routines_[main] != kMainRoutine) {
        const Span& span = main->syntax->span;
        const Expr call{.kind = ExprKind::Call, .span = span, .id = routines_[main], .text = "main"};
        body.push_back(implied(evaluation(with(call, node(ExprKind::List, span)), span), "main(args)"));
    }
    finishClasses();
    std::ranges::move(inOrderOfUse(std::move(initialisers), main != nullptr ? main->owner : nullptr),
                      std::back_inserter(start));
    std::ranges::move(body, std::back_inserter(start));
    body = std::move(start);
    checkSize();
    if (problems_.any()) return;
    for (Routine& routine : tree_.routines) changeEachExpr(routine, [&](Expr& expr) { addDefaults(expr); });
}

void Lowering::surveyNames() {
    const auto note = [&](const Node& node) {
        if (node.form == Form::Call) calledNames_.insert(node.text);
        if (node.form == Form::New) calledNames_.insert(node.type.name);
        if (node.form == Form::Assign) assignedNames_.insert(node.parts[0].text);
    };
    for (const ClassSyntax& written : syntax_.classes) {
        for (const FieldSyntax& field : written.fields) forEachNode(field.declaration, note);
        for (const MethodSyntax& method : written.methods) forEachNode(method.body, note);
    }
}

void Lowering::declareMembers(const ClassInfo& info) {
    for (const FieldInfo& field : info.fields) {
        if (field.isEnumConstant()) continue;
        const Node& declaration = field.syntax->declaration;
        const Form first = declaration.parts[0].form;
        const VariableId id = addVariable(field.name(), declaration.span, kMainRoutine);
        if (!field.isStatic() && info.type().isPlainClass()) tree_.variables[id].owner = classIdOf(info);
        fields_[&field] = {.name = field.name(),
                           .type = field.type,
                           .id = id,
                           .isFinal = declaration.isFinal,
                           .neverNull = (first == Form::New || first == Form::Text) &&
                                        !assignedNames_.contains(field.name())};
    }
    for (const MethodInfo& method : info.methods) {
        if (!needsRoutine(method)) {
            for (const FieldInfo& field : info.fields) {
                if (method.isConstructor() && !field.isStatic())
                    defaults_[fields_[&field].id] = defaultValue(field.type, {});
            }
            continue;
        }
        const RoutineId id =
            routines_.emplace(&method, static_cast<RoutineId>(tree_.routines.size())).first->second;
        if (id != kMainRoutine) {
            tree_.routines.push_back(
                {.name = std::string(method.syntax->name), .returnsValue = !method.result.is("void")});
            if (!method.isStatic() && info.type().isPlainClass()) tree_.routines[id].owner = classIdOf(info);
        }
        tree_.routines[id].span = method.syntax->span;
        tree_.routines[id].closer = method.syntax->body.closer;
    }
}

// A class that only holds static members is none of the tree's.
ClassId Lowering::classIdOf(const ClassInfo& info) {
    if (const auto known = classIds_.find(&info); known != classIds_.end()) return known->second;
    const ClassId parent = info.parent()->isLibrary ? -1 : classIdOf(*info.parent());
    tree_.classes.push_back({.name = std::string(info.name()), .span = info.syntax->span, .parent = parent});
    return classIds_[&info] = static_cast<ClassId>(tree_.classes.size() - 1);
}

void Lowering::finishClasses() {
    for (const auto& [info, id] : classIds_) {
        Class& made = tree_.classes[id];
        made.fields.clear();
        made.methods.clear();
        const std::vector<const ClassInfo*> lineage = info->lineage();
        for (auto ancestor = lineage.rbegin(); ancestor != lineage.rend(); ++ancestor) {
            if ((*ancestor)->isLibrary) continue;
            for (const FieldInfo& field : (*ancestor)->fields) {
                if (!field.isStatic()) made.fields.push_back(fields_[&field].id);
            }
            for (const MethodInfo& method : (*ancestor)->methods) {
                if (!method.isStatic() && !method.isAbstract() &&
                    info->methodFor(method.signature) == &method)
                    made.methods.push_back({method.signature, routines_[&method]});
            }
        }
    }
}

void Lowering::addDefaults(Expr& expr) const {
    if (expr.kind != ExprKind::New) return;
    for (const VariableId field : tree_.classes[expr.id].fields) {
        if (!defaults_.contains(field)) continue;
        expr.parameters.push_back(field);
        expr.operands.push_back(defaults_.at(field));
    }
}

void Lowering::lowerMethod(const MethodInfo& method) {
    if (problems_.any()) return;
    const MethodSyntax& syntax = *method.syntax;
    now_ = {method.owner, &method, routines_[&method]};
    std::vector<Parameter> parameters;
    if (!method.isStatic())
        parameters.push_back({now_.self = addVariable("this", syntax.span, now_.routine)});
    for (std::size_t i = 0; i < syntax.parameters.size(); i++)
        parameters.push_back({declare(syntax.parameters[i], method.parameters[i]).id});

    Block body;
    if (now_.routine == kMainRoutine) {
        const Node& arguments = syntax.parameters[0];
        bool used = false;
        forEachNode(syntax.body, [&](const Node& part) {
            used |= part.form == Form::Name && part.text == arguments.text;
        });
        Stmt none = assignment(nameOf(parameters[0].variable, arguments.span),
                               node(ExprKind::List, arguments.span), arguments.span);
        if (used) body.push_back(implied(std::move(none), phrase({arguments.text, " = {}"})));
        tree_.variables[parameters[0].variable].hidden = !used;
        parameters.clear();
    }
    method.isConstructor() ? constructorBody(method, body) : statements(syntax.body.parts, body);
    if (now_.flow.reachable && !method.isConstructor() && !method.result.is("void")) {
        problems_.mistake(
            syntax.body.closer,
            {syntax.name, " can reach its end without returning ", described(method.result), "."},
            {"Add a return here. Java does not work out that a chain of ifs covers every case, so end one "
             "with a plain else."});
    }
    tree_.routines[now_.routine].parameters = std::move(parameters);
    tree_.routines[now_.routine].body = std::move(body);
}

void Lowering::checkSize() {
    for (const Routine& routine : tree_.routines) {
        if (const Span* span = tooDeep(routine.body, 0))
            problems_.pastLimit(*span,
                                {"This is nested too deeply: the limit is ", std::to_string(kMaxBlockDepth),
                                 " blocks, or ", std::to_string(kMaxExpressionDepth), " operations."});
    }
}

VariableId Lowering::addVariable(std::string_view name, const Span& span, RoutineId routine) {
    tree_.variables.push_back({.name = std::string(name), .routine = routine, .span = span});
    return static_cast<VariableId>(tree_.variables.size() - 1);
}

Expr Lowering::hiddenVariable(std::string_view name) {
    const VariableId id = addVariable(name, {}, now_.routine);
    tree_.variables[id].hidden = true;
    return nameOf(id, {});
}

// Copies of copies could grow without end.
Block Lowering::copyOf(const Block& block, const Span& span) {
    constexpr std::size_t kMostBytesCopied = 16'000'000;
    forEachStmt(block, [&](const Stmt& stmt) {
        bytesCopied_ += sizeof stmt + stmt.text.size();
        forEachExpr(stmt, [&](const Expr& expr) { bytesCopied_ += sizeof expr + expr.text.size(); });
    });
    if (bytesCopied_ <= kMostBytesCopied) return block;
    problems_.pastLimit(
        span, {"There are too many ways through this, with its cases that fall through and its jumps."});
    return {};
}

}  // namespace arcade::java
