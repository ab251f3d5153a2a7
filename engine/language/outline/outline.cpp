#include "language/outline/outline.h"

#include <algorithm>
#include <map>
#include <utility>

#include "language/outline/one_line_blocks.h"
#include "language/outline/sentences.h"
#include "language/pseudocode/blocks/blocks.h"
#include "language/pseudocode/tokens/characters.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

using pseudocode::Line;
using pseudocode::Report;
using pseudocode::Role;

// A marker counts only at the start of a word, so that "https://" and "item #2" stay in their sentence.
std::size_t findComment(std::string_view text) {
    if (text.starts_with("//") || text.starts_with('#')) return 0;
    const std::size_t space = std::min(text.find(" //"), text.find(" # "));
    return space == std::string_view::npos ? text.size() : space + 1;
}

void readLine(Phrase phrase, std::vector<Line>& lines) {
    const int above = lines.empty() ? 0 : lines.back().stmt.span.start.line;
    const bool blankLineBefore = above > 0 && phrase.span().start.line > above + 1;
    const std::size_t commentStart = findComment(phrase.text());
    if (commentStart > 0) {
        const Phrase code(phrase.text().substr(0, commentStart), phrase.span().start);
        lines.emplace_back(readSentence(code)).stmt.blankLineBefore = blankLineBefore;
    }
    phrase.skip(commentStart);
    if (phrase.text().empty()) return;
    Line& line = lines.emplace_back(Line{.role = Role::Comment, .sharesLine = commentStart > 0});
    line.stmt = {.kind = StmtKind::Comment,
                 .span = phrase.span(),
                 .blankLineBefore = blankLineBefore && commentStart == 0,
                 .trailing = commentStart > 0,
                 .text = std::string(phrase.text().substr(phrase.text()[0] == '#' ? 1 : 2))};
}

// "Start" and a last "End" or "Stop" often frame an outline. The chart has its own, so they count as
// comments.
void setAsideFrame(std::vector<Line>& lines, std::string_view source) {
    std::vector<Line*> code;
    for (Line& line : lines) {
        if (line.role != Role::Comment) code.push_back(&line);
    }
    if (code.size() < 2) return;
    const auto setAside = [&](Line& line) {
        const Span span = line.stmt.span;
        const std::string_view text = source.substr(span.start.offset, span.end.offset - span.start.offset);
        line.role = Role::Comment;
        line.stmt = {.kind = StmtKind::Comment, .span = span, .text = std::string(text)};
    };
    const Span& first = code[0]->stmt.span;
    const bool starts =
        isAmong(code[0]->keyword, "start begin") && first.end.column - first.start.column <= 6;
    if (!starts) {
        if (isCapitalEnd(*code.back(), source) && closersToSpare(lines) > 0) setAside(*code.back());
        return;
    }
    setAside(*code[0]);
    const bool indented = code[1]->stmt.span.start.column > first.start.column + 1;
    const bool outermost = code.back()->stmt.span.start.column <= first.start.column + 1;
    const bool ends = code.back()->keyword == "end" && (closersToSpare(lines) > 0 || (indented && outermost));
    if (ends || (code.back()->stmt.kind == StmtKind::Return && outermost)) setAside(*code.back());
}

Phrase phraseAt(const Tree& tree, const Span& span) {
    return {tree.textOf(span), span.start};
}

// Steps that are indented under a plain step were probably meant to be chosen or repeated.
void noteUnreadBlocks(const std::vector<Line>& lines, Report& report) {
    constexpr int kPlainIndent = 2;  // One space is more likely a slip.
    const Line* above = nullptr;
    for (const Line& line : lines) {
        if (line.role == Role::Comment) continue;
        if (above && above->role == Role::Simple && line.indent >= above->indent + kPlainIndent) {
            report.hint(above->stmt.span,
                        "This is read by itself, so the lines under it always happen, once. To choose "
                        "or repeat them, start it with if, while, repeat until or repeat 3 times.");
        }
        above = &line;
    }
}

