#include "web/inside/trace_view.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "games/play.h"
#include "web/platform/files.h"

namespace arcade::inside {
namespace {

constexpr std::size_t kTraceRowsSpoken = 16;  // Each cell is an element of the page.
constexpr float kTraceRowHeight = 24;
constexpr float kCellPadding = 6;
constexpr float kWidestValue = 130;
constexpr float kWidestOutput = 420;
constexpr TextStyle kCellStyle{13};
constexpr TextStyle kHeadingStyle{13, Typeface::Bold};

}  // namespace

void TraceView::read(const Play& play) {
    table_ = flowchart::latestTrace(play, kTraceRowsShown);
    spoken_ = {.label = "Trace table"};
    edges_ = {0};
    for (std::size_t column = 0; column < table_.headings.size(); ++column) {
        float width = 0;
        for (std::vector<std::string>& row : table_.rows) {
            std::ranges::replace(row[column], '\n', ' ');
            width = std::max(width, paint::textWidth(row[column], kCellStyle));
        }
        width = std::min(width, column + 1 == table_.headings.size() ? kWidestOutput : kWidestValue);
        width = std::max(width, paint::textWidth(table_.headings[column], kHeadingStyle));
        edges_.push_back(edges_.back() + std::ceil(width) + 2 * kCellPadding);
        spoken_.columns.push_back({table_.headings[column]});
    }
    const auto spoken = static_cast<std::ptrdiff_t>(std::min(table_.rows.size(), kTraceRowsSpoken));
    spoken_.rows.assign(table_.rows.end() - spoken, table_.rows.end());
}

void TraceView::drawBar(Rect bar, Play& play, std::string_view fileStem) const {
    const Rect button = bar.cutRight(ui::buttonWidth("Save CSV", {.icon = Icon::Download}), 8);
    const bool partial = table_.rows.size() == kTraceRowsShown;
    ui::label(bar.moved(4, 0), partial ? "The latest rows" : "A row for each change",
              {14, Typeface::Regular, theme().muted});
    if (!ui::button(button, "Save CSV", {.icon = Icon::Download})) return;
    platform::download(std::string(fileStem) + "-trace.csv", "text/csv",
                       flowchart::toCsv(flowchart::wholeTrace(play)));
    if (play.stepCount() > flowchart::kMostTracedSteps) {
        ui::toast("The file has the last " + std::to_string(flowchart::kMostTracedSteps) + " steps.");
    }
}

void TraceView::paintRow(Rect row, float pinnedAt, const std::vector<std::string>& cells, Color ground,
                         TextStyle style) const {
    if (!paint::visible(row)) return;
    paint::box(row, ground);
    // The first column comes last, over any that have scrolled under it.
    for (std::size_t column = cells.size(); column-- > 0;) {
        const Rect cell{column == 0 ? pinnedAt : row.x + edges_[column], row.y,
                        edges_[column + 1] - edges_[column], row.h};
        if (!paint::visible(cell)) continue;
        if (column == 0) paint::box(cell, mix(ground, theme().raised, 0.6F));
        if (column + 1 < cells.size()) paint::box({cell.right() - 1, cell.y, 1, cell.h}, theme().hairline);
        if (!cells[column].empty()) paint::text(cell.inset(kCellPadding, 0), cells[column], style);
    }
    paint::box({row.x, row.bottom() - 1, row.w, 1}, theme().hairline);
}

void TraceView::draw(Rect area, Play& play, std::string_view fileStem) {
    const bool moved = stepShown_ != play.stepCount() || stopShown_ != static_cast<int>(play.stop());
    if (moved) read(play);
    stepShown_ = play.stepCount();
    stopShown_ = static_cast<int>(play.stop());
    drawBar(area.cutTop(ui::kSmallControlHeight, 4), play, fileStem);

    paint::box(area, theme().sunken, 12);
    area = area.inset(5);
    ui::ScrollArea scroll(area, "Rows of the trace table");
    scroll.setContentWidth(edges_.back());
    scroll.column.w = std::max(scroll.column.w, edges_.back());
    scroll.column.gap = 0;
    const Rect headings = scroll.column.next(kTraceRowHeight + 4);
    Rect row = headings;
    for (const std::vector<std::string>& cells : table_.rows) {
        row = scroll.column.next(kTraceRowHeight);
        paintRow(row, area.x, cells, &cells == &table_.rows.back() ? theme().accentSoft : theme().sunken,
                 kCellStyle);
    }
    paintRow({headings.x, area.y, headings.w, headings.h}, area.x, table_.headings, theme().raised,
             kHeadingStyle);
    ui::describeTable({headings.x, headings.y, headings.w, row.bottom() - headings.y}, spoken_);

    if (!moved || table_.rows.empty()) return;
    std::size_t filled = 1;
    while (filled + 1 < table_.headings.size() && table_.rows.back()[filled].empty()) ++filled;
    const float left = edges_[filled] - edges_[1];
    scroll.reveal({row.x + left, row.y, std::min(edges_[filled + 1] - left, edges_[1] + kWidestValue) + 14,
                   row.h + 14});
}

}  // namespace arcade::inside
