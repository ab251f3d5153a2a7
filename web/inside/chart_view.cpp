#include "web/inside/chart_view.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "flowchart/trail.h"
#include "games/play.h"
#include "web/inside/chart_export.h"
#include "web/inside/chart_list.h"
#include "web/inside/chart_painter.h"
#include "web/widgets/surface.h"
#include "web/widgets/ui.h"

namespace arcade {

using flowchart::kNoBox;
using inside::toRect;

struct ChartView::State {
    static constexpr float kToolSize = 34;
    static constexpr float kSmallestOpeningZoom = 0.85F;  // Labels can still be read.
    static constexpr double kGlideSeconds = 0.11;
    static constexpr double kArrivalSeconds = 0.22;

    Rect sheet() const { return toRect({0, 0, chart.width, chart.height}); }

    // The camera that has the box well inside the view, with as much of its routine's width as will fit.
    Vec2 offsetShowing(int index, Rect area) const {
        const flowchart::Box& box = chart.boxes[index];
        const Rect routine = toRect(chart.routines[box.routine].area);
        const Rect shown = toRect(box.area);
        ui::Camera goal = camera;
        if (glideTo) goal.offset = *glideTo;
        const float width = std::min(routine.w, (area.w - 24) / goal.zoom);
        const float left =
            std::clamp(shown.centre().x - width / 2, routine.x, std::max(routine.x, routine.right() - width));
        const float reach = std::max(0.0F, area.h / goal.zoom - shown.h) * 0.28F;
        const float top = std::max(routine.y, shown.y - reach);
        const float bottom = std::min(routine.bottom() + kToolSize / goal.zoom, shown.bottom() + reach);
        if (box.routine != routineInView && chart.width * goal.zoom > area.w) {
            goal.offset.x = std::min(0.0F, area.w / 2 - (left + width / 2) * goal.zoom);
        }
        goal.reveal({left, top, width, bottom - top}, area, 10);
        return goal.offset;
    }

    void moveTo(int box, Rect area) {
        if (box == kNoBox) return;
        if (!glideTo) glideTime = ui::now();
        glideTo = offsetShowing(box, area);
        routineInView = chart.boxes[box].routine;
    }

    // Moves up or down to show as much of the main program's lit path as it can, with the current box.
    void showLitPart(const flowchart::Trail& trail, Rect area) {
        const Rect current = toRect(chart.boxes[boxFollowed].area);
        const float room = (area.h - 80) / camera.zoom;
        float top = current.y;
        float bottom = current.bottom();
        for (int index = 0; index < chart.routines.front().endBox; ++index) {
            if (!trail.boxes[index]) continue;
            top = std::min(top, toRect(chart.boxes[index].area).y);
            bottom = std::max(bottom, toRect(chart.boxes[index].area).bottom());
        }
        top = std::min(current.y, std::max(top, current.bottom() - room));
        glideTo->y = std::min(0.0F, 30 - (top - std::max(0.0F, room - (bottom - top)) / 2) * camera.zoom);
    }

    void glide(bool atOnce) {
        if (!glideTo) return;
        const auto share = static_cast<float>(1 - std::exp((glideTime - ui::now()) / kGlideSeconds));
        glideTime = ui::now();
        const Vec2 left = *glideTo - camera.offset;
        if (atOnce || ui::reducedMotion() || std::fabs(left.x) + std::fabs(left.y) < 1) {
            camera.offset = *glideTo;
            glideTo.reset();
        } else {
            camera.offset = camera.offset + left * share;
            ui::requestFrame();
        }
    }

    void openAtStart(Rect area) {
        const Rect main = toRect(chart.routines.front().area);
        camera.zoom = std::clamp((area.w - 24) / main.w, kSmallestOpeningZoom, 1.0F);
        const float start = toRect(chart.boxes.front().area).centre().x;
        const float middle = sheet().w * camera.zoom <= area.w ? sheet().centre().x
                             : main.w * camera.zoom <= area.w  ? main.centre().x
                                                               : start;
        camera.offset = {area.w / 2 - middle * camera.zoom, 0};
        if (sheet().w * camera.zoom > area.w) camera.offset.x = std::min(0.0F, camera.offset.x);
        routineInView = kMainRoutine;
        glideTo.reset();
    }

    void fit(Rect area) {
        camera.fit(sheet(), area);
        glideTo.reset();
    }

    void follow(Rect area, const ChartMarks& marks, const flowchart::Trail* trail) {
        const bool opening = !placed;
        if (opening || (!userMoved && size != Vec2{area.w, area.h})) openAtStart(area);
        const bool resized = std::exchange(size, {area.w, area.h}) != Vec2{area.w, area.h};
        placed = true;
        const std::int64_t step = trail ? marks.play->stepCount() : -1;
        const bool overview = trail && marks.betweenRounds && !trail->callers.empty();
        const int current = overview ? trail->callers.front() : trail ? trail->current() : kNoBox;
        if (trail && (resized || opening || step != stepShown || current != boxFollowed)) {
            if (step > stepShown && !opening) stepTime = ui::now();
            moveTo(boxFollowed = current, area);
            if (overview) showLitPart(*trail, area);
        }
        stepShown = step;
        if (const int box = marks.trail ? marks.trail->current() : marks.selectedBox; box != kNoBox) {
            if (std::exchange(boxFollowed, box) != box || opening || resized) moveTo(box, area);
            selected = marks.selectedBox;
        } else if (marks.selectedLine != lineShown || (!trail && (opening || resized))) {
            const bool onThatLine =
                selected != kNoBox && chart.boxes[selected].firstLine == marks.selectedLine;
            if (!onThatLine) selected = chart.boxOnLine(marks.selectedLine);
            if (!opening || !trail) moveTo(selected, area);
            lineShown = marks.selectedLine;
        }
        glide(opening || resized);
    }

