#pragma once

// Plays real rounds with the game's own generator, one game after another.

#include <cstdint>
#include <memory>
#include <optional>

#include "games/game.h"
#include "odds/figures.h"

namespace arcade {

struct SimulationPlan {
    std::int64_t rounds = 0;             // In all. The last game may be cut short.
    int roundsPerGame = 100;             // At most.
    std::optional<std::int64_t> target;  // Reaching it ends a game too.
    int move = kAnyMove;
    std::uint64_t seed = 1;
};

class Simulation {
public:
    // `game` must outlive it.
    Simulation(const Game& game, Binding binding, std::shared_ptr<const Tree> tree,
               const SimulationPlan& plan);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    // Plays until the budget is spent or `rounds` have been played in all. True once the plan is finished, or
    // it is blocked.
    bool advance(std::int64_t& budget, std::int64_t rounds = INT64_MAX);

    const SimulationPlan& plan() const;
    std::int64_t roundsPlayed() const;
    std::int64_t gamesPlayed() const;
    // Why it cannot go on, such as a prompt that the binding does not know.
    const std::optional<Diagnostic>& blocker() const;

    // Of the rounds so far.
    double changePerRound() const;
    double shareWon() const;
    // Of the finished games.
    Outlook outlook() const;
    Race race() const;

private:
    class Player;
    std::unique_ptr<Player> player_;
};

}  // namespace arcade
