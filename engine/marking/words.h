#pragma once

// Reading what a program prints, whatever its wording.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"

namespace arcade::marking {

// In small letters. A word is a run of letters or of digits, or one picture such as an emoji.
std::vector<std::string> wordsOf(std::string_view text);
// The same for a variable's name, which is also split at its capitals.
std::vector<std::string> wordsOfName(std::string_view name);
bool hasWord(std::span<const std::string> words, std::string_view spaceSeparated);
bool contains(std::string_view text, std::string_view part);
std::string joined(std::span<const std::string> parts, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);

struct PrintedNumber {
    double value;
    std::size_t offset;
};
std::vector<PrintedNumber> numbersIn(std::string_view text);
// Where the text first shows this number, give or take a rounding, or npos.
std::size_t findNumber(std::string_view text, double number);
// In either unit, such as 130 or 1.30, or in both, as in "1 pound 30".
bool showsMoney(std::string_view text, std::int64_t hundredths);
// 2 and 1.5.
std::string plainNumber(double number);

enum Side : std::int8_t { kComputerSide = -1, kNoSide = 0, kHumanSide = 1 };
Side sideOfWord(const std::string& word);
// Who a line such as "You win!" or "Computer loses" says has won, with kNoSide for a tie. Nothing unless that
// is plain.
std::optional<Side> winnerClaimed(std::string_view line);

// Knows a game's symbols by name.
class SymbolNames {
public:
    explicit SymbolNames(const Game& game);

    int count() const { return static_cast<int>(forms_.size()); }
    // The symbol that a value such as "Cherries", "-BAR-" or "sissors" names, or kNoSymbol.
    int named(std::string_view text) const;
    // The only symbol whose name starts like this, or kNoSymbol.
    int abbreviated(std::string_view text) const;
    // How often the text mentions each symbol.
    std::vector<int> mentions(std::string_view text) const;
    // Reads a menu such as "1 for rock, 2 for paper" or "(R)ock". Gives the symbol of each key, or kNoSymbol.
    std::vector<int> readMenu(std::string_view text, std::span<const std::string> keys) const;

private:
    int namedByWord(const std::string& word) const;

    // By symbol, in small letters: its name first, then its plural and the game's other spellings.
    std::vector<std::vector<std::string>> forms_;
};

}  // namespace arcade::marking