// Settles what depends on where a statement stands, once the blocks are known.
class Finisher {
public:
    // `tests` are the conditions of the loops that give theirs in the first line, by that line.
    Finisher(Tree& tree, std::map<int, Expr> tests, Report& report)
        : tree_(tree), tests_(std::move(tests)), report_(report) {}

    void finish(Block& block, bool inLoop, int counters) {
        const auto last = std::find_if(block.rbegin(), block.rend(),
                                       [](const Stmt& stmt) { return stmt.kind != StmtKind::Comment; });
        for (Stmt& stmt : block) {
            if (stmt.kind == StmtKind::Evaluate && repeatStep(stmt, phraseAt(tree_, stmt.span))) continue;
            // "Break." and "Stop." are everyday steps too, as in "Stop. Look. Listen."
            if (stmt.kind == StmtKind::Break && !inLoop) makeStep(stmt, phraseAt(tree_, stmt.span));
            if (stmt.kind == StmtKind::Return && &stmt != &*last) {
                makeStep(stmt, phraseAt(tree_, stmt.span));
                report_.hint(stmt.span,
                             "Steps follow this, so it is read as a step too. To end the algorithm early, "
                             "make it the last line under an if.");
            }
            if (const auto test = tests_.find(stmt.span.start.line);
                stmt.kind == StmtKind::DoUntil && test != tests_.end()) {
                stmt.values = {test->second};
            }
            if (stmt.kind == StmtKind::For) addCounter(stmt, counters);
            finish(stmt.body, true, counters + (stmt.kind == StmtKind::For));
            for (Clause& clause : stmt.clauses) finish(clause.body, inLoop, counters);
        }
    }

private:
    // A loop inside another needs a counter of its own.
    void addCounter(Stmt& loop, VariableId id) {
        const std::string name = id == 0 ? "count" : "count" + std::to_string(id + 1);
        if (id == std::ssize(tree_.variables)) tree_.variables.push_back({.name = name, .span = loop.span});
        loop.targets.push_back({.kind = ExprKind::Name, .span = loop.span, .id = id, .text = name});
        loop.values.insert(loop.values.begin(), {.kind = ExprKind::Integer, .span = loop.span, .integer = 1});
    }

    Tree& tree_;
    std::map<int, Expr> tests_;
    Report& report_;
};

}  // namespace

std::vector<Line> readLines(std::string_view source) {
    const bool numbered = pseudocode::hasLineNumbers(source);
    std::vector<Line> lines;
    int number = 1;
    for (std::size_t start = 0; start < source.size(); ++number) {
        const std::size_t end = pseudocode::endOfLine(source, start);
        Phrase phrase(source.substr(start, end - start), {static_cast<int>(start), number, 1});
        // A list may number only its outer steps.
        const std::string_view mark = phrase.text().substr(0, pseudocode::skipLineNumber(phrase.text(), 0));
        if (numbered || mark.ends_with('.') || mark.ends_with(')')) phrase.skip(mark.size());
        for (const std::string_view bullet : {"- ", "* ", "• ", "•\t"}) {
            if (phrase.text().starts_with(bullet)) phrase.skip(bullet.size());
        }
        readLine(phrase, lines);
        start = end + 1;
    }
    cutOneLineBlocks(lines, source);
    setAsideFrame(lines, source);
    return lines;
}

std::vector<Diagnostic> parse(Tree& tree) {
    Report report;
    std::vector<Line> lines = readLines(tree.source);
    std::map<int, Expr> tests;
    for (const Line& line : lines) {
        if (line.role == Role::Comment) continue;
        checkSentence(phraseAt(tree, line.stmt.span), line, report);
        if (report.failed()) return report.take();
        if (line.stmt.kind == StmtKind::DoUntil && !line.stmt.values.empty())
            tests.emplace(line.stmt.span.start.line, line.stmt.values[0]);
    }
    closeOneLineBlocks(lines, tree.source);
    pseudocode::buildBlocks(lines, tree, report);
    if (report.failed()) return report.take();
    noteUnreadBlocks(lines, report);
    Finisher(tree, std::move(tests), report).finish(tree.routines[kMainRoutine].body, false, 0);
    return report.take();
}

}  // namespace arcade::outline
