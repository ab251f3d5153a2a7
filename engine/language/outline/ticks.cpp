#include "language/outline/ticks.h"

#include <algorithm>
#include <unordered_map>

#include "language/decode.h"
#include "language/outline/outline.h"
#include "language/pseudocode/blocks/margins.h"
#include "language/pseudocode/report.h"
#include "language/read.h"

namespace arcade::outline {
namespace {

using pseudocode::Line;
using pseudocode::lineOf;
using pseudocode::Role;

// Keeps the first problem.
void fail(Tick& tick, int line, std::string problem) {
    if (!tick.passed) return;
    tick.passed = false;
    tick.line = line;
    tick.problem = std::move(problem);
}

bool hasHeader(const std::vector<Line>& lines, std::string_view keyword) {
    return std::ranges::any_of(
        lines, [&](const Line& line) { return line.role == Role::Header && line.keyword == keyword; });
}

void checkBodies(const Tree& tree, Tick& tick) {
    const auto check = [&](const Block& body, const Span& header) {
        if (std::ranges::any_of(body, [](const Stmt& stmt) { return stmt.kind != StmtKind::Comment; }))
            return;
        fail(tick, header.start.line, "There are no steps in this block. Put at least one under it.");
    };
    forEachStmt(tree.routines[kMainRoutine].body, [&](const Stmt& stmt) {
        if (stmt.kind == StmtKind::While || stmt.kind == StmtKind::DoUntil || stmt.kind == StmtKind::For)
            check(stmt.body, stmt.span);
        for (const Clause& clause : stmt.clauses) check(clause.body, clause.span);
    });
}

// Every body must be one step to the right of its header, and that step the same throughout.
class IndentationCheck {
public:
    IndentationCheck(const std::vector<Line>& lines, Tick& tick) : tick_(tick) {
        for (const Line& line : lines) indents_.try_emplace(line.stmt.span.start.line, line.indent);
    }

    void check(const Block& block, const Span* header) {
        const Span* typical = typicalLine(block);
        if (typical && header && typical->start.line != header->start.line) startsBody(*typical, *header);
        for (const Stmt& stmt : block) {
            if (stmt.kind == StmtKind::Comment) continue;
            linesUp(stmt.span, *typical);
            check(stmt.body, &stmt.span);
            for (const Clause& clause : stmt.clauses) {
                linesUp(clause.span, stmt.span);
                check(clause.body, &clause.span);
            }
            if (stmt.closer.start.line > 0) linesUp(stmt.closer, stmt.span);
        }
    }

private:
    int indentOf(const Span& span) { return indents_[span.start.line]; }

    // A line with the block's commonest indent, so that the odd one out is blamed even if it comes first.
    const Span* typicalLine(const Block& block) {
        std::unordered_map<int, int> counts;
        for (const Stmt& stmt : block) counts[indentOf(stmt.span)] += stmt.kind != StmtKind::Comment;
        const Span* typical = nullptr;
        for (const Stmt& stmt : block) {
            if (stmt.kind == StmtKind::Comment) continue;
            if (!typical || counts[indentOf(stmt.span)] > counts[indentOf(*typical)]) typical = &stmt.span;
        }
        return typical;
    }

    void linesUp(const Span& line, const Span& with) {
        if (indentOf(line) != indentOf(with))
            fail(tick_, line.start.line, "Give this the same indent as " + lineOf(with) + ".");
    }

    void startsBody(const Span& line, const Span& header) {
        const int step = indentOf(line) - indentOf(header);
        if (step <= 0)
            fail(tick_, line.start.line, "Indent this, to show that it belongs to " + lineOf(header) + ".");
        if (step_ == 0) step_ = step;
        if (step == step_) return;
        fail(tick_, line.start.line,
             "This block is indented by " + std::to_string(step) + ", but the first one by " +
                 std::to_string(step_) + ". Use the same step each time.");
    }

    Tick& tick_;
    std::unordered_map<int, int> indents_;  // By line.
    int step_ = 0;
};

}  // namespace

Ticks checkOutline(std::string_view bytes) {
    Ticks ticks = {{{"if", "At least one if", true},
                    {"while", "At least one while", true},
                    {"blocks", "Blocks are clear", true},
                    {"indentation", "Indentation is consistent", true}}};
    auto& [hasIf, hasWhile, blocks, indentation] = ticks;

    const Reading reading = readProgram(bytes, Language::Outline);
    const Diagnostic* error = firstError(reading.diagnostics);
    if (error && error->cause != Cause::Mistake) {
        for (Tick& tick : ticks) fail(tick, error->span.start.line, sentences(*error));
        return ticks;
    }
    const std::string source = decodeSource(bytes);
    std::vector<Line> lines = readLines(source);
    pseudocode::measureIndents(lines, source);

    if (!hasHeader(lines, "if")) fail(hasIf, 0, "Add a choice, such as: if it is raining");
    if (!hasHeader(lines, "while"))
        fail(hasWhile, 0, "Add a loop that starts with while, such as: while the cup is not full");
    for (const Diagnostic& diagnostic : reading.diagnostics) {
        if (diagnostic.severity != Severity::Hint)
            fail(blocks, diagnostic.span.start.line, sentences(diagnostic));
    }
    if (std::ranges::none_of(lines, &Line::hasBody)) {
        fail(blocks, 0, "There are no blocks yet. Each if or while starts one.");
        fail(indentation, 0, "Indent the steps under each if and while.");
    }
    if (reading.tree) {
        checkBodies(*reading.tree, blocks);
        IndentationCheck(lines, indentation).check(reading.tree->routines[kMainRoutine].body, nullptr);
    } else if (const std::vector<const Line*> irregular = pseudocode::irregularLines(lines);
               !irregular.empty()) {
        fail(indentation, irregular[0]->stmt.span.start.line, "Check how far this line is indented.");
    }
    return ticks;
}

int countPassed(const Ticks& ticks) {
    return static_cast<int>(std::ranges::count(ticks, true, &Tick::passed));
}

}  // namespace arcade::outline
