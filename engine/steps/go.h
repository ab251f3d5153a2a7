#pragma once

// Plays the opening goes of a program, every way that its draws can fall. It asks far less of a program than
// the marker does, so it can judge one that is only begun.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/game.h"
#include "games/roles.h"
#include "machine/compile.h"
#include "machine/machine.h"
#include "marking/report/report.h"

namespace arcade::steps {

// The reels; or the player's move and then the computer's.
using Outcome = std::vector<int>;

// The credit; or the player's score and then the computer's. In hundredths.
using Holdings = std::array<std::int64_t, 2>;

// How to play a program up to the end of a go.
struct Script {
    std::vector<int> moves;            // One for each go. Any will do in a game with no moves.
    std::vector<std::uint64_t> draws;  // Those after these take their lowest value.
    std::size_t mostAnswers = 6;       // In one go.
    std::size_t blanks = 0;            // So many of the first answers are blank.
};

struct Go {
    enum class End : std::uint8_t {
        Played,
        Unplayed,  // The program ended, or asked something that is not known, before the go was over.
        Asking,    // It kept asking.
        Stuck,
        Crashed,
    };

    End end = End::Unplayed;
    Script script;  // With every draw that was made.
    std::vector<std::uint64_t> highestDraws;
    std::vector<std::string> answers;
    double chance = 1;

    // These need a binding. A total that the program does not keep counts as 0.
    Outcome outcome;
    Holdings before{};
    Holdings after{};
    std::int64_t lowestCredit = 0;
    struct Payment {
        int line;
        std::int64_t amount;
    };
    std::vector<Payment> payments;  // Each time that the credit rose in this go.
    int idleLine = 0;               // Where, after that, it was set to what it held already.
    std::string oddCredit;          // As in "99.8 in credit", if it ends up as no whole number of hundredths.

    std::vector<std::string> transcript;
    std::size_t firstLineAfterDraw = 0;
    int drawLine = 0;
    Diagnostic crash;

    // Each number that a variable, or a cell of one, holds.
    struct Held {
        VariableId variable;
        std::size_t cell;
        double number;

        bool operator==(const Held&) const = default;
    };
    std::vector<Held> opening;  // At the first question.
    std::vector<Held> numbers;  // At the end.
};

class Tester {
public:
    // Knows the program's prompts and variables by `binding`. `game` must outlive it.
    Tester(const Game& game, std::shared_ptr<const Tree> tree, Binding binding);
    // Knows nothing of the program, and gives every question the same answer. A go is then over at the first
    // question after something has been drawn and printed.
    Tester(const Game& game, std::shared_ptr<const Tree> tree, std::string answer);

    Go play(const Script& script) const;
    // Every way on from the script's draws. Empty if there are too many ways, or they take too long.
    std::vector<Go> playEveryWay(const Script& script) const;

    const std::shared_ptr<const Code>& code() const { return code_; }

    // What is needed to watch that go again.
    Fault faultAt(const Go& go, std::string sentence) const;

private:
    class Run;
    Go play(const Script& script, std::int64_t& budget) const;

    const Game& game_;
    std::shared_ptr<const Tree> tree_;
    Binding binding_;
    RoleReader roles_;
    std::shared_ptr<const Code> code_;
    std::optional<std::string> onlyAnswer_;
};

bool hasMoves(const Game& game);
std::size_t outcomeSizeOf(const Game& game);
std::vector<Go::Held> numbersHeld(const Machine& machine);

}  // namespace arcade::steps
