#include "marking/task/judge/blame.h"

#include <algorithm>

namespace arcade::tasks {

Blame::Blame(Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts)
    : lockstep_(lockstep),
      repertoire_(repertoire),
      scripts_(std::move(scripts)),
      edits_(editsOf(*lockstep.student.tree)) {}

bool Blame::advance(std::int64_t& budget) {
    constexpr std::int64_t kMostWork = 4'000'000;
    constexpr std::int64_t kEditCost = 600;
    if (tried_ == edits_.size() || work_ > kMostWork) return true;
    const std::int64_t before = budget;
    const Edit& edit = edits_[tried_++];
    Performer& student = lockstep_.student;
    budget -= kEditCost * student.tree->nodeCount;
    student.useEdited(*withEdit(*student.tree, edit));
    const auto agrees = [&](const Script& script) {
        const Record game = replay(lockstep_, repertoire_, script, budget);
        const auto isExcused = [&](const Difference& difference) {
            return difference.rule >= 0 && lockstep_.binding.needs[difference.rule] == Need::Ask;
        };
        return game.turns.size() > 1 && std::ranges::all_of(game.differences, isExcused);
    };
    if (student.runs() && std::ranges::all_of(scripts_, agrees)) place = edit.span.start;
    work_ += before - budget;
    return place.line > 0;
}

}  // namespace arcade::tasks
