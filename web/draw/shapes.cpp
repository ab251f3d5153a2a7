#include "web/draw/shapes.h"

#include <algorithm>

#include "web/inside/chart_painter.h"
#include "web/widgets/ui.h"

namespace arcade::draw {
namespace {

using design::Form;

constexpr float kShapeRowHeight = 42;
constexpr float kOneRowWidth = 320;
constexpr float kFullNamesWidth = 420;

void paintMiniature(Form form, Vec2 centre, Color ink) {
    constexpr float kLine = 1.6F;
    const auto through = [&](std::initializer_list<Vec2> offsets, bool closed) {
        std::vector<Vec2> points;
        for (const Vec2 offset : offsets) points.push_back(centre + offset);
        paint::polyline(points, ink, kLine, closed);
    };
    switch (form) {
        case Form::Subroutine:
            through({{-8, -7}, {-8, 7}}, false);
            through({{8, -7}, {8, 7}}, false);
            [[fallthrough]];
        case Form::Action: return through({{-12, -7}, {12, -7}, {12, 7}, {-12, 7}}, true);
        case Form::Input:
        case Form::Output:
            paint::icon(form == Form::Input ? Icon::Right : Icon::Left, Rect::around(centre, 12, 12), ink);
            return through({{-10, -7}, {14, -7}, {10, 7}, {-14, 7}}, true);
        case Form::Decision: return through({{0, -8}, {13, 0}, {0, 8}, {-13, 0}}, true);
        case Form::Loop:
            through({{3, -4}, {12, 1}, {3, 6}, {-6, 1}}, true);
            return through({{3, 6}, {3, 9}, {-12, 9}, {-12, -8}, {3, -8}, {3, -4}}, false);
    }
}

}  // namespace

const char* shapeName(Form form) {
    constexpr const char* kNames[] = {"Action", "Input", "Output", "Decision", "Loop", "Subroutine"};
    return kNames[static_cast<int>(form)];
}

float shapeChoiceHeight(float width) {
    return width < kOneRowWidth ? 2 * kShapeRowHeight : kShapeRowHeight;
}

bool shapeChoice(Rect area, Form& form, bool withSubroutine) {
    const ui::Group group(area, ui::Role::Group, "Shape");
    const int count = withSubroutine ? 6 : 5;
    const bool twoRows = area.w < kOneRowWidth;
    const bool shortens = !twoRows && area.w < kFullNamesWidth;
    const auto labelOf = [&](int index) {
        return shortens && static_cast<Form>(index) == Form::Subroutine ? "Sub"
                                                                        : shapeName(static_cast<Form>(index));
    };
    const auto widthOf = [&](int index) { return paint::textWidth(labelOf(index), {11, Typeface::Bold}); };
    float spare = area.w;
    for (int index = 0; index < count; ++index) spare -= widthOf(index);
    bool pressed = false;
    for (int index = 0; index < count; ++index) {
        const auto each = static_cast<Form>(index);
        const Rect cell = twoRows
                              ? area.row(index / 3, 2, 0).column(index % 3, 3, 2)
                              : area.cutLeft(widthOf(index) + spare / static_cast<float>(count)).inset(1, 0);
        const ui::Interaction state = ui::hotspot(cell, shapeName(each), {.radius = 10, .on = form == each});
        if (state.clicked) form = each;
        pressed = pressed || state.clicked;
        if (form == each || state.hovered)
            paint::box(cell, form == each ? theme().accentSoft : theme().raised, 10);
        if (form == each) paint::outline(cell, theme().series[0], 10, 1.5F);
        const Color ink = form == each ? theme().text : theme().muted;
        paintMiniature(each, {cell.centre().x, cell.y + 14}, ink);
        paint::textAt({cell.centre().x, cell.y + 25}, labelOf(index),
                      {11, Typeface::Bold, ink, Align::Centre});
    }
    return pressed;
}

void paintSlot(Vec2 centre, bool chosen, bool hovered) {
    if (chosen) paint::circle(centre, 16, theme().primary.faded(0.3F));
    paint::circle(centre, chosen ? 12 : 10, chosen || hovered ? theme().series[0] : theme().outline);
    paint::circle(centre, chosen ? 10.5F : 9,
                  chosen    ? theme().primary
                  : hovered ? theme().accentSoft
                            : theme().sunken);
    paint::icon(Icon::Plus, Rect::around(centre, 14, 14), chosen ? theme().onPrimary : theme().muted);
}

const Diagnostic* whyUnfinished(const outline::Plan& plan, const flowchart::Box& box) {
    const auto lineOf = [](const Diagnostic& why) { return why.span.start.line; };
    const auto why = std::ranges::lower_bound(plan.unfinished, box.firstLine, {}, lineOf);
    const bool own = box.step.part == StepPart::Main || box.step.part == StepPart::Enter;
    return own && why != plan.unfinished.end() && lineOf(*why) <= box.lastLine ? &*why : nullptr;
}

void paintUnfinished(const flowchart::Chart& chart, const outline::Plan& plan) {
    for (const flowchart::Box& box : chart.boxes) {
        const Rect area = inside::toRect(box.area);
        if (plan.unfinished.empty() || !paint::visible(area.inset(-30)) || !whyUnfinished(plan, box))
            continue;
        const Vec2 inward = box.shape == flowchart::Shape::Decision ? Vec2{area.w, area.h} * 0.16F : Vec2{};
        const Rect tag = Rect::around({area.right() - inward.x - 12, area.y + inward.y - 1}, 44, 15);
        paint::box(tag, theme().accent, 7.5F);
        paint::text(tag, "to code", {10, Typeface::Bold, theme().card, Align::Centre});
    }
}

}  // namespace arcade::draw
