#include <algorithm>
#include <optional>
#include <utility>

#include "games/embedded.h"
#include "language/outline/ticks.h"
#include "web/app/catalogue.h"
#include "web/app/workspace.h"
#include "web/draw/chart_panel.h"
#include "web/hand_in/hand_in.h"
#include "web/inside/chart_view.h"
#include "web/outline/walk.h"
#include "web/widgets/press_guard.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

// The student's own outline, then the examples. Each example's first line is a comment that names it.
std::vector<Draft> outlineDrafts(const LobbyEntry& entry) {
    constexpr std::string_view kFolder = "outlines/";
    std::vector<Draft> drafts{firstDraft(entry)};
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with(kFolder)) continue;
        const std::string_view id = file.path.substr(0, file.path.rfind('.')).substr(kFolder.size());
        const std::string_view title = file.text.substr(0, file.text.find('\n')).substr(3);
        drafts.push_back(
            {std::string(id), "Example: " + std::string(title), std::string(file.text), Language::Outline});
    }
    return drafts;
}

class OutlinePanel : public Panel {
public:
    OutlinePanel(App& app, Workspace& workspace)
        : app_(app), workspace_(workspace), drafts_(outlineDrafts(workspace.entry())) {}

    void draw(Rect area) override {
        handIn_.draw();
        const bool editing = app_.view() == View::Edit;
        // Opening another outline restarts the game too, but in the same one only the editor's Run does.
        const bool run =
            std::exchange(playRevision_, workspace_.playRevision()) != workspace_.playRevision() &&
            draft_ == workspace_.draft().id;
        if (revision_ != workspace_.revision()) catchUp();
        if (run && editing && walk_) startWalk();
        if (std::exchange(editing_, editing) != editing || !editing) walking_ = !editing;
        ui::card(area);
        area = area.inset(10);
        if (area.w >= kWideEnough && !editing) {
            drawWide(area);
        } else {
            drawNarrow(area);
        }
    }

private:
    static constexpr float kWideEnough = 700;
    static constexpr float kWalkHeight = 150;

    // An example as it came is not the student's, but a link may be how they took theirs home.
    bool ownWork() const { return workspace_.edited() || draft_.starts_with(kLinkDraft); }

    void startWalk() {
        walk_->restart();
        walk_->goOn(true);
        walking_ = true;
        ui::announce(walk_->sentence());
    }

    void catchUp() {
        revision_ = workspace_.revision();
        if (draft_ != workspace_.draft().id) chart_.resetView();
        draft_ = workspace_.draft().id;
        ticks_ = outline::checkOutline(workspace_.text());
        walk_.reset();
        walking_ = false;
        if (!firstError(workspace_.diagnostics())) walk_.emplace(workspace_.text());
        if (ownWork()) {
            app_.reportScore("structure",
                             100 * outline::countPassed(ticks_) / static_cast<int>(ticks_.size()));
        }
    }

    void drawWide(Rect area) {
        Rect side = area.cutLeft(std::clamp(area.w * 0.32F, 300.0F, 400.0F), 12);
        drawPicker(side.cutTop(ui::kControlHeight, 10));
        drawWalk(side.cutTop(side.h > 480 ? kWalkHeight + 40 : kWalkHeight, 6));
        const Rect write = side.h > 300 ? side.cutBottom(ui::kControlHeight, 6) : Rect{};
        drawTickList(side);
        if (write.h > 0 && ui::button(write, "Write your own", {.icon = Icon::Pencil})) {
            workspace_.openDraft(drafts_.front());
            app_.show(View::Edit);
        }
        drawChart(area);
    }

    void drawNarrow(Rect area) {
        // On a phone on its side, the walk under the chart would leave it no height.
        const bool sideways = walking_ && area.w >= 520 && area.h < 360;
        Rect side = sideways ? area.cutLeft(area.w / 2, 8) : Rect{};
        Rect top = (sideways ? side : area).cutTop(ui::kControlHeight, 8);
        const bool roomForTicks = !walking_ && area.h > 480;
        const Rect tally = roomForTicks ? Rect{} : top.cutRight(104, 8);
        drawPicker(top);
        if (!roomForTicks) {
            const ui::ButtonOptions options{.icon = allPassed() ? Icon::Check : Icon::List, .id = "ticks"};
            if (ui::button(tally, tallyOfTicks(), options)) showingTicks_ = true;
        }
        const Rect below = sideways ? side
                           : !walking_ && !roomForTicks
                               ? Rect{}
                               : area.cutBottom(walking_ ? kWalkHeight - 10 : 200, 8);
        if (walking_) drawWalk(below);
        drawChart(area);
        if (roomForTicks) drawTickList(below);
        if (!showingTicks_) return;
        ui::Modal modal("Checklist", showingTicks_);
        drawTicks(modal.column());
    }

