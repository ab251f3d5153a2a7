#pragma once

#include <array>
#include <optional>
#include <vector>

#include "marking/bind/samples.h"

namespace arcade::marking {

// What the solution starts with and takes for a go. They settle the unit of a program's money.
struct Prices {
    Totals opening{};
    Amount stake = 0;
};

// What a sample round did for the player, as far as that is yet known.
struct Effect {
    std::optional<Side> winner;
    std::array<int, kMaxTotals> signs{};  // Of the change in each total.

    auto operator<=>(const Effect&) const = default;
};

// What the finders of sayings, totals and symbols read, and the binding that they fill in, in that order.
struct Evidence {
    const Notebook& notebook;
    const Exercise& exercise;
    std::span<const SampleGame> games;
    std::span<const Correction> corrections;
    Prices prices;

    FactBinding binding;
    std::vector<std::vector<Effect>> effects;  // By game and round.
    std::vector<std::vector<Row>> symbols;     // Likewise. A face that is no symbol is kNoSymbol.
    std::vector<Doubt> doubts;
    // Why the program cannot be bound at all, if either is set.
    std::string problem;
    std::optional<Diagnostic> unsupported;
    // By Role: the places that might hold it, for a student to choose from, the likeliest first.
    std::array<Words, kRoleCount> candidates;
    std::string tieCounter;
    bool creditSetAtStart = true;  // Before the first round is played.
    std::set<int> newGames;        // The questions that are asked once the money has gone, and bring it back.
    bool playerIsSecond = false;
    bool playerSpeaks = false;  // "I" is the player.

    // The side that words were read as, unless the human is their Player 2 or their "I".
    std::optional<Side> sideMeant(std::optional<Side> read, const Words& words) const {
        const bool turned = (playerIsSecond && playerNumberIn(words) != 0) ||
                            (playerSpeaks && voiceOf(words) == Voice::Speaker);
        return read && turned ? otherSide(*read) : read;
    }
    // The places that a correction names for a role. It sets `problem` if the program lacks one.
    std::optional<Words> givenPlaces(Role role);
    void addCandidate(Role role, const Words& places);
};

void findSayings(Evidence& evidence);
void findCredit(Evidence& evidence);
void findScores(Evidence& evidence);
void findSymbols(Evidence& evidence);
// These need the sayings, totals and symbols.
void doubtSayings(Evidence& evidence);
void findIdlePrints(Evidence& evidence);

// The credit at the start of a game's first round, and at its end.
std::pair<Amount, Amount> firstCredits(const Evidence& evidence, const SampleGame& game);

}  // namespace arcade::marking
