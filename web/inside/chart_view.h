#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "web/widgets/geometry.h"

namespace arcade {

class Play;
struct Diagnostic;
struct Tree;
namespace flowchart {
struct Chart;
struct Trail;
}  // namespace flowchart

// What to pick out on a chart or a listing.
struct ChartMarks {
    // Lights the path since its last answer, the step just taken and the next. The view follows them. It is
    // ignored unless it is playing the text that is charted.
    const Play* play = nullptr;
    int selectedLine = 0;              // The view moves to it when it changes.
    std::span<const int> breakpoints;  // Lines, in order.
    // Between rounds, the view goes back to the main program, where the round as a whole can be seen.
    bool betweenRounds = false;

    // If it is not the chart of the text as it stands, why. It is then dimmed, under these words.
    std::string_view stale;

    // For a view that goes by boxes, and not by lines or a game. The first two are followed too.
    int selectedBox = -1;
    const flowchart::Trail* trail = nullptr;
    std::function<void()> overlay;   // Paints over the chart, in its coordinates.
    std::function<void(Rect)> list;  // Takes the place of the chart's own list.
    bool tools = true;  // In a corner of the chart. A view may place them itself, with drawTools().
};

// For ChartMarks::stale.
std::string staleChartNote(const Diagnostic& mistake);

// A program's flowcharts, with pan, zoom and fit, buttons to download and print, and a list for screen
// readers.
class ChartView {
public:
    ChartView();
    ~ChartView();

    // Call it on each frame: it lays out a tree only once. Null shows an empty sheet. The view stays where it
    // is, as it should while the student types.
    // With `slots` it has room on each line for a new box.
    void show(std::shared_ptr<const Tree> tree, bool slots = false);
    // Goes back to the top of the main program, as it should for a different program.
    void resetView();

    // With a box for each step, whatever the wording that is in sight.
    const flowchart::Chart& chart() const;
    // The chart that is in sight, and which of its boxes the last draw() found tapped, or -1.
    const flowchart::Chart& shown() const;
    int tappedBox() const;

    // Returns the line of a box that the user has chosen, or 0. Downloads are named after `fileStem`.
    int draw(Rect area, std::string_view fileStem, const ChartMarks& marks = {});
    // Takes what room they need from the right of `row`.
    void drawTools(Rect& row);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace arcade