    void drawPicker(Rect area) {
        std::vector<std::string> titles;
        for (const Draft& draft : drafts_) titles.push_back(draft.title);
        auto selected = static_cast<int>(std::ranges::find(drafts_, draft_, &Draft::id) - drafts_.begin());
        if (selected == static_cast<int>(drafts_.size())) titles.push_back(workspace_.draft().title);
        if (ui::dropdown(area, "Outline to show", titles, selected) &&
            selected < static_cast<int>(drafts_.size())) {
            workspace_.openDraft(drafts_[selected]);
            ui::requestFrame();
        }
    }

    void drawChart(Rect area) {
        const bool walking = walk_ && walking_;
        if (editing_ && !walking) return designer_->draw(area);
        chart_.show(workspace_.program().tree);
        const Diagnostic* error = firstError(workspace_.diagnostics());
        const std::string stale = error != nullptr ? staleChartNote(*error) : "";
        const int line = chart_.draw(area, workspace_.entry().id,
                                     {.play = walking ? walk_->play() : nullptr,
                                      .selectedLine = workspace_.selectedLine,
                                      .stale = stale});
        if (line > 0) workspace_.editAt(line);
    }

    void drawWalk(Rect area) {
        const ui::Group group(area, ui::Role::Group, "Walk through");
        const Walk::Place place = walk_ ? walk_->place() : Walk::Place::Stuck;
        const bool stuck = place == Walk::Place::Stuck;
        paint::box(area,
                   stuck                            ? theme().badSoft
                   : place == Walk::Place::Question ? theme().infoSoft
                                                    : theme().accentSoft,
                   12);
        area = area.inset(10);
        const Rect buttons = area.cutBottom(ui::kControlHeight, 6);
        const Diagnostic* error = firstError(workspace_.diagnostics());
        if (!walk_ && error) {
            drawSentence(area, "Line " + std::to_string(error->span.start.line), error->message, theme().bad);
            if (ui::button(buttons, "Fix it", {.look = ui::Look::Primary, .icon = Icon::Pencil})) {
                workspace_.editAt(error->span.start.line);
            }
        } else if (walk_) {
            constexpr const char* kCaptions[] = {"Walk through it", "Do this", "Yes or no?", "Finished",
                                                 "Stuck"};
            drawSentence(area, kCaptions[static_cast<int>(place)], walk_->sentence(),
                         stuck                            ? theme().bad
                         : place == Walk::Place::Question ? theme().info
                                                          : theme().accent);
            if (drawWalkButtons(buttons, place)) ui::announce(walk_->sentence());
        }
    }

    void drawSentence(Rect area, std::string_view caption, const std::string& sentence, Color colour) {
        ui::label(area.cutTop(18, 2).inset(4, 0), caption, {13, Typeface::Bold, colour});
        TextStyle style{21, Typeface::Bold};
        while (style.size > 15 && paint::textHeight(sentence, area.w - 8, style) > area.h - 8)
            style.size -= 2;
        if (paint::textHeight(sentence, area.w - 8, style) > area.h) {
            ui::ScrollArea scroll(area, caption, 4);
            return ui::paragraph(scroll.column, sentence, style);
        }
        Column column{area.x + 4, area.y + 2, area.w - 8};
        ui::paragraph(column, sentence, style);
    }

    // Returns whether the walk moved. The main button has one id throughout, so that it keeps the focus.
    bool drawWalkButtons(Rect area, Walk::Place place) {
        using enum Walk::Place;
        const Rect back = place == Start ? Rect{} : area.cutLeft(ui::kControlHeight, 8);
        const Rect no = place == Question ? area.cutRight((area.w - 8) / 2, 8) : Rect{};
        const bool over = place == End || place == Stuck;
        guard_.offer(over ? 1 : 0);
        const char* label = place == Start ? "Start" : place == Step ? "Next" : over ? "Start again" : "Yes";
        const Icon icon = place == Start ? Icon::Play : over ? Icon::Restart : Icon::None;

        const bool wentBack =
            place != Start && ui::button(back, "Step back", {.icon = Icon::StepBack, .iconOnly = true});
        if (std::exchange(lostFocus_, false)) ui::focusNext();
        const bool wentOn = ui::button(
            area, label,
            {.look = ui::Look::Primary, .icon = icon, .disabled = over && guard_.holding(), .id = "onward"});
        const bool saidNo = place == Question && ui::button(no, "No", {.look = ui::Look::Primary});
        if (wentBack) {
            walk_->back();
        } else if (!wentOn && !saidNo) {
            return false;
        } else {
            over ? walk_->restart() : walk_->goOn(wentOn);
        }
        lostFocus_ = (saidNo && walk_->place() != Question) || (wentBack && walk_->place() == Start);
        ui::requestFrame();
        return true;
    }

