#pragma once

// Where a word or a number ends in a printed line, and what the number is. Every reader of lines builds on
// this.

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace arcade::marking {

enum class Glyph : std::uint8_t { Gap, Letter, Digit, Picture };
Glyph glyphAt(std::string_view text, std::size_t at);

// The end of the run of letters or of digits, or of the one picture, that starts here. An apostrophe between
// two letters is part of their word. It is `at` if a gap starts there.
std::size_t wordEnd(std::string_view text, std::size_t at);

struct Numeral {
    double value = 0;
    int places = 0;  // After the point.
    std::size_t end = 0;
    bool hasSign = false;
    bool money = false;  // A currency sign stands before it.
};
// The number whose first digit is here. `gap` is what stands between it and the last value, or the start of
// the line if it is the `first`.
Numeral numeralAt(std::string_view text, std::size_t at, std::string_view gap, bool first);

}  // namespace arcade::marking
