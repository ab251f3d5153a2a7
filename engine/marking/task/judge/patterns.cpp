#include "marking/task/judge/patterns.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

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
    const bool paired = mirrorsDraws(lockstep) && (lockstep.drawsMet.empty() || drawsAsModel(lockstep));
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

// The model makes one draw, opens in the same way whatever that is, and then asks for a number.
bool keepsSecret(const Evidence& evidence) {
    const Task& task = evidence.lockstep.task;
    std::set<std::vector<int>> openings;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.game->draws[kModel].size() != 1) return false;
        if (turn.index == 0) openings.insert(turn.turn().lines[kModel]);
    }
    return task.hasSecret() && openings.size() == 1;
}

// A place in a line that shows the program's own draw every time that it is printed while the game goes on.
std::optional<Fault> secretShown(const Evidence& evidence, int who) {
    const Performer& program = who == kModel ? evidence.lockstep.model : evidence.lockstep.student;
    constexpr std::size_t kFewestSecrets = 4;
    struct Showing {
        const SampleTurn* turn = nullptr;
        int line = 0;
        std::set<double> values;
        bool always = true;
    };
    if (!program.source.drawn) return std::nullopt;
    std::map<std::tuple<int, int, int>, Showing> showings;  // By shape, slot and position.
    for (const SampleTurn& turn : evidence.turns) {
        const std::vector<std::uint64_t>& draws = turn.game->draws[who];
        if (turn.turn().last || !turn.turn().inStep || draws.empty() ||
            (who == kStudent && turn.turn().end.draws != 1))
            continue;
        const double secret = program.source.drawn->lowest + static_cast<double>(draws[0]);
        for (const int id : turn.turn().lines[who]) {
            for (const Item& item : program.lines[id].items) {
                Showing& showing =
                    showings
                        .try_emplace({program.lines[id].shape, item.slot, item.position}, Showing{&turn, id})
                        .first->second;
                showing.always &= item.value == secret;
                showing.values.insert(item.value);
            }
        }
    }
    for (const auto& [place, showing] : showings) {
        if (!showing.always || showing.values.size() < kFewestSecrets) continue;
        const SampleTurn& turn = *showing.turn;
        if (who == kModel) return Fault{};
        return faultIn(evidence.lockstep, *turn.game, turn.index, turn.turn().end,
                       {.slip = Slip::Reveals, .found = Told{.line = showing.line}});
    }
    return std::nullopt;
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
    const int chance = task.ruleOn(Topic::Chance);
    if (chance < 0 || lockstep.binding.needs[chance] == Need::Never || !keepsSecret(evidence)) return;
    // It is too wide to weigh, and only a division could bring it down to the model's.
    constexpr std::uint64_t kWidestWeighed = 10'001;
    for (const DrawSite& site : lockstep.drawsMet) {
        std::optional<Fault> fault = site.size > kWidestWeighed && !lockstep.student.source.dividesWhole
                                         ? rangeFault(lockstep, site)
                                         : std::nullopt;
        if (!fault) continue;
        findings.faults.insert(findings.faults.begin(), {chance, std::move(*fault)});
        findings.rangeIsWrong = true;
        return;
    }
    if (std::optional<Fault> fault = secretShown(evidence, kStudent); fault && !secretShown(evidence, kModel))
        findings.faults.push_back({chance, std::move(*fault)});
}

bool miscounts(const Lockstep& lockstep, std::span<const Record> samples, const Difference& difference) {
    const Task& task = lockstep.task;
    constexpr int kFewestTurns = 20;
    if (difference.due.has_value() == difference.found.has_value()) return false;
    const int fact = (difference.due ? difference.due : difference.found)->fact;
    if (!task.facts[fact].many) return false;
    std::set<std::size_t> due;
    int turns = 0;
    const Evidence evidence(lockstep, samples);
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty()) continue;
        if (toldIn(task, lockstep.student, lockstep.binding.taps, turn.lines(), fact).size() ==
            turn.due[fact].size())
            return false;
        due.insert(turn.due[fact].size());
        ++turns;
    }
    return turns >= kFewestTurns && due.size() == 1;
}

bool seldomTells(const Lockstep& lockstep, std::span<const Record> samples, int fact) {
    int lead = 0;
    const Evidence evidence(lockstep, samples);
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty()) continue;
        lead += toldIn(lockstep.task, lockstep.student, lockstep.binding.taps, turn.lines(), fact).empty()
                    ? 1
                    : -1;
    }
    return lead > 0;
}

bool misscores(const Lockstep& lockstep, std::span<const Record> samples, const Difference& difference) {
    constexpr std::size_t kFewestCounts = 4;
    if (!difference.due || !difference.found || lockstep.task.facts[difference.due->fact].player == 0)
        return false;
    std::multiset<std::size_t> counts;
    for (const Record& game : samples) {
        if (game.draws[kModel].size() == game.draws[kStudent].size())
            counts.insert(game.draws[kModel].size());
    }
    // Other scores come to a tie-break in other games.
    return 4 * counts.size() >= 3 * samples.size() &&
           std::set(counts.begin(), counts.end()).size() >= kFewestCounts;
}

}  // namespace arcade::tasks
