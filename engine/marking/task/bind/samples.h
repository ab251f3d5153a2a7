#pragma once

// Sample games played side by side, as the evidence for which of a program's lines tell each fact.

#include <span>
#include <vector>

#include "marking/correction.h"
#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

struct SampleTurn {
    const Record* game = nullptr;
    std::size_t index = 0;
    std::vector<std::vector<Told>> due;  // By fact.

    const Record::Turn& turn() const { return game->turns[index]; }
    const std::vector<int>& lines() const { return turn().lines[kStudent]; }
};

struct Evidence {
    // Both must outlive it.
    Evidence(const Lockstep& played, std::span<const Record> samples);

    // The numbers that the program writes as words in a turn.
    std::uint32_t speltIn(const SampleTurn& turn) const;

    const Lockstep& lockstep;
    std::span<const Record> games;
    std::vector<SampleTurn> turns;  // A few of each kind.
    std::set<int> shapes;           // The student's that they hold.
};

// Each of these adds taps to the binding.
void bindValues(const Evidence& evidence, TaskBinding& binding);
// Gives the readings that were taken from behaviour alone, and so are in doubt.
std::vector<Doubt> bindSayings(const Evidence& evidence, std::span<const Correction> corrections,
                               TaskBinding& binding);

// As a saying's value in a correction, it says that the line is none of them.
inline constexpr std::string_view kNoSaying = "none";

}  // namespace arcade::tasks
