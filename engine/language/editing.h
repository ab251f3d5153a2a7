#pragma once

// What an editor needs. Every `text` is valid UTF-8 with \n line ends, and may be half written.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "language/tree.h"

namespace arcade {

enum class Colour : std::uint8_t {
    Keyword,
    Builtin,
    Routine,
    Number,
    Text,
    Comment,
    Operator,
    LineNumber,
    Invalid
};

// "keyword", "builtin", "routine", "number", "text", "comment", "operator", "line-number" or "invalid".
std::string_view nameOf(Colour colour);

struct Highlight {
    int start = 0;  // In bytes.
    int end = 0;
    Colour colour = Colour::Keyword;
};

// In order, and none overlapping. Variables and punctuation have none, nor has text past the size limit.
std::vector<Highlight> highlight(std::string_view text, Language language);

constexpr int kIndentWidth = 4;

// How many spaces should start a line (counted from 1), given the lines above and its own first word. Ask
// after Enter, and again when the line comes to read `else`, `endif` or the like.
int indentFor(std::string_view text, int line, Language language);

struct Tidied {
    std::string text;                   // As it was given, if there is a refusal.
    std::optional<Diagnostic> refusal;  // The program's first error, or why else it cannot be tidied.
};

// The same program in standard OCR form, with its comments; an outline evenly indented, with its `end`s.
Tidied tidy(std::string_view text, Language language);

enum class Resemblance : std::uint8_t { Unclear, Pseudocode, Python, Java };

// What pasted text is clearly written in. Text that mixes the two, as worked answers do, is Pseudocode.
Resemblance guessLanguage(std::string_view text);

}  // namespace arcade
