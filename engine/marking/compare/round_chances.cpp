// The part of RoundJudge that weighs chances.

#include <algorithm>
#include <map>

#include "marking/compare/round_judge.h"

namespace arcade::marking {

// The usual case, which needs no sums: each result that is due is one outcome, with the same chance.
bool RoundJudge::matchesEachDue() const {
    if (outcomes_.size() != dues_->all.size()) return false;
    std::vector<bool> matched(outcomes_.size());
    for (const Outcome& outcome : outcomes_) {
        const Dues dues = duesWith(dues_, outcome);
        if (outcome.ending >= Ending::NewQuestion || !wasPlayed(bench_.program, outcome.notes) ||
            dues.size() != 1 || dues[0].symbols != outcome.notes.symbols.sorted() ||
            dues[0].chance != outcome.chance || matched[dues.data() - dues_->all.data()])
            return false;
        matched[dues.data() - dues_->all.data()] = true;
    }
    return true;
}

// Among the rounds that are played to their end, since one that breaks down is another slip.
void RoundJudge::judgeChances() {
    if (matchesEachDue()) return bench_.reach(Topic::Symbols);
    std::map<Row, std::array<Fraction, 2>> chances;
    std::array<Fraction, 2> all;
    for (const Outcome& outcome : outcomes_) {
        if (outcome.ending >= Ending::NewQuestion) return;
        if (!wasPlayed(bench_.program, outcome.notes) || !comparable(outcome)) continue;
        chances[outcome.notes.symbols.sorted()][0] += outcome.chance;
        all[0] += outcome.chance;
    }
    if (chances.empty() || dues_->all.empty()) return;
    for (const Due& due : dues_->all) {
        chances[due.symbols][1] += due.chance;
        all[1] += due.chance;
    }
    bench_.reach(Topic::Symbols);
    const bool whole = all[0] == all[1];
    const auto tooOften = [&](const std::array<Fraction, 2>& one) {
        // No player could notice, and no teacher would mark, the bias of a wide draw taken modulo 3.
        const Fraction kUnnoticed(1001, 1000);
        return (!whole || one[0] != one[1]) && one[0] * all[1] > one[1] * all[0] * kUnnoticed;
    };
    const auto wrong =
        std::ranges::find_if(chances, [&](const auto& entry) { return tooOften(entry.second); });
    // A draw that breaks the program leaves its symbol out, and that is the same slip.
    const bool broke =
        std::ranges::any_of(outcomes_, [&](const Outcome& one) { return brokeDown(one.ending); });
    if (wrong == chances.end() || (broke && !whole)) return;
    const auto example = std::ranges::find(outcomes_, wrong->first,
                                           [](const Outcome& one) { return one.notes.symbols.sorted(); });
    fail(exercise_.ruleFor(Topic::Symbols), Slip::Chances, *example, [&](Mismatch& mismatch) {
        for (const auto& [row, both] : chances) {
            if (both[0].sign() > 0) mismatch.foundSpread.emplace_back(row, both[0] / all[0]);
            if (both[1].sign() > 0) mismatch.dueSpread.emplace_back(row, both[1] / all[1]);
        }
    });
}

// The same symbols may pay in more than one way, as when their order matters.
void RoundJudge::judgeShares() {
    if (std::ranges::adjacent_find(dues_->all, {}, &Due::symbols) == dues_->all.end()) return;
    for (const Outcome& outcome : outcomes_) {
        const Dues dues = duesWith(dues_, outcome);
        if (dues.size() < 2) continue;
        std::array<Fraction, 2> share;
        std::array<Fraction, 2> all;
        for (const Outcome& other : outcomes_) {
            if (other.notes.symbols.sorted() != outcome.notes.symbols.sorted()) continue;
            all[0] += other.chance;
            if (other.notes.kept == outcome.notes.kept) share[0] += other.chance;
        }
        for (const Due& due : dues) {
            all[1] += due.chance;
            if (agrees(outcome, totalsDue(outcome, due))) share[1] += due.chance;
        }
        if (share[1].sign() == 0 || share[0] * all[1] <= share[1] * all[0]) continue;
        fail(ruleFor(dues[0]), Slip::TotalsChance, outcome, [&](Mismatch& mismatch) {
            mismatch.foundSpread = {{{}, share[0] / all[0]}};
            mismatch.dueSpread = {{{}, share[1] / all[1]}};
        });
    }
}

}  // namespace arcade::marking
