#pragma once

// Sets what one round does in the student's program beside what it does in the solution.

#include <optional>
#include <span>
#include <vector>

#include "marking/compare/standing.h"

namespace arcade::marking {

class RoundJudge {
public:
    // A standing that the round may lead to.
    struct Sequel {
        const Outcome* outcome;
        int solution;
        bool mayStop;
    };

    // `exact` says that the outcomes are all there are, with their chances.
    RoundJudge(const Bench& bench, const Standing& standing, std::span<const Outcome> outcomes, bool exact);

    // False if the solution needs more of the budget first: make another, and ask again.
    bool judge(std::int64_t& budget);
    std::vector<Sequel> sequels;

private:
    using Due = Reference::Due;
    using Dues = std::span<const Due>;

    bool findDues(std::int64_t& budget);
    std::optional<Amount> findOwnStake() const;
    bool comparable(const Outcome& outcome) const;
    Row standIns(const Row& symbols) const;
    Dues duesWith(const Reference::Dues* dues, const Outcome& outcome) const;
    std::size_t ruleFor(const Due& due) const;

    void judgeStart(const Outcome& outcome);
    void judgeNoRound(const Outcome& outcome);
    void judgeResult(const Outcome& outcome, std::int64_t& budget);
    bool judgeWinner(const Outcome& outcome, const Due& due);
    void judgeClaims(const Outcome& outcome, const Totals& totals);
    void judgeSequel(const Outcome& outcome, const Totals& totals, const Due* due, std::int64_t& budget);
    Totals totalsDue(const Outcome& outcome, const Due& due) const;
    bool agrees(const Outcome& outcome, const Totals& due) const;
    bool endsMatch(int round, const Totals& totals) const;
    bool restarts(const Outcome& outcome, const Totals& due) const;
    void fail(std::size_t rule, Slip slip, const Outcome& outcome,
              const std::function<void(Mismatch&)>& detail = {}) const;

    // round_chances.cpp
    bool matchesEachDue() const;
    void judgeChances();
    void judgeShares();

    const Bench& bench_;
    const Exercise& exercise_;
    const Standing& standing_;
    std::span<const Outcome> outcomes_;
    bool exact_;
    int move_;
    int solution_;
    bool judgesTotals_ = false;
    const Reference::Dues* dues_ = nullptr;
    // What would be due if the rule took the stake that the student's program does, where that is another.
    const Reference::Dues* atOwnStake_ = nullptr;
    std::optional<Amount> ownStake_;
    Amount stake_ = 0;
};

}  // namespace arcade::marking
