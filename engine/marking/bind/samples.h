#pragma once

// Sample games, in which each draw and answer can be followed to where it is kept and told.

#include <optional>
#include <vector>

#include "marking/bind/answers.h"

namespace arcade::marking {

struct GamePlan {
    Luck luck;
    int move = -1;  // Played every round, or -1 for any.
    int rounds = 0;
    std::uint64_t seed = 0;
    std::vector<std::uint64_t> draws;  // With `answers`, the way to somewhere that is to be seen.
    Words answers;
};

struct SampleRound {
    int number = 0;  // From 1.
    int move = 0;
    std::vector<Event> events;
    std::size_t playedAt = 0;          // Among the events.
    std::vector<int> questions;        // Those answered, in order.
    std::vector<std::size_t> askedAt;  // Where each of those is, among the events.
    int playedBy = -1;                 // The one that played it, unless it was played unasked.
    bool played = false;
    bool stopped = false;  // At a question, so that another could follow.
    bool crashed = false;
    bool tallied = false;  // As for a Turn.

    std::ptrdiff_t draws() const;
    std::span<const Event> sincePlayed() const { return std::span(events).subspan(playedAt); }
};

struct SampleGame {
    GamePlan plan;
    std::vector<SampleRound> rounds;  // The last may be one that was never played.
    std::vector<Event> parting;       // As the player leaves.
    std::optional<Diagnostic> unsupported;

    int roundsPlayed() const;
    bool drew() const;
};

// Gives nothing if it meets a question that the script lacks, which the survey is then told of.
std::optional<SampleGame> playSample(Notebook& notebook, Survey& survey, const Script& script,
                                     const GamePlan& plan);

}  // namespace arcade::marking
