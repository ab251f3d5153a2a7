#pragma once

// What a round is, for the cabinets, the odds and marking alike. It starts where the last one stopped, or at
// the start of the program. It passes through questions until an answer has played it, and stops at the next
// gate, or at the end.

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/binding.h"
#include "games/roles.h"

namespace arcade {

// When a question stops a round that has been played.
enum class Gate : std::uint8_t {
    Never,           // A name, a pause or a second person's move.
    Always,          // The player could leave there, or play again.
    OnceDrawn,       // Each reel may have a question of its own, so not until all the symbols are drawn.
    DrawnOrRepeated  // The same, or when the round comes back to it.
};

// How far a round has got. It has no padding, so that it can be part of a key.
struct RoundProgress {
    std::uint64_t answered = 0;  // A bit for each question that has played it.
    std::int16_t draws = 0;      // Since it was played, and no more than `width`.
    std::int16_t passed = 0;     // Questions.
    std::int32_t played = 0;

    // `width` is how many symbols a round draws. `question` is any number that tells questions apart.
    void drew(int width);
    void answer(bool plays, int question = 0);
    bool stopsAt(Gate gate, int width = 1, int question = 0) const;
    // A program that has asked this much is going round and round, as when it refuses a player with no money.
    bool refused() const { return passed > 24; }
};

// For a cabinet's Binding. `rule` is null at the end, and for a prompt that it does not know.
Gate gateOf(const PromptRule* rule);
// Nothing if the answer plays no round. Otherwise its move, which is kNoSymbol in a game without any.
std::optional<int> movePlayed(const PromptRule* rule, std::string_view answer);
bool leaves(const PromptRule* rule, std::string_view answer);
// What a player types who plays on.
std::string_view onwardAnswer(const PromptRule& rule, std::string_view name = "Player", std::size_t move = 0);
// An answer that changes no total, and draws nothing, has been refused.
bool totalsDiffer(const Readings& before, const Readings& after);

}  // namespace arcade