    int boxUnder(const std::optional<Vec2>& point) const {
        return point ? chart.boxAt({static_cast<int>(point->x), static_cast<int>(point->y)}) : kNoBox;
    }

    void tagBox(int index, std::string_view words) const {
        if (index == kNoBox) return;
        const Rect box = toRect(chart.boxes[index].area);
        const TextStyle ink{12, Typeface::Bold, theme().card, Align::Centre};
        const Rect tag{box.centre().x + 10, box.y - 15, paint::textWidth(words, ink) + 14, 18};
        paint::box(tag, theme().info, 9);
        paint::text(tag, words, ink);
    }

    int drawPicture(Rect area, const ChartMarks& marks) {
        std::optional<flowchart::Trail> trail;
        if (marks.play && marks.play->machine().tree().source == tree->source)
            trail = trailOf(chart, *marks.play);
        follow(area, marks, trail ? &*trail : nullptr);

        const ui::Surface surface(area, "Flowchart", camera, sheet());
        if (surface.moved) glideTo.reset();
        if (surface.fitAsked) fit(area);
        userMoved = userMoved || surface.moved || surface.fitAsked;
        int chosen = tapped = boxUnder(surface.clicked);
        // A second tap on a call goes to the subroutine.
        if (chosen != kNoBox && chosen == selected && !slots && chart.boxes[chosen].callee >= 0) {
            moveTo(chosen = chart.routines[chart.boxes[chosen].callee].firstBox, area);
            ui::requestFrame();
        }
        if (chosen != kNoBox && chart.boxes[chosen].firstLine > 0) selected = chosen;
        inside::paintChart(chart,
                           {.trail = trail ? &*trail : marks.trail,
                            .arrival = trail ? ui::progressSince(stepTime, kArrivalSeconds) : 1,
                            .selected = selected,
                            .hovered = boxUnder(surface.hovered),
                            .breakpoints = marks.breakpoints},
                           camera.zoom);
        if (trail && marks.play->stop() == Stop::Answer) {
            for (const int caller : trail->callers) tagBox(caller, "Waiting in this call");
            tagBox(trail->next, "Waiting here");
        }
        if (marks.overlay) marks.overlay();
        return chosen == kNoBox ? 0 : chart.boxes[chosen].firstLine;
    }

    // Over the chart, which would otherwise jump at each half-written line.
    static void drawStale(Rect area, std::string_view why) {
        paint::box(area.inset(2), theme().card.faded(0.55F), 12);
        const TextStyle style{14, Typeface::Bold};
        Rect note = area.inset(8);
        note.h = paint::textHeight(why, note.w - 44, style) + 12;
        paint::box(note, theme().card, 10);
        paint::outline(note, theme().accent, 10, 1.5F);
        paint::icon(Icon::Warning, {note.x + 9, note.y + 6, 18, 18}, theme().accent);
        paint::wrappedText({note.x + 34, note.y + 6}, note.w - 44, why, style);
        ui::describeText(note, why);
    }

    int toolCount() const { return (asList ? 2 : 5) + wordable(); }
    int toolsAcross(int rows) const { return (toolCount() + rows - 1) / rows; }

    void drawTools(Rect& room, int rows = 1) {
        const int across = toolsAcross(rows);
        const Rect tray = room.cutRight(kToolSize * static_cast<float>(across), 6);
        paint::box(tray.inset(-2), theme().card, 12);
        paint::outline(tray.inset(-2), theme().hairline, 12);
        int drawn = 0;
        const auto tool = [&](std::string_view label, Icon icon, std::optional<bool> on = {}) {
            const int place = drawn++;
            return ui::button(tray.row(place / across, rows).column(place % across, across), label,
                              {.look = ui::Look::Quiet, .icon = icon, .iconOnly = true, .on = on});
        };
        if (!asList) {
            const float zoomBefore = camera.zoom;
            if (tool("Zoom out", Icon::ZoomOut)) camera.zoomBy(0.8F, picture);
            if (tool("Zoom in", Icon::ZoomIn)) camera.zoomBy(1.25F, picture);
            if (tool("Fit the whole chart", Icon::Fit)) fit(picture);
            if (camera.zoom != zoomBefore) {
                glideTo.reset();
                userMoved = true;
                ui::requestFrame();
            }
        }
        if (wordable() && tool("Textbook wording", Icon::Book, textbook)) {
            textbook = !textbook;
            ui::requestFrame();
        }
        if (tool("Show as a list", Icon::List, asList)) {
            asList = !asList;
            ui::requestFrame();
        }
        if (tool("Save or print the flowchart", Icon::Download)) {
            exporting = true;
            ui::requestFrame();
        }
    }

