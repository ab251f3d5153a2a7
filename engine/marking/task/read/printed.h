#pragma once

// Splits a printed line into its wording, which is the same each time, and the values that it shows.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/phrases.h"
#include "marking/task/read/meaning.h"
#include "marking/task/read/source.h"

namespace arcade::tasks {

// Given in turn wherever a program asks for a name.
inline constexpr std::string_view kNames[] = {marking::kPlayerName, "Yusuf"};

// What counts as a value in one task's lines, besides numbers.
struct Alphabet {
    Words symbols;
    bool text = false;      // Any word that is not in the program's own texts.
    bool patterns = false;  // A line with no words, such as a row of stars.
    bool cards = false;     // Ace, Jack, Queen and King are numbers, and one suit is as good as another.
    bool players = false;   // Two take turns, so the number in "Player 1" is never a score.
    bool pence = false;     // £1.20 is 120.
    bool bits = false;      // Noughts and ones may have spaces between them.
};

enum class Sort : std::uint8_t { Number, Symbol, Text, Saying };

struct Item {
    double value = 0;  // A symbol's index, or a hash of a text.
    int places = 0;    // After the point.
    int slot = 0;
    int position = 0;
    std::string text;
    int width = 0;  // Of a long number with noughts in front, which must keep them.
};

// A place in a line for one value, or for a run of them such as "3, 4 and 6".
struct Slot {
    Sort sort = Sort::Number;
    Words label;
};

struct Printed {
    std::string shape;    // Its words, with #, @ or $ for each slot.
    std::string blanked;  // As written, with … for each slot.
    std::string plain;    // As written, but with the players named player1 and player2.
    Words words;
    std::vector<Slot> slots;
    std::vector<Item> items;
};
Printed readPrinted(std::string_view line, const Source& source, const Alphabet& alphabet);

// The bit of a number that may be written as a word, or 0.
std::uint32_t speltBit(double number);
// That of the one number that these words spell, as in "no vowels" or "nine pounds", or 0.
std::uint32_t numberSpelt(const Words& words);

}  // namespace arcade::tasks
