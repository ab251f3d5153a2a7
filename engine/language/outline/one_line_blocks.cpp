#include "language/outline/one_line_blocks.h"

#include <algorithm>
#include <utility>

#include "language/outline/sentences.h"
#include "language/pseudocode/blocks/margins.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

using pseudocode::BlockKind;
using pseudocode::Line;
using pseudocode::Role;

// The words of a sentence, with their punctuation. What is in brackets or quotation marks is one word.
class SentenceCutter {
public:
    SentenceCutter(const Phrase& sentence, bool atCommas) : sentence_(sentence), atCommas_(atCommas) {
        const std::string_view text = sentence.text();
        int depth = 0;
        bool inQuotes = false;
        for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
            const char c = at < text.size() ? text[at] : '\0';
            inQuotes ^= c == '"';
            depth += inQuotes ? 0 : (c == '(' || c == '[') - (c == ')' || c == ']');
            if (at < text.size() && (inQuotes || depth > 0 || (c != ' ' && c != '\t'))) continue;
            if (at > start) words_.push_back(text.substr(start, at - start));
            start = at + 1;
        }
    }

    // Empty if it is not a block with its step.
    std::vector<Line> cut() const {
        std::vector<Line> parts;
        for (std::size_t first = 0; first < words_.size();) {
            std::size_t step = first + 1;
            while (step < words_.size() && !startsStep(first, step)) ++step;
            if (step == words_.size()) return {};
            parts.push_back(read(first, step));
            first = parts.back().block == BlockKind::If ? startOfElse(step) : words_.size();
            parts.push_back(read(step, first));
        }
        for (Line& part : parts) part.sharesLine = &part != parts.data();
        return parts;
    }

private:
    Line read(std::size_t first, std::size_t end) const {
        const char* start = sentence_.text().data();
        Phrase rest = sentence_;
        rest.skip(words_[first].data() - start);
        const std::string_view last = words_[end - 1];
        return readSentence(
            {rest.text().substr(0, last.data() + last.size() - rest.text().data()), rest.span().start});
    }

    bool is(std::size_t at, std::string_view words) const {
        return at < words_.size() &&
               isAmong(utf8::lower(words_[at].substr(0, words_[at].find_first_of(",:;."))), words);
    }

    bool pausesAt(std::size_t at) const { return isAmong(words_[at].substr(words_[at].size() - 1), ", : ;"); }

    // Whether the condition goes on after a comma, as in "If it is cold, wet or windy, stay in".
    bool goesOn(std::size_t at) const {
        if (is(at, "and or but") || is(at + 1, "or")) return true;
        std::size_t last = at;
        while (last + 1 < words_.size() && !pausesAt(last) && !is(last + 1, "then")) ++last;
        if (last + 1 == words_.size() || is(last + 1, "else otherwise")) return false;
        if (last == at) return !is(last + 1, "then and") || (at > 2 && pausesAt(at - 2));
        return is(at + 1, "and") || (last > at + 2 && is(at + 2, "or"));
    }

    bool startsStep(std::size_t first, std::size_t step) const {
        const bool marked = is(step - 1, "then else otherwise");
        if (is(step, "then") || (!marked && !pausesAt(step - 1))) return false;
        const Line head = read(first, step);
        if (!head.hasBody() || head.block == BlockKind::Do) return false;
        const bool isElse = head.keyword == "else";
        if (!isElse && !is(step - 1, "then") && (marked || !atCommas_ || goesOn(step))) return false;
        return read(step, words_.size()).role == Role::Simple;
    }

    // "Something else" is no branch.
    std::size_t startOfElse(std::size_t step) const {
        for (std::size_t at = step + 1; at + 1 < words_.size(); ++at) {
            const bool afterPause = pausesAt(at - 1) || words_[at - 1].ends_with('.');
            const bool vague = is(at - 1,
                                  "something anything nothing everything someone anyone everyone "
                                  "somebody somewhere anywhere what who or");
            if ((is(at, "else otherwise") && !vague) ||
                (afterPause && is(at, "if or") && is(at + 1, "not else otherwise") && pausesAt(at + 1)))
                return at;
        }
        return words_.size();
    }

    Phrase sentence_;
    bool atCommas_;
    std::vector<std::string_view> words_;
};

std::vector<Line> partsOf(const Line& line, std::string_view source, bool atCommas) {
    constexpr int kLongestCut = 1000;  // It is read again for each comma.
    const Span& span = line.stmt.span;
    const int size = span.end.offset - span.start.offset;
    const bool mayOpen = line.hasBody() || isAmong(line.keyword, "else otherwise or repeat loop do forever");
    if (!mayOpen || size > kLongestCut) return {};
    return SentenceCutter({source.substr(span.start.offset, size), span.start}, atCommas).cut();
}

