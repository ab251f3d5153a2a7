#pragma once

// Splits what a program prints into words and numbers, in any human language.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::marking {

// Money or points, in hundredths.
using Amount = std::int64_t;
Amount amountOf(double hundredths);

using Words = std::vector<std::string>;

// In small letters. A word is a run of letters or of digits, or one picture such as an emoji.
Words wordsOf(std::string_view text);
// The same for a variable's name, which is also split at its capitals.
Words wordsOfName(std::string_view name);
// Of a prompt that has several, or of all that has been printed.
std::string_view lastLineOf(std::string_view text);
bool isNumeral(std::string_view word);
bool isPicture(std::string_view word);

// `list` has a space between its words. One that ends in * stands for every word that starts so.
bool isListed(std::string_view word, std::string_view list);
bool hasWord(std::span<const std::string> words, std::string_view list);

struct PrintedNumber {
    enum class Unit : std::uint8_t { Unmarked, Major, Minor, Percent };

    double value = 0;
    Unit unit = Unit::Unmarked;
    bool hasSign = false;
    // The words of its sentence, as far as the numbers on either side.
    Words before;
    Words after;

    // In hundredths, where an unmarked 1 is worth `worth`.
    Amount amount(double worth) const;
    // Whether a player could take it for this much: 130, 1.3, 130p and £1.30 all say 130 of money.
    bool says(Amount held, bool money) const;
};
std::vector<PrintedNumber> numbersIn(std::string_view line);

// 2 and 1.5.
std::string plainNumber(double number);

// Gathers printed text into lines without their colour codes, however it was cut up.
class LineSplitter {
public:
    template <typename Take>
    void add(std::string_view text, const Take& take) {
        // find_first_of makes a call for each character.
        for (std::size_t end = 0; end < text.size();) {
            if (text[end] != '\n' && text[end] != '\r') {
                ++end;
                continue;
            }
            pending_ += text.substr(0, end);
            flush(take);
            text.remove_prefix(end + 1);
            end = 0;
        }
        pending_ += text;
    }
    template <typename Take>
    void flush(const Take& take) {
        if (pending_.empty()) return;
        tidy();
        take(std::string_view(pending_));
        pending_.clear();
    }
    bool midLine() const { return !pending_.empty(); }
    std::string_view pending() const { return pending_; }

private:
    void tidy();

    std::string pending_;
};

}  // namespace arcade::marking
