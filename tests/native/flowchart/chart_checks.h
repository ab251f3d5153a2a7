#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "flowchart/chart.h"
#include "language/tree.h"

namespace arcade::test {

// Fails the test if the program has an error.
std::shared_ptr<const Tree> treeOf(std::string_view source, Language language = Language::Pseudocode);

// The first way in which the chart is badly drawn, or nothing.
std::string drawingFault(const flowchart::Chart& chart);

struct Walk {
    std::string fault;    // The first step that the chart does not allow.
    std::string failure;  // The program's own error, if it had one.
    int steps = 0;
};

// Runs the program on the machine, checking each step against the chart.
Walk walk(const std::shared_ptr<const Tree>& tree, const flowchart::Chart& chart, std::uint64_t seed,
          const std::vector<std::string>& answers);

// Each box as describeBox gives it, a line each.
std::string inWords(const flowchart::Chart& chart);

}  // namespace arcade::test