    bool allPassed() const { return outline::countPassed(ticks_) == static_cast<int>(ticks_.size()); }

    std::string tallyOfTicks() const {
        return std::to_string(outline::countPassed(ticks_)) + " of " + std::to_string(ticks_.size());
    }

    void drawTickList(Rect area) {
        ui::ScrollArea scroll(area, "Checklist", 6);
        Rect title = scroll.column.next(26);
        const Rect tally = title.cutRight(80);
        ui::heading(title, "Checklist", 2);
        ui::label(tally, tallyOfTicks(),
                  {15, Typeface::Bold, allPassed() ? theme().good : theme().muted, Align::Right});
        drawTicks(scroll.column);
    }

    void drawTicks(Column& column) {
        constexpr float kTwoColumns = 480;
        const int across = column.w >= kTwoColumns ? 2 : 1;
        for (std::size_t first = 0; first < ticks_.size(); first += across) {
            const Rect row{column.x, column.y, column.w, 0};
            for (int i = 0; i < across; ++i) {
                const Rect cell = row.column(i, across, 16);
                column.y = std::max(column.y, drawTick({cell.x, cell.y, cell.w, 2}, ticks_[first + i]) + 5);
            }
        }
        Column note = column;
        if (ownWork()) {
            Rect row = column.next(ui::kSmallControlHeight + 4);
            drawHandIn(row.cutLeft(120, 12));
            note = across == 2 ? Column{row.x, row.y, row.w} : column;
        }
        ui::paragraph(note, outline::kLeftToTeacher, {.size = 13, .color = theme().muted});
        column.y = std::max(column.y, note.y);
    }

    void drawHandIn(Rect area) {
        const ui::Look look = allPassed() ? ui::Look::Primary : ui::Look::Normal;
        if (!ui::button(area, "Hand in", {.look = look, .icon = Icon::Download})) return;
        showingTicks_ = false;
        handIn_.open({&workspace_.entry(), {{workspace_.text(), Language::Outline}}, describeTicks()});
    }

    // With no score out of 100, which would be taken for the course's mark.
    std::string describeTicks() const {
        std::string report = "Structure: " + tallyOfTicks() + " ticks\n\n";
        for (const outline::Tick& tick : ticks_) {
            report += (tick.passed ? "  [ok] " : "  [NO] ") + std::string(tick.title) + "\n";
            if (!tick.passed) report += "       " + adviceOf(tick) + "\n";
        }
        return report + "\n" + std::string(outline::kLeftToTeacher) + "\n";
    }

    static std::string adviceOf(const outline::Tick& tick) {
        return (tick.line > 0 ? "Line " + std::to_string(tick.line) + ": " : "") + tick.problem;
    }

    // Returns where it ends.
    static float drawTick(Column column, const outline::Tick& tick) {
        Rect row = column.next(24);
        ui::describeText(row, (tick.passed ? "Done: " : "To do: ") + std::string(tick.title));
        const Vec2 mark = row.cutLeft(22, 8).centre();
        if (tick.passed) {
            paint::circle(mark, 11, theme().good);
            paint::icon(Icon::Check, Rect::around(mark, 15, 15), theme().card);
        } else {
            paint::ring(mark, 10, theme().outline, 2);
        }
        paint::text(row, tick.title, {15, Typeface::Bold});
        if (tick.passed) return column.y;
        Column advice{row.x, column.y, row.w, 2};
        ui::paragraph(advice, adviceOf(tick), {.size = 14, .color = theme().muted});
        return advice.y;
    }

    App& app_;
    Workspace& workspace_;
    std::vector<Draft> drafts_;
    HandInDialog handIn_{app_};
    ChartView chart_;
    std::unique_ptr<ChartPanel> designer_ = makeChartPanel(app_, workspace_);  // Beside the editor.
    std::optional<Walk> walk_;  // Empty while the text has an error.
    ui::PressGuard guard_;
    outline::Ticks ticks_;
    std::string draft_;
    int revision_ = -1;
    int playRevision_ = -1;
    bool editing_ = false;
    bool walking_ =
        false;  // Beside the editor, the walk takes the ticks' place from Run until the next edit.
    bool showingTicks_ = false;
    bool lostFocus_ = false;  // The button that was pressed has gone.
};

}  // namespace

std::unique_ptr<Panel> makeOutlinePanel(App& app, Workspace& workspace) {
    return std::make_unique<OutlinePanel>(app, workspace);
}

}  // namespace arcade
