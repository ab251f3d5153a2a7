#include "web/odds/page.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "odds/spread.h"
#include "odds/wording.h"
#include "web/odds/charts.h"

namespace arcade::odds_view {

void Page::section(std::string_view title, const Method* method) const {
    column.skip(18);
    Rect row = column.next(28);
    const bool exact = method && method->kind == Method::Kind::Exact;
    const std::string_view badge = exact ? "Exact" : "Not exact";
    const TextStyle style{12, Typeface::Bold, exact ? theme().good : theme().accent, Align::Centre};
    const Rect pill = row.cutRight(paint::textWidth(badge, style) + 20, 8).inset(0, 3);
    ui::heading(row, title);
    if (!method) return;
    paint::box(pill, exact ? theme().goodSoft : theme().accentSoft, 11);
    ui::label(pill, badge, style);
    if (!exact) note(methodLabel(*method) + ". " + method->reason);
}

void Page::subheading(std::string_view title) const {
    column.skip(6);
    ui::heading(column, title, 3);
}

void Page::note(std::string_view text) const {
    ui::paragraph(column, text, {.size = 15, .color = theme().muted});
}

void Page::figures(Rect chart, const ui::Table& table) const {
    if (showTables) {
        ui::table(column, table);
    } else {
        ui::describeTable(chart, table);
    }
}

void Page::waiting(float height) const {
    const Rect area = column.next(height);
    paint::box(area, theme().sunken, 12);
    Rect middle{area.centre().x - 120, area.y + std::min(height / 2 - 24, 80.0F), 240, 48};
    paint::text(middle.cutTop(24, 4), "Trying every outcome…",
                {.size = 15, .color = theme().muted, .align = Align::Centre});
    ui::progress(middle, "Working out the odds", progress);
}

void Page::tiles(std::span<const Tile> tiles) const {
    const bool compares = std::ranges::any_of(tiles, [](const Tile& tile) { return !tile.before.empty(); });
    const Rect row = column.next(compares ? 88 : 70);
    const auto count = static_cast<int>(tiles.size());
    for (int index = 0; index < count; ++index) {
        const Tile& tile = tiles[index];
        const Rect box = row.column(index, count, 8);
        paint::box(box, theme().raised, 12);
        Rect inner = box.inset(6, 9);
        const auto line = [&](float height, const std::string& text, TextStyle style) {
            style.align = Align::Centre;
            paint::text(inner.cutTop(height), text, paint::shrunkToFit(text, inner.w, style, 12));
        };
        line(32, tile.value, {26, Typeface::Bold, tile.color});
        line(19, tile.label, {.size = 14, .color = theme().muted});
        if (!tile.before.empty()) line(19, "was " + tile.before, {.size = 13, .color = theme().muted});
        ui::describeText(
            box, tile.label + ": " + tile.value + (tile.before.empty() ? "" : ", was " + tile.before));
    }
}

bool Page::chooseNumber(std::string_view label, std::span<const int> numbers, int& value) const {
    std::vector<std::string> texts;
    for (const int number : numbers) texts.push_back(grouped(number));
    std::vector<ui::Option> options;
    for (const std::string& text : texts) options.push_back({text});
    auto selected = static_cast<int>(std::ranges::find(numbers, value) - numbers.begin());
    if (!ui::choice(column.next(ui::kControlHeight).cutLeft(420), label, options, selected)) return false;
    value = numbers[selected];
    return true;
}

Color colorOfChange(double change) {
    return change > 0 ? theme().series[3] : change < 0 ? theme().series[2] : theme().series[1];
}

void drawSpread(const Page& page, const Outlook& outlook, const Outlook* before, std::string_view title) {
    const bool hands = page.game.cabinet == Cabinet::Hands;
    const Bins bins = binsFor(outlook, page.column.w < 480 ? 22 : 36);
    const std::vector<double> chances = bins.chances(outlook);
    // Where an amount lies, if the bars' middles are at 0, 1, 2…
    const auto placeOf = [&](double amount) {
        return (amount - static_cast<double>(bins.lowest) -
                static_cast<double>(bins.width - bins.grain) / 2) /
               static_cast<double>(bins.width);
    };

    charts::Histogram chart;
    ui::Table table{std::string(title), {{hands ? "Your lead" : "Credit"}, {"Chance", 1, Align::Right}}};
    if (before) {
        chart.before = bins.chances(*before);
        table.columns.push_back({"Before your edit", 1, Align::Right});
    }
    const auto every =
        static_cast<std::int64_t>(charts::roundStep(std::max(bins.count, 8), page.column.w < 480 ? 6 : 10) *
                                  static_cast<double>(bins.width));
    const std::int64_t opening = std::llround(outlook.opening.value);
    for (int bin = 0; bin < bins.count; ++bin) {
        const int side = bins.start(bin) > opening ? 1 : bins.start(bin + 1) <= opening ? -1 : 0;
        chart.bars.push_back({chances[bin], colorOfChange(side), bins.label(page.game, bin)});
        if (bins.start(bin) % std::max(every, bins.width) == 0) {
            chart.ticks.push_back(
                {placeOf(static_cast<double>(bins.start(bin))), amountText(page.game, bins.start(bin))});
        }
        table.rows.push_back({chart.bars.back().label, percent(chances[bin])});
        if (before) table.rows.back().push_back(percent(chart.before[bin]));
    }
    chart.marker = {placeOf(outlook.opening.value),
                    hands ? "Level" : "You start with " + amountText(page.game, opening)};

    page.subheading(title);
    const Rect area = page.column.next(220);
    charts::histogram(area, chart);
    const charts::Key keys[] = {
        {"Behind", colorOfChange(-1)},
        {bins.width == bins.grain ? "Level" : "About level", colorOfChange(0)},
        {"Ahead", colorOfChange(1)},
        {"Before your edit", theme().text, true},
    };
    charts::legend(page.column, std::span(keys).first(before ? 4 : 3));
    page.figures(area, table);
}

}  // namespace arcade::odds_view
