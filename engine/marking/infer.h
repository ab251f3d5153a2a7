#pragma once

// Works out from a program's behaviour which of its variables and prompts are which.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/binding.h"
#include "games/game.h"
#include "language/tree.h"

namespace arcade {

// Overrules one assumption, as in `--bind credit=money`. `what` is a role, one of the game's symbols, "unit",
// "play", "quit" or "moves". A value lists its parts with commas between.
struct Correction {
    std::string what;
    std::string value;

    bool operator==(const Correction&) const = default;
};

// Why the game has no use for a correction, or nothing if it is well formed.
std::string correctionProblem(const Game& game, const Correction& correction);

// One way to read a program as the game.
struct Guess {
    Binding binding;
    // Why a mismatch under this binding might be no fault of the program's. Empty if there is no such reason.
    std::string doubt;
    std::optional<std::int64_t> openingCredit;  // The most that it holds before anything is drawn.
};

class BindingSearch {
public:
    // `game` must outlive it.
    BindingSearch(const Game& game, std::shared_ptr<const Tree> tree,
                  std::vector<Correction> corrections = {});
    BindingSearch(const BindingSearch&) = delete;
    BindingSearch& operator=(const BindingSearch&) = delete;
    ~BindingSearch();

    // Does about `budget` units of work, of which 100,000 take a millisecond or two, and says whether it has
    // finished. An ordinary program takes about a million.
    bool advance(std::int64_t budget);

    // The rest are for when it has finished.

    // The likeliest. A role that was not found has no variables.
    const Binding& binding() const { return guesses().front().binding; }
    // The likeliest first. There is always one.
    const std::vector<Guess>& guesses() const;
    // The variables that might hold a role, for a student to choose from.
    std::vector<std::string> candidates(Role role) const;

    // Whether learn() might change its mind about a prompt that it has already met.
    bool unsureOfPrompts() const;
    // Has it play a game that starts with these draws too, since they lead somewhere that it had not been.
    // Call advance() again.
    void learn(std::vector<std::uint64_t> draws, std::vector<int> moves = {});

private:
    class Search;
    std::unique_ptr<Search> search_;
};

// The whole search at once.
Guess inferBinding(const Game& game, std::shared_ptr<const Tree> tree,
                   std::vector<Correction> corrections = {});

}  // namespace arcade
