#include "language/outline/plan.h"

#include <algorithm>
#include <map>
#include <utility>

#include "language/builtins.h"
#include "language/decode.h"
#include "language/limits.h"
#include "language/outline/one_line_blocks.h"
#include "language/outline/outline.h"
#include "language/outline/plan_lines.h"
#include "language/outline/sentences.h"
#include "language/pseudocode/blocks/blocks.h"
#include "language/pseudocode/lines/statements.h"
#include "language/pseudocode/names/resolver.h"
#include "language/read.h"
#include "language/recognise.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

// Settles the English that depends on where it stands, as an outline's reader does.
void placeSentences(const Tree& tree, Block& block, const std::map<int, Expr>& headTests, bool inLoop,
                    int counters) {
    const auto last = std::find_if(block.rbegin(), block.rend(), [](const Stmt& stmt) {
        return stmt.kind != StmtKind::Comment && stmt.kind != StmtKind::Define;
    });
    for (Stmt& stmt : block) {
        const Phrase words(tree.textOf(stmt.span), stmt.span.start);
        if (stmt.kind == StmtKind::Evaluate && isSentence(stmt) && repeatStep(stmt, words)) continue;
        const bool strayJump = (stmt.kind == StmtKind::Break || stmt.kind == StmtKind::Continue) && !inLoop;
        const bool earlyStop =
            stmt.kind == StmtKind::Return && &stmt != &*last && words.firstWord() != "return";
        if (strayJump || earlyStop) makeStep(stmt, words);
        if (const auto test = headTests.find(stmt.span.start.offset); test != headTests.end())
            stmt.values = {test->second};
        const bool uncounted = stmt.kind == StmtKind::For && stmt.targets.empty();
        if (uncounted) {
            const std::string name = counters == 0 ? "count" : "count" + std::to_string(counters + 1);
            stmt.targets.push_back({.kind = ExprKind::Name, .span = stmt.span, .text = name});
            stmt.values.insert(stmt.values.begin(),
                               {.kind = ExprKind::Integer, .span = stmt.span, .integer = 1});
        }
        placeSentences(tree, stmt.body, headTests, true, counters + uncounted);
        for (Clause& clause : stmt.clauses) placeSentences(tree, clause.body, headTests, inLoop, counters);
    }
}

bool isPlainEnglish(const std::optional<Diagnostic>& kind) {
    return kind && kind->message.starts_with("This is plain English");
}

std::optional<Diagnostic> parsePlan(Tree& tree, Mixture mixture) {
    pseudocode::Report report;
    std::vector<pseudocode::Line> lines = readPlanLines(tree.source, mixture, report);
    closeOneLineBlocks(lines, tree.source);
    std::map<int, Expr> headTests;
    for (const pseudocode::Line& line : lines) {
        if (line.stmt.kind == StmtKind::DoUntil && !line.stmt.values.empty())
            headTests.emplace(line.stmt.span.start.offset, line.stmt.values[0]);
    }
    std::vector<pseudocode::ClassLines> classes;
    if (!report.failed()) classes = pseudocode::buildBlocks(lines, tree, report);
    if (report.failed()) return report.take().front();
    for (Routine& routine : tree.routines) placeSentences(tree, routine.body, headTests, false, 0);
    // A clash of names stops the program from running, but not from being charted.
    pseudocode::resolveNames(tree, std::move(classes), report, pseudocode::Unknowns::Warn);
    numberNodes(tree);
    return std::nullopt;
}

std::vector<bool> variablesGivenValues(const Tree& tree) {
    std::vector<bool> given(tree.variables.size());
    const auto note = [&](const Expr& part) {
        if (part.kind == ExprKind::Name && part.id >= 0) given[part.id] = true;
    };
    for (const Routine& routine : tree.routines) {
        for (const Parameter& parameter : routine.parameters) given[parameter.variable] = true;
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            for (const Expr& target : stmt.targets) {
                if (stmt.op == Operator::None && target.kind != ExprKind::Index) forEachExpr(target, note);
            }
            forEachExpr(stmt, [&](const Expr& part) {
                if (part.kind == ExprKind::Generate) forEachExpr(part.operands[0], note);
            });
        });
    }
    return given;
}

