#include "marking/facts/words.h"

#include <algorithm>
#include <cmath>

#include "language/terminal_codes.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

enum class Glyph : std::uint8_t { Gap, Letter, Digit, Picture };

Glyph glyphOf(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    if (within('0', '9')) return Glyph::Digit;
    // The alphabets with accents, and those of East Asia.
    if (within('a', 'z') || within(0xC0, 0x1FFF) || within(0x3040, 0xD7FF)) return Glyph::Letter;
    return character == '$' || within(0x2600, 0x2BFF) || character >= 0x1F000 ? Glyph::Picture : Glyph::Gap;
}

Glyph firstGlyph(std::string_view word) {
    std::size_t offset = 0;
    return word.empty() ? Glyph::Gap : glyphOf(utf8::next(word, offset));
}

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::size_t digitsEnd(std::string_view text, std::size_t at) {
    while (isDigitAt(text, at)) ++at;
    return at;
}

// Moves `at` past the number. Money may be written 1,30, or printed in three parts as 1 . 30.
double readNumber(std::string_view text, std::size_t& at, bool money) {
    std::string digits;
    const auto take = [&](std::size_t from) {
        at = digitsEnd(text, from);
        digits += text.substr(from, at - from);
    };
    const auto follows = [&](std::string_view mark) {
        return text.substr(at).starts_with(mark) ? digitsEnd(text, at + mark.size()) - at - mark.size() : 0;
    };
    take(at);
    while (money && follows(",") == 3) take(at + 1);
    for (const std::string_view point : {".", ",", " . "}) {
        if (follows(point) == 0 || (point != "." && (!money || follows(point) > 2))) continue;
        digits += '.';
        take(at + point.size());
        break;
    }
    if (follows("e-") > 0) {
        digits += "e-";
        take(at + 2);
    }
    return parseReal(digits).value_or(0);
}

// Where a sentence ends in the text between two numbers.
bool endsSentence(std::string_view text, std::size_t at) {
    return text[at] == '!' || text[at] == '?' || text[at] == '|' ||
           (text[at] == '.' && (at + 1 == text.size() || text[at + 1] == ' ') &&
            (at == 0 || text[at - 1] != '.'));
}

Words lastSentence(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && !endsSentence(text, start - 1)) --start;
    return wordsOf(text.substr(start));
}

Words firstSentence(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size() && !endsSentence(text, end)) ++end;
    return wordsOf(text.substr(0, end));
}

bool dropEnding(std::string_view& text, std::initializer_list<std::string_view> endings) {
    for (const std::string_view ending : endings) {
        if (!text.ends_with(ending)) continue;
        text.remove_suffix(ending.size());
        return true;
    }
    return false;
}

// "£1 and 30p" is one amount.
void joinPoundsAndPence(std::vector<PrintedNumber>& numbers) {
    using Unit = PrintedNumber::Unit;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        PrintedNumber& whole = numbers[i - 1];
        const PrintedNumber& part = numbers[i];
        const auto links = [](const std::string& word) { return isListed(word, "and pound* euro*"); };
        if (whole.unit != Unit::Major || whole.value != std::floor(whole.value) || part.unit == Unit::Major ||
            part.value >= 100 || whole.after != part.before || !std::ranges::all_of(part.before, links) ||
            (part.before.empty() && part.unit != Unit::Minor)) {
            continue;
        }
        whole.value += part.value / 100;
        whole.after = part.after;
        numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace

Amount amountOf(double hundredths) {
    constexpr double kMost = 1e15;
    return std::isnan(hundredths) ? 0 : std::llround(std::clamp(hundredths, -kMost, kMost));
}

Words wordsOf(std::string_view text) {
    const std::string small = utf8::lower(text);
    Words words;
    Glyph last = Glyph::Gap;
    for (std::size_t offset = 0; offset < small.size();) {
        const char32_t character = utf8::next(small, offset);
        const bool inWord =
            last == Glyph::Letter && firstGlyph(std::string_view(small).substr(offset)) == last;
        if ((character == '\'' || character == U'’') && inWord) continue;
        // Before a number it is a currency, not a picture.
        const bool price = character == '$' && isDigitAt(small, offset);
        const Glyph glyph = price ? Glyph::Gap : glyphOf(character);
        if (glyph != Glyph::Gap) {
            if (glyph != last || glyph == Glyph::Picture) words.emplace_back();
            utf8::append(words.back(), character);
        }
        last = glyph;
    }
    return words;
}

Words wordsOfName(std::string_view name) {
    std::string spaced;
    for (const char letter : name) {
        const bool afterSmall = !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z';
        if (afterSmall && letter >= 'A' && letter <= 'Z') spaced += ' ';
        spaced += letter;
    }
    return wordsOf(spaced);
}

bool isNumeral(std::string_view word) {
    return isDigitAt(word, 0);
}

bool isPicture(std::string_view word) {
    return firstGlyph(word) == Glyph::Picture;
}

bool isListed(std::string_view word, std::string_view list) {
    if (isAmong(word, list)) return true;
    for (std::size_t star = list.find('*'); star != list.npos; star = list.find('*', star + 1)) {
        const std::size_t start = list.rfind(' ', star) + 1;
        if (word.starts_with(list.substr(start, star - start))) return true;
    }
    return false;
}

bool hasWord(std::span<const std::string> words, std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isListed(word, list); });
}

