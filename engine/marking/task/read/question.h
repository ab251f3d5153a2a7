#pragma once

// What one of a program's prompts asks for, which shows in what different answers do.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explore/state_keys.h"
#include "marking/task/read/source.h"

namespace arcade::tasks {

enum class Asks : std::uint8_t {
    Pause,  // Any answer will do.
    Name,   // The answer is only ever repeated.
    Gate,   // Go on, or leave.
    Choice,
    Number,
    Text,
};

struct Option {
    std::string text;  // What to type.
    Words names;       // Its other spellings, and its words in a menu.
    bool leaves = false;
    bool respelt = false;  // An earlier option does just the same.
};

struct Question {
    Asks asks = Asks::Pause;
    Position place;
    int site = 0;        // The first question that the same `input` asked.
    int retry = -1;      // The offset of the `input` that asks it again, if that is another.
    std::string prompt;  // With … for its values.
    std::string shown;   // As it was first asked.
    Words words;

    std::vector<Option> options;  // A gate's are to go on, and then to leave.
    std::string usual;            // An answer that it takes.
    std::string junk;             // One that is not on offer.
    std::optional<std::string> leave;
    bool refusesJunk = false;  // It asks again, or complains.
    bool crashesOnJunk = false;
    bool answersJunk = false;  // With a branch of its own, as "Not found" is.

    std::optional<Range> stated;    // The numbers that it says it takes.
    std::optional<Range> ordinary;  // No program may turn these away. Past them it may add checks of its own.
    std::vector<VariableId> held;   // The variables that held numbers when it was first asked.
    bool trustsStated = false;      // It does nothing of its own with the numbers just past `stated`.
    bool takesDecimals = false;
    bool hints = false;  // It tells a number that it holds from those below and those above.
    bool hunts = false;  // Only one number gets past it, so what it says of the others are hints.

    bool speaksOfCount() const;  // As "How many?" and "Number of goes:" do.
    bool isMenu() const { return asks == Asks::Choice && marking::isNumeral(options.back().text); }
    // It keeps a number as a text, to cut it up or join it.
    bool asksForDigits() const { return asks == Asks::Text && marking::hasWord(words, "year age digit*"); }
};

// Notes the branches that a run takes, in code made by withBranchesMarked.
inline std::uint64_t branchBit(Value mark) {
    return std::uint64_t{1} << (mark.integer % kBranchBits);
}

// Tries answers at the prompt that `machine` waits at. `context` is what it has just printed.
Question probeQuestion(const Machine& machine, const Source& source, const std::string& context,
                       MachineKeys& keys, std::int64_t& budget);

// The number that a variable holds, or that was typed into it.
std::optional<double> numberHeld(const std::vector<CallView>& calls, VariableId variable);

}  // namespace arcade::tasks
