#pragma once

#include <string>
#include <vector>

#include "flowchart/chart.h"
#include "web/widgets/geometry.h"

namespace arcade::inside {

// A chart as numbered lists, one for each routine. A long one is shown a part at a time.
class ChartList {
public:
    void reset(const flowchart::Chart& chart);
    void draw(Rect area, const flowchart::Chart& chart);
    // For screen readers alone, while the picture is in sight.
    void describe(Rect area, const flowchart::Chart& chart);

private:
    void readPart(const flowchart::Chart& chart);
    void addRoutines(Column& column, const flowchart::Chart& chart, bool visibly) const;

    std::vector<std::string> parts_;
    int part_ = 0;
    std::vector<std::string> items_;  // Those of the part that is shown.
};

}  // namespace arcade::inside
