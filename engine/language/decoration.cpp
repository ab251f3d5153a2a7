#include "language/decoration.h"

#include <algorithm>
#include <set>

#include "language/builtins.h"
#include "language/read.h"
#include "language/whole_tree.h"
#include "text/word_lists.h"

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

// Each decorator that was refused becomes a comment, unless it is one that says how its function is called.
Undecorated withoutDecorators(const Tree& tree) {
    Undecorated plain{tree.source};
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        const std::string_view text = tree.textOf(stmt.span);
        const std::string_view name = text.substr(0, text.find('('));
        if (!text.starts_with('@') || isAmong(name, "@staticmethod @classmethod @property @dataclass"))
            return;
        plain.source[stmt.span.start.offset] = '#';
        plain.lines.push_back(stmt.span.start.line);
    });
    return plain;
}

std::optional<Undecorated> withoutRefusals(const Tree& tree) {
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

}  // namespace

std::optional<Undecorated> withoutDecoration(const Tree& tree) {
    if (tree.language != Language::Python) return std::nullopt;
    const Undecorated bare = withoutDecorators(tree);
    if (bare.lines.empty()) return withoutRefusals(tree);
    const std::shared_ptr<const Tree> rest = readProgram(bare.source, tree.language).tree;
    Undecorated plain = (rest ? withoutRefusals(*rest) : std::nullopt).value_or(Undecorated{bare.source});
    for (const int line : bare.lines) plain.lines.insert(std::ranges::lower_bound(plain.lines, line), line);
    return plain;
}

}  // namespace arcade
