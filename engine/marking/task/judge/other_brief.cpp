#include "marking/task/judge/other_brief.h"

#include <algorithm>

#include "marking/task/judge/telling.h"

namespace arcade::tasks {
namespace {

bool showsFinalScores(const Lockstep& lockstep, const SampleTurn& turn) {
    for (std::size_t fact = 0; fact < turn.due.size(); ++fact) {
        if (lockstep.task.facts[fact].player == 0 || turn.due[fact].empty()) continue;
        const auto showsIt = [&](int id) {
            return std::ranges::count(lockstep.student.lines[id].items, turn.due[fact].back().value,
                                      &Item::value) > 0;
        };
        if (std::ranges::none_of(turn.lines(), showsIt)) return false;
    }
    return true;
}

}  // namespace

bool lacksScoring(const Task& task, const Source& student) {
    const Source& model = task.model->source;
    const auto shares = [](const std::set<double>& due, const std::set<double>& own) {
        return std::ranges::any_of(due, [&](double number) { return own.contains(number); });
    };
    if (!task.twoPlayers || !student.draws || model.addends.empty()) return false;
    // With the model's test for an even total, its amounts may be wrong, or be looked up.
    return shares(model.divisors, student.divisors)
               ? !shares(model.addends, student.addends) &&
                     !std::ranges::includes(student.numbers, model.addends)
               : !std::ranges::includes(student.addends, model.addends);
}

void findOtherBrief(const Evidence& evidence, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    const Task& task = lockstep.task;
    if (!lacksScoring(task, lockstep.student.source) || lockstep.drawsMet.empty()) return;
    // A game that could not be run shows nothing either way.
    const auto differs = [&](const SampleTurn& turn) {
        return !(turn.game->problem && turn.game->problem->cause != Cause::Mistake) &&
               !showsFinalScores(lockstep, turn);
    };
    if (2 * std::ranges::count_if(evidence.turns, differs) <= std::ssize(evidence.turns)) return;

    const SampleTurn& turn = *std::ranges::find_if(evidence.turns, differs);
    std::optional<Fault> fault =
        faultIn(lockstep, *turn.game, turn.index, turn.turn().end, {Slip::OtherBrief});
    if (!fault) return;
    for (const Fact& fact : task.facts) {
        if (fact.player == 0 || lockstep.binding.needs[fact.rule] != Need::Must) continue;
        findings.addFirst({.rule = fact.rule, .fault = *fault, .foremost = true});
        findings.followsOtherBrief = true;
    }
    if (!findings.followsOtherBrief || !lockstep.demands(Topic::Chance)) return;
    for (const DrawSite& site : lockstep.drawsMet) {
        if (std::optional<Fault> range = rangeFault(lockstep, site))
            return findings.faults.push_back({task.ruleOn(Topic::Chance), std::move(*range)});
    }
}

}  // namespace arcade::tasks
