#pragma once

// Plays a program once, a prompt at a time, and notes all that it does.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/playthrough.h"
#include "games/roles.h"
#include "machine/machine.h"

namespace arcade::marking {

// Given as the player's name, and as an answer that no program expects.
inline constexpr std::string_view kProbeName = "Zara";

// A program that makes this many draws, and is still running when it is given up, is playing by itself.
constexpr int kRunawayDraws = 500;

// A copy of a value, which outlives the machine. It keeps the items of a short list or dict.
struct Datum {
    enum class Kind : std::uint8_t { Other, Number, Text, List, Dict };

    Kind kind = Kind::Other;
    double number = 0;
    std::string text;
    std::string key;  // Of an item: its index, or its key in a dict.
    std::vector<Datum> items;

    bool isScalar() const { return kind == Kind::Number || kind == Kind::Text; }
};

struct Change {
    VariableId variable;
    Datum value;
    bool beforeDraws;
};

// What happened between one answer and the next prompt.
struct Stretch {
    Stop stop = Stop::Budget;  // Budget if it was given up as too long.
    std::string output;
    std::string prompt;
    Span span;  // Of the `input`, or where it stopped.
    int draws = 0;
    std::uint64_t path = 0;  // A hash of the steps taken.
    bool tallied = false;    // A variable went from one number to another, other than the answer.
    std::vector<Change> changes;
    std::optional<std::int64_t> lowestCredit;  // Only if the probe keeps readings.
    std::int64_t cost = 0;                     // In the explorer's units of work.

    std::string shown() const { return output + prompt + "\n"; }
};

// Code that reports every step and change. Null if the program is too large.
std::shared_ptr<const Code> compileForProbe(std::shared_ptr<const Tree> tree);

// What to type in order to play on. `move` is the symbol to choose, if the prompt asks for one.
std::string_view answerFor(const PromptRule& rule, int move);
inline bool startsRound(const PromptRule& rule) {
    return rule.kind == PromptKind::Play || rule.kind == PromptKind::Move;
}

// A copy carries on independently, with the same draws to come.
class Probe {
public:
    // It makes the `forced` draws first. With `roles`, which must outlive it, it keeps readings.
    Probe(std::shared_ptr<const Code> code, std::uint64_t seed, std::vector<std::uint64_t> forced = {},
          const RoleReader* roles = nullptr);

    Stretch start();
    Stretch answer(std::string_view text);

    bool waiting() const { return machine_.stop() == Stop::Answer; }
    const Machine& machine() const { return machine_; }
    const Readings& readings() const { return readings_; }
    const std::vector<std::string>& answers() const { return answers_; }
    Playthrough playthrough() const;

private:
    class Notes;

    Machine machine_;
    Generator generator_;
    const RoleReader* roles_;
    Readings readings_;
    std::vector<std::uint64_t> draws_;
    std::size_t drawn_ = 0;
    std::vector<std::string> answers_;
    std::vector<std::optional<double>> numbers_;  // By VariableId: the last number, or sum of numbers, held.
};

}  // namespace arcade::marking
