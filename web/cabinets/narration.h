#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/play.h"
#include "odds/paytable.h"

// Puts rounds into words. All of it comes from what the program did and printed.
namespace arcade::cabinets {

// Symbol names with a capital letter, and "unknown" for anything that is not one of the game's.
std::string symbolName(const Game& game, int symbol);
std::string listReels(const Game& game, const Readings& readings);

struct SpinSummary {
    std::string combination;  // "Two alike". Empty without a paytable.
    std::string outcome;      // "You win 50p"
    std::int64_t change = 0;  // In the credit, with the stake counted.
    bool penalty = false;     // It cost more than the stake.
    bool jackpot = false;     // It paid the highest prize, of several.
    unsigned marked = 0;      // One bit for each reel that is part of the combination.
};
// `paytable` may be null.
SpinSummary summariseSpin(const Play& play, const Round& round, const Paytable* paytable);
std::int64_t creditChange(const Play& play, const Round& round);

// By which score rose more.
HandResult verdictOf(const Round& round);
std::string_view verdictWords(HandResult verdict);
// The line that says how one move beat the other, such as "Paper covers rock." Empty if there is none.
std::string_view verbSentence(const Game& game, const Round& round);
// What else it printed, leaving out the score and short lines that only name a move or the winner.
std::string remarks(const Game& game, const Round& round);
// "1.5", or with `fraction` "1½".
std::string formatScore(double score, bool fraction = false);

// The lines that were printed after the last answer and up to `step`, without blank lines and rules of
// dashes.
std::string latestOutput(const Play& play, std::int64_t step);

}  // namespace arcade::cabinets
