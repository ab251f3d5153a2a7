#pragma once

// Compares a program with the solution under one binding, after every history, shortest first.

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "marking/infer.h"
#include "marking/round_judge.h"

namespace arcade::marking {

constexpr int kRoundsCovered = 10;

struct Findings {
    Checklist checklist;
    int rounds = 0;  // How many it has followed in full.
    std::size_t histories = 0;
    std::optional<Fault> limit;      // Why it could go no further.
    std::optional<Route> newPrompt;  // The way to a prompt that the binding does not know, if that is why.
    std::optional<Route> toGameOver;
    std::vector<Route> firstRounds;  // One for each outcome.
};

class Comparison {
public:
    // With `untilFault` it stops at the first mismatch, and otherwise goes on to judge the other rules.
    Comparison(Reference& reference, Guess guess, std::shared_ptr<const Tree> tree, bool untilFault);

    // True once it has finished.
    bool advance(std::int64_t& budget);
    const Findings& findings() const { return findings_; }
    Findings& findings() { return findings_; }
    const Guess& guess() const { return guess_; }
    bool untilFault() const { return untilFault_; }
    const Sentences& sentences() const { return sentences_; }
    const Behaviour& student() const { return *student_; }

private:
    void restart();
    bool step(std::int64_t& budget);
    bool open(std::int64_t& budget);
    std::optional<int> solutionHolding(const Totals& totals, int start, std::int64_t& budget);
    void failMissingRoles();
    void takeNextHistory();
    bool playsByItself(const Reference::Dues& dues, std::int64_t& budget);
    bool act(Act act, std::int64_t& budget);
    bool withinLimits(const Spread& spread, Act act);
    bool solutionWorks(const Reference::Dues& dues);
    void judgeQuitting(const Spread& spread, std::int64_t& budget);
    void judgeWrongAnswer(const Spread& spread, Act act);

    Reference& reference_;
    Guess guess_;
    std::shared_ptr<const Tree> tree_;
    bool untilFault_;
    Sentences sentences_;
    std::optional<Behaviour> student_;
    Findings findings_;
    std::optional<Histories> histories_;
    std::optional<Bench> bench_;
    std::optional<BoundProgram> program_;

    std::pair<int, int> generations_;
    bool opened_ = false;
    bool finished_ = false;
    const History* history_ = nullptr;
    std::vector<Act> acts_;  // Still to try from it, last first.
    int detours_ = 0;        // Times that leaving has worked, but by way of other prompts.
};

}  // namespace arcade::marking