// The first line of code that is below this one, or null.
const Line* lineBelow(const std::vector<Line>& lines, std::size_t at) {
    while (++at < lines.size()) {
        if (lines[at].role != Role::Comment && !lines[at].sharesLine) return &lines[at];
    }
    return nullptr;
}

// If so, the lines below a header are its block, indented or not, and a comma belongs to its condition.
bool allHaveClosers(const std::vector<Line>& lines, std::string_view source) {
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return line.role != Role::Comment; });
    const bool framed = first != lines.end() && lines.back().keyword == "end" &&
                        (isAmong(first->keyword, "start begin") || isCapitalEnd(lines.back(), source));
    return std::ranges::count(lines, Role::Closer, &Line::role) - framed >=
           std::ranges::count(lines, Role::Header, &Line::role);
}

// Whether a line starts with an `if`, a branch or a loop, and ends with its step.
bool isLeftOpen(const std::vector<Line>& lines, std::size_t at) {
    const Line& first = lines[at];
    if (first.sharesLine || !first.hasBody() ||
        (first.block != BlockKind::If && first.block != BlockKind::While))
        return false;
    Role last = first.role;
    while (++at < lines.size() && lines[at].sharesLine && lines[at].role != Role::Comment) {
        last = lines[at].role;
        if (last == Role::Header) return false;
    }
    return last == Role::Simple;
}

bool goesOnBelow(const Line& line, const Line* below, bool spareClosers) {
    if (!below || below->indent != line.indent) return below && below->indent > line.indent;
    if (below->role == Role::Branch) return line.block == BlockKind::If;
    if (below->role != Role::Closer) return false;
    if (below->block == BlockKind::If) return line.block == BlockKind::If;
    return spareClosers && (below->block == line.block || below->block == BlockKind::Any);
}

}  // namespace

void cutOneLineBlocks(std::vector<Line>& lines, std::string_view source) {
    pseudocode::measureIndents(lines, source);
    const bool closed = allHaveClosers(lines, source);
    std::vector<Line> cut;
    cut.reserve(lines.size());
    for (std::size_t at = 0; at < lines.size(); ++at) {
        Line& line = lines[at];
        const Line* below = line.role == Role::Comment ? nullptr : lineBelow(lines, at);
        std::vector<Line> parts;
        if (line.role != Role::Comment && !(below && below->indent > line.indent)) {
            const bool beside = below && below->indent == line.indent;
            const bool elseWithStep =
                beside && below->role != Role::Header && !partsOf(*below, source, true).empty();
            const bool followsOne = line.role == Role::Branch && !cut.empty() && cut.back().sharesLine;
            parts = partsOf(line, source, !closed || !line.hasBody() || elseWithStep || followsOne);
        }
        if (parts.empty()) {
            cut.push_back(std::move(line));
            continue;
        }
        parts[0].stmt.blankLineBefore = line.stmt.blankLineBefore;
        for (Line& part : parts) cut.push_back(std::move(part));
    }
    lines = std::move(cut);
}

void closeOneLineBlocks(std::vector<Line>& lines, std::string_view source) {
    const auto countOfIf = [&](Role role) {
        return std::ranges::count_if(
            lines, [&](const Line& line) { return line.role == role && line.block == BlockKind::If; });
    };
    // With an `endif` for each, an `if` may hold more than its own line.
    const bool closersWritten = countOfIf(Role::Closer) >= countOfIf(Role::Header);
    pseudocode::measureIndents(lines, source);
    const bool spareClosers = closersToSpare(lines) > 0;
    std::vector<Line> closed;
    closed.reserve(lines.size());
    for (std::size_t at = 0; at < lines.size();) {
        const BlockKind block = lines[at].block;
        const bool ends = isLeftOpen(lines, at) && !(closersWritten && block == BlockKind::If) &&
                          !goesOnBelow(lines[at], lineBelow(lines, at), spareClosers);
        do {
            closed.push_back(std::move(lines[at++]));
        } while (at < lines.size() && lines[at].sharesLine);
        if (ends)
            closed.push_back({.role = Role::Closer, .block = block, .sharesLine = true, .keyword = "end"});
    }
    lines = std::move(closed);
}

int closersToSpare(const std::vector<Line>& lines) {
    int spare = 0;
    bool afterOneLine = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const Role role = lines[at].role;
        if (role == Role::Comment) continue;
        const bool leftOpen = isLeftOpen(lines, at);
        // An `if` whose last branch is on one line needs no closer either.
        spare += (role == Role::Closer) - (role == Role::Header && !leftOpen) +
                 (role == Role::Branch && leftOpen && !afterOneLine);
        afterOneLine = lines[at].sharesLine;
    }
    return spare;
}

}  // namespace arcade::outline
