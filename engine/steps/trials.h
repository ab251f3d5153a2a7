#pragma once

// Judges one program by the steps' trials.

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "steps/finding.h"
#include "steps/guide.h"

namespace arcade::steps {

class Trials {
public:
    // `guide` must outlive it.
    Trials(const Guide& guide, std::shared_ptr<const Tree> tree, Binding binding);

    Finding judge(const BuildStep& step);
    // A crash or an endless loop, in any go that a trial plays or any way through the first two.
    std::optional<Finding> findMishap();

private:
    Finding shows(int count);
    Finding pays(const BuildStep& step, const Scene& scene);
    Finding picks(const BuildStep& step, const Scene& scene);
    Finding counts(int move) const;
    Finding refusesBlank();
    Finding plays(const Rehearsal& rehearsal) const;

    void playUnbound();
    std::string nameOf(const Outcome& outcome) const;
    void explainUnpaid(Finding& finding, const Go& go, const Go& due, std::span<const Go* const> ways) const;
    std::string wrongPay(const Go& go, const Go& due) const;
    Finding payFailure(const Go& go, const Go& due) const;
    std::optional<Finding> paidTooSoon(const BuildStep& step);
    std::optional<Finding> paidAgain(const BuildStep& step);
    std::optional<Finding> scoredTooOften(const BuildStep& step);

    const Guide& guide_;
    const Game& game_;
    std::shared_ptr<const Tree> tree_;
    std::string credit_;  // The name of its variable, if that is known.
    Stage bound_;
    // With no binding: the answer that starts a go, and every way through that go.
    std::optional<Tester> unbound_;
    std::vector<Go> firstGoes_;
};

}  // namespace arcade::steps
