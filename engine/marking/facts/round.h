#pragma once

// What a round is. It starts where the last one stopped, or at the start of the program. It passes through
// questions until one has played it, and stops at the next at which the player could leave or play again.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/exercise.h"

namespace arcade::marking {

// One thing that a program asks, and what to answer.
struct Question {
    // How to know it: by its `input` and the shape of its prompt or, in a solution, by words in the prompt.
    int offset = -1;
    std::string shape;
    std::string contains;
    std::string prompt;  // As it was first seen.

    std::string onward;
    std::optional<std::string> leave;
    std::vector<std::string> moves;  // By symbol, if it asks for a move.
    // Other ways to type a move, which the program takes but does not treat alike.
    std::vector<std::pair<int, std::string>> otherSpellings;
    std::vector<std::string> wrongAnswers;  // What it does not offer, if it offers a choice.

    // The hint, if an answer has the letters that the program wants but is compared as an object.
    std::optional<Diagnostic> trap;

    // What has already been taken for the go that it offers. Below 0, what is still owed for the go before.
    Amount prepaid = 0;

    bool plays = false;  // Going onward draws or shows the round's symbols.
    bool asksName = false;
    bool asksStake = false;
    bool asksCredit = false;
    bool asksCount = false;    // It takes any of several numbers alike, as it would a number of rounds.
    bool asksRival = false;    // A second person types the move that the computer should draw.
    bool keysSwapped = false;  // Its prompt offers each key for what the other does.
    bool exhausted = false;    // It only compares the answer with its own texts, and all of those were tried.
    bool implied = false;      // The program does not ask it, but plays on by itself.

    const std::string& answerFor(int move) const { return moves.empty() ? onward : moves[move]; }
};

// How far a round has got. It has no padding, so that it can be part of a key.
struct Progress {
    std::uint64_t answered = 0;  // A bit for each question that plays.
    std::int16_t draws = 0;      // Since it was played, and no more than the exercise's width.
    std::int16_t passed = 0;     // Questions.
    std::int32_t played = 0;

    void drew(const Exercise& exercise);
    void answer(std::span<const Question> questions, int question);
    bool stopsAt(const Exercise& exercise, std::span<const Question> questions, int question) const;
    // A program that has asked this much is going round and round, as when it refuses a player with no money.
    bool refused() const { return passed > 24; }
};

constexpr int kMaxQuestions = 40;

}  // namespace arcade::marking
