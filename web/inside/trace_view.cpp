#include "web/inside/trace_view.h"

#include <algorithm>
#include <string>
#include <utility>

#include "flowchart/trace_table.h"
#include "games/play.h"
#include "web/platform/files.h"

namespace arcade::inside {
namespace {

constexpr std::size_t kTraceRowsShown = 24;
constexpr float kTraceTextSize = 13;
constexpr float kWidestTraceColumn = 190;

}  // namespace

void TraceView::read(const Play& play) {
    flowchart::TraceTable trace = flowchart::latestTrace(play, kTraceRowsShown);
    table_ = {.label = "Trace table", .marked = static_cast<int>(trace.rows.size()) - 1};
    width_ = 0;
    for (std::size_t column = 0; column < trace.headings.size(); ++column) {
        float width = paint::textWidth(trace.headings[column], {kTraceTextSize, Typeface::Bold});
        for (const auto& row : trace.rows)
            width = std::max(width, paint::textWidth(row[column], {kTraceTextSize}));
        width = std::min(width, kWidestTraceColumn) + 17;
        table_.columns.push_back({std::move(trace.headings[column]), width});
        width_ += width;
    }
    table_.rows = std::move(trace.rows);
    partial_ = table_.rows.size() == kTraceRowsShown;
}

void TraceView::draw(Rect area, Play& play, std::string_view fileStem) {
    const bool moved = stepShown_ != play.stepCount() || stopShown_ != static_cast<int>(play.stop());
    if (moved) read(play);
    stepShown_ = play.stepCount();
    stopShown_ = static_cast<int>(play.stop());

    Rect bar = area.cutTop(ui::kSmallControlHeight, 4);
    const Rect buttonArea = bar.cutRight(ui::buttonWidth("Save CSV", {.icon = Icon::Download}), 8);
    ui::label(bar, partial_ ? "The latest rows" : "A row for each change",
              {14, Typeface::Regular, theme().muted});
    if (ui::button(buttonArea, "Save CSV", {.icon = Icon::Download})) {
        platform::download(std::string(fileStem) + "-trace.csv", "text/csv",
                           flowchart::toCsv(flowchart::wholeTrace(play)));
        if (play.stepCount() > flowchart::kMostTracedSteps) {
            ui::toast("The file has the last " + std::to_string(flowchart::kMostTracedSteps) + " steps.");
        }
    }

    ui::ScrollArea scroll(area, "Rows of the trace table");
    scroll.setContentWidth(width_);
    scroll.column.w = std::max(scroll.column.w, width_);
    ui::table(scroll.column, table_, kTraceTextSize);
    if (moved) scroll.reveal({area.x, scroll.column.y, 1, 12});
}

}  // namespace arcade::inside
