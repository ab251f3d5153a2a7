#include "web/inside/blank_trace.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "flowchart/box_text.h"
#include "flowchart/trace_table.h"
#include "games/play.h"
#include "text/utf8.h"
#include "web/inside/trace_view.h"
#include "web/platform/files.h"

namespace arcade::inside {
namespace {

std::string blankTracePage(std::span<const std::string> variables) {
    constexpr int kWidth = 1000;
    constexpr int kRowHeight = 32;
    constexpr int kHeight = 21 * kRowHeight;
    constexpr int kLineWidth = 50;
    const auto number = [](int value) { return std::to_string(value); };
    std::string words;
    std::string rules;
    int left = 0;
    const auto addColumn = [&](const std::string& heading, int width) {
        // A letter of this typeface is 0.6 of its size across.
        const int size = std::min(15, (width - 8) * 5 / (3 * static_cast<int>(utf8::length(heading))));
        words += "<text x='" + number(left + width / 2) + "' y='21' font-size='" + number(size) + "'>" +
                 flowchart::escapedXml(heading) + "</text>";
        left += width;
        rules += "M" + number(left) + " 0V" + number(kHeight);
    };
    addColumn("Line", kLineWidth);
    const int width = (kWidth - kLineWidth) / (static_cast<int>(variables.size()) + 2);
    for (const std::string& variable : variables) addColumn(variable, width);
    addColumn("Output", kWidth - left);
    for (int y = 0; y <= kHeight; y += kRowHeight) rules += "M0 " + number(y) + "H" + number(kWidth);
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-2 -2 " + number(kWidth + 4) + " " +
           number(kHeight + 4) +
           "' font-family='monospace' text-anchor='middle'><path stroke='#000' d='M0 0V" + number(kHeight) +
           rules + "'/>" + words + "</svg>";
}

}  // namespace

void printBlankTrace(const Play& play) {
    constexpr std::size_t kVariablesOnPage = 10;
    const std::vector<std::string> headings = flowchart::latestTrace(play, kTraceRowsShown).headings;
    std::span<const std::string> variables = std::span(headings).subspan(1, headings.size() - 2);
    std::vector<std::string> pages;
    do {
        const std::size_t count = std::min(variables.size(), kVariablesOnPage);
        pages.push_back(blankTracePage(variables.first(count)));
        variables = variables.subspan(count);
    } while (!variables.empty());
    platform::printSvgs(pages, "A4 landscape");
}

}  // namespace arcade::inside
