#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {
namespace {

constexpr Vec2 kCellPadding{8, 6};

// Row 0 is the header.
std::string_view cellText(const Table& table, std::size_t row, std::size_t column) {
    if (row == 0) return table.columns[column].title;
    const std::vector<std::string>& cells = table.rows[row - 1];
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

std::vector<float> columnWidths(const Table& table, float width) {
    float total = 0;
    for (const TableColumn& column : table.columns) total += column.weight;
    std::vector<float> widths;
    for (const TableColumn& column : table.columns) widths.push_back(width * column.weight / total);
    return widths;
}

void describeRows(Rect area, const Table& table, const std::vector<float>& heights) {
    const std::vector<float> widths = columnWidths(table, area.w);
    mirror::Element("div", area, "table").set("role", "table").set("aria-label", table.label).open();
    for (std::size_t row = 0; row < heights.size(); row++) {
        Rect rest = area.cutTop(heights[row]);
        mirror::Element("div", rest).set("role", "row").open();
        for (std::size_t column = 0; column < widths.size(); column++) {
            const std::string_view text = cellText(table, row, column);
            mirror::Element("div", rest.cutLeft(widths[column]))
                .set("role", row == 0 && !text.empty() ? "columnheader" : "cell")
                .text(text);
        }
        mirror::close();
    }
    mirror::close();
}

}  // namespace

void table(Column& column, const Table& table, float textSize) {
    const std::vector<float> widths = columnWidths(table, column.w);
    std::vector<float> heights;
    Rect area{column.x, column.y, column.w, 0};
    for (std::size_t row = 0; row <= table.rows.size(); row++) {
        const TextStyle rowStyle =
            row == 0 ? TextStyle{textSize - 1, Typeface::Bold, theme().muted} : TextStyle{textSize};
        float height = 0;
        for (std::size_t i = 0; i < widths.size(); i++) {
            height = std::max(
                height, paint::textHeight(cellText(table, row, i), widths[i] - 2 * kCellPadding.x, rowStyle));
        }
        Rect rest{area.x, area.bottom(), area.w, heights.emplace_back(height + 2 * kCellPadding.y)};
        area.h += rest.h;
        if (!paint::visible(rest)) continue;
        if (row % 2 == 1) paint::box(rest, theme().sunken, 8);
        for (std::size_t i = 0; i < widths.size(); i++) {
            const Rect cell = rest.cutLeft(widths[i]).inset(kCellPadding.x, kCellPadding.y);
            TextStyle style = rowStyle;
            style.align = table.columns[i].align;
            paint::wrappedText(cell.topLeft(), cell.w, cellText(table, row, i), style);
        }
    }
    describeRows(column.next(area.h), table, heights);
}

void describeTable(Rect area, const Table& table) {
    const std::size_t rows = table.rows.size() + 1;
    describeRows(area, table, std::vector<float>(rows, area.h / static_cast<float>(rows)));
}

}  // namespace arcade::ui
