#include "marking/task/play/ledger.h"

#include <algorithm>
#include <cmath>

namespace arcade::tasks {
namespace {

std::optional<Difference> differenceBetween(const Told& due, const Told& found) {
    const Agreement agreement = agreementOf(due, found);
    if (agreement == Agreement::Same) return std::nullopt;
    return Difference{agreement == Agreement::Unrounded ? Slip::Rounding : Slip::Fact, due, found};
}

}  // namespace

Agreement agreementOf(const Told& due, const Told& found) {
    const double gap = std::abs(due.value - found.value);
    if (gap == 0) return due.width == 0 || due.width == found.width ? Agreement::Same : Agreement::Different;
    if (due.places == 0 && found.places == 0) return Agreement::Different;
    if (gap <= 1e-9 * std::max(1.0, std::abs(due.value))) return Agreement::Same;
    const auto roundsTo = [&](int places) { return gap <= 0.5000001 * std::pow(10.0, -places); };
    constexpr int kMostRoundedPlaces = 2;
    if (found.places < due.places)
        return found.places > 0 && due.places > kMostRoundedPlaces && roundsTo(found.places)
                   ? Agreement::Same
                   : Agreement::Different;
    return found.places > due.places && due.places > 0 && roundsTo(due.places) ? Agreement::Unrounded
                                                                               : Agreement::Different;
}

const Told* Ledger::pendingIn(const Task& task, int who, int lane) const {
    const auto found =
        std::ranges::find(pending_[who], lane, [&](const Told& told) { return task.facts[told.fact].lane; });
    return found == pending_[who].end() ? nullptr : &*found;
}

// After the model's last score, a program may tell its final ones again, or add a tie-break's dice to them.
bool Ledger::isAfterthought(const Task& task, const Told& told) const {
    return told.repeats || (task.facts[told.fact].player > 0 && scores_[0] == scores_[1]);
}

std::optional<Difference> Ledger::tell(const Task& task, int who, const Told& told) {
    const Fact& fact = task.facts[told.fact];
    told_[who] |= bitOf(told.fact);
    if (who == kModel && fact.player > 0) scores_[fact.player - 1] = told.value;
    negative_ |= who == kModel && told.value < 0;
    // Of a fact that is told once, the last telling counts.
    const int rival = fact.many ? 1 - who : who;
    const Told* earlier = pendingIn(task, rival, fact.lane);
    const auto isIdle = [](const Told& found, const Told& due) {
        return found.loose && found.repeats && found.value != due.value;
    };
    if (earlier != nullptr && isIdle(told, *earlier)) return std::nullopt;
    for (; earlier != nullptr && isIdle(*earlier, told); earlier = pendingIn(task, rival, fact.lane))
        pending_[rival].erase(pending_[rival].begin() + (earlier - pending_[rival].data()));
    std::optional<Difference> difference;
    if (earlier != nullptr) {
        if (fact.many)
            difference =
                who == kModel ? differenceBetween(told, *earlier) : differenceBetween(*earlier, told);
        pending_[rival].erase(pending_[rival].begin() + (earlier - pending_[rival].data()));
        if (fact.many) return difference;
    }
    pending_[who].push_back(told);
    return std::nullopt;
}

std::optional<Difference> Ledger::overrun(const Task& task, const TaskBinding& binding, int who) const {
    for (const Told& told : pending_[who]) {
        if (!task.facts[told.fact].many) continue;
        if (who == kModel && (binding.required & bitOf(told.fact)) != 0) return Difference{.due = told};
        if (who == kStudent && !isAfterthought(task, told) &&
            (told_[kModel] & binding.required & bitOf(told.fact)) != 0)
            return Difference{.found = told};
    }
    return std::nullopt;
}

bool Ledger::awaitsMatch(const Task& task, const TaskBinding& binding, int who) const {
    return std::ranges::any_of(pending_[who], [&](const Told& told) {
        return task.facts[told.fact].many && (binding.required & bitOf(told.fact)) != 0 &&
               (who == kModel || !told.repeats);
    });
}

std::vector<Difference> Ledger::differences(const Task& task, const TaskBinding& binding) const {
    std::vector<Difference> found;
    std::uint64_t lanes = 0;
    for (const Told& due : pending_[kModel]) {
        const Fact& fact = task.facts[due.fact];
        if ((lanes & bitOf(fact.lane)) != 0) continue;
        lanes |= bitOf(fact.lane);
        if (const Told* told = fact.many ? nullptr : pendingIn(task, kStudent, fact.lane)) {
            if (const std::optional<Difference> difference = differenceBetween(due, *told))
                found.push_back(*difference);
            continue;
        }
        // "7 minutes" says that there are no hours.
        const bool tellsAnother =
            task.drawSizes.empty() && std::ranges::any_of(pending_[kStudent], [&](const Told& told) {
                return told.item >= 0 && (binding.required & bitOf(told.fact)) != 0;
            });
        // A score need not be told again while it stays the same, and nor need a balance of nothing.
        const auto stood = std::ranges::find(standing_, due.fact, &Told::fact);
        const bool known =
            !fact.many && fact.sort == Sort::Number && !binding.exact &&
            ((fact.running && due.value == 0) || (stood != standing_.end() && stood->value == due.value) ||
             (spelt_ & speltBit(due.value)) != 0 || (due.value == 0 && tellsAnother));
        if ((binding.required & bitOf(due.fact)) != 0 && !known) found.push_back({.due = due});
    }
    const bool modelComplains = std::ranges::any_of(pending_[kModel], [&](const Told& told) {
        return task.facts[told.fact].sort == Sort::Saying &&
               task.facts[told.fact].wording.meaning == Meaning::Invalid;
    });
    for (const Told& told : pending_[kStudent]) {
        const Fact& fact = task.facts[told.fact];
        const bool due = (told_[kModel] & bitOf(told.fact)) != 0;
        const bool required = (binding.required & bitOf(told.fact)) != 0;
        const bool wrong = fact.sort == Sort::Saying ? fact.many || !due
                           : due                     ? fact.many && required
                                 : binding.exact || (modelComplains && required && !fact.running);
        if (!wrong || isAfterthought(task, told) || (lanes & bitOf(fact.lane)) != 0) continue;
        lanes |= bitOf(fact.lane);
        const auto instead = std::ranges::find_if(pending_[kModel], [&](const Told& other) {
            return fact.sort == Sort::Saying && task.facts[other.fact].group == fact.group &&
                   (told_[kStudent] & bitOf(other.fact)) == 0;
        });
        if (instead == pending_[kModel].end()) {
            found.push_back({.found = told});
            continue;
        }
        std::erase_if(
            found, [&](const Difference& other) { return !other.found && other.due->fact == instead->fact; });
        found.insert(found.begin(), {.due = *instead, .found = told});
    }
    return found;
}

void Ledger::closeTurn(const Task& task) {
    for (const Told& told : pending_[kStudent]) {
        // A final balance has been told already, if the same number tells the running one.
        const auto runs = [&](const Told& other) {
            return other.line == told.line && other.item == told.item && task.facts[other.fact].running;
        };
        if (std::ranges::none_of(pending_[kStudent], runs) || task.facts[told.fact].many || told.item < 0)
            continue;
        std::erase_if(standing_, [&](const Told& old) { return old.fact == told.fact; });
        standing_.push_back(told);
    }
    for (std::vector<Told>& pending : pending_) pending.clear();
    told_ = {};
    scores_ = {};
    spelt_ = 0;
    negative_ = false;
}

void Ledger::appendKey(std::string& key) const {
    key += bytesOf(told_);
    key += static_cast<char>(scores_[0] == scores_[1]);
    for (const std::vector<Told>& pending : pending_) {
        key += bytesOf(static_cast<std::uint16_t>(pending.size()));
        for (const Told& told : pending)
            key.append(1, static_cast<char>(2 * told.fact + told.repeats)).append(bytesOf(told.value));
    }
}

}  // namespace arcade::tasks
