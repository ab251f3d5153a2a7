#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {
namespace {

TextStyle headingStyle(int level, Align align) {
    return {.size = level <= 1 ? 24.0F : level == 2 ? 20.0F : 16.0F, .face = Typeface::Bold, .align = align};
}

Rect paintBlock(Column& column, std::string_view text, const TextStyle& style) {
    return column.next(paint::wrappedText({column.x, column.y}, column.w, text, style));
}

}  // namespace

void describeText(Rect area, std::string_view text) {
    if (!text.empty()) mirror::Element("p", area).text(text);
}

void describeListItem(Rect area, std::string_view text) {
    mirror::Element("div", area).set("role", "listitem").text(text);
}

void describeHeading(Rect area, std::string_view text, int level) {
    if (text.empty()) return;
    // A view does not know which headings came before it, so any levels that it would skip are closed up
    // here.
    static std::vector<int> openLevels;
    while (!openLevels.empty() && openLevels.back() >= level) openLevels.pop_back();
    openLevels.push_back(level);
    mirror::Element("h" + std::to_string(std::min<std::size_t>(openLevels.size(), 6)), area).text(text);
}

void describeImage(Rect area, std::string_view description) {
    mirror::Element("div", area, "image").set("role", "img").set("aria-label", description);
}

void label(Rect area, std::string_view text, const TextStyle& style) {
    paint::text(area, text, style);
    describeText(area, text);
}

void paragraph(Column& column, std::string_view text, const TextStyle& style) {
    describeText(paintBlock(column, text, style), text);
}

void heading(Rect area, std::string_view text, int level, Align align) {
    paint::text(area, text, paint::shrunkToFit(text, area.w, headingStyle(level, align), 15));
    describeHeading(area, text, level);
}

void heading(Column& column, std::string_view text, int level) {
    describeHeading(paintBlock(column, text, headingStyle(level, Align::Left)), text, level);
}

void list(Column& column, std::span<const std::string> items, const TextStyle& style) {
    if (items.empty()) return;
    const float indent = style.size * 1.2F;
    const float gap = style.size / 4;
    float height = -gap;
    for (const std::string& item : items) height += paint::textHeight(item, column.w - indent, style) + gap;
    const Rect area = column.next(height);
    const Group group(area, Role::List);
    Column rows{area.x + indent, area.y, area.w - indent, gap};
    for (const std::string& item : items) {
        TextStyle marker = style;
        marker.color = theme().accent;
        paint::textAt({area.x, rows.y}, "•", marker);
        mirror::Element("div", paintBlock(rows, item, style)).set("role", "listitem").text(item);
    }
}

ToneStyle styleOf(Tone tone) {
    const Theme& t = theme();
    const ToneStyle styles[] = {{t.infoSoft, t.info, Icon::Info},
                                {t.goodSoft, t.good, Icon::Check},
                                {t.badSoft, t.bad, Icon::Warning},
                                {t.accentSoft, t.accent, Icon::Star}};
    return styles[static_cast<int>(tone)];
}

void notice(Column& column, std::string_view text, Tone tone) {
    const ToneStyle appearance = styleOf(tone);
    const TextStyle style{.size = 15};
    const float width = column.w - 52;
    const Rect area = column.next(paint::textHeight(text, width, style) + 20);
    paint::box(area, appearance.ground, 12);
    paint::icon(appearance.icon, {area.x + 12, area.y + 10, 20, 20}, appearance.ink);
    paint::wrappedText({area.x + 40, area.y + 10}, width, text, style);
    describeText(area, text);
}

void card(Rect area, float radius) {
    if (!softwareRendering()) paint::shadow(area.moved(0, 4), theme().shadow, radius, 12);
    paint::box(area, theme().card, radius);
    paint::outline(area, theme().hairline, radius);
}

void progress(Rect area, std::string_view label, float fraction) {
    fraction = fraction > 0 ? std::min(fraction, 1.0F) : 0;
    Rect bar = area.centred(area.w, std::min(area.h, 12.0F));
    paint::box(bar, theme().sunken, bar.h);
    paint::outline(bar, theme().outline, bar.h);
    if (fraction > 0) paint::box(bar.cutLeft(std::max(bar.h, bar.w * fraction)), theme().series[0], bar.h);
    mirror::Element("div", area, "progress")
        .set("role", "progressbar")
        .set("aria-label", label)
        .setNumber("aria-valuenow", static_cast<int>(fraction * 100));
}

}  // namespace arcade::ui
