#include "steps/sections.h"

#include <algorithm>

#include "machine/generator.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::steps {
namespace {

using SourceLines = std::vector<std::string_view>;

// What a line that is only a comment says, in small letters and without any "TODO step 3:".
std::string commentIn(std::string_view line) {
    line = utf8::trimmed(line);
    if (!line.starts_with("//") && !line.starts_with('#')) return {};
    if (const std::size_t colon = line.find(':'); colon != line.npos) line.remove_prefix(colon + 1);
    line.remove_prefix(std::min(line.find_first_not_of("/# "), line.size()));
    return utf8::lower(line);
}

SourceLines::const_iterator findComment(const SourceLines& lines, SourceLines::const_iterator from,
                                        std::string_view words) {
    if (words.empty()) return lines.end();
    return std::find_if(from, lines.end(), [&](std::string_view line) {
        return commentIn(line).starts_with(utf8::lower(words));
    });
}

// The comment that follows the step's own in the starter.
std::string closingComment(std::string_view starter, const BuildStep& step) {
    const SourceLines lines = piecesOf(starter, '\n');
    auto line = findComment(lines, lines.begin(), step.section);
    while (line != lines.end() && ++line != lines.end()) {
        if (std::string words = commentIn(*line); !words.empty()) return words;
    }
    return {};
}

}  // namespace

int sectionLine(std::string_view program, const BuildStep& step) {
    const SourceLines lines = piecesOf(program, '\n');
    const auto comment = findComment(lines, lines.begin(), step.section);
    return comment == lines.end() ? 0 : static_cast<int>(comment - lines.begin()) + 1;
}

const Diagnostic* warningIn(std::string_view program, std::span<const Diagnostic> diagnostics,
                            const BuildStep& step, std::string_view starter) {
    const SourceLines lines = piecesOf(program, '\n');
    const auto opening = findComment(lines, lines.begin(), step.section);
    if (opening == lines.end()) return nullptr;
    const auto closing = findComment(lines, opening + 1, closingComment(starter, step));
    for (const Diagnostic& each : diagnostics) {
        const int line = each.span.start.line;
        if (each.severity == Severity::Warning && line > opening - lines.begin() &&
            line <= closing - lines.begin())
            return &each;
    }
    return nullptr;
}

std::optional<std::string> withStepWritten(std::string_view program, Language language, const BuildStep& step,
                                           std::string_view starter) {
    const SourceLines lines = piecesOf(program, '\n');
    const auto cards = step.cards.find(language);
    const auto opening = findComment(lines, lines.begin(), step.section);
    if (cards == step.cards.end() || opening == lines.end()) return std::nullopt;
    auto closing = findComment(lines, opening + 1, closingComment(starter, step));
    if (closing == lines.end()) return std::nullopt;
    if (closing - 1 != opening && utf8::trimmed(closing[-1]).empty()) --closing;

    std::vector<std::string> written(lines.begin(), opening + 1);
    const std::string margin(opening->substr(0, opening->find_first_not_of(" \t")));
    const std::string& kept = cards->second.kept;
    const std::string code = kept + (kept.empty() ? "" : "\n") + joined(cards->second.inOrder, "\n");
    for (const std::string_view line : piecesOf(code, '\n')) written.push_back(margin + std::string(line));
    written.insert(written.end(), closing, lines.end());
    return joined(written, "\n") + "\n";
}

std::vector<std::string> shuffled(const Cards& cards) {
    std::vector<std::string> pile = cards.inOrder;
    pile.insert(pile.end(), cards.spare.begin(), cards.spare.end());
    Generator generator(joined(pile).size());
    for (std::size_t left = pile.size(); left > 1; --left)
        std::swap(pile[left - 1], pile[generator.upTo(left - 1)]);
    if (std::equal(cards.inOrder.begin(), cards.inOrder.end(), pile.begin()))
        std::swap(pile.front(), pile.back());
    return pile;
}

}  // namespace arcade::steps
