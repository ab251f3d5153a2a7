#pragma once

#include <span>

#include "flowchart/chart.h"
#include "flowchart/trail.h"
#include "web/widgets/geometry.h"

namespace arcade::inside {

Rect toRect(const flowchart::Area& area);

struct ChartLighting {
    const flowchart::Trail* trail = nullptr;
    float arrival = 1;  // How far the light has come along the edge into the next box.
    int selected = flowchart::kNoBox;
    int hovered = flowchart::kNoBox;
    std::span<const int> breakpoints;
};

// In the sheet's own coordinates. Only what is in sight is drawn, and less of it when `zoom` is small.
void paintChart(const flowchart::Chart& chart, const ChartLighting& lighting, float zoom);

// The pane of glass that a chart is seen through.
void paintGlass(Rect area);

// The marks that the chart, the listing and the status line share, so that colour is never the only sign.
void paintNextMark(Vec2 centre, bool failed);
void paintLastMark(Vec2 centre);
void paintBreakpoint(Vec2 centre);

}  // namespace arcade::inside
