#pragma once

// How a game stands, to judge by what its player has been told.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "marking/task/play/performer.h"

namespace arcade::table {

using tasks::Meaning;
using tasks::Range;

enum class Suit : std::uint8_t { None, Spades, Hearts, Clubs, Diamonds };

// A card or a die.
struct Piece {
    std::string face;  // "7", "Q".
    int value = 0;
    Suit suit = Suit::None;
    int sides = 0;  // Of a die.

    bool operator==(const Piece&) const = default;
};

constexpr int kNobody = -1;
// "Your score" is that of whoever was last named.
constexpr int kPlayerInTurn = -2;

struct ToldScore {
    int player = kPlayerInTurn;
    double value = 0;
};

// One printed line, and what it tells.
struct Beat {
    std::string text;
    bool isPrompt = false;
    Meaning meaning = Meaning::None;
    int player = kNobody;  // 0 or 1, if it names one and not the other.
    bool namesComputer = false;
    std::vector<ToldScore> scores;
    std::vector<Piece> pieces;
};

// Reads all but its pieces. `names` are those that the players have typed.
Beat beatOf(const tasks::Performer& program, int line, const std::vector<std::string>& names);

// Pieces that were thrown or dealt together.
struct Throw {
    std::vector<Piece> pieces;
    int player = kNobody;
    Meaning call = Meaning::None;  // Right or Wrong, if the program has said.
};

struct Guess {
    double number = 0;
    Meaning hint = Meaning::None;
};

struct Standing {
    // The player has answered. `asked` is the range of a question that wants a number.
    void answer(const std::string& text, std::optional<Range> asked);
    void take(const Beat& beat);

    std::vector<Throw> throws;  // The latest, oldest first.
    int throwCount = 0;
    int rightCalls = 0;

    std::vector<Guess> guesses;  // The latest, oldest first. Each has had its hint.
    int guessCount = 0;
    Range whole{1, 100};
    Range left{1, 100};  // Its ends cross if the hints contradict each other.
    bool found = false;

    std::optional<double> scores[2];
    std::vector<std::string> names;
    bool twoPlayers = false;
    bool againstComputer = false;
    int player = kNobody;  // Whose turn it is.

    Meaning verdict = Meaning::None;  // The latest that was said since the last answer.
    std::vector<std::string> said;    // Since the last answer or throw, but for two players' scores.
    std::string prompt;

    // "Player 1", "Computer", or the name that was typed.
    std::string nameOf(int who) const;

private:
    void takePieces(const Beat& beat);
    void takeHint(Meaning hint);

    std::optional<double> guessed_;
    bool throwIsOpen_ = false;
};

}  // namespace arcade::table
