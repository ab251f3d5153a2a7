#include "marking/task/judge/patterns.h"

#include <algorithm>
#include <set>

#include "marking/task/bind/pairing.h"
#include "marking/task/judge/telling.h"

namespace arcade::tasks {
namespace {

// It counts as untold only in a turn where nothing that the program prints could be it.
void noteUntold(const Evidence& evidence, int fact, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    const Task& task = lockstep.task;
    const Performer& student = lockstep.student;
    const TaskBinding& binding = lockstep.binding;
    const Sort sort = task.facts[fact].sort;
    const bool paired =
        binding.secret || (mirrorsDraws(lockstep) && (lockstep.drawsMet.empty() || drawsAsModel(lockstep)));
    bool due = false;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty() || !turn.turn().inStep) continue;
        due = true;
        for (const Told& told : turn.due[fact]) {
            // The "no" of "No refund" is a number only where a number is due.
            if (sort == Sort::Number && evidence.speltIn(turn) != 0 &&
                evidence.speltIn(turn) == speltBit(told.value))
                continue;
            const auto mightTell = [&](int id) {
                const Line& line = student.lines[id];
                return std::ranges::any_of(line.items, [&](const Item& item) {
                    const auto isTaken = [&](const Tap& tap) { return tap.slot == item.slot; };
                    const bool free = !student.shapeOf(id).isPrompt &&
                                      std::ranges::none_of(binding.taps[line.shape], isTaken);
                    return student.shapeOf(id).slots[item.slot].sort == sort && free &&
                           (!paired || item.value == told.value);
                });
            };
            if (binding.needs[fact] == Need::Must && std::ranges::any_of(turn.lines(), mightTell)) continue;
            if (std::optional<Fault> fault =
                    faultIn(lockstep, *turn.game, turn.index, turn.turn().end, {.due = told}))
                return findings.faults.push_back({task.facts[fact].rule, std::move(*fault)});
        }
    }
    if (due && binding.needs[fact] == Need::Must)
        findings.limit = {"It is not clear where the program tells what “" +
                          lockstep.model.shapes[task.facts[fact].shape].blanked +
                          "” tells. Print that on a line of its own."};
}

}  // namespace

void findPatterns(const Evidence& evidence, Findings& findings) {
    const Lockstep& lockstep = evidence.lockstep;
    const Task& task = lockstep.task;
    for (int fact = 0; fact < std::ssize(task.facts); ++fact) {
        const Need need = lockstep.binding.needs[task.facts[fact].rule];
        if ((lockstep.binding.active & bitOf(fact)) == 0 && (need == Need::Must || need == Need::Ask))
            noteUntold(evidence, fact, findings);
    }
    const int ends = task.ruleOn(Topic::Ends);
    if (lockstep.binding.outOfTurn && lockstep.binding.needs[ends] != Need::Never &&
        !evidence.turns.empty()) {
        const SampleTurn& turn = evidence.turns[0];
        if (std::optional<Fault> fault =
                faultIn(lockstep, *turn.game, turn.index, turn.turn().end, {Slip::OutOfTurn}))
            findings.faults.push_back({.rule = ends, .fault = std::move(*fault), .foremost = true});
    }
}

bool miscounts(const Evidence& evidence, const Difference& difference) {
    const Lockstep& lockstep = evidence.lockstep;
    const Task& task = lockstep.task;
    constexpr int kFewestTurns = 20;
    if (difference.due.has_value() == difference.found.has_value()) return false;
    const int fact = (difference.due ? difference.due : difference.found)->fact;
    if (!task.facts[fact].many) return false;
    std::set<std::size_t> due;
    int turns = 0;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty()) continue;
        if (lockstep.toldIn(turn.turn(), kStudent, fact).size() == turn.due[fact].size()) return false;
        due.insert(turn.due[fact].size());
        ++turns;
    }
    return turns >= kFewestTurns && due.size() == 1;
}

bool seldomTells(const Evidence& evidence, int fact) {
    int lead = 0;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty()) continue;
        lead += evidence.lockstep.toldIn(turn.turn(), kStudent, fact).empty() ? 1 : -1;
    }
    return lead > 0;
}

bool misscores(const Evidence& evidence, const Difference& difference) {
    constexpr std::size_t kFewestCounts = 4;
    if (!difference.due || !difference.found ||
        evidence.lockstep.task.facts[difference.due->fact].player == 0)
        return false;
    std::multiset<std::size_t> counts;
    for (const Record& game : evidence.games) {
        if (game.draws[kModel].size() == game.draws[kStudent].size())
            counts.insert(game.draws[kModel].size());
    }
    // Other scores come to a tie-break in other games.
    return 4 * counts.size() >= 3 * evidence.games.size() &&
           std::set(counts.begin(), counts.end()).size() >= kFewestCounts;
}

}  // namespace arcade::tasks
