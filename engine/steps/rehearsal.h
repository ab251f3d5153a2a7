#pragma once

// Judges a step of a console game, which has no roles to follow. The program and the solution are given the
// same draws and answers, and are compared on one point.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/json_fields.h"
#include "marking/report/report.h"
#include "steps/go.h"

namespace arcade::steps {

// What a program does with a rehearsal's draws and answers.
struct Performance {
    enum class End : std::uint8_t { Over, Asks, Draws, Mishap };

    End end = End::Asks;
    Go go;
    std::vector<std::string> reply;  // What it prints after the last answer.
    std::size_t answersTaken = 0;
    std::vector<int> drawLines;
};

struct Rehearsal {
    std::string when;                  // The draws and answers, in words that start a sentence.
    std::vector<std::uint64_t> draws;  // Offsets. The play stops when it needs another.
    std::vector<std::string> answers;  // Likewise.

    std::string says;   // A line that means this is printed just if the solution prints one.
    std::string tells;  // The numbers are printed that are in the solution's lines that start so.
    bool ends = false;  // The game is over just if the solution's is.
    std::optional<std::int64_t> holds;  // Some variable ends up with this number.

    std::size_t period = 0;  // How many draws are written, if they repeat.
    // The solution plays it by rules that come in later steps, so it may also go as `dueSoFar`.
    bool soFar = false;

    Performance due;  // The solution's.
    std::optional<Performance>
        dueSoFar;  // That of the starter, with the steps' own lines as far as this one.
};

Rehearsal readRehearsal(const JsonField& field, const Tester& solution);

Performance perform(const Tester& program, const Rehearsal& rehearsal);

// What is wrong, as a sentence. Empty if nothing is. The performance must have had no mishap.
std::string shortfallOf(const Performance& given, const Rehearsal& rehearsal);

}  // namespace arcade::steps
