#include "language/decoration.h"

#include <algorithm>
#include <set>

#include "language/builtins.h"
#include "language/whole_tree.h"

namespace arcade {
namespace {

bool holdsAny(const Stmt& stmt, const std::function<bool(const Expr&)>& test) {
    bool found = false;
    forEachExpr(stmt, [&](const Expr& expr) { found |= test(expr); });
    return found;
}

// A refusal stands for all of its text, so a question inside it shows only there.
bool canBeLeftOut(const Tree& tree, const Stmt& stmt) {
    const auto acts = [](const Expr& expr) {
        return isCall(expr) || hasTrait(expr, BuiltinFacts::kAsks | BuiltinFacts::kDraws);
    };
    return (stmt.kind == StmtKind::Evaluate || stmt.kind == StmtKind::Assign) && !holdsAny(stmt, acts) &&
           tree.textOf(stmt.span).find("input(") == std::string_view::npos;
}

}  // namespace

std::optional<Undecorated> withoutDecoration(const Tree& tree) {
    if (tree.language != Language::Python) return std::nullopt;
    std::set<VariableId> missing;
    const auto isMissing = [&](const Expr& expr) {
        return isBuiltin(expr, "unsupported") || (expr.kind == ExprKind::Name && missing.contains(expr.id));
    };
    // A longer chain than this is more than decoration, and leaves a name with no value.
    constexpr int kMostPasses = 8;
    std::vector<const Stmt*> omitted;
    bool settled = false;
    for (int pass = 0; pass < kMostPasses && !settled; ++pass) {
        const std::size_t known = missing.size();
        omitted.clear();
        forEachStmtIn(tree, [&](const Stmt& stmt) {
            if (!holdsAny(stmt, isMissing)) return;
            omitted.push_back(&stmt);
            for (const Expr& target : stmt.targets) {
                forEachExpr(target, [&](const Expr& part) {
                    if (part.kind == ExprKind::Name) missing.insert(part.id);
                });
            }
        });
        settled = missing.size() == known;
    }
    const auto idle = [&](const Stmt* stmt) { return canBeLeftOut(tree, *stmt); };
    if (omitted.empty() || !settled || !std::ranges::all_of(omitted, idle)) return std::nullopt;

    std::ranges::sort(omitted, {}, [](const Stmt* stmt) { return stmt->span.start.offset; });
    Undecorated plain;
    std::size_t copied = 0;
    for (const Stmt* stmt : omitted) {
        const auto start = static_cast<std::size_t>(stmt->span.start.offset);
        if (start < copied) continue;
        plain.source += tree.source.substr(copied, start - copied) + "pass";
        plain.source.append(static_cast<std::size_t>(stmt->span.end.line - stmt->span.start.line), '\n');
        copied = static_cast<std::size_t>(stmt->span.end.offset);
        plain.lines.push_back(stmt->span.start.line);
    }
    plain.source += tree.source.substr(copied);
    return plain;
}

}  // namespace arcade
