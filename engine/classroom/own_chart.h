#pragma once

// The flowchart that a student drew, beside the program that they hand in.

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "design/matching.h"

namespace arcade::classroom {

// In a Hand in zip's packaging::kHandInExtras. It is a plan's text.
inline constexpr std::string_view kChartFile = "chart.txt";

struct OwnChart {
    std::shared_ptr<const Tree> tree;  // Null if it cannot be read.
    design::Match match;
    std::string verdict;  // The match's sentence, with its lines.
};

class ChartMatching {
public:
    // `report` is the program's, from `marker`, which must outlive it.
    ChartMatching(std::string_view chart, std::string_view program, Language language, Marker& marker,
                  Report report);

    // The budget is as for Check.
    std::optional<OwnChart> advance(std::int64_t budget);

private:
    outline::Plan chart_;
    std::unique_ptr<design::Matching> matching_;  // Null if the chart is itself the program.
};

}  // namespace arcade::classroom
