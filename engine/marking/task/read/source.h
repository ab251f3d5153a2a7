#pragma once

// What a program's text gives away without being run: its wording, the values that it tests, and its parts.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "language/tree.h"
#include "marking/facts/words.h"

namespace arcade::tasks {

using marking::Words;

struct Range {
    double lowest = 0;
    double highest = 0;

    bool operator==(const Range&) const = default;
    std::uint64_t size() const { return static_cast<std::uint64_t>(highest - lowest + 1); }
    bool holds(double number) const { return number >= lowest && number <= highest; }
};

struct Source {
    explicit Source(const Tree& tree);

    bool hasWord(const std::string& word) const { return vocabulary.contains(word); }
    bool hasPair(const std::string& first, const std::string& second) const {
        return vocabulary.contains(first + " " + second);
    }
    bool speaksOfPounds() const;
    // The first of its keys that is no letter or digit, such as @. Null if there is none.
    const std::string* sign() const;
    // Whether it keeps most of the model's texts, and adds none.
    bool copiesWording(const Source& model) const;

    std::set<std::string> vocabulary;  // The words of its texts, and each pair that stands together.
    std::set<std::string> texts;
    Words keys;     // Short texts that are not printed where they stand, and so may be answers.
    Words symbols;  // The words that it may pick at random.
    std::set<double> numbers;
    std::set<double> divisors;
    std::set<double> addends;             // The numbers above 1 that stand in a sum or a difference.
    std::map<int, VariableId> drawnInto;  // By a draw's offset: the variable that is set from it alone.
    std::optional<Range> drawn;           // The widest range that it draws a number from.
    std::set<int> pauseDraws;             // The offsets of draws that only say how long to wait.
    std::set<int> bareInputs;             // And of the questions whose answers are thrown away.
    std::set<int> branchDraws;            // And of the draws that stand within an `if`.
    std::set<int> spareDraws;  // And of those that are made before an `if`, and used only within it.
    // The draws of routines that make only one, such as `rollDie`. The two sets above list their calls.
    std::set<int> wrappedDraws;
    // The draws of routines that make several and decide nothing, such as `rollTwo`.
    std::set<int> pooledDraws;
    bool draws = false;
    bool readsFiles = false;
    bool ordersValues = false;  // It has a < or the like.
    bool dividesWhole = false;
    bool dividesByHundred = false;
    bool rounds = false;  // Or it formats its numbers, which may round them.
    bool testsDigits = false;
    bool measuresText = false;
    bool takesDecimals = false;
    bool splitsText = false;
    bool mindsCase = false;
    bool mindsSpaces = false;
    bool hasLoop = false;
    bool hasSubroutine = false;
    bool needsCall = false;  // It has a subroutine, or a `main` that does not run by itself.
    bool hasArray = false;
};

// The name of the other side, in a program that says "You win" and "Robo wins". Empty if it has none.
std::string opponentIn(const Source& source);

// Where a print stands among the program's decisions.
struct PrintPlace {
    NodeId decision = -1;          // The outermost `if` round it, within its loop; or else the print itself.
    NodeId branch = -1;            // The innermost branch of that, if there is one.
    bool changesVariable = false;  // That branch does.
};
PrintPlace placeOfPrint(const Tree& tree, int offset);

// A copy in which each branch first sets one more variable, the last, to a number of its own. Watching that
// tells which way a run went, at far less cost than stopping at every step.
std::shared_ptr<const Tree> withBranchesMarked(const Tree& tree);
// A mark is the branch's first line times this, and then its bit among a run's branches.
inline constexpr std::int64_t kBranchBits = 64;

}  // namespace arcade::tasks
