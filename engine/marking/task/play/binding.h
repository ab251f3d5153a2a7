#pragma once

// How one program's lines, questions and draws answer to the model's.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/task/task.h"

namespace arcade::tasks {

// The shape of a game in which two players take turns.
struct Goes {
    std::size_t rounds = 0;
    std::size_t draws = 0;  // In each go, outside any `if`.
};

// A guessing game's secret, as it was found by guessing it.
struct OwnSecret {
    DrawSite site;
    Range range;
    bool isWrong = false;  // The model has another range.
    // Added to each guess where its range starts well above the model's, so that its hints can still be
    // marked.
    double shift = 0;
};

struct TaskBinding {
    Taps taps;
    std::uint64_t active = 0;    // The facts that are compared.
    std::uint64_t required = 0;  // Those of them that may not be left out.
    std::vector<Need> needs;     // By rule.
    bool exact = false;          // It has the model's wording, and is held to all that the model does.

    // The size of the model's draws that a draw is paired with, or 0. A draw that is not listed is paired
    // with those of its own size, or as another of its size is.
    std::map<DrawSite, std::uint64_t> links;
    // By the program's size: its value for each of the model's, or -1. One that is not listed keeps its
    // value.
    std::map<std::uint64_t, std::vector<int>> orders;
    // Draws within an `if` are paired only with each other, so an extra die may be rolled sooner or later.
    bool branchesApart = false;
    // A draw that is made in case an `if` needs it is paired only with one that the model makes in an `if`.
    bool spares = false;
    // It is known to draw its secret again at each guess. It is dealt the same one, so that the rest can be
    // marked.
    bool redraws = false;
    std::optional<OwnSecret> secret;
    bool secretHasParts = false;  // It is made from several draws, and so cannot be paired.
    // It has a fixed secret, which is this value of the model's draw. The model is dealt no other.
    std::optional<std::uint64_t> fixedSecret;
    // It follows another brief, in which a player may have to choose to stop rolling.
    bool variesChoices = false;
    // It plays all of one player's rounds first, so each player's draws are paired apart.
    std::optional<Goes> outOfTurn;

    std::map<int, std::string> extras;  // Questions that the model does not ask, and what to answer.
    std::map<int, int> pins;            // Questions that it asks in another order, and the model's for each.
    std::map<std::string, std::string>
        keys;  // What the student says is typed for one of the model's options.

    bool hasWrongRange() const { return secret && secret->isWrong; }
    double guessShift() const { return secret ? secret->shift : 0; }
    // Whether some line has a tap for it.
    bool tells(int fact) const;
    bool tellsAny() const;
};

bool asksToRoll(const Question& question);
// Whether a question could be the program's way to ask the model's.
bool couldAsk(const Question& student, const Question& model);

// The program's own option for one of the model's, by its words. Null if it has none.
const Option* optionFor(const Question& student, const Option& wanted);

}  // namespace arcade::tasks
