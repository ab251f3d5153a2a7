#pragma once

// Plays a program under its binding, a round at a time.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/game.h"
#include "marking/probe.h"

namespace arcade::marking {

// A program, and how to read it. Tours point into it.
struct BoundProgram {
    BoundProgram(const Game& game, Binding binding, const std::shared_ptr<const Tree>& tree);

    Binding binding;
    RoleReader roles;
    std::shared_ptr<const Code> code;
};

// A copy carries on independently.
class Tour {
public:
    // Runs as far as the first prompt.
    Tour(const BoundProgram& program, std::uint64_t seed, std::vector<std::uint64_t> forced = {});

    // The rule for the prompt that it is waiting at. Null if it has ended, or the binding has none.
    const PromptRule* rule() const;
    void answer(std::string_view text);
    // Answers names and pauses, until a round could start. It stops at the offer of a new game, unless
    // `opening`.
    void passPauses(bool opening = false);
    // At a prompt that starts a round: plays it, and passes the pauses after it.
    void playRound(int move);
    // Gives the answers that leave, until the program ends or has none.
    void leave();

    // These add up from one call of forget() to the next.
    void forget();
    std::string printed;
    std::string shown;  // With the prompts.
    int draws = 0;
    std::optional<std::int64_t> lowestCredit;

    std::int64_t cost = 0;
    Stop stop() const { return last_.stop; }
    const Stretch& last() const { return last_; }
    const Probe& probe() const { return probe_; }
    const Readings& readings() const { return probe_.readings(); }

private:
    void note(Stretch stretch);

    const BoundProgram* program_;
    Probe probe_;
    Stretch last_;
};

// What some sample games of the solution show. It guides the search for roles and words reports; no verdict
// rests on it.
struct Habits {
    Habits(const Game& game, const BoundProgram& solution);

    std::optional<std::int64_t> openingCredit;
    std::int64_t stake = 0;
    std::vector<std::int64_t> creditChanges;
    struct Points {
        double human = 0;
        double computer = 0;
    };
    std::vector<std::optional<Points>>
        points;  // By the human's move times the number of symbols, plus the computer's.
};

// Null if the game's solution has an error.
std::shared_ptr<const Tree> solutionOf(const Game& game);

}  // namespace arcade::marking
