#include "web/inside/projector.h"

#include <algorithm>
#include <utility>

#include "games/play.h"
#include "web/app/looks.h"
#include "web/inside/blank_trace.h"
#include "web/widgets/ui.h"

namespace arcade::inside {

void Projector::drawDialog(App& app, const Play& play) {
    constexpr int kLargeText = 150;
    if (!open_) return;
    ui::Modal modal("For the projector", open_, 420);
    Column& column = modal.column();
    const TextStyle note{.size = 14, .color = theme().muted};

    Looks looks = Looks::of(app);
    if (bool large = looks.textPercent >= kLargeText; ui::checkbox(column.next(30), "Large text", large)) {
        looks.textPercent = large ? kLargeText : 100;
        looks.save(app);
    }
    ui::checkbox(column.next(30), "Clicker keys", clicker_);
    ui::paragraph(column, "Page Down steps, and Page Up steps back.", note);
    ui::checkbox(column.next(30), "Predict the next value", predicting_);
    ui::paragraph(column, "Before a variable is set, Step asks what it will be. Step again to find out.",
                  note);
    if (ui::button(column.next(ui::kControlHeight), "Print a blank trace table", {.icon = Icon::Print}))
        printBlankTrace(play);
    ui::paragraph(column, "It has the columns of the Trace tab, so play a round first.", note);
}

std::string Projector::step(flowchart::Stepper& stepper, Play& play, const flowchart::Chart& chart) {
    const std::int64_t before = play.stepCount();
    stepper.step(play, chart);
    if (!predicting_) return {};
    if (std::exchange(askedAt_, -1) == before) {
        answeredAt_ = play.stepCount();
        return {};
    }
    for (const TraceRow& row : play.trace()) {
        if (row.number <= before) continue;
        // Nobody can predict luck.
        if (!row.draws.empty()) break;
        for (const TraceRow::Change& change : row.changes) {
            const Variable& variable = play.machine().tree().variables[change.variable];
            if (variable.hidden) continue;
            question_ = "What will " + variable.name + " be?";
            answer_ = variable.name + " is " + change.value;
            askedAt_ = before;
            answeredAt_ = -1;
            play.rewind(before);
            return question_;
        }
    }
    return {};
}

void Projector::drawPrediction(Rect& area, const Play& play) const {
    if (!predicting_) return;
    const Rect strip = area.cutBottom(36, 6);
    const bool asking = play.stepCount() == askedAt_;
    const bool answered = play.stepCount() == answeredAt_;
    paint::box(strip, asking ? theme().accentSoft : answered ? theme().goodSoft : theme().sunken, 10);
    const std::string text = asking ? question_ : answered ? answer_ : "Step on to the next value";
    const TextStyle style{20, Typeface::Bold, asking || answered ? theme().text : theme().muted,
                          Align::Centre};
    ui::label(strip.inset(8, 0), text, paint::shrunkToFit(text, strip.w - 16, style, 13));
}

}  // namespace arcade::inside
