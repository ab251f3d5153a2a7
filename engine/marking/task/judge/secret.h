#pragma once

// What goes wrong in a guessing game and no other: with its secret, its hints, and how long it lasts.

#include <optional>
#include <span>

#include "marking/task/bind/samples.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

// In a program that draws nothing: the value of the model's draw that it always takes as its secret.
std::optional<std::uint64_t> fixedSecretOf(Lockstep& lockstep, std::int64_t& budget);
// If it draws its secret again at every guess.
std::optional<Finding> redrawingIn(const Lockstep& lockstep, std::span<const Record> samples);
// Adds a secret that is fixed, given away, or drawn from the wrong range.
void findSecretFaults(const Evidence& evidence, Findings& findings);
// If it is the program that guesses, that takes the place of any other fault.
void findReversedGame(const Evidence& evidence, Findings& findings);
// In a program that has failed. False unless every game ends at its first guess.
bool blameOneGuess(const Evidence& evidence, Findings& findings);

// A backwards hint, a crash, or a right guess that does not end the game.
bool spoilsGame(const Lockstep& lockstep, const Difference& difference);

// What a guessing game has been found to leave out.
class Omissions {
public:
    // False if the difference is part of a slip that has been counted already.
    bool note(const Evidence& evidence, const Difference& difference);

    // Facts that it seldom tells. To go on comparing them would end every game at its first guess, and hide a
    // limit on the tries.
    std::uint64_t setAside = 0;

private:
    bool withheldHint_ = false;
};

}  // namespace arcade::tasks
