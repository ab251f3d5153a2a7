#pragma once

// For one program: which questions it asks, where each fact is kept, and which prints tell it.

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "marking/facts/faces.h"
#include "marking/facts/line.h"
#include "marking/facts/question.h"

namespace arcade::marking {

// A number in a printed line: the line's shape, and which of its numbers it is.
using Slot = std::pair<std::string, std::size_t>;

struct TotalSource {
    std::vector<std::string> places;  // Named as in Binding. With none, the slots are all the evidence.
    std::set<Slot> slots;
    double worth = 100;      // Hundredths for each 1 in a place.
    bool mayRestart = true;  // Going back to its opening value means a new game.
    // What it is taken to open at, if it is known only from what is printed once a round has been played.
    std::optional<Amount> unseenOpening;
    std::vector<std::string> pencePlaces;  // If `places` has only the whole pounds.

    bool found() const { return !places.empty() || !slots.empty(); }
};

struct SymbolSource {
    // A place for each symbol, or one that holds them all, at once or in turn.
    std::vector<std::string> places;
    std::uint64_t range = 0;  // If they reach no variable, they are the draws that have this many values.
    int width = 0;            // 0 if there are none.
    bool early = false;       // They are drawn before the question that plays them.
    bool setLate = false;     // Even so, they reach these places only after it.
    // Where in the source a draw is made that every symbol is set again after, as in an animation.
    std::set<int> freshStarts;
};

// What a source has held so far. It has no padding, so that it can be part of a key.
struct HeldSymbols {
    Row row;
    std::int32_t fresh = 0;  // Not 0 if any was set in this round.

    // `position` indexes the source's places. `whole` says that the value is a list, or a text that joins
    // them.
    void set(const SymbolSource& source, std::size_t position, const Row& value, bool whole);
};

// How the player can tell that a symbol has come up.
struct Sighting {
    // How often its name is printed even when it has not: in a round that plays on, and in one that ends.
    std::array<int, 2> usualMentions{};
    bool pictured = false;  // Something other than its name is printed when it comes up, and only then.
};

// The answers that start every game, where a machine plays nothing until it has been given money.
struct PayingIn {
    Words answers;
    std::string prompt;  // That takes the amount.
};

struct FactBinding {
    // The program as it is explored: its records are split, and it has any implied question.
    std::shared_ptr<const Tree> tree;
    std::vector<Question> questions;
    bool opensWithRound = false;
    bool drawsOnce = false;  // Before its loop, so that a later go shows only in the credit.
    PayingIn payingIn;
    std::array<TotalSource, kMaxTotals> totals;

    SymbolSource symbols;
    std::map<std::string, int, std::less<>> spellings;  // The symbols of faces, in small letters.
    Words strangers;                                    // The faces in the samples that stand for no symbol.
    std::vector<Sighting> sightings;                    // By symbol.

    // The lines that say how a round went, with their numbers and symbols blanked. Those that cannot be read
    // have no winner.
    std::map<std::string, std::optional<Side>, std::less<>> sayings;
    std::set<std::string> closingWords;  // The lines that say who has won in all, as the player leaves.
    std::set<NodeId> idlePrints;         // They tell no total and no winner.

    // The question that a machine is asking, or -1.
    int questionAt(int offset, const Line& prompt) const;
    int symbolOf(std::string_view face, const SymbolNames& names) const;
};

// How a line is known in FactBinding::sayings, and a prompt in Question::shape. Unlike Line::shape it tells
// Player 1 from Player 2.
std::string sayingOf(const Line& line);

// Whether it has a random draw anywhere, reached or not.
bool mayDrawIn(const Tree& tree);
// Where in the source it draws only the length of a pause.
std::set<int> pausesIn(const Tree& tree);

// A solution's, from game.json.
FactBinding declaredBinding(const Exercise& exercise, std::shared_ptr<const Tree> tree);

}  // namespace arcade::marking
