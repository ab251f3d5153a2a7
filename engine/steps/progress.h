#pragma once

// How far a program has got with a game's steps.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "marking/infer.h"
#include "steps/trials.h"

namespace arcade::steps {

// Runs every step's trial on one program, in slices.
class StepCheck {
public:
    // `guide` must outlive it.
    StepCheck(const Guide& guide, std::shared_ptr<const Tree> tree);

    // True once it has finished. The budget is as the marker's.
    bool advance(std::int64_t budget);
    // Once it has finished: one for each step.
    const std::vector<Finding>& findings() const { return findings_; }
    // A crash or an endless loop, while which no step counts as done. `report`, if there is one yet, has the
    // last word, since the marker plays further and can wait longer.
    std::optional<Finding> mishap(const Report* report) const;
    const Binding& binding() const { return binding_; }

private:
    const Guide& guide_;
    std::shared_ptr<const Tree> tree_;
    std::optional<BindingSearch> search_;
    std::int64_t searched_ = 0;
    Binding binding_;
    std::optional<Trials> trials_;
    std::vector<Finding> findings_;
    std::optional<Finding> mishap_;
};

// Adds what the marker found to what the step's trial did. A step that is not done then has a fault, if
// either has one to give.
Finding withReport(const BuildStep& step, Finding finding, const Report& report);

}  // namespace arcade::steps
