#include "classroom/own_chart.h"

#include "flowchart/box_text.h"

namespace arcade::classroom {

ChartMatching::ChartMatching(std::string_view chart, std::string_view program, Language language,
                             Marker& marker, Report report)
    : chart_(outline::readPlan(chart)) {
    if (chart == program) return;
    matching_ = std::make_unique<design::Matching>(chart_, outline::readPlan(program, language), marker,
                                                   std::move(report));
}

std::optional<OwnChart> ChartMatching::advance(std::int64_t budget) {
    if (!matching_)
        return OwnChart{
            chart_.tree, {design::Finding::Same}, "The chart is itself the program that was handed in."};
    if (!matching_->advance(budget)) return std::nullopt;
    const design::Match& match = matching_->result();
    std::string lines;
    if (match.chart.line > 0) lines = "line " + std::to_string(match.chart.line) + " of the chart";
    if (match.code.line > 0)
        lines += (lines.empty() ? "line " : " and line ") + std::to_string(match.code.line) + " of the code";
    return OwnChart{chart_.tree, match,
                    flowchart::printable(match.sentence) + (lines.empty() ? "" : " See " + lines + ".")};
}

}  // namespace arcade::classroom
