#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace arcade {

// A place in decoded source text. Lines and columns start at 1, and columns count characters. Line 0 is no
// place.
struct Position {
    int offset = 0;  // In bytes.
    int line = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
};

struct Span {
    Position start;
    Position end;  // Just past the last character.

    bool operator==(const Span&) const = default;
};

enum class Severity : std::uint8_t { Error, Warning, Hint };

// Marking fails a program for a mistake, but is undecided about the other two.
enum class Cause : std::uint8_t { Mistake, Unsupported, Limit };

struct Diagnostic {
    Span span;
    std::string message;  // What is wrong, as a sentence that a beginner can read.
    std::string advice;   // What to try. May be empty.
    Severity severity = Severity::Error;
    Cause cause = Cause::Mistake;
};

// Returns null if there are only warnings and hints.
const Diagnostic* firstError(std::span<const Diagnostic> diagnostics);

// The message and its advice.
std::string sentences(const Diagnostic& diagnostic);

// "Line 7: This divides by zero."
std::string located(const Diagnostic& diagnostic);

// "file:line:column: error: message advice", with no line break.
std::string describe(const Diagnostic& diagnostic, std::string_view file);

// A user's text in quotation marks, shortened if it is long, for use in a message.
// It is an object so that a std::string argument cannot pick std::quoted instead.
struct Quoter {
    std::string operator()(std::string_view text) const;
};
inline constexpr Quoter quoted;

}  // namespace arcade
