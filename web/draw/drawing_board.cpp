#include "web/draw/drawing_board.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "web/draw/shapes.h"
#include "web/draw/stops.h"
#include "web/inside/chart_painter.h"
#include "web/widgets/keyed_input.h"
#include "web/widgets/surface.h"

namespace arcade::draw {
namespace {

using design::Form;

constexpr float kStatusHeight = 34;
constexpr float kSlotTarget = 30;  // Wider than its circle, for a finger.
constexpr int kMostStopsListed = 160;

// By Form.
constexpr std::string_view kExamples[] = {
    "credit = 100, or: spin the reels",
    "bet, or: the player's move",
    "\"You win\", or: the three reels",
    "credit < 20, or: all three match",
    "while credit > 0, until done, for i = 1 to 3",
    "pay the prize, or: x = prize(a, b)",
};

}  // namespace

void DrawingBoard::draw(Rect area, const outline::Plan& plan, const std::optional<Diagnostic>& stale) {
    view_.show(plan.tree, true);
    if (stale || !plan.tree) {
        Column column{area.x, area.y, area.w};
        ui::notice(column, "Mend the text, or undo, to go on drawing. " + (stale ? located(*stale) : ""),
                   ui::Tone::Accent);
        area.cutTop(column.y - area.y);
        view_.draw(area, workspace_.entry().id, {.list = [](Rect) {}, .tools = false});
        return;
    }
    if (plan.tree != tree_) settle(plan);
    if (const std::optional<design::Match> match = std::exchange(difference_, {}))
        goTo(stopAt(*match), false);

    // A phone on its side has width to spare and no height.
    constexpr float kShortHeight = 320;
    constexpr float kSideWidth = 290;
    Rect side;
    const bool beside = area.h < kShortHeight && area.w >= 1.8F * kSideWidth;
    if (beside) side = area.cutRight(kSideWidth, 8);
    Rect& controls = beside ? side : area;
    const Rect bottom = controls.cutBottom(ui::kControlHeight, 4);
    const Rect top = controls.cutBottom(shapeChoiceHeight(controls.w), 4);
    Rect status = controls.cutBottom(kStatusHeight, 4).inset(2, 0);
    if (!refusal_.empty()) {
        const Rect room = area.cutBottom(36, 2).inset(4, 0);
        Column column{room.x, room.y, room.w};
        ui::paragraph(column, refusal_, {.size = 12, .color = theme().bad});
    }
    view_.draw(area, workspace_.entry().id,
               {.selectedBox = cursor_,
                .overlay = [&] { drawOverChart(plan); },
                .list = [&](Rect room) { drawList(room, plan); },
                .tools = false});
    view_.drawTools(status);
    if (const int tapped = view_.tappedBox(); tapped != flowchart::kNoBox) {
        // The three boxes of a `for` are one, and Start and End give the slot beside them.
        const flowchart::Box& box = chart().boxes[tapped];
        const int own = box.slot ? tapped : chart().boxOf({box.step.node});
        const int stop = isStop(box) ? tapped
                         : own != flowchart::kNoBox && isStop(chart().boxes[own])
                             ? own
                             : nextStop(chart(), tapped, box.step.part == StepPart::Enter ? 1 : -1, true);
        goTo(stop, false);
    }

    const ui::Group group(bottom, ui::Role::Group, "Drawing");
    drawStatus(status, plan);
    if (carried_) return drawCarrying(top, bottom);
    if (!here().slot) {
        drawBoxActions(top.centred(top.w, ui::kSmallControlHeight));
    } else if (shapeChoice(top, form_, tree_->language != Language::Outline)) {
        wantsFocus_ = true;
    }
    if (!carried_) drawInput(bottom);
}

void DrawingBoard::settle(const outline::Plan& plan) {
    const bool first = !tree_;
    tree_ = plan.tree;
    carried_.reset();
    // A chart that is opened again is carried on from its last box.
    const int line = !used_ && workspace_.selectedLine <= 1 ? INT_MAX : workspace_.selectedLine;
    const Aim aim = std::exchange(aim_, {}).value_or(Aim{Aim::At::NextSlot, line});
    const bool same = aim.at == Aim::At::SameStop && !first &&
                      cursor_ < static_cast<int>(chart().boxes.size()) && isStop(here());
    place(same                     ? cursor_
          : aim.at == Aim::At::Box ? stopOnLine(chart(), *tree_, aim.line)
                                   : slotFollowing(chart(), *tree_, aim.line));
    if (!aim.news.empty()) ui::announce(aim.news + " " + describeStop(chart(), cursor_));
}

int DrawingBoard::stopAt(const design::Match& match) const {
    const int box = chart().boxOf(match.chart.step);
    if (match.finding == design::Finding::OnlyInCode && box != flowchart::kNoBox) {
        if (const int slot = slotInto(chart(), box, match.comesRound); slot != box) return slot;
    }
    return match.chart.line > 0 ? stopOnLine(chart(), *tree_, match.chart.line) : cursor_;
}

void DrawingBoard::place(int stop) {
    cursor_ = stop;
    refusal_.clear();
    boxWordsWere_ = boxWords_ = here().slot ? "" : design::wordsOfBox(*tree_, here().step.node);
    if (!carried_) reach_ = here().slot ? design::Reach{} : design::reachOfBox(*tree_, here().step.node);
    ui::requestFrame();
}

void DrawingBoard::goTo(int stop, bool focus) {
    if (aim_) return;
    used_ = true;
    wantsFocus_ = wantsFocus_ || focus;
    // What has been typed in a box is not lost by leaving it.
    if (!here().slot && !carried_ && boxWords_ != boxWordsWere_ && !boxWords_.empty()) {
        apply(design::retypeBox(*tree_, here().step.node, boxWords_), Aim::At::SameStop, "Changed.");
        if (!refusal_.empty()) return;
    }
    place(stop);
    if (here().firstLine > 0) workspace_.selectedLine = here().firstLine;
    if (!aim_) ui::announce(describeStop(chart(), cursor_));
}

void DrawingBoard::apply(const design::Edit& edit, Aim::At at, std::string news) {
    used_ = true;
    refusal_ = edit.refusal;
    ui::requestFrame();
    if (!refusal_.empty()) return ui::announce(refusal_);
    carried_.reset();
    if (edit.text == workspace_.text()) return;
    aim_ = Aim{at, edit.line, std::move(news)};
    made_ = edit.plan;
    workspace_.setText(edit.text, workspace_.language());
    workspace_.selectedLine = edit.line;
}

void DrawingBoard::submit() {
    if (aim_) return;
    const std::string& words = here().slot ? newWords_ : boxWords_;
    // Enter alone goes on, which is the way out of a branch or a loop.
    if (here().slot ? words.empty() : words == boxWordsWere_)
        return goTo(nextStop(chart(), cursor_, 1, true), true);
    if (!here().slot)
        return apply(design::retypeBox(*tree_, here().step.node, words), Aim::At::Box, "Changed.");
    apply(design::addBox(*tree_, here().slot, form_, words), Aim::At::NextSlot, "Added.");
    if (!refusal_.empty()) return;
    newWords_.clear();
    form_ = Form::Action;
}

void DrawingBoard::putDown() {
    if (aim_ || !here().slot) return;
    const auto gesture = carried_->copy ? design::copyBox : design::moveBox;
    apply(gesture(*tree_, carried_->box, here().slot), Aim::At::Box, carried_->copy ? "Copied." : "Moved.");
}

void DrawingBoard::drawOverChart(const outline::Plan& plan) {
    int pressed = flowchart::kNoBox;
    for (int index = 0; index < static_cast<int>(chart().boxes.size()); ++index) {
        const flowchart::Box& box = chart().boxes[index];
        const Rect area = inside::toRect(box.area);
        if (!paint::visible(area)) continue;
        if (!box.slot) {
            const bool goesToo =
                box.firstLine >= reach_.firstLine && box.firstLine <= reach_.lastLine && reach_.firstLine > 0;
            if (goesToo && index != cursor_)
                paint::outline(area.inset(-4), theme().info.faded(carried_ ? 1 : 0.5F), 6, 1.5F);
            ui::describeImage(area, describeStop(chart(), index));
            continue;
        }
        const ui::Interaction state =
            ui::hotspot(area.centred(kSlotTarget, kSlotTarget), describeStop(chart(), index),
                        {.radius = kSlotTarget / 2, .id = "slot " + std::to_string(index)});
        paintSlot(area.centre(), index == cursor_, state.hovered || carried_);
        if (state.clicked) pressed = index;
    }
    paintUnfinished(chart(), plan);
    if (pressed == flowchart::kNoBox) return;
    goTo(pressed, true);
    if (carried_) putDown();
}

void DrawingBoard::drawList(Rect area, const outline::Plan& plan) {
    ui::ScrollArea scroll(area, "Flowchart as a list", 10);
    scroll.column.gap = 2;
    const int count = static_cast<int>(chart().boxes.size());
    const int first = std::clamp(cursor_ - kMostStopsListed / 2, 0, std::max(0, count - kMostStopsListed));
    int pressed = flowchart::kNoBox;
    for (int index = first; index < std::min(count, first + kMostStopsListed); ++index) {
        const flowchart::Box& box = chart().boxes[index];
        if (box.step.part == StepPart::Enter)
            ui::heading(scroll.column, chart().routines[box.routine].title, 3);
        if (!isStop(box)) continue;
        Rect row = scroll.column.next(28);
        row.cutLeft(14 * static_cast<float>(std::min(box.depth, 8)));
        const std::string words =
            describeStop(chart(), index) + (whyUnfinished(plan, box) ? " (to code)" : "");
        const ui::Interaction state =
            ui::hotspot(row, words, {.radius = 8, .on = index == cursor_, .id = std::to_string(index)});
        if (state.clicked) pressed = index;
        if (index == cursor_ && std::exchange(listedAt_, cursor_) != cursor_)
            scroll.reveal(row.inset(0, -30));
        if (index == cursor_ || state.hovered)
            paint::box(row, index == cursor_ ? theme().accentSoft : theme().raised, 8);
        paint::text(row.inset(8, 0), box.slot ? "+ " + words : words,
                    {box.slot ? 13.0F : 14.0F, box.slot ? Typeface::Regular : Typeface::Bold,
                     box.slot ? theme().muted : theme().text});
    }
    if (pressed == flowchart::kNoBox) return;
    goTo(pressed, true);
    if (carried_) putDown();
}

void DrawingBoard::drawStatus(Rect area, const outline::Plan& plan) const {
    const Diagnostic* why = whyUnfinished(plan, here());
    const std::size_t left = plan.unfinished.size();
    if (left > 0)
        ui::label(area.cutBottom(area.h / 2), std::to_string(left) + " to code",
                  {13, Typeface::Bold, theme().accent});
    ui::label(area, why ? sentences(*why) : describeStop(chart(), cursor_),
              {.size = 13, .color = why ? theme().accent : theme().muted});
}

void DrawingBoard::drawBoxActions(Rect row) {
    const NodeId box = here().step.node;
    const int count = reach_.swappable ? 4 : 3;
    const bool icons = row.w / static_cast<float>(count) >= 96;
    int place = 0;
    const auto pressed = [&](std::string_view label, Icon icon, bool enabled) {
        return ui::button(row.column(place++, count, 4), label,
                          {.icon = icons ? icon : Icon::None, .disabled = !enabled}) &&
               !aim_;
    };
    if (reach_.swappable && pressed("Swap", Icon::Restart, true))
        apply(design::swapYesAndNo(*tree_, box), Aim::At::Box, "Yes and No are swapped.");
    for (const bool copy : {false, true}) {
        if (!pressed(copy ? "Copy" : "Move", copy ? Icon::Copy : Icon::Down, reach_.movable)) continue;
        carried_ = Carried{box, copy};
        boxWords_ = boxWordsWere_;
        wantsFocus_ = true;
        ui::requestFrame();
    }
    if (pressed("Delete", Icon::Trash, true)) {
        design::Edit edit = design::deleteBox(*tree_, box);
        edit.line = std::max(1, edit.line) - 1;
        apply(edit, Aim::At::NextSlot, "Deleted.");
    }
}

void DrawingBoard::drawInput(Rect row) {
    const bool adding = static_cast<bool>(here().slot);
    const Rect button = row.cutRight(76, 6);
    if (std::exchange(wantsFocus_, false)) ui::focusNext();
    const ui::KeyedInputResult input =
        ui::keyedInput(row, "Words of the box", adding ? newWords_ : boxWords_,
                       {.placeholder = adding ? kExamples[static_cast<int>(form_)] : "", .maxLength = 1000},
                       "ArrowUp ArrowDown PageUp PageDown",
                       "Enter adds the box, or with no words goes on. Up and down move through the chart. "
                       "Page up and page down choose the shape.");
    if (input.changed) refusal_.clear();
    const bool pressed =
        ui::button(button, adding ? "Add" : "Change", {.look = ui::Look::Primary, .id = "submit"});
    if (pressed && adding && newWords_.empty()) {
        wantsFocus_ = true;
        ui::requestFrame();
    } else if (pressed || input.submitted) {
        submit();
    } else if (input.key.starts_with("Arrow")) {
        goTo(nextStop(chart(), cursor_, input.key == "ArrowUp" ? -1 : 1, false), false);
    } else if (!input.key.empty() && adding) {
        const int count = tree_->language == Language::Outline ? 5 : 6;
        form_ =
            static_cast<Form>((static_cast<int>(form_) + (input.key == "PageUp" ? count - 1 : 1)) % count);
        ui::announce(shapeName(form_));
    }
}

void DrawingBoard::drawCarrying(Rect top, Rect bottom) {
    paint::box(top.inset(0, 2), theme().infoSoft, 10);
    paint::text(top, carried_->copy ? "Choose a + for the copy" : "Choose a + to move it to",
                {15, Typeface::Bold, theme().info, Align::Centre});
    if (std::exchange(wantsFocus_, false)) ui::focusNext();
    const std::string key = ui::pad(top, "Where to put it: up and down choose, and Enter puts it there",
                                    "ArrowUp ArrowDown Enter Escape")
                                .key;
    const bool put = ui::button(bottom.column(0, 2, 6), "Put it here",
                                {.look = ui::Look::Primary, .disabled = !here().slot});
    const bool cancelled = ui::button(bottom.column(1, 2, 6), "Cancel");
    if (key.starts_with("Arrow")) goTo(nextStop(chart(), cursor_, key == "ArrowUp" ? -1 : 1, true), false);
    if (put || key == "Enter") putDown();
    if (cancelled || key == "Escape") {
        const int box = chart().boxOf({carried_->box});
        carried_.reset();
        place(box);
    }
    if (!carried_ && !key.empty()) wantsFocus_ = true;
}

}  // namespace arcade::draw
