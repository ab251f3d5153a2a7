#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/diagnostic.h"

namespace arcade::outline {

// Part of one line of the source, from which words are cut at either end. A list of `words` is in small
// letters, with spaces between.
class Phrase {
public:
    Phrase(std::string_view text, Position start);

    std::string_view text() const { return text_; }
    Span span() const { return {start_, after(text_.size())}; }
    std::string firstWord() const;
    // Whether the whole phrase is one of these, which have a bar between them.
    bool isOneOf(std::string_view phrases) const;
    // As far as the first comma, colon or dash.
    Phrase beforePause() const;

    // Drops some bytes, and the blanks after them.
    void skip(std::size_t bytes);
    bool takeFirst(std::string_view words);
    // Takes the first of `phrases` that it starts with.
    bool takeOpening(std::string_view phrases);
    void dropLast(std::string_view words);
    void dropPunctuation();

private:
    std::optional<Phrase> without(std::string_view opening, std::string_view first) const;
    std::size_t firstWordSize() const;
    Position after(std::size_t bytes) const;

    std::string_view text_;
    Position start_;
};

}  // namespace arcade::outline
