#include "web/inside/chart_list.h"

#include <algorithm>

#include "flowchart/description.h"
#include "web/widgets/ui.h"

namespace arcade::inside {
namespace {

constexpr int kBoxesInPart = 120;  // Each is an element of the page, to be kept up on every frame.

}  // namespace

void ChartList::reset(const flowchart::Chart& chart) {
    parts_.clear();
    for (std::size_t first = 0; first < chart.boxes.size(); first += kBoxesInPart) {
        const flowchart::RoutineChart& routine = chart.routines[chart.boxes[first].routine];
        parts_.push_back(routine.title + ", from " +
                         std::to_string(static_cast<int>(first) - routine.firstBox + 1));
    }
    part_ = 0;
    readPart(chart);
}

void ChartList::readPart(const flowchart::Chart& chart) {
    items_.clear();
    const int end = std::min((part_ + 1) * kBoxesInPart, static_cast<int>(chart.boxes.size()));
    for (int box = part_ * kBoxesInPart; box < end; ++box)
        items_.push_back(flowchart::describeBox(chart, box));
}

void ChartList::addRoutines(Column& column, const flowchart::Chart& chart, bool visibly) const {
    const int first = part_ * kBoxesInPart;
    const int end = first + static_cast<int>(items_.size());
    const auto here = [&] { return Rect{column.x, column.y, column.w, 1}; };
    for (int box = first; box < end;) {
        const flowchart::RoutineChart& routine = chart.routines[chart.boxes[box].routine];
        if (visibly) {
            ui::heading(column, routine.title, 3);
        } else {
            ui::describeHeading(here(), routine.title, 3);
        }
        const ui::Group list(here(), ui::Role::List, routine.title);
        for (; box < std::min(end, routine.endBox); ++box) {
            if (!visibly) {
                ui::describeListItem(here(), items_[box - first]);
                continue;
            }
            const ui::Group item(here(), ui::Role::ListItem);
            const float indent = 12 * static_cast<float>(std::min(chart.boxes[box].depth, 8));
            Column inner{column.x + indent, column.y, column.w - indent, 4};
            ui::paragraph(inner, items_[box - first], {14});
            column.y = inner.y;
        }
        if (visibly) column.skip(12);
    }
}

void ChartList::draw(Rect area, const flowchart::Chart& chart) {
    if (parts_.size() > 1 && ui::dropdown(area.cutTop(48).inset(8), "Part of the list", parts_, part_))
        readPart(chart);
    ui::ScrollArea scroll(area, "Flowchart as a list", 16);
    addRoutines(scroll.column, chart, true);
}

void ChartList::describe(Rect area, const flowchart::Chart& chart) {
    area = {area.x, area.y, area.w, 1};
    const ui::Group group(area, ui::Role::Group, "Flowchart as a list");
    Column column{area.x, area.y, area.w};
    addRoutines(column, chart, false);
    if (parts_.size() > 1)
        ui::describeText(area, "This is only part of it. Press Show as a list to choose another.");
}

}  // namespace arcade::inside
