#pragma once

// Binds a program to an exercise: it surveys the questions, plays sample games, and follows their values.

#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "marking/bind/evidence.h"

namespace arcade::marking {

class Binder {
public:
    // `exercise` must outlive it.
    Binder(const Exercise& exercise, Prices prices, std::shared_ptr<const Tree> tree,
           std::vector<Correction> corrections);
    Binder(const Binder&) = delete;
    Binder& operator=(const Binder&) = delete;

    // True once it has finished.
    bool advance(std::int64_t& budget);
    // Once it has finished. Good until it next learns.
    const Evidence& evidence() const { return *evidence_; }
    const std::optional<Doubt>& mode() const { return script_.mode; }
    // Has it play a game that starts like this too, since that leads to a question it had not met. Call
    // advance() again.
    void learn(std::vector<std::uint64_t> draws, Words answers);

private:
    enum class Stage : std::uint8_t { Surveying, Lengthening, Sampling, Totals, Symbols, Finished };

    void begin(std::shared_ptr<const Tree> tree, PayingIn payingIn = {});
    void step();
    void chooseScript();
    void lengthen();
    void sample();
    void findAmounts(const SampleGame& usual);
    bool payIn(const SampleRound& first, int deposit);
    void settleNames();
    void startEvidence();
    std::optional<SampleGame> play(const GamePlan& plan);

    const Exercise& exercise_;
    Prices prices_;
    std::vector<Correction> corrections_;
    std::optional<Notebook> notebook_;
    std::optional<Survey> survey_;
    int impliedAt_ = -1;
    Words firstAnswers_;  // Tried before the usual ones, once those have led to no round.
    bool retried_ = false;
    bool hurried_ = false;
    bool triedDeposit_ = false;
    std::vector<PayingIn> waysToPay_;  // Still to be tried, from the last.
    Script script_;
    Stage stage_ = Stage::Surveying;

    // Of the search for a longer game: the next alternative to try, and the best so far.
    std::pair<std::size_t, std::size_t> alternative_;
    std::optional<std::tuple<bool, bool, int>>
        longest_;  // Whether it draws and keeps a score, and its rounds.

    std::vector<GamePlan> plans_;
    std::vector<SampleGame> games_;
    std::int64_t spentBeforeSampling_ = 0;
    std::optional<Evidence> evidence_;
};

}  // namespace arcade::marking
