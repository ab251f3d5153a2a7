#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"

namespace arcade::python {

enum class TokenKind : std::uint8_t {
    Name,
    Keyword,
    Number,
    String,  // With its prefix and quotation marks.
    Symbol,
    Comment,
    Newline,  // Ends a statement, so there is none inside brackets or on an empty line.
    Indent,
    Dedent,
    End,
    // Mistakes, which the parser puts into words.
    OpenString,
    StrayCharacter,
    StrayDedent,  // It lines up with no block.
    MixedTabs,
};

struct Token {
    TokenKind kind = TokenKind::End;
    Span span;
    std::string_view text;
};

// Reads any text to its end, so that half-written code can still be coloured. The last token is End.
std::vector<Token> tokenize(std::string_view source);

// Reads from `start` to the end of `source` as if inside brackets, for a field of an f-string.
std::vector<Token> tokenizeField(std::string_view source, Position start);

// Where the expression in an f-string's field stops: at a `}`, `!`, `:` or `=` that is no part of it, or else
// at the end of `source`.
std::size_t endOfFieldExpression(std::string_view source, std::size_t at);

// As in word_lists.h. WebAssembly passes two pointers in less code, and there are many calls.
bool isAmong(const std::string_view& word, const char* words);

}  // namespace arcade::python
