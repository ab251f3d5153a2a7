#pragma once

// Every way that one round can go, with its exact chance.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/compare/player.h"

namespace arcade::marking {

struct Outcome {
    Notes notes;
    Ending ending = Ending::Asks;
    int question = -1;
    Fraction chance;
    Leg leg;            // One of the shortest that give it.
    std::string state;  // At Asks and HeldUp: equal for rounds that leave the program alike.
    std::shared_ptr<const Diagnostic> problem;
    int branches = 0;  // How many of the search's ended in it.
};

// Adds the Outcome::state of a branch that the player has just brought to an ending.
void appendEnding(std::string& key, BoundProgram& program, const Player& player, Branch& branch);

class OutcomeSearch {
public:
    using Storage = DrawTree<Branch>::Storage;
    struct Options {
        int mostBranches = 400'000;  // With 0, it only samples.
        bool inOrder = false;  // Otherwise outcomes that differ only in the order of their symbols are one.
        bool onlyTheLeg = false;  // It finds the one outcome that the leg's choices give, with no chance.
    };

    // The program, the branch and the storage must outlive it.
    OutcomeSearch(BoundProgram& program, Amount stake, const Branch& from, Leg leg, Storage& storage,
                  Options options);

    // True once it has finished.
    bool advance(std::int64_t& budget);
    std::int64_t work() const { return work_; }

    std::vector<Outcome> outcomes;
    // Why it could not try every way. The outcomes are then samples, and have no chances.
    std::optional<Diagnostic> limit;

private:
    void takeBranch(std::int64_t& budget);
    int placeOutcome();
    Outcome outcomeInHand() const;
    void finish();
    void sample(std::int64_t& budget);

    BoundProgram& program_;
    const Branch& from_;
    Leg leg_;
    Options options_;
    Player player_;
    DrawTree<Branch> tree_;
    Branch branch_;
    bool running_ = true;  // The player is part of the way through `branch_`.
    bool finished_ = false;
    std::string key_;
    std::string state_;
    std::int64_t work_ = 0;
    Generator luck_;
};

}  // namespace arcade::marking
