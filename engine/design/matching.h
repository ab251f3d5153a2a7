#pragma once

// The whole match of a chart with its code: their structure and then, where both run, their behaviour.

#include <cstdint>
#include <memory>
#include <optional>

#include "design/match.h"
#include "language/outline/plan.h"
#include "marking/check.h"

namespace arcade::design {

class Matching {
public:
    // Behaviour is compared by the rules of `game`, which must outlive it. If that is null, the chart is
    // taken as a model answer.
    Matching(const outline::Plan& chart, const outline::Plan& code, const Game* game);
    // For code that has been checked already. `marker` must outlive it.
    Matching(const outline::Plan& chart, const outline::Plan& code, Marker& marker, Report codeReport);

    // True once it has finished. The budget is as for Check. Until then, the result is of structure alone.
    bool advance(std::int64_t budget);
    const Match& result() const { return match_; }

private:
    void compareReports();

    Match match_;
    std::unique_ptr<Game> model_;
    std::unique_ptr<Marker> marker_;
    std::optional<Check> chartCheck_;
    std::optional<Check> codeCheck_;
    Report codeReport_;
};

// Undecided if either cannot be read.
Match matchStructure(const outline::Plan& chart, const outline::Plan& code);

// All of it at once.
Match matchFully(const outline::Plan& chart, const outline::Plan& code, const Game* game);

}  // namespace arcade::design
