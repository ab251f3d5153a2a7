#include "design/draw/script.h"

#include <algorithm>

#include "language/editing.h"
#include "language/outline/outline.h"
#include "language/outline/plan.h"
#include "language/pseudocode/tokens/characters.h"
#include "language/pseudocode/tokens/lexer.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

class RowCutter {
public:
    RowCutter(const Tree& tree, Script& script)
        : tree_(tree), source_(tree.source), script_(script), plain_(tree.source) {
        if (!pseudocode::hasLineNumbers(source_)) return;
        for (const pseudocode::Token& token : pseudocode::tokenize(source_)) {
            if (token.kind != pseudocode::TokenKind::LineNumber) continue;
            std::fill(plain_.begin() + token.span.start.offset, plain_.begin() + token.span.end.offset, ' ');
        }
    }

    void run() {
        script_.extents.resize(tree_.nodeCount);
        const Routine& main = tree_.routines[kMainRoutine];
        script_.extents[main.id].routine = &main;
        block(main.body, main.id, 0);
        finishRow(source_.size());
        script_.rows.emplace_back();
    }

private:
    std::size_t lineStartOf(std::size_t offset) const { return source_.substr(0, offset).rfind('\n') + 1; }

    // The last row that is from the source runs up to `end`. Blank lines that follow it go with the next.
    void finishRow(std::size_t end) {
        if (open_ < 0) return;
        Row& row = script_.rows[open_];
        const std::string_view rest = std::string_view(plain_).substr(row.offset, end - row.offset);
        const std::size_t lineEnd = pseudocode::endOfLine(rest, rest.find_last_not_of(" \t\n"));
        const bool shared = lineEnd == rest.size() && end < source_.size();
        row.text = shared ? pseudocode::withoutTrailingBlanks(rest) : rest.substr(0, lineEnd);
        row.text += '\n';
        if (lineEnd + 1 < rest.size())
            script_.rows.push_back({.text = std::string(rest.substr(lineEnd + 1))});
        if (!script_.rows.back().text.ends_with('\n')) script_.rows.back().text += '\n';
    }

    std::size_t addRow(const Span& span, int depth, bool comment = false) {
        const std::size_t start = lineStartOf(span.start.offset);
        const bool first = open_ < 0 || start > static_cast<std::size_t>(script_.rows[open_].offset);
        std::string margin(source_.substr(start, span.start.offset - start));
        finishRow(first && !endsAbove(margin) ? start : span.start.offset);
        if (open_ < 0 && start > 0) script_.rows.push_back({.text = plain_.substr(0, start)});
        // Line numbers and bullets would be out of step with new lines, so they go.
        if (pseudocode::skipBlanks(margin, 0) < margin.size()) margin = marginAt(depth);
        open_ = static_cast<int>(script_.rows.size());
        script_.rows.push_back({std::move(margin), "", span.start.offset, span.start.line, comment});
        return open_;
    }

    // Whether what stands before a row on its line is the end of the row above.
    static bool endsAbove(std::string_view margin) {
        const std::size_t number = pseudocode::skipLineNumber(margin, pseudocode::skipBlanks(margin, 0));
        const std::string_view rest =
            pseudocode::withoutTrailingBlanks(margin.substr(pseudocode::skipBlanks(margin, number)));
        return !rest.empty() && !isAmong(rest, "- * •");
    }

    static std::string marginAt(int depth) {
        return std::string(static_cast<std::size_t>(depth) * kIndentWidth, ' ');
    }

    void addCloser(const Span& written, std::size_t header, int depth, const std::string& words) {
        if (written.start.line > 0) {
            addRow(written, depth);
        } else {
            script_.rows.push_back({script_.rows[header].margin, words + "\n"});
        }
    }

    // One that follows code on its line, or carries on a long comment, stays in the row above.
    bool standsAlone(const Stmt& comment) const {
        const Position start = comment.span.start;
        const int above = open_ < 0 ? -1 : script_.rows[open_].offset;
        const std::size_t line = lineStartOf(start.offset);
        if (comment.trailing || static_cast<int>(line) <= above ||
            endsAbove(source_.substr(line, start.offset - line)))
            return false;
        const std::string_view before = source_.substr(std::max(above, 0), start.offset - std::max(above, 0));
        const auto isOpen = [&](std::string_view opener, std::string_view closer) {
            std::size_t at = before.find(opener);
            for (; at != std::string_view::npos; at = before.find(opener, at + closer.size())) {
                at = before.find(closer, at + opener.size());
                if (at == std::string_view::npos) return true;
            }
            return false;
        };
        return !isOpen("/*", "*/") && !isOpen("\"\"\"", "\"\"\"") && !isOpen("'''", "'''");
    }

