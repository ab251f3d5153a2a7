#include "machine/compiler/compiler.h"

#include <algorithm>

#include "language/limits.h"
#include "language/objects.h"
#include "machine/compiler/readers.h"
#include "machine/invariants.h"

namespace arcade {

Compilation compile(std::shared_ptr<const Tree> tree, const CompileOptions& options) {
    auto code = std::make_shared<Code>();
    code->rules = &rulesOf(tree->language);
    code->watched = options.watched;
    code->watched.resize(tree->variables.size());
    code->tree = std::move(tree);
    if (std::optional<Diagnostic> error = Compiler(*code, options.steps).compileProgram())
        return {nullptr, *error};
    findReaders(*code);
    if constexpr (kChecksInvariants) assertWellFormed(*code);
    return {code, {}};
}

Compiler::Scope::Scope(Compiler& compiler, const Expr* expr)
    : compiler_(compiler), site_(compiler.site_), top_(compiler.top_) {
    if (expr == nullptr) return;
    compiler.site_.expr = expr;
    if (expr->span.start.line > 0) compiler.site_.span = &expr->span;
}

Compiler::Scope::~Scope() {
    compiler_.site_ = site_;
    compiler_.top_ = top_;
}

Compiler::Compiler(Code& code, bool steps)
    : code_(code), tree_(*code.tree), steps_(steps), semantics_(semanticsOf(tree_.language)) {
    anyWatched_ = std::find(code.watched.begin(), code.watched.end(), true) != code.watched.end();
    reportsHolders_ = anyWatched_ ? findFieldsOfSeveral(tree_) : std::vector<bool>(tree_.variables.size());
    if (!semantics_.sharesLists) cellChanges_.emplace(tree_);
}

std::optional<Diagnostic> Compiler::compileProgram() {
    if (tree_.classes.size() > kMaxClasses) {
        return Diagnostic{
            tree_.classes[kMaxClasses].span,
            "This program has more than the limit of " + std::to_string(kMaxClasses) + " classes.",
            {},
            Severity::Error,
            Cause::Limit};
    }
    for (const Class& type : tree_.classes) {
        Layout layout{&tree_, static_cast<ClassId>(code_.layouts.size()), {-1}};
        layout.fields.insert(layout.fields.end(), type.fields.begin(), type.fields.end());
        code_.layouts.push_back(std::move(layout));
    }
    assignRegisters();
    for (RoutineId id = 0; id < static_cast<RoutineId>(tree_.routines.size()); id++) compileRoutine(id);
    return error_;
}

void Compiler::assignRegisters() {
    code_.routines.resize(tree_.routines.size());
    code_.registerOf.assign(tree_.variables.size(), -1);
    const auto place = [&](VariableId id) {
        if (code_.registerOf[id] >= 0) return;
        std::vector<VariableId>& variables = code_.routines[tree_.variables[id].routine].variables;
        code_.registerOf[id] = static_cast<int>(variables.size());
        variables.push_back(id);
    };
    for (const Routine& routine : tree_.routines) {
        for (const Parameter& parameter : routine.parameters) place(parameter.variable);
    }
    for (VariableId id = 0; id < static_cast<VariableId>(tree_.variables.size()); id++) place(id);

    std::vector<VariableId>& globals = code_.routines[kMainRoutine].variables;
    if (usesFiles(tree_)) {
        code_.filesRegister = static_cast<int>(globals.size());
        globals.push_back(-1);
    }
    if (!semantics_.definesWhenReached) return;
    for (const Routine& routine : tree_.routines) {
        definitionSlots_.push_back(static_cast<int>(globals.size()));
        globals.resize(globals.size() + 1 + routine.parameters.size(), -1);
    }
}

void Compiler::compileRoutine(RoutineId id) {
    const Routine& routine = tree_.routines[id];
    RoutineCode& compiled = code_.routines[id];
    routine_ = id;
    compiled.entry = here();
    compiled.parameterCount = static_cast<int>(routine.parameters.size());
    site_ = {&routine.span};
    top_ = 0;
    temporaries(static_cast<int>(compiled.variables.size()));

    beginStep(routine.id, StepPart::Enter, routine.span);
    for (const Parameter& parameter : routine.parameters) report(parameter.variable);
    block(routine.body);
    const int nothing = temporaries();
    loadConstant(nothing, Value::none());
    leave(nothing);
    compiled.end = here();
}

int Compiler::emit(Op op, int a, int b, int c, int k, Operator oper) {
    code_.instructions.push_back({op, oper, static_cast<std::uint16_t>(a), static_cast<std::uint16_t>(b),
                                  static_cast<std::uint16_t>(c), k});
    code_.sites.push_back(site_);
    return here() - 1;
}

void Compiler::beginStep(NodeId node, StepPart part, const Span& span) {
    site_ = {&span, nullptr, {node, part}};
    if (steps_) emit(Op::Step);
}

void Compiler::aim(const Jumps& jumps, int destination) {
    for (const int jump : jumps) code_.instructions[jump].jump = destination - jump;
}

int Compiler::temporaries(int count) {
    const int first = top_;
    top_ += count;
    if (top_ > UINT16_MAX)
        refuse("This part of the program holds more than 65,535 values at once.", Cause::Limit);
    int& registerCount = code_.routines[routine_].registerCount;
    registerCount = std::max(registerCount, top_);
    code_.widestWindow = std::max(code_.widestWindow, top_);
    return first;
}

void Compiler::loadConstant(int to, Value value) {
    emit(Op::LoadConstant, to, 0, 0, static_cast<int>(code_.constants.size()));
    code_.constants.push_back(value);
}

// Equal texts share one constant, so that comparing them is usually comparing pointers.
void Compiler::loadText(int to, std::string_view text) {
    const auto [entry, added] = textConstants_.emplace(text, static_cast<int>(code_.constants.size()));
    if (added) {
        Text* constant = code_.constantTexts.newText(text);
        constant->permanent = true;
        code_.constants.push_back(Value::ofText(constant));
    }
    emit(Op::LoadConstant, to, 0, 0, entry->second);
}

void Compiler::refuse(std::string message, Cause cause) {
    if (!error_) error_ = Diagnostic{*site_.span, std::move(message), {}, Severity::Error, cause};
}

std::optional<int> Compiler::ownRegister(const Expr& expr) const {
    if (expr.kind != ExprKind::Name || isGlobalHere(expr.id) || tree_.variables[expr.id].byReference) {
        return std::nullopt;
    }
    return code_.registerOf[expr.id];
}

// Any byRef parameter may turn out to stand for a watched variable.
bool Compiler::isReported(VariableId id) const {
    return id >= 0 && (code_.watched[id] || (anyWatched_ && tree_.variables[id].byReference));
}

void Compiler::report(VariableId id, bool onlyLists) {
    if (!isReported(id)) return;
    const int place = code_.registerOf[id];
    emit(isGlobalHere(id) ? Op::ReportGlobal : Op::Report, place, place, onlyLists ? 1 : 0, id);
}

// Reports the variable or field whose cells may just have changed.
void Compiler::reportRoot(const Expr& place, bool onlyLists) {
    const VariableId id = rootVariable(place);
    if (!isReported(id) || tree_.variables[id].owner < 0) return report(id, onlyLists);
    const Scope scope(*this);
    const Expr* root = &place;
    while (root->kind == ExprKind::Index) root = &root->operands.front();
    const int value = temporaries();
    if (peek(*root, value)) emit(Op::Report, value, value, onlyLists ? 1 : 0, id);
}

// Reads `a.b.c` a second time, in a way that cannot fail. False for any other sort of expression.
bool Compiler::peek(const Expr& path, int to) {
    if (path.kind == ExprKind::Name) {
        load(path.id, to);
        return true;
    }
    if (path.kind != ExprKind::Field || !peek(path.operands[0], to)) return false;
    emitOnField(Op::PeekField, to, to, path.id);
    return true;
}

}  // namespace arcade
