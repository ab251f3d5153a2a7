#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/binding.h"
#include "games/game.h"
#include "language/tree.h"
#include "machine/value.h"

namespace arcade {

constexpr int kNoSymbol = -1;  // Not set yet, or not one of the game's symbols.
constexpr int kMaxReels = 5;

// What the roles last held.
struct Readings {
    std::optional<std::int64_t> credit;  // To the nearest hundredth. Negative in debt.
    int reels[kMaxReels] = {kNoSymbol, kNoSymbol, kNoSymbol, kNoSymbol,
                            kNoSymbol};  // Indexes of Game::symbols.
    int humanMove = kNoSymbol;
    int computerMove = kNoSymbol;
    std::optional<double> humanScore;
    std::optional<double> computerScore;
    double fromTies = 0;  // How much of each score comes from Binding::ties.
    std::string name;

    bool operator==(const Readings&) const = default;
};

// Turns the changes that a machine reports into Readings, for one program under one binding.
class RoleReader {
public:
    RoleReader(const Game& game, const Binding& binding, const Tree& tree);

    // For CompileOptions::watched.
    std::vector<bool> watched() const;
    // Whether the program has a variable for the role.
    bool has(Role role) const;

    // Call it from Observer::changed.
    void read(VariableId variable, Value value, Readings& readings) const;

    // The symbol that a value spells, ignoring letter case and the spaces and dashes around it.
    int symbolOf(Value value) const;

private:
    struct Use {
        Role role;
        int position;      // Among the role's names.
        std::string item;  // What stood in square brackets, if anything.
        bool countsTies = false;
    };
    void readReels(int position, Value value, Readings& readings) const;
    void readScore(const Use& use, double number, Readings& readings) const;
    void readRole(const Use& use, Value value, Readings& readings) const;

    std::vector<std::vector<Use>> uses_;  // By VariableId.
    std::vector<std::pair<std::string, int>> spellings_;
    double creditUnit_;
    double scoreUnit_;
    double tiePoints_;
    int reelCount_;
    bool reelsTakeTurns_;  // One variable holds each reel in turn, unless it is a list.
};

}  // namespace arcade
