#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace arcade {
class Play;
}

namespace arcade::flowchart {

// As in an exam: the line, a column for each variable, then the output. A step has a row if it sets a
// variable or prints, and its other cells are blank.
struct TraceTable {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
};

TraceTable latestTrace(const Play& play, std::size_t mostRows);

constexpr std::int64_t kMostTracedSteps = 20'000;

// Goes back to the start, or by kMostTracedSteps, and plays forward to where it was.
TraceTable wholeTrace(Play& play);

// With a byte-order mark, for Excel. No cell can be taken for a formula.
std::string toCsv(const TraceTable& table);

}  // namespace arcade::flowchart