void findUnfinished(Plan& plan, const std::vector<Diagnostic>& slips) {
    const Tree& tree = *plan.tree;
    std::map<int, Diagnostic> byLine;
    const auto note = [&](const Span& span, std::string message, std::string advice) {
        byLine.try_emplace(span.start.line, Diagnostic{span, std::move(message), std::move(advice)});
    };
    const auto noteSentence = [&](const Span& span) {
        const std::string_view text = tree.textOf(span);
        if (text.find_first_of("=([\"") == std::string_view::npos) {
            ++plan.sentences;
            return note(span, "This is still in English.", "");
        }
        note(span, "This is not code yet.", "");
    };
    const std::vector<bool> given = variablesGivenValues(tree);
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::For && isSentence(stmt)) noteSentence(stmt.span);
            forEachExpr(stmt, [&](const Expr& part) {
                if (isSentence(part)) {
                    noteSentence(part.span);
                } else if (part.kind == ExprKind::Name && (part.id < 0 || !given[part.id])) {
                    note(part.span, "Nothing gives " + quoted(part.text) + " a value yet.",
                         "If it is text, put quotation marks around it.");
                } else if (part.kind == ExprKind::Builtin && factsOf(part.text) == nullptr) {
                    note(part.span, "There is no subroutine called " + quoted(part.text) + " yet.", "");
                }
            });
        });
    }
    // The strict reader says best what is wrong with code, but only as far as the first sentence.
    for (const Diagnostic& slip : slips) {
        const auto known = byLine.find(slip.span.start.line);
        const bool english = known != byLine.end() && known->second.message.ends_with("English.");
        if (slip.severity == Severity::Error && slip.span.start.line > 0 && !english)
            byLine.insert_or_assign(slip.span.start.line, slip);
    }
    for (auto& [line, diagnostic] : byLine) plan.unfinished.push_back(std::move(diagnostic));
}

}  // namespace

bool Plan::isEnglish() const {
    constexpr int kFewestSentences = 2;
    constexpr int kMostNodesToASentence = 5;  // Each `else`, `if` and comment is a node too.
    if (!tree || sentences == 0) return false;
    return (sentences >= kFewestSentences && sentences * kMostNodesToASentence >= tree->nodeCount) ||
           readsAsEnglish(tree->source);
}

Plan readPlan(std::string_view bytes, Language language) {
    const Reading strict = readProgram(bytes, language);
    if (strict.tree) return {strict.tree};
    Plan plan{.error = *firstError(strict.diagnostics)};
    if (language != Language::Pseudocode || plan.error->cause == Cause::Limit || isDocument(bytes))
        return plan;
    auto tree = std::make_shared<Tree>();
    tree->source = decodeSource(bytes);
    if (tree->source.find('\0') != std::string::npos) return plan;
    plan.error = parsePlan(*tree, Mixture::CodeAndEnglish);
    // A sentence that happens to be grammatical code, such as "Class starts", can spoil the blocks.
    if (plan.error && readsAsEnglish(tree->source)) {
        *tree = {.source = std::move(tree->source)};
        plan.error = parsePlan(*tree, Mixture::English);
    }
    if (plan.error) return plan;
    plan.tree = std::move(tree);
    findUnfinished(plan, strict.diagnostics);
    return plan;
}

std::optional<Diagnostic> otherKindOfFile(std::string_view fileName, std::string_view bytes) {
    std::optional<Diagnostic> kind = notReadable(fileName, bytes);
    if (isPlainEnglish(kind)) kind.reset();
    return kind;
}

bool readsAsEnglish(std::string_view bytes) {
    return isPlainEnglish(notReadable("plan.txt", bytes));
}

bool readsAsCode(std::string_view text) {
    pseudocode::Report report;
    pseudocode::parseLines(pseudocode::tokenize(text), report);
    return !report.failed();
}

bool isSentence(const Expr& expr) {
    return (isBuiltin(expr, "action") || isBuiltin(expr, "question")) && expr.operands.size() == 1 &&
           expr.operands[0].span == expr.span;
}

bool isSentence(const Stmt& stmt) {
    if (stmt.kind == StmtKind::For) return stmt.targets[0].span == stmt.span;
    return !stmt.values.empty() && isSentence(stmt.values[0]);
}

}  // namespace arcade::outline
