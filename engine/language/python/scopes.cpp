#include "language/python/scopes.h"

#include "language/python/library.h"

namespace arcade::python {
namespace {

// Leaves out comprehensions and lambdas, which have scopes of their own.
void noteUses(const Expr& expr, std::map<std::string, int>& firstUses) {
    if (expr.kind == ExprKind::Comprehension || isBuiltin(expr, kLambda)) return;
    for (const Expr& operand : expr.operands) noteUses(operand, firstUses);
    if (expr.kind != ExprKind::Name) return;
    int& first = firstUses.emplace(expr.text, expr.span.start.offset).first->second;
    first = std::min(first, expr.span.start.offset);
}

void noteUses(const Block& body, std::map<std::string, int>& firstUses) {
    firstUses[""] = 0;  // It is then never empty, so this is done once.
    forEachStmt(body, [&](const Stmt& stmt) {
        if (stmt.kind == StmtKind::Global) return;
        for (const Expr& target : stmt.targets) noteUses(target, firstUses);
        for (const Expr& value : stmt.values) noteUses(value, firstUses);
        for (const Clause& clause : stmt.clauses) {
            for (const Expr& value : clause.values) noteUses(value, firstUses);
        }
    });
}

}  // namespace

bool Meaning::isImportedAt(int offset) const {
    for (const auto& [start, end] : importedWithin) {
        if (offset >= start && offset < end) return true;
    }
    return false;
}

Scopes::Scopes(Tree& tree, Problems& problems)
    : tree_(tree), problems_(problems), scopes_(tree.routines.size()) {
    // A function's id is greater than that of the one around it, so outer scopes are complete first.
    for (RoutineId routine = 0; routine < static_cast<RoutineId>(scopes_.size()); routine++) {
        for (const Parameter& parameter : tree.routines[routine].parameters) {
            const Variable& variable = tree.variables[parameter.variable];
            Meaning& meaning = bind(routine, variable.name);
            if (meaning.variable >= 0) {
                problems.mistake(variable.span,
                                 phrase({"Two parameters are called ", quoted(variable.name), "."}));
            }
            meaning.variable = parameter.variable;
        }
        const int end = static_cast<int>(tree.source.size());
        collect(routine, tree.routines[routine].body, end, end);
    }
}

const Meaning* Scopes::find(RoutineId routine, const std::string& name) const {
    for (; routine >= 0; routine = scopes_[routine].parent) {
        routine = ownerOf(routine, name);
        const auto found = scopes_[routine].names.find(name);
        if (found != scopes_[routine].names.end()) return &found->second;
    }
    return nullptr;
}

RoutineId Scopes::ownerOf(RoutineId routine, const std::string& name) const {
    const auto found = scopes_[routine].declared.find(name);
    return found == scopes_[routine].declared.end() ? routine : found->second;
}

Meaning& Scopes::bind(RoutineId routine, const std::string& name) {
    routine = ownerOf(routine, name);
    Meaning& meaning = scopes_[routine].names[name];
    meaning.owner = routine;
    return meaning;
}

VariableId Scopes::newVariable(const Expr& name, RoutineId routine, bool hidden) {
    tree_.variables.push_back({.name = name.text, .routine = routine, .span = name.span, .hidden = hidden});
    return static_cast<VariableId>(tree_.variables.size()) - 1;
}

VariableId Scopes::bindVariable(RoutineId routine, const Expr& name) {
    Meaning& meaning = bind(routine, name.text);
    if (meaning.variable < 0) meaning.variable = newVariable(name, meaning.owner, name.text == kMatchSubject);
    return meaning.variable;
}

void Scopes::collectTarget(RoutineId routine, const Expr& target) {
    if (target.kind == ExprKind::Name) bindVariable(routine, target);
    if (!isListOrTuple(target)) return;
    for (const Expr& item : target.operands) collectTarget(routine, item);
}

void Scopes::declare(RoutineId routine, const Stmt& stmt) {
    Scope& scope = scopes_[routine];
    if (scope.firstUses.empty()) noteUses(tree_.routines[routine].body, scope.firstUses);
    for (const Expr& name : stmt.targets) {
        const auto own = scope.names.find(name.text);
        const bool isBound =
            routine != kMainRoutine && own != scope.names.end() && own->second.imported.empty();
        const auto use = scope.firstUses.find(name.text);
        if (isBound || (use != scope.firstUses.end() && use->second < name.span.start.offset)) {
            problems_.mistake(
                name.span, phrase({quoted(name.text), " is used before this ", stmt.text, " line."}),
                "Move the line to the top of its function, and do not make the name a parameter.");
        }
        const Meaning* outer = routine == kMainRoutine ? nullptr : find(scope.parent, name.text);
        if (stmt.text == "global") {
            scope.declared.emplace(name.text, kMainRoutine);
        } else if (outer && outer->owner != kMainRoutine) {
            scope.declared.emplace(name.text, outer->owner);
        } else {
            problems_.mistake(name.span, phrase({"No function around this one has ", quoted(name.text), "."}),
                              "Write global for a variable of the main program.");
        }
    }
}

void Scopes::collectRefusal(RoutineId routine, const std::string& name, const Expr& refusal) {
    refusesAnyName_ = true;
    if (name == "*") scopes_[routine].importsEverything = true;
    (name == "*" ? scopes_[routine].refusalOfUnknown : bind(routine, name).refusal) = refusal;
}

void Scopes::collectImport(RoutineId routine, const Expr& bound, const std::string& path, int end) {
    const std::string module = path.substr(0, path.find('.'));
    if (bound.text == "*" && routine != kMainRoutine) {
        problems_.mistake(bound.span, "import * cannot be used inside a function.");
    } else if (bound.text.find('.') != std::string::npos) {
        collectImport(routine, textNode(module, bound.span), module, end);  // `import os.path` binds `os`.
    } else if (!isModule(module)) {
        const Diagnostic refusal{
            {},
            unsupportedMessage(phrase({"The module ", quoted(module)})),
            "It has random, math, time, os.path, enum, dataclasses, colours and a few more."};
        collectRefusal(routine, bound.text, refusalNode(refusal, bound.span));
    } else if (bound.text == "*") {
        scopes_[routine].importsEverything = true;
        const std::string prefix = path.substr(0, path.size() - 1);
        const auto bring = [&](std::string_view name) {
            if (!name.starts_with(prefix) || name.find('.', prefix.size()) != std::string_view::npos) return;
            collectImport(routine, textNode(name.substr(prefix.size()), bound.span), std::string(name), end);
        };
        for (const Signature& function : signaturesIn(Language::Python)) bring(function.spelling);
        for (const std::string_view name : {"math.pi", "math.e", "math.inf", "os.name", "sys.stdout",
                                            "colorama.Fore", "colorama.Back", "colorama.Style"})
            bring(name);
    } else {
        Meaning& meaning = bind(routine, bound.text);
        if (meaning.imported != path) meaning.importedWithin.clear();
        meaning.imported = path;
        // Forgetting a stretch is safe, and keeps the search through them short.
        constexpr std::size_t kMostStretches = 50;
        if (meaning.importedWithin.size() < kMostStretches)
            meaning.importedWithin.emplace_back(bound.span.start.offset, end);
    }
}

// `end` is where the block ends. Imports that open it hold until `importsEnd`, which is later for a `try`.
void Scopes::collect(RoutineId routine, const Block& block, int end, int importsEnd) {
    for (std::size_t i = 0; i < block.size() && !problems_.failed(); i++) {
        const Stmt& stmt = block[i];
        if (stmt.kind == StmtKind::Comment) continue;
        if (stmt.kind == StmtKind::Import) {
            for (std::size_t pair = 0; pair < stmt.values.size(); pair += 2) {
                const Expr& meant = stmt.values[pair + 1];
                if (meant.kind == ExprKind::Text) {
                    collectImport(routine, stmt.values[pair], meant.text, importsEnd);
                } else if (meant.kind == ExprKind::Integer) {
                    bind(routine, stmt.values[pair].text).type = static_cast<ClassId>(meant.integer);
                } else {
                    collectRefusal(routine, stmt.values[pair].text, meant);
                }
            }
            continue;
        }
        importsEnd = end;
        if (stmt.kind == StmtKind::Global) {
            declare(routine, stmt);
            continue;
        }
        if (stmt.kind == StmtKind::Define) {
            const std::string& name = tree_.routines[stmt.routine].name;
            scopes_[stmt.routine].parent = routine;
            Meaning& meaning = bind(routine, name);
            const bool replaces =
                meaning.routine >= 0 && !mainUsesOwn_ && &block == &tree_.routines[kMainRoutine].body;
            if (replaces) replaced_.insert(meaning.routine);
            if ((meaning.routine < 0 || replaces) && meaning.owner == routine) meaning.routine = stmt.routine;
        }
        for (const Expr& target : stmt.targets) collectTarget(routine, target);
        forEachExpr(stmt, [&](const Expr& expr) {
            if (expr.kind == ExprKind::Assign) collectTarget(routine, expr.operands[0]);
            const Meaning* used = expr.kind == ExprKind::Name ? find(routine, expr.text) : nullptr;
            mainUsesOwn_ |= routine == kMainRoutine && used && (used->routine >= 0 || used->type >= 0);
        });

        // What closes a `with` has its header's place.
        const int next = i + 1 < block.size() && !block[i + 1].implied ? block[i + 1].span.start.offset : end;
        const auto endBefore = [&](std::size_t clause) {
            return clause < stmt.clauses.size() ? stmt.clauses[clause].span.start.offset : next;
        };
        collect(routine, stmt.body, endBefore(0), stmt.kind == StmtKind::Try ? end : endBefore(0));
        for (std::size_t clause = 0; clause < stmt.clauses.size(); clause++) {
            collect(routine, stmt.clauses[clause].body, endBefore(clause + 1), endBefore(clause + 1));
        }
    }
}

}  // namespace arcade::python