Amount PrintedNumber::amount(double worth) const {
    const bool wholePence = unit == Unit::Minor && value == std::floor(value);
    return amountOf(value * (unit == Unit::Major ? 100 : wholePence ? 1 : worth));
}

bool PrintedNumber::says(Amount held, bool money) const {
    if (unit == Unit::Percent) return false;
    if (!money) return std::abs(amountOf(value * 100)) == std::abs(held);
    // Debt may be shown in any way, or as nothing.
    return held < 0 || amountOf(value * 100) == held || (unit != Unit::Major && amountOf(value) == held);
}

std::vector<PrintedNumber> numbersIn(std::string_view line) {
    using Unit = PrintedNumber::Unit;
    constexpr std::size_t kMostNumbers = 12;
    std::vector<PrintedNumber> numbers;
    for (std::size_t at = 0; numbers.size() < kMostNumbers;) {
        const std::size_t start = std::min(line.find_first_of("0123456789", at), line.size());
        std::string_view gap = line.substr(at, start - at);
        if (!numbers.empty()) {
            PrintedNumber& last = numbers.back();
            last.after = firstSentence(gap);
            const std::string_view next = last.after.empty() ? std::string_view() : last.after[0];
            const bool signAfter = utf8::trimmed(gap).starts_with("€") && start == line.size();
            if (gap.starts_with('%')) last.unit = Unit::Percent;
            if (last.unit == Unit::Unmarked && isListed(next, "p pence cent cents")) last.unit = Unit::Minor;
            if (signAfter || isListed(next, "pound pounds euro euros")) last.unit = Unit::Major;
        }
        if (start == line.size()) break;

        PrintedNumber number{.before = lastSentence(gap)};
        bool negative = dropEnding(gap, {"-"});
        number.hasSign = dropEnding(gap, {"+", "+ "});
        if (dropEnding(gap, {"£", "€", "$", "£ ", "€ "})) {
            number.unit = Unit::Major;
            negative |= dropEnding(gap, {"-"});
            number.hasSign |= dropEnding(gap, {"+", "+ "});
        }
        // A dash between two numbers, as in a score of 2-1, is no sign.
        negative &= numbers.empty() || !gap.empty();
        number.hasSign |= negative;
        at = start;
        number.value = readNumber(line, at, number.unit == Unit::Major) * (negative ? -1 : 1);
        numbers.push_back(std::move(number));
    }
    joinPoundsAndPence(numbers);
    return numbers;
}

std::string plainNumber(double number) {
    std::string text = formatReal(number);
    if (text.ends_with(".0")) text.resize(text.size() - 2);
    return text;
}

void LineSplitter::tidy() {
    // No fact is told this far along a line, and reading one takes time in proportion to its length.
    constexpr std::size_t kLongestLine = 400;
    if (pending_.find('\x1b') != std::string::npos) pending_ = withoutTerminalCodes(pending_);
    if (pending_.size() > kLongestLine) pending_.resize(utf8::offsetOf(pending_, kLongestLine));
}

}  // namespace arcade::marking
