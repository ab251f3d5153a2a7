#pragma once

#include <string_view>

#include "flowchart/chart.h"

namespace arcade::inside {

// The dialog that downloads or prints a chart. Call it on each frame while `open` is true.
void drawChartExport(bool& open, const flowchart::Chart& chart, std::string_view fileStem);

}  // namespace arcade::inside