    bool wordable() const { return !slots && tree->language != Language::Outline; }

    flowchart::Style wantedStyle() const {
        using enum flowchart::Style;
        return slots ? Drawing : textbook ? Textbook : AsTyped;
    }

    void layOut() {
        const auto startOf = [](const flowchart::Chart& sheet) {
            return sheet.boxes.empty() ? 0 : toRect(sheet.boxes.front().area).centre().x;
        };
        const float startBefore = startOf(chart);
        style = wantedStyle();
        chart = tree ? flowchart::layOut(*tree, style) : flowchart::Chart{};
        stepwise =
            tree && style == flowchart::Style::Textbook ? flowchart::layOut(*tree) : flowchart::Chart{};
        if (!slots) list.reset(chart);
        selected = boxFollowed = kNoBox;
        lineShown = 0;
        glideTo.reset();
        // A box that grows as the student types widens the sheet. The spine should not move for that.
        camera.offset.x += (startBefore - startOf(chart)) * camera.zoom;
    }

    std::shared_ptr<const Tree> tree;
    flowchart::Style style = flowchart::Style::AsTyped;
    flowchart::Chart chart;
    flowchart::Chart stepwise;  // Only where boxes of `chart` may hold several steps.
    bool slots = false;
    bool textbook = false;
    int tapped = kNoBox;
    inside::ChartList list;
    bool asList = false;
    bool exporting = false;
    int selected = kNoBox;

    ui::Camera camera;
    Rect picture;
    Vec2 size;
    bool placed = false;
    bool userMoved = false;
    std::optional<Vec2> glideTo;
    double glideTime = 0;

    // What the camera last moved for.
    RoutineId routineInView = kMainRoutine;
    int lineShown = 0;
    int boxFollowed = kNoBox;
    std::int64_t stepShown = -1;
    double stepTime = -1;
};

std::string staleChartNote(const Diagnostic& mistake) {
    const int line = mistake.span.start.line;
    return "Out of date: mend " + (line > 0 ? "line " + std::to_string(line) : "the text") + ".";
}

ChartView::ChartView() : state_(std::make_unique<State>()) {}
ChartView::~ChartView() = default;

void ChartView::show(std::shared_ptr<const Tree> tree, bool slots) {
    State& state = *state_;
    state.slots = slots;
    if (tree == state.tree && state.style == state.wantedStyle()) return;
    state.tree = std::move(tree);
    state.layOut();
    if (!state.tree) resetView();
}

void ChartView::resetView() {
    state_->placed = state_->userMoved = false;
}

const flowchart::Chart& ChartView::chart() const {
    return state_->style == flowchart::Style::Textbook ? state_->stepwise : state_->chart;
}

const flowchart::Chart& ChartView::shown() const {
    return state_->chart;
}

void ChartView::drawTools(Rect& row) {
    state_->drawTools(row);
}

int ChartView::tappedBox() const {
    return state_->tapped;
}

int ChartView::draw(Rect area, std::string_view fileStem, const ChartMarks& marks) {
    State& state = *state_;
    inside::paintGlass(area);
    if (!state.tree) {
        Column column{area.x + 24, area.centre().y - 24, area.w - 48};
        ui::paragraph(column, "The flowchart appears here once the program can be read.",
                      {.size = 15, .color = theme().muted, .align = Align::Centre});
        return 0;
    }
    int line = 0;
    state.tapped = kNoBox;
    if (state.style != state.wantedStyle()) state.layOut();
    // The tools would hide boxes, so the picture stops above them or, with little height, beside them.
    constexpr float kShortHeight = 220;
    const int rowsThatFit = std::clamp(static_cast<int>((area.h - 16) / State::kToolSize), 1, 3);
    const bool beside =
        area.h < kShortHeight &&
        area.w - State::kToolSize * static_cast<float>(state.toolsAcross(rowsThatFit)) > area.h;
    const int rows = beside ? std::min(rowsThatFit, state.toolCount()) : 1;
    Rect room = area;
    if (marks.tools && beside)
        room.cutRight(State::kToolSize * static_cast<float>(state.toolsAcross(rows)) + 10);
    if (marks.tools && !beside) room.cutBottom(State::kToolSize + 10);
    state.picture = room.inset(2);
    const bool pictured = !state.asList;
    if (pictured) {
        line = state.drawPicture(state.picture, marks);
    } else {
        marks.list ? marks.list(room) : state.list.draw(room, state.chart);
    }
    if (!marks.stale.empty()) State::drawStale(area, marks.stale);
    if (Rect tray = area.inset(8).cutBottom(State::kToolSize * static_cast<float>(rows)); marks.tools)
        state.drawTools(tray, rows);
    if (pictured && !marks.list) state.list.describe(area, state.chart);
    if (state.exporting) inside::drawChartExport(state.exporting, *state.tree, state.textbook, fileStem);
    return line;
}

}  // namespace arcade
