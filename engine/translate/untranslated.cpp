#include "translate/untranslated.h"

#include "language/builtins.h"

namespace arcade {

std::optional<Diagnostic> untranslatedForm(const Tree& tree) {
    std::optional<Diagnostic> refusal;
    const auto refuse = [&](const Span& span, const char* message, const char* advice) {
        if (!refusal) refusal = {span, message, advice, Severity::Error, Cause::Unsupported};
    };
    if (!tree.classes.empty() && tree.language == Language::Pseudocode)
        refuse(tree.classes[0].span, "A class cannot be translated into Python or Java.",
               "Use subroutines and arrays instead.");
    const auto check = [&](const Expr& expr) {
        if (hasTrait(expr, BuiltinFacts::kUsesFiles))
            refuse(expr.span, "Using a file cannot be translated.", "Keep the data in an array.");
        if (isBuiltin(expr, "slice") && tree.language == Language::Pseudocode)
            refuse(expr.span, "A slice cannot be translated.",
                   "Use .substring(start, count), or a for loop.");
    };
    for (const Routine& routine : tree.routines)
        forEachStmt(routine.body, [&](const Stmt& stmt) { forEachExpr(stmt, check); });
    return refusal;
}

}  // namespace arcade
