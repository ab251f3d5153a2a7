#pragma once

// Finds the outcomes of one round after another, for one program.
//
// Most of a round's work is to draw the reels and see what they show, and that is the same whatever the
// credit. So the draws are explored once with the credit withheld, until each branch is held up for it. By
// then a fruit machine's 216 branches are at about six *payouts*, and only those are run for each credit.
// Where a round does not split like that, it is searched in full. The outcomes are the same either way.

#include <optional>
#include <string>
#include <vector>

#include "marking/compare/outcomes.h"

namespace arcade::marking {

class OutcomeFinder {
public:
    // `program` must outlive it.
    explicit OutcomeFinder(BoundProgram& program) : program_(program) {}

    // `from` must last until it has finished.
    void start(Amount stake, const Branch& from, Leg leg, OutcomeSearch::Options options);
    void stop();
    bool started() const { return stage_ != Stage::Idle; }
    // True once it has finished.
    bool advance(std::int64_t& budget);
    // Very nearly what a search in full takes, so that a limit on work means the same for every program.
    std::int64_t work() const { return stage_ == Stage::InFull ? search_->work() : work_; }
    int roundsShared() const { return hits_; }

    // As in OutcomeSearch.
    std::vector<Outcome> outcomes;
    std::optional<Diagnostic> limit;

private:
    enum class Stage : std::uint8_t { Idle, Opening, Drawing, Paying, InFull, Finished };

    struct Payout {
        Machine machine;  // Held up.
        RoundProgress progress;
        HeldSymbols held;  // Of its first branch.
        int branches = 0;
        // In the round in hand: where it leads, with no symbols, and the first payout that leads there.
        Outcome result;
        std::int32_t firstAlike = 0;
    };
    // A set of symbols that leads to a payout.
    struct Way {
        std::size_t payout;
        HeldSymbols held;
        Fraction chance;
        std::vector<std::uint32_t> choices;
    };

    void open(std::int64_t& budget);
    void noteDraws(std::int64_t& budget);
    void startPayout(std::size_t index);
    HeldSymbols symbolsFor(const Payout& payout) const;
    void pay(std::int64_t& budget);
    void combine(std::int64_t& budget);
    void giveUp();
    void searchInFull();

    BoundProgram& program_;
    OutcomeSearch::Storage storage_;
    int rounds_ = 0;
    int hits_ = 0;
    int misses_ = 0;
    bool shares_ = true;

    // The draws that were last explored.
    std::string drawsKey_;
    std::vector<Payout> payouts_;
    std::vector<Way> ways_;
    std::int64_t drawsWork_ = 0;

    // The round in hand.
    Stage stage_ = Stage::Idle;
    Amount stake_ = 0;
    const Branch* from_ = nullptr;
    Leg leg_;
    OutcomeSearch::Options options_;
    std::optional<Player> player_;
    std::optional<Branch> atDraw_;
    Value credit_;
    Row lastSymbols_;
    std::string key_;
    std::optional<Branch> paying_;
    std::size_t paid_ = 0;
    std::optional<OutcomeSearch> search_;
    KeyTable combined_;
    std::int64_t work_ = 0;
};

}  // namespace arcade::marking
