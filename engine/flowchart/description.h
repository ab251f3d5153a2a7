#pragma once

#include <string>

#include "flowchart/chart.h"

namespace arcade::flowchart {

// A box and its edges in words, for a list that is numbered from 1 in each routine:
// "4. Decision: credit >= 20? Yes: go to 5. No: go to 12."
std::string describeBox(const Chart& chart, int box);

}  // namespace arcade::flowchart
