#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/round.h"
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
    // What it offers besides playing and leaving, such as the rules, and the questions that each leads to.
    struct Aside {
        std::string key;
        std::set<int> next;
    };
    std::vector<Aside> asides;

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

// Whether the round stops at this one of a program's questions.
bool stopsAt(const RoundProgress& progress, const Exercise& exercise, std::span<const Question> questions,
             int question);

constexpr int kMaxQuestions = 40;

}  // namespace arcade::marking
