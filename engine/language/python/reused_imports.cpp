// A beginner often gives a variable the name of a function, as in `choice = choice(moves)`. That works once.
// So the import, the `def` or, for a built-in, the start of the program leaves a marker in the variable, and
// each call first sees whether it is still there.

#include <algorithm>

#include "language/python/library.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

constexpr const char* kImportMarker = "an import";

// A type's marker is the type itself.
std::string markerFor(const std::string& name) {
    return isTypeName(name) ? name : quoted(name);
}

Stmt marking(Expr&& name, Expr&& marker, std::string_view meant) {
    Stmt stmt{.kind = StmtKind::Assign,
              .span = name.span,
              .implied = true,
              .text = phrase({name.text, " = ", meant, name.text})};
    stmt.targets.push_back(std::move(name));
    stmt.values.push_back(std::move(marker));
    return stmt;
}

}  // namespace

// The library's function, if that is what is called and its name is a variable's too.
const Signature* Resolver::reusedImport(const Expr& callee) const {
    const bool dotted = isBuiltin(callee, kAttribute);
    const Expr& name = dotted ? callee.operands[0] : callee;
    const Meaning* meaning =
        name.kind == ExprKind::Name && !findOwn(name.text) ? scopes_.find(routine_, name.text) : nullptr;
    if (!meaning || meaning->variable < 0 || meaning->routine >= 0 || meaning->type >= 0 ||
        meaning->refusal || dotted != isModule(meaning->imported))
        return nullptr;
    if (meaning->imported.empty())
        return meaning->owner == kMainRoutine ? findLibraryFunction(name.text) : nullptr;
    return findLibraryFunction(dotted ? meaning->imported + "." + callee.operands[1].text
                                      : meaning->imported);
}

void Resolver::callReusedImport(Expr& expr, const Expr& callee, Use use) {
    const bool dotted = isBuiltin(callee, kAttribute);
    Expr name = dotted ? callee.operands[0] : callee;
    const Meaning* meaning = scopes_.find(routine_, name.text);
    const Span span = expr.span;
    variable(name);
    Expr slip = dotted ? builtinNode("fault", span) : builtinNode("call", span, Expr(name));
    if (dotted) {
        const std::string message =
            phrase({quoted(name.text),
                    " has been given a value of your own, so it is no longer what was imported."});
        for (const char* text : {"AttributeError", message.c_str(), "Rename your variable."})
            add(slip, textNode(text, span));
    }
    Expr test = builtinNode("isFunction", span, Expr(name));
    add(test, textNode(meaning->imported.empty() ? markerFor(name.text) : kImportMarker, span));
    libraryCall(expr, *reusedImport(callee), use);
    expr = choiceNode(span, std::move(test), std::move(expr), std::move(slip));
    reusedImports_.emplace(meaning->variable, meaning);
}

void Resolver::markReusedImports() {
    for (Stmt* stmt : imports_) {
        const Span span = stmt->span;
        const auto isHere = [&](const std::pair<int, int>& stretch) {
            return stretch.first >= span.start.offset && stretch.first < span.end.offset;
        };
        for (const auto& [variable, meaning] : reusedImports_) {
            if (std::ranges::none_of(meaning->importedWithin, isHere)) continue;
            stmt->targets.push_back(nameNode(tree_.variables[variable].name, span));
            stmt->targets.back().id = variable;
        }
        if (stmt->targets.empty()) continue;
        stmt->kind = StmtKind::Assign;
        stmt->text.clear();
        stmt->values.push_back(builtinNode("uncalled", span, textNode(kImportMarker, span)));
    }

    Block& main = tree_.routines[kMainRoutine].body;
    for (const auto& [variable, meaning] : reusedImports_) {
        if (!meaning->imported.empty()) continue;
        Expr name = nameNode(tree_.variables[variable].name, tree_.variables[variable].span);
        name.id = variable;
        Expr marker = builtinNode(isTypeName(name.text) ? "typeNamed" : "uncalled", name.span,
                                  textNode(markerFor(name.text), name.span));
        main.insert(main.begin(), marking(std::move(name), std::move(marker), "Python's own "));
    }
}

// Each is then a kept function like any other. The block is not yet resolved.
void Resolver::markReusedFunctions(Block& block) {
    Block marked;
    for (Stmt& stmt : block) {
        markReusedFunctions(stmt.body);
        for (Clause& clause : stmt.clauses) markReusedFunctions(clause.body);
        const Routine* defined = stmt.kind == StmtKind::Define ? &tree_.routines[stmt.routine] : nullptr;
        marked.push_back(std::move(stmt));
        const Meaning* meaning = defined ? scopes_.find(kMainRoutine, defined->name) : nullptr;
        if (!meaning || !meaning->isReusedFunction()) continue;
        Expr marker = builtinNode("uncalled", defined->span, textNode(quoted(defined->name), defined->span));
        marked.push_back(marking(nameNode(defined->name, defined->span), std::move(marker), "the function "));
    }
    block = std::move(marked);
}

}  // namespace arcade::python
