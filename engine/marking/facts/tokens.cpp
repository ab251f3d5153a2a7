#include "marking/facts/tokens.h"

#include <string>

#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

std::size_t digitsEnd(std::string_view text, std::size_t at) {
    while (at < text.size() && text[at] >= '0' && text[at] <= '9') ++at;
    return at;
}

bool dropEnding(std::string_view& text, std::initializer_list<std::string_view> endings) {
    for (const std::string_view ending : endings) {
        if (!text.ends_with(ending)) continue;
        text.remove_suffix(ending.size());
        return true;
    }
    return false;
}

// Gives whether it is a minus. The sign may stand on either side of a currency's.
bool readSigns(std::string_view gap, bool first, Numeral& numeral) {
    bool negative = dropEnding(gap, {"-"});
    numeral.hasSign = dropEnding(gap, {"+", "+ "});
    numeral.money = dropEnding(gap, {"£", "€", "$", "£ ", "€ ", "$ "});
    if (numeral.money) {
        negative |= dropEnding(gap, {"-"});
        numeral.hasSign |= dropEnding(gap, {"+", "+ "});
    }
    // A dash between two numbers, as in a score of 2-1, or in a row of dashes, is no sign.
    negative &= (first || !gap.empty()) && !gap.ends_with('-');
    numeral.hasSign |= negative;
    return negative;
}

}  // namespace

Glyph glyphAt(std::string_view text, std::size_t at) {
    if (at >= text.size()) return Glyph::Gap;
    const char32_t character = utf8::next(text, at);
    const auto within = [&](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    if (within('0', '9')) return Glyph::Digit;
    // The alphabets with accents, and those of East Asia.
    if (within('a', 'z') || within('A', 'Z') || within(0xC0, 0x1FFF) || within(0x3040, 0xD7FF))
        return Glyph::Letter;
    // Before a number it is a currency, not a picture.
    if (character == '$') {
        at += text.substr(at).starts_with('-') ? 1 : 0;
        return digitsEnd(text, at) > at ? Glyph::Gap : Glyph::Picture;
    }
    return within(0x2600, 0x2BFF) || character >= 0x1F000 ? Glyph::Picture : Glyph::Gap;
}

std::size_t wordEnd(std::string_view text, std::size_t at) {
    const Glyph glyph = glyphAt(text, at);
    if (glyph == Glyph::Gap || glyph == Glyph::Digit) return digitsEnd(text, at);
    for (utf8::next(text, at); glyph == Glyph::Letter; utf8::next(text, at)) {
        const std::string_view rest = text.substr(at);
        const std::size_t apostrophe = rest.starts_with('\'') ? 1 : rest.starts_with("’") ? 3 : 0;
        if (glyphAt(text, at + apostrophe) != Glyph::Letter) break;
        at += apostrophe;
    }
    return at;
}

Numeral numeralAt(std::string_view text, std::size_t at, std::string_view gap, bool first) {
    Numeral numeral;
    const bool negative = readSigns(gap, first, numeral);
    std::string digits;
    const auto take = [&](std::size_t from) {
        at = digitsEnd(text, from);
        digits += text.substr(from, at - from);
    };
    const auto follows = [&](std::string_view mark) {
        return text.substr(at).starts_with(mark) ? digitsEnd(text, at + mark.size()) - at - mark.size() : 0;
    };
    take(at);
    // 1,250 may be a list, but £1,250 and 1,000 are not.
    while (follows(",") == 3 && (numeral.money || text[at + 1] == '0')) take(at + 1);
    // Money may be written 1,30, or printed in three parts as 1 . 30.
    for (const std::string_view point : {".", ",", " . "}) {
        const std::size_t places = follows(point);
        if (places == 0 || (point != "." && (!numeral.money || places > 2))) continue;
        numeral.places = static_cast<int>(places);
        digits += '.';
        take(at + point.size());
        break;
    }
    // 1.5e+16 and 1.5E7, as very large and very small numbers are printed.
    for (const std::string_view mark : {"e+", "e-", "E-", "E"}) {
        if (follows(mark) == 0 || (mark == "E" && numeral.places == 0)) continue;
        constexpr int kEveryPlace = 15;
        numeral.places = kEveryPlace;
        digits += mark;
        take(at + mark.size());
        break;
    }
    numeral.value = parseReal(digits).value_or(0) * (negative ? -1 : 1) + 0.0;
    numeral.end = at;
    return numeral;
}

}  // namespace arcade::marking
