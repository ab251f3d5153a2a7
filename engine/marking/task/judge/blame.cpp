#include "marking/task/judge/blame.h"

#include <algorithm>

namespace arcade::tasks {
namespace {

constexpr std::int64_t kMostBlamingWork = 4'000'000;

}  // namespace

Blame::Blame(Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts)
    : BlameSearch(lockstep.student.tree, kMostBlamingWork),
      lockstep_(lockstep),
      repertoire_(repertoire),
      scripts_(std::move(scripts)) {
    edits = marking::editsOf(*lockstep.student.tree);
}

std::optional<Blame::Trial> Blame::judge(std::int64_t& budget) {
    const std::int64_t before = budget;
    const auto agrees = [&](const Script& script) {
        const Record game = replay(lockstep_, repertoire_, script, budget);
        const auto isExcused = [&](const Difference& difference) {
            return difference.rule >= 0 && lockstep_.binding.needs[difference.rule] == Need::Ask;
        };
        return game.turns.size() > 1 && std::ranges::all_of(game.differences, isExcused);
    };
    const bool mends = lockstep_.student.runs() && std::ranges::all_of(scripts_, agrees);
    return Trial{before - budget, mends ? std::optional(0) : std::nullopt};
}

}  // namespace arcade::tasks