    void block(const Block& statements, NodeId owner, int depth) {
        for (const Stmt& stmt : statements) {
            Extent& extent = script_.extents[stmt.id];
            extent = {.stmt = &stmt, .owner = owner};
            const bool comment = stmt.kind == StmtKind::Comment;
            if (stmt.implied || (comment && !standsAlone(stmt))) continue;
            extent.first = addRow(stmt.span, depth, comment);
            inside(stmt, extent.first, depth);
            extent.end = script_.rows.size();
            if (stmt.kind != StmtKind::Define) continue;
            const Routine& routine = tree_.routines[stmt.routine];
            script_.extents[routine.id] = {extent.first, extent.end, &routine};
        }
    }

    void inside(const Stmt& stmt, std::size_t header, int depth) {
        if (stmt.kind == StmtKind::Define) {
            const Routine& routine = tree_.routines[stmt.routine];
            block(routine.body, routine.id, depth + 1);
            return addCloser(routine.closer, header, depth, closerFor(tree_, stmt));
        }
        if (outline::isRepeatedStep(stmt)) {
            script_.extents[stmt.body[0].id] = {header, header + 1, nullptr, &stmt};
            return;
        }
        block(stmt.body, stmt.id, depth + 1);
        const int clauseDepth = depth + (stmt.kind == StmtKind::Switch);
        for (const Clause& clause : stmt.clauses) {
            const std::size_t first = clause.span == stmt.span ? header : addRow(clause.span, clauseDepth);
            block(clause.body, clause.id, clauseDepth + 1);
            script_.extents[clause.id] = {first, script_.rows.size(), nullptr, &stmt, &clause};
        }
        if (const std::string closer = closerFor(tree_, stmt); !closer.empty())
            addCloser(stmt.closer, header, depth, closer);
    }

    const Tree& tree_;
    std::string_view source_;
    Script& script_;
    std::string plain_;  // With blanks for any line numbers.
    int open_ = -1;
};

}  // namespace

Script::Script(const Tree& tree) {
    RowCutter(tree, *this).run();
}

std::string Script::linesOf(std::size_t first, std::size_t end, std::string_view margin) const {
    std::string lines;
    for (std::size_t at = first; at < end; ++at) {
        const std::string whole = rows[at].margin + rows[at].text;
        for (std::string_view line : piecesOf(whole, '\n')) {
            if (line.starts_with(rows[first].margin)) line.remove_prefix(rows[first].margin.size());
            lines.append(line) += '\n';
        }
    }
    return withMargin(lines, margin);
}

void Script::remove(std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) rows[at].text.clear();
}

void Script::replace(int start, int end, std::string_view words) {
    const auto row = std::find_if(rows.rbegin(), rows.rend(),
                                  [&](const Row& each) { return each.offset >= 0 && each.offset <= start; });
    row->text.replace(start - row->offset, end - start, words);
}

std::string Script::text() const {
    std::string text;
    for (const Row& row : rows) text += row.added + (row.text.empty() ? "" : row.margin + row.text);
    return text;
}

std::string withMargin(std::string_view lines, std::string_view margin) {
    std::string text;
    for (const std::string_view line : piecesOf(lines, '\n'))
        text.append(line.empty() ? "" : margin).append(line) += '\n';
    return text;
}

std::string closerFor(const Tree& tree, const Stmt& block) {
    if (outline::isRepeatedStep(block)) return "";
    const bool english = tree.language == Language::Outline || outline::isSentence(block);
    switch (block.kind) {
        case StmtKind::If: return english ? "end" : "endif";
        case StmtKind::Switch: return "endswitch";
        case StmtKind::While: return english ? "end" : "endwhile";
        case StmtKind::DoUntil: return "end";  // With `until` for its closer, it always has one.
        case StmtKind::For:
        case StmtKind::ForEach:
            return english                                   ? "end"
                   : block.targets[0].kind == ExprKind::Name ? "next " + block.targets[0].text
                                                             : "next";
        case StmtKind::Define:
            return tree.textOf(block.span).starts_with("procedure") ? "endprocedure" : "endfunction";
        default: return "";
    }
}

}  // namespace arcade::design
