#include "language/labels.h"

#include "language/pseudocode/printer.h"
#include "language/python/python.h"

namespace arcade {
namespace {

std::string pythonLabel(const Tree& tree, const Span& span) {
    return python::label(tree.textOf(span));
}

}  // namespace

std::string labelOf(const Tree& tree, const Expr& expr) {
    if (tree.language == Language::Python) return pythonLabel(tree, expr.span);
    if (tree.language == Language::Outline && expr.kind == ExprKind::Builtin) return expr.operands[0].text;
    return pseudocode::printExpression(expr, pseudocode::Style::Label);
}

std::string labelOf(const Tree& tree, const Stmt& stmt) {
    if (tree.language == Language::Python) return pythonLabel(tree, stmt.span);
    if (tree.language == Language::Outline) {
        if (stmt.kind == StmtKind::Evaluate) return labelOf(tree, stmt.values[0]);
        if (stmt.kind == StmtKind::While) return "while " + labelOf(tree, stmt.values[0]);
        if (stmt.kind == StmtKind::If) return "if " + labelOf(tree, stmt.clauses[0].values[0]);
        if (stmt.kind == StmtKind::DoUntil) return "repeat";
    }
    return pseudocode::printHeader(tree, stmt, pseudocode::Style::Label);
}

std::string labelOf(const Tree& tree, const Routine& routine) {
    if (tree.language == Language::Python) return pythonLabel(tree, routine.span);
    return pseudocode::printHeader(tree, routine);
}

}  // namespace arcade
