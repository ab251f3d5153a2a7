// A beginner often gives a variable the name of something imported, as in `choice = choice(moves)`. That
// works once. So the import leaves a marker in the variable, and each call first sees whether it is still
// there.

#include <algorithm>

#include "language/python/library.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

constexpr const char* kImportMarker = "an import";

}  // namespace

// The library's function, if that is what is called and its name is a variable's too.
const Signature* Resolver::reusedImport(const Expr& callee) const {
    const bool dotted = isBuiltin(callee, kAttribute);
    const Expr& name = dotted ? callee.operands[0] : callee;
    const Meaning* meaning =
        name.kind == ExprKind::Name && !findOwn(name.text) ? scopes_.find(routine_, name.text) : nullptr;
    if (!meaning || meaning->variable < 0 || meaning->imported.empty() || meaning->routine >= 0 ||
        meaning->type >= 0 || meaning->refusal || dotted != isModule(meaning->imported))
        return nullptr;
    return findLibraryFunction(dotted ? meaning->imported + "." + callee.operands[1].text
                                      : meaning->imported);
}

void Resolver::callReusedImport(Expr& expr, const Expr& callee, Use use) {
    const bool dotted = isBuiltin(callee, kAttribute);
    Expr name = dotted ? callee.operands[0] : callee;
    const Meaning* meaning = scopes_.find(routine_, name.text);
    const Span span = expr.span;
    Expr slip = builtinNode("fault", span);
    const std::string message = phrase(
        {quoted(name.text), " has been given a value of your own, so it is no longer what was imported."});
    for (const char* text :
         {dotted ? "AttributeError" : "TypeError", message.c_str(), "Rename your variable."})
        add(slip, textNode(text, span));
    variable(name);
    Expr test = builtinNode("isFunction", span, std::move(name));
    add(test, textNode(kImportMarker, span));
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
}

}  // namespace arcade::python
