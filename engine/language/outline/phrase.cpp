#include "language/outline/phrase.h"

#include <algorithm>

#include "language/pseudocode/tokens/characters.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

std::string_view cutPiece(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

}  // namespace

Phrase::Phrase(std::string_view text, Position start)
    : text_(pseudocode::withoutTrailingBlanks(text)), start_(start) {
    skip(0);
}

std::string Phrase::firstWord() const {
    std::string word = utf8::lower(text_.substr(0, firstWordSize()));
    if (const std::size_t curly = word.find("’"); curly != std::string::npos)
        word.replace(curly, std::string_view("’").size(), "'");
    return word;
}

bool Phrase::isOneOf(std::string_view phrases) const {
    const std::string first = firstWord();
    while (!phrases.empty()) {
        const std::optional<Phrase> rest = without(cutPiece(phrases, '|'), first);
        if (rest && rest->text().empty()) return true;
    }
    return false;
}

Phrase Phrase::beforePause() const {
    return {text_.substr(0, std::min(text_.find_first_of(",:;"), text_.find(" - "))), start_};
}

void Phrase::skip(std::size_t bytes) {
    bytes = pseudocode::skipBlanks(text_, bytes);
    start_ = after(bytes);
    text_.remove_prefix(bytes);
}

bool Phrase::takeFirst(std::string_view words) {
    if (!isAmong(firstWord(), words)) return false;
    skip(firstWordSize());
    if (text_.starts_with(',')) skip(1);
    return true;
}

bool Phrase::takeOpening(std::string_view phrases) {
    const std::string first = firstWord();
    while (!phrases.empty()) {
        if (const std::optional<Phrase> rest = without(cutPiece(phrases, '|'), first)) {
            *this = *rest;
            return true;
        }
    }
    return false;
}

// Every line is tried against a hundred openings, so most are ruled out by their first word alone.
std::optional<Phrase> Phrase::without(std::string_view opening, std::string_view first) const {
    if (!opening.starts_with(first) || first.empty()) return std::nullopt;
    Phrase rest = *this;
    while (!opening.empty()) {
        if (!rest.takeFirst(cutPiece(opening, ' '))) return std::nullopt;
    }
    return rest;
}

void Phrase::dropLast(std::string_view words) {
    const std::size_t start = text_.find_last_of(" \t,") + 1;
    if (start > 0 && isAmong(utf8::lower(text_.substr(start)), words)) text_ = text_.substr(0, start);
    dropPunctuation();
}

void Phrase::dropPunctuation() {
    text_ = pseudocode::withoutTrailingBlanks(text_.substr(0, text_.find_last_not_of(".,:;! \t") + 1));
}

std::size_t Phrase::firstWordSize() const {
    const auto inWord = [](char32_t c) {
        return pseudocode::isLetter(c) || c == '-' || c == '\'' || c == U'’';
    };
    std::size_t end = 0;
    while (inWord(pseudocode::characterAt(text_, end))) utf8::next(text_, end);
    return end;
}

Position Phrase::after(std::size_t bytes) const {
    return {start_.offset + static_cast<int>(bytes), start_.line,
            start_.column + static_cast<int>(utf8::length(text_.substr(0, bytes)))};
}

}  // namespace arcade::outline
