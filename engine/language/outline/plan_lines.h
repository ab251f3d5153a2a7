#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "language/pseudocode/lines/line.h"
#include "language/pseudocode/report.h"

namespace arcade::outline {

enum class Mixture : std::uint8_t { CodeAndEnglish, English };

// Reads each line as pseudocode if it can and may be, and otherwise as an outline would.
std::vector<pseudocode::Line> readPlanLines(std::string_view source, Mixture mixture,
                                            pseudocode::Report& report);

}  // namespace arcade::outline
