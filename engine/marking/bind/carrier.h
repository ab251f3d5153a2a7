#pragma once

// Something that may carry a round's symbols from the draws to the screen, as the sample games saw it.

#include "marking/bind/evidence.h"

namespace arcade::marking {

// A sample round that was played to its end.
struct Shown {
    std::size_t game;
    const SampleRound* round;
    std::vector<int> mentions;  // By symbol, since it was played.
    Lines lines;
};
std::vector<Shown> shownRounds(const Evidence& evidence);

struct Carrier {
    SymbolSource source;
    std::vector<Row> rows;  // Of faces, by Shown.
    bool alwaysSet = true;
    std::size_t setAt = 0;      // How far into a round, among its events.
    std::map<int, int> naming;  // Each face's symbol, or kNoSymbol.
    bool namesItself = false;
};

bool holdsOnlyNumbers(const Evidence& evidence, const Carrier& carrier);

// Each variable, each set of a routine's variables, and the draws themselves. `given` names the only one
// wanted.
std::vector<Carrier> findCarriers(const Evidence& evidence, std::span<const Shown> rounds,
                                  const std::optional<Words>& given);

// Names its faces by what they say, by what is printed when they come up, or by the keys that the player
// types. It never goes by what they pay.
void nameFaces(const Evidence& evidence, std::span<const Shown> rounds, Carrier& carrier);
// Settles the faces that are left, or doubts them.
void nameTheRest(Evidence& evidence, std::span<const Shown> rounds, Carrier& carrier);
std::vector<Sighting> findSightings(const Evidence& evidence, std::span<const Shown> rounds,
                                    const Carrier& carrier);

}  // namespace arcade::marking
