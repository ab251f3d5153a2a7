#pragma once

// Which of the model's sayings a line says, by its words alone. Behaviour never decides that, or a game with
// its hints swapped would pass by being read backwards.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/words.h"

namespace arcade::tasks {

// TooHigh is about the player's answer, so "go lower" means it too.
enum class Meaning : std::uint8_t {
    None,
    FirstWins,
    SecondWins,
    Tie,
    TooHigh,
    TooLow,
    Right,
    Wrong,
    Invalid,
    Lacking  // There is not enough money.
};

Meaning meaningOf(std::string_view line);
inline bool isHint(Meaning meaning) {
    return meaning == Meaning::TooHigh || meaning == Meaning::TooLow;
}
bool contradict(Meaning one, Meaning other);
// One has a "no", a "without", an "un-" or the like, and the other has none.
bool differInNegation(const marking::Words& one, const marking::Words& other);
// It has the saying's words and no others that matter.
bool saysJust(const marking::Words& line, const marking::Words& saying);
// It has the saying's words with the opposite sense, as "No refund" has those of "Refund due".
bool denies(std::string_view line, std::string_view saying);
// The "Scalene" of "Scalene - no sides are equal". Empty unless an explanation follows it.
marking::Words headlineOf(std::string_view line);

// The last that the words name: 1 for player1, 2 for player2, or else 0.
int playerIn(const marking::Words& words);

// The words that could tell one saying or question from another.
marking::Words contentOf(const marking::Words& words);
bool sameStem(std::string_view one, std::string_view other);
bool hasStem(const marking::Words& words, std::string_view word);

struct Wording {
    marking::Words words;  // A letter that stands as a label, like the grade A, is a capital.
    Meaning meaning = Meaning::None;
    std::vector<marking::Words> others;  // Phrases that the teacher accepts for it.
    bool againstComputer = false;        // So "you" can only be the first player.
};

struct Likeness {
    std::size_t saying = 0;
    bool certain = false;  // Otherwise it may confirm what behaviour suggests, but never contradict it.
};
// The one of these alternatives that the line is most like.
std::optional<Likeness> likenessOf(const Wording& line, std::span<const Wording* const> sayings);

}  // namespace arcade::tasks
