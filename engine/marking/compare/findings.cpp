#include "marking/compare/findings.h"

#include <algorithm>

namespace arcade::marking {

void Findings::fail(std::size_t rule, Slip slip, const std::function<Mismatch()>& describe) {
    std::optional<Mismatch>& worst = rules[rule].mismatch;
    if (worst && worst->slip <= slip) return;
    failures += worst ? 0 : 1;
    worst = describe();
    worst->slip = slip;
}

bool Findings::has(Slip slip) const {
    return std::ranges::any_of(
        rules, [&](const OfRule& rule) { return rule.mismatch && rule.mismatch->slip == slip; });
}

std::optional<std::size_t> Findings::lead() const {
    // Of two alike, the one that is found sooner.
    const auto order = [&](std::size_t rule) {
        const Mismatch& mismatch = *rules[rule].mismatch;
        const std::vector<Leg>& legs = mismatch.path.legs;
        // A match of several rounds is a smaller slip than a tie that is scored wrongly.
        const bool endsMatch = (mismatch.slip == Slip::StartsAgain || mismatch.slip == Slip::StopsEarly) &&
                               mismatch.round > 2 && has(Slip::TiePoints);
        // There is no score to keep until there is a second round.
        const bool playsOnce =
            !money && mismatch.slip == Slip::StopsEarly && mismatch.round == 1 && has(Slip::NoTotal);
        return std::tuple(endsMatch   ? Slip::NoWayOut
                          : playsOnce ? Slip::NoTotal
                                      : mismatch.slip,
                          !playsOnce, mismatch.round, legs.empty() ? 0 : legs.back().move, mismatch.symbols);
    };
    std::optional<std::size_t> first;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        if (rules[rule].mismatch && (!first || order(rule) < order(*first))) first = rule;
    }
    return first;
}

}  // namespace arcade::marking
