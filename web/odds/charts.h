#pragma once

// Charts only paint. Each is given a table of its figures by the section that shows it.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/widgets/paint.h"

namespace arcade::charts {

struct Key {
    std::string label;
    Color color;
    bool dashed = false;
};
void legend(Column& column, std::span<const Key> keys);

struct BarRow {
    std::string label;
    std::string note;
    Color color;
    double share = 0;  // From 0 to 1.
    std::string value;
    std::string detail;
    std::function<void(Rect)> picture;  // Drawn first, if there is room. Either all rows have one or none.
};
// Gives the area that it took.
Rect barRows(Column& column, std::span<const BarRow> rows);

struct Slice {
    double share;
    Color color;
    std::string text;
    std::string shortText;  // If `text` does not fit.
};
void splitBar(Rect area, std::span<const Slice> slices);

struct Tick {
    double at;
    std::string text;
};

struct Histogram {
    struct Bar {
        double chance;
        Color color;
        std::string label;  // Shown when it is pointed at.
    };
    std::vector<Bar> bars;
    std::vector<double> before;  // Empty, or one for each bar.
    std::vector<Tick> ticks;     // A bar's middle is at its index.
    std::optional<Tick> marker;
};
void histogram(Rect area, const Histogram& chart);

struct Point {
    double x;
    double y;
};
struct Line {
    std::vector<Point> points;
    Color color;
    bool dashed = false;
    bool filled = false;  // Down to the foot of the chart.
    bool headed = false;  // With a dot at its end.
};
struct LineChart {
    Point low;
    Point high;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    std::vector<Line> lines;
};
void lineChart(Rect area, const LineChart& chart);

// 1, 2 or 5 times a power of ten, that cuts the span into at most that many parts.
double roundStep(double span, int mostParts);

}  // namespace arcade::charts
