#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "games/game.h"
#include "marking/check.h"

namespace arcade {

// Finds what would go wrong for a student who opened a game's Challenge: a mistake in challenge.json, or a
// solution that does not pass when it is marked as if a student had written it.
class SelfCheck {
public:
    struct Problem {
        std::string text;  // For the teacher, with what to do.
        std::string file;  // Empty for the solution.
        int line = 0;
    };

    // `game` must outlive it. A game on a plain console is checked only if it has a task.json.
    explicit SelfCheck(const Game& game);

    // True once it has finished. The budget is as for Check.
    bool advance(std::int64_t budget);
    const std::optional<Problem>& problem() const { return problem_; }

private:
    Marker marker_;
    std::optional<Check> check_;
    std::optional<Problem> problem_;
};

// The whole check at once. Gives the problem's text, or an empty string.
std::string challengeProblem(const Game& game);

// What a game that can be packaged will lack, such as a score for the gradebook, or an empty string.
std::string packagingWarning(const Game& game);

}  // namespace arcade
