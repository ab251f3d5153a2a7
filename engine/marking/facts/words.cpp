#include "marking/facts/words.h"

#include <algorithm>
#include <cmath>

#include "language/terminal_codes.h"
#include "marking/facts/tokens.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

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
    while (end < text.size() && !endsSentence(text, end) && !text.substr(end).starts_with(" - ")) ++end;
    return wordsOf(text.substr(0, end));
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
    for (std::size_t at = 0; at < small.size();) {
        const std::size_t end = wordEnd(small, at);
        if (end == at) {
            utf8::next(small, at);
            continue;
        }
        std::string& word = words.emplace_back(small, at, end - at);
        std::erase(word, '\'');
        for (std::size_t curly = word.find("’"); curly != word.npos; curly = word.find("’"))
            word.erase(curly, 3);
        at = end;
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

std::string_view lastLineOf(std::string_view text) {
    text = utf8::trimmed(text);
    return utf8::trimmed(text.substr(text.rfind('\n') + 1));
}

bool isNumeral(std::string_view word) {
    return glyphAt(word, 0) == Glyph::Digit;
}

bool isPicture(std::string_view word) {
    return glyphAt(word, 0) == Glyph::Picture;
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
        const std::string_view gap = line.substr(at, start - at);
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

        const Numeral numeral = numeralAt(line, start, gap, numbers.empty());
        numbers.push_back({numeral.value, numeral.money ? Unit::Major : Unit::Unmarked, numeral.hasSign,
                           lastSentence(gap)});
        at = numeral.end;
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
