#pragma once

// Sets what one answer does in the student's program beside what it does in the solution.

#include <optional>
#include <vector>

#include "marking/checklist.h"
#include "marking/histories.h"
#include "marking/reference.h"

namespace arcade::marking {

// What every part of a comparison works with.
struct Bench {
    const Game& game;
    const Binding& binding;
    const Habits& habits;
    const Sentences& sentences;
    Behaviour& student;
    Histories& histories;
    Checklist& checklist;
    bool hasSymbols;
    bool hasTotals;
};

class RoundJudge {
public:
    RoundJudge(const Bench& bench, const History& history, int move, const Spread& spread,
               const Reference::Dues& dues);

    // Whether both programs play a round, or both do not. It is true if there is a round to judge.
    bool judgeEnding();
    // The symbols and what they pay. Results on which the programs agree become new histories.
    void judgeResults();

private:
    using Dues = std::span<const Reference::Due>;

    void fail(std::size_t line, const Way& way, const std::function<std::string()>& sentence);
    void failBroken(std::size_t line, const Way& way);
    void judgeGameOver();
    void judgeChances();
    std::string describeChances(const Branch*& example) const;
    void judgeTotals(std::span<const Branch> branches);
    Dues duesWith(const Outcome& outcome) const;
    std::size_t lineFor(const Reference::Due& due) const;

    const Bench& bench_;
    const History& history_;
    int move_;
    const Spread& spread_;
    const Reference::Dues& dues_;
    std::size_t width_;
};

}  // namespace arcade::marking
