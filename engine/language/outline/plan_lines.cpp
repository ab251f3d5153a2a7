#include "language/outline/plan_lines.h"

#include <algorithm>
#include <string>
#include <utility>

#include "language/outline/outline.h"
#include "language/outline/plan.h"
#include "language/outline/sentences.h"
#include "language/pseudocode/lines/statements.h"
#include "language/pseudocode/tokens/characters.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

class LineSorter {
public:
    LineSorter(std::string_view source, pseudocode::Report& report)
        : source_(source), report_(report), sentences_(readLines(source)), code_(source) {
        std::ranges::replace_if(
            code_, [](char c) { return c != '\n'; }, ' ');
    }

    // The code is read in one piece, with blanks where the English was, so that every place stays true.
    std::vector<pseudocode::Line> run(Mixture mixture) {
        std::size_t taken = 0;
        bool inEnglish = false;
        for (std::size_t at = 0; at < sentences_.size(); ++at) {
            const std::size_t start = startOf(at);
            if (start < taken) continue;
            if (!sentences_[at].sharesLine) {
                taken = mixture == Mixture::English ? start : endOfCode(at);
                inEnglish = taken == start;
                code_.replace(start, taken - start, source_.substr(start, taken - start));
            }
            if (inEnglish) addEnglish(at);
        }
        std::vector<pseudocode::Line> lines = pseudocode::parseLines(pseudocode::tokenize(code_), report_);
        for (pseudocode::Line& line : lines) {
            // It may close a loop in English, which has no counter to compare with the name.
            if (line.role == pseudocode::Role::Closer) line.stmt.text.clear();
        }
        std::ranges::move(english_, std::back_inserter(lines));
        std::ranges::stable_sort(lines, {},
                                 [](const pseudocode::Line& line) { return line.stmt.span.start.offset; });
        for (std::size_t at = 1; at < lines.size(); ++at)
            lines[at].stmt.blankLineBefore =
                lines[at].stmt.span.start.line > lines[at - 1].stmt.span.end.line + 1;
        return lines;
    }

private:
    std::size_t startOf(std::size_t at) const { return sentences_[at].stmt.span.start.offset; }
    int columnOf(std::size_t at) const { return sentences_[at].stmt.span.start.column; }
    Phrase phraseOf(std::size_t at) const {
        const Span& span = sentences_[at].stmt.span;
        return {source_.substr(span.start.offset, span.end.offset - span.start.offset), span.start};
    }
    bool isCodeUpTo(std::size_t at, std::size_t end) const {
        return readsAsCode(source_.substr(startOf(at), end - startOf(at)));
    }

    // "Next player", "do homework" and "return home" are grammatical, but are code only where the rest of
    // their block is.
    bool fitsAsCode(std::size_t at) {
        Phrase phrase = phraseOf(at);
        const bool assigns = phrase.text().find('=') != std::string_view::npos;
        if (phrase.takeFirst("for")) counters_ += phrase.firstWord() + " ";
        phrase = phraseOf(at);
        hasRoutine_ = hasRoutine_ || isAmong(phrase.firstWord(), "function procedure def public private");
        if (assigns) return true;
        const bool wordsOnly = phrase.text().find_first_of("([\"<>") == std::string_view::npos;
        if (wordsOnly && phrase.takeFirst("do repeat")) return phrase.text().empty();
        if (wordsOnly && phrase.takeFirst("return")) return phrase.text().empty() || hasRoutine_;
        if (phrase.takeFirst("next")) return phrase.text().empty() || isAmong(phrase.firstWord(), counters_);
        if (phrase.takeFirst("case default")) return switched_;
        if (!phrase.takeFirst("switch")) return true;
        std::size_t below = at + 1;
        while (below < sentences_.size() && sentences_[below].role == pseudocode::Role::Comment) ++below;
        const bool hasCases = below < sentences_.size() && isAmong(sentences_[below].keyword, "case default");
        switched_ = switched_ || hasCases;
        return hasCases;
    }

    // Where the code that starts with this line ends. That is its start if it is English.
    std::size_t endOfCode(std::size_t at) {
        constexpr std::size_t kMostWrappedLines = 12;
        const std::size_t start = startOf(at);
        const std::size_t end = pseudocode::endOfLine(source_, start);
        const std::string_view line = source_.substr(start, end - start);
        const bool frames = sentences_[at].role == pseudocode::Role::Comment && !line.starts_with("//") &&
                            !line.starts_with('#');
        if (frames || !fitsAsCode(at)) return start;
        if (isCodeUpTo(at, end)) return end;
        if (const std::size_t opening = line.find("/*"); opening != std::string_view::npos) {
            const std::size_t closing = source_.find("*/", start + opening);
            const std::size_t last = pseudocode::endOfLine(source_, std::min(closing, source_.size()));
            if (closing != std::string_view::npos && isCodeUpTo(at, last)) return last;
        }
        // Only code wraps, and what it wraps on to is indented.
        if (line.find_first_of("=([") == std::string_view::npos) return start;
        for (std::size_t next = at + 1; next < std::min(sentences_.size(), at + kMostWrappedLines); ++next) {
            const bool closes = source_[startOf(next)] == ')' || source_[startOf(next)] == ']';
            if (columnOf(next) <= columnOf(at) && !closes) break;
            const std::size_t last = pseudocode::endOfLine(source_, startOf(next));
            if (isCodeUpTo(at, last)) return last;
        }
        return start;
    }

    void addEnglish(std::size_t at) {
        using pseudocode::BlockKind;
        pseudocode::Line line = sentences_[at];
        if (line.role != pseudocode::Role::Comment) checkSentence(phraseOf(at), line, report_);
        if (line.block == BlockKind::While && line.role == pseudocode::Role::Closer)
            line.block = BlockKind::Any;
        if (line.block == BlockKind::While && line.keyword == "for") line.block = BlockKind::For;
        if (line.role == pseudocode::Role::Simple && line.keyword == "for") readCountingLoop(at, line);
        english_.push_back(std::move(line));
    }

    // "For go = 1 to" is a loop that is not finished, but "For lunch, eat" is a step.
    void readCountingLoop(std::size_t at, pseudocode::Line& line) const {
        Phrase rest = phraseOf(at);
        rest.takeFirst("for");
        const Phrase range = rest;
        rest.takeFirst(rest.firstWord());
        if (!rest.text().starts_with('=') && !rest.takeFirst("from in")) return;
        line.role = pseudocode::Role::Header;
        line.block = pseudocode::BlockKind::For;
        line.stmt.values.clear();
        makeStep(line.stmt, range);
        line.stmt.kind = StmtKind::While;
        line.stmt.values[0].text = "question";
    }

    std::string_view source_;
    pseudocode::Report& report_;
    std::vector<pseudocode::Line> sentences_;
    std::vector<pseudocode::Line> english_;
    std::string code_;
    std::string counters_;
    bool switched_ = false;
    bool hasRoutine_ = false;
};

}  // namespace

std::vector<pseudocode::Line> readPlanLines(std::string_view source, Mixture mixture,
                                            pseudocode::Report& report) {
    return LineSorter(source, report).run(mixture);
}

}  // namespace arcade::outline
