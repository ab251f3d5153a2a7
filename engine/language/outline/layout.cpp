#include "language/outline/layout.h"

#include "language/outline/outline.h"

namespace arcade::outline {
namespace {

void printBlock(const Tree& tree, const Block& block, int depth, std::string& text) {
    const auto printLine = [&](std::string_view line) {
        text.append(static_cast<std::size_t>(depth) * kIndentWidth, ' ').append(line) += '\n';
    };
    for (const Stmt& stmt : block) {
        if (stmt.trailing) {
            text.pop_back();
            text.append("  ").append(tree.textOf(stmt.span)) += '\n';
            continue;
        }
        if (stmt.blankLineBefore && &stmt != block.data()) text += '\n';
        if (stmt.kind != StmtKind::If) printLine(tree.textOf(stmt.span));
        if (isRepeatedStep(stmt)) continue;
        printBlock(tree, stmt.body, depth + 1, text);
        for (const Clause& clause : stmt.clauses) {
            printLine(tree.textOf(clause.span));
            printBlock(tree, clause.body, depth + 1, text);
        }
        if (stmt.closer.start.line > 0) {
            printLine(tree.textOf(stmt.closer));
        } else if (!stmt.body.empty() || stmt.kind == StmtKind::If || stmt.kind == StmtKind::While) {
            printLine("end");
        }
    }
}

}  // namespace

std::vector<Highlight> highlight(std::string_view text) {
    std::vector<Highlight> highlights;
    for (const pseudocode::Line& line : readLines(text)) {
        const Stmt& stmt = line.stmt;
        if (stmt.kind == StmtKind::Evaluate) continue;
        const bool asks = !stmt.values.empty() && stmt.values[0].kind == ExprKind::Builtin;
        const int end = asks ? stmt.values[0].span.start.offset : stmt.span.end.offset;
        highlights.push_back({stmt.span.start.offset, end,
                              stmt.kind == StmtKind::Comment ? Colour::Comment : Colour::Keyword});
    }
    return highlights;
}

std::string printOutline(const Tree& tree) {
    std::string text;
    printBlock(tree, tree.routines[kMainRoutine].body, 0, text);
    return text;
}

}  // namespace arcade::outline
