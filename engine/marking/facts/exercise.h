#pragma once

// What a program is to tell its player, and the weighted rules. A game with reels and a game with moves are
// two presets of it, which exerciseOf reads from game.json.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/game.h"
#include "marking/facts/symbol_names.h"
#include "marking/facts/topic.h"

namespace arcade::marking {

struct Rule {
    std::string text;
    int weight = 0;
    Topic topic = Topic::Runs;
    std::vector<int> symbols;  // These two narrow it to some results.
    int alike = 0;
};

// The numbers that go on from round to round: the credit, or the player's score and then the computer's.
constexpr std::size_t kMaxTotals = 2;
using Totals = std::array<Amount, kMaxTotals>;

constexpr int kRoundsCovered = 10;

struct Exercise {
    const Game& game;
    SymbolNames names;
    std::vector<Role> totals;
    bool money =
        false;  // The total is spent on rounds, and a debt counts as nothing. Otherwise each is a score.
    Role symbolRole = Role::Reels;
    int width = 0;  // How many symbols a round draws.
    int moves = 0;  // How many the player chooses from, if they choose.
    std::vector<Rule> rules;
    std::string problem;  // Why nothing can be marked against it, if that is so.

    bool asks(Topic topic) const;
    // The most particular rule that answers for a result, or rules.size() if none does.
    std::size_t ruleFor(Topic topic, std::span<const int> symbols = {}) const;
    // Whether some rule treats the symbol unlike the others.
    bool singlesOut(int symbol) const;
};

// `game` must outlive it.
Exercise exerciseOf(const Game& game);

}  // namespace arcade::marking
