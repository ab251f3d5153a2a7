#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"

namespace arcade {

// What a variable can mean to a cabinet.
enum class Role : std::uint8_t { Credit, Reels, HumanMove, ComputerMove, HumanScore, ComputerScore, Name };
constexpr int kRoleCount = 7;

// As game.json and --bind spell them: credit, reels, humanMove, computerMove, humanScore, computerScore,
// name.
std::string_view roleName(Role role);
std::optional<Role> roleNamed(std::string_view name);

enum class PromptKind : std::uint8_t {
    Name,   // Asks for the player's name.
    Pause,  // Waits for `play`, which starts no round.
    Play,   // `play` starts a round.
    Move,   // Each of `moves` starts a round.
};

// How to recognise one of a program's prompts, and what to answer.
struct PromptRule {
    PromptKind kind = PromptKind::Play;
    std::string contains;  // Found in the prompt, in any letter case. Empty matches any.
    int offset = -1;       // If not -1, the `input` must also start at this offset in the source.
    std::string play;
    std::vector<std::string> moves;  // One for each of the game's symbols.
    std::optional<std::string> quit;
    // A Pause that offers a fresh start. Met after a round, it means that the game is over.
    bool newGame = false;

    bool operator==(const PromptRule&) const = default;
};

// How one program's variables and prompts map on to a game. game.json gives the solution's.
struct Binding {
    // By Role. `credit` means every variable of that name, the latest change counting; `spin.credit` only the
    // one in that subroutine, and `.credit` only the main program's. `scores[0]` and `scores[human]` mean one
    // item of a list or dict. The reels are one list or one variable for each; other roles may list
    // alternatives.
    std::vector<std::string> variables[kRoleCount];
    double creditUnit = 1;  // Pence or cents for each 1 of the credit variable.
    double scoreUnit = 1;   // Points for each 1 of a score variable.
    // For a program that counts ties apart from wins: the counter, and what each tie adds to both scores.
    std::string ties;
    double tiePoints = 0;
    std::vector<PromptRule> prompts;
    // For each of the game's symbols, how else the program spells it ("r", "Cherries", "2"), in any letter
    // case.
    std::vector<std::vector<std::string>> spellings;
    bool firstRoundUnasked = false;
    bool symbolsAtStart = false;  // The reels, or the computer's move, are drawn before the round's prompt.

    std::vector<std::string>& operator[](Role role) { return variables[static_cast<int>(role)]; }
    const std::vector<std::string>& operator[](Role role) const { return variables[static_cast<int>(role)]; }
    bool operator==(const Binding&) const = default;

    // The first rule that fits, or null for a prompt that the cabinet does not know.
    const PromptRule* ruleFor(std::string_view prompt, const Span& input) const;
};

}  // namespace arcade
