#pragma once

// Compares a bound program with the solution after every history, shortest first.

#include <deque>
#include <optional>
#include <vector>

#include "marking/compare/outcome_finder.h"
#include "marking/compare/standing.h"

namespace arcade::marking {

class Comparison {
public:
    struct Options {
        std::int64_t maxWork = 1'000'000'000;
        // Once a fault is certain, the rest only refines the score.
        std::int64_t maxWorkAfterFault = 10'000'000;
        // If set, it follows only these rounds, and then one more.
        std::optional<std::vector<Leg>> route;
        // If the route's own outcomes break this rule, it stops without trying the others of their rounds.
        std::optional<std::size_t> suspect;
        // It stops at the first fault in a rule that this allows none in. By rule; empty allows any.
        std::vector<bool> mayFail;
        bool judgesSight = true;
    };

    // `reference` must outlive it.
    Comparison(Reference& reference, FactBinding binding, Options options);

    // True once it has finished.
    bool advance(std::int64_t& budget);
    const Findings& findings() const { return findings_; }
    BoundProgram& program() { return program_; }
    std::int64_t work() const { return ownWork_; }
    // If its statistics proved to have too many states: for how many rounds they were all tried.
    std::optional<int> roundsWithStatistics() const { return roundsWithStatistics_; }

private:
    void restart();
    void step(std::int64_t& budget);
    void takeNextStanding(std::int64_t& budget);
    void playLeg(std::int64_t& budget);
    void addStanding(const Outcome& outcome, int solution, bool mayStop, std::int64_t& budget);
    void checkLimits();
    void endGlance();

    Reference& reference_;
    BoundProgram program_;
    Options options_;
    Findings findings_;
    Bench bench_;
    int generation_ = 0;
    bool finished_ = false;
    bool glancing_ = false;  // It is playing only the route's own outcomes.
    // Without the solution's, so that a report does not depend on what was marked before it.
    std::int64_t ownWork_ = 0;
    std::int64_t faultlessWork_ = 0;
    std::optional<int> roundsWithStatistics_;

    std::deque<Standing> waiting_;
    KeyTable seen_;
    std::string key_;
    std::size_t standings_ = 0;
    std::size_t waitingBytes_ = 0;
    int sighted_ = 0;
    std::optional<Standing> standing_;
    std::vector<Leg> legs_;  // Still to try from it, last first.
    OutcomeFinder finder_;
};

}  // namespace arcade::marking
