#include "web/challenge/goal_strip.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "steps/sections.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "web/challenge/parts.h"
#include "web/challenge/progress_art.h"

namespace arcade::challenge {
namespace {

constexpr float kGoalButton = 36;
constexpr float kGoalTitle = 42;
constexpr float kGoalTrail = 4;
constexpr Vec2 kSmallMachine{76, 46};
constexpr Vec2 kGoToStep{124, 30};
constexpr TextStyle kGoalText{.size = 14};
constexpr TextStyle kResultText{.size = 13};

}  // namespace

std::string GoalStrip::goal() const {
    if (building_.finished() && building_.current() + 1 == building_.count())
        return "Every rule is met! Press Run to play your own game.";
    const steps::BuildStep& step = building_.step(building_.current());
    // A program that is fresh from a chart would otherwise open with two jobs at once.
    if (building_.standing() == Building::Standing::Mishap && building_.finding().elsewhere &&
        !building_.followsStarter(step))
        return "Mend this first.";
    return building_.goalOf(step);
}

GoalStrip::Result GoalStrip::result() const {
    using Standing = Building::Standing;
    const Standing standing = building_.standing();
    if (standing == Standing::Mistake) {
        if (building_.isPlan())
            return {"This is a plan in English. To start its code, press Code it.", theme().muted};
        const int line = building_.mistake()->span.start.line;
        return {"It cannot run yet. Mend the mistake" + (line > 0 ? " on line " + std::to_string(line) : "") +
                    ": the message under your program says how.",
                theme().muted};
    }
    if (standing == Standing::Copied)
        return {"This is the game's own program, so it earns no score. Write your own.", theme().muted};
    if (standing == Standing::Mishap) return {building_.finding().fault->sentence, theme().bad};
    if (building_.finished()) return {"Open Results to hand it in.", theme().good, true};
    // The last step's goal does not say what is wrong, so its fault must not wait behind the praise.
    // Nor must that of lines which are written already.
    const bool atLast = building_.current() + 1 == building_.count();
    if (building_.justDone() && !atLast && !building_.finding().firm)
        return {"Done: " + building_.step(*building_.justDone()).title + "!", theme().good, true};
    if (standing == Standing::Question)
        return {"The check has a question. Open Results to answer it.", theme().info};
    if (standing == Standing::Checking) return {"Checking…", theme().muted};
    if (building_.finding().passed) return {"This step is done.", theme().good, true};
    if (const Diagnostic* warning = building_.warning()) return {located(*warning), theme().info};
    const std::optional<Fault>& fault = building_.finding().fault;
    const bool broke = building_.judged() != building_.current();
    const std::string lead =
        broke ? "That breaks step " + std::to_string(building_.judged() + 1) + ". " : "So far: ";
    return {fault ? lead + fault->sentence : "Not there yet. Open Results to see why.", theme().muted};
}

// Just after a step is done, if the next is written somewhere else. Otherwise 0.
int GoalStrip::lineOfNextStep() const {
    const steps::BuildStep& next = building_.step(building_.current());
    if (!building_.justDone() || building_.step(*building_.justDone()).section == next.section) return 0;
    const int comment = steps::sectionLine(building_.desk().workspace.text(), next);
    return comment > 0 ? comment + 1 : 0;
}

// Enough for any step, so that a new goal never moves the text that is being typed.
float GoalStrip::wordsHeight(float width) const {
    float longest = 0;
    for (const steps::BuildStep& step : building_.guide().steps())
        longest = std::max(longest,
                           paint::textHeight(step.goal.empty() ? step.title : step.goal, width, kGoalText));
    const float resultLines = width < 560 ? 4 : 2;
    return longest + resultLines * paint::lineHeight(kResultText) + 8;
}

void GoalStrip::drawTitle(Rect area) const {
    const bool over = building_.finished() && building_.current() + 1 == building_.count();
    const std::string place =
        "Step " + std::to_string(building_.current() + 1) + " of " + std::to_string(building_.count());
    const steps::BuildStep& step = building_.step(building_.current());
    const std::string title = over ? "You built it!" : step.goal.empty() ? "Meet the next rule" : step.title;
    ui::label(area.cutTop(16), place, {.size = 12, .face = Typeface::Bold, .color = theme().muted});
    paint::fittedText(
        area, title, {.size = 18, .face = Typeface::Bold, .color = over ? theme().good : theme().accent}, 12);
    ui::describeHeading(area, title);
}

void GoalStrip::drawWords(Rect area, bool withMachine) {
    ui::ScrollArea scroll(area, "Goal and result", 2);
    Column& column = scroll.column;
    column.gap = 4;
    ui::paragraph(column, goal().empty() ? building_.step(building_.current()).title : goal(), kGoalText);
    const Result told = result();
    Column words = column;
    if (withMachine) {
        stepsOpen_ |= drawSmallMachine({column.x, column.y + 2, kSmallMachine.x, kSmallMachine.y}, building_);
        words.x += kSmallMachine.x + 8;
        words.w -= kSmallMachine.x + 8;
    }
    TextStyle style{.size = told.praise ? 15 : kResultText.size,
                    .face = told.praise ? Typeface::Bold : Typeface::Regular,
                    .color = told.ink};
    if (withMachine && lineOfNextStep() == 0)
        words.skip(std::max(0.0F, kSmallMachine.y + 4 - paint::textHeight(told.text, words.w, style)) / 2);
    const int line = lineOfNextStep();
    const Rect beside{words.x + paint::textWidth(told.text, style) + 12, words.y, kGoToStep.x, kGoToStep.y};
    const bool sideBySide = line > 0 && beside.right() <= words.x + words.w;
    if (sideBySide) words.skip((kGoToStep.y - paint::lineHeight(style)) / 2);
    ui::paragraph(words, told.text, style);
    if (line > 0) {
        const Rect room = sideBySide ? beside : words.next(kGoToStep.y).cutLeft(kGoToStep.x);
        if (ui::button(room, "Go to step " + std::to_string(building_.current() + 1),
                       {.look = ui::Look::Primary}))
            building_.desk().workspace.editAt(line);
        words.y = std::max(words.y, room.bottom() + words.gap);
    }
    column.next(std::max(words.y - words.gap - column.y, withMachine ? kSmallMachine.y + 2 : 0) - column.gap);
}

void GoalStrip::drawButtons(Rect area) {
    Desk& desk = building_.desk();
    const bool finished = building_.finished();
    const Rect results = area.cutRight(std::round(area.w * (finished ? 0.6F : 0.36F)), 4);
    const Rect brief = finished ? area : area.cutRight(std::round(area.w / 2 - 2), 4);
    if (!finished && ui::button(area, "Hint", {.icon = Icon::Bolt, .id = "hint", .caption = "Hint"})) {
        hintOpen_ = wishesToBeBeside_ = true;
        hintFor_ = {building_.current(), desk.workspace.language()};
        hints_.open();
    }
    briefOpen_ |= !desk.marker.game().brief.empty() &&
                  ui::button(brief, "Brief", {.icon = Icon::Book, .caption = "Brief"});
    if (ui::button(results, "Results",
                   {.look = finished ? ui::Look::Primary : ui::Look::Normal,
                    .icon = Icon::Trophy,
                    .caption = "Results"}))
        desk.app.show(View::Challenge);
}

void GoalStrip::drawDialogs() {
    Desk& desk = building_.desk();
    if (briefOpen_) {
        ui::Modal modal("The brief", briefOpen_, 560);
        briefText(modal.column(), desk.marker.game().brief);
    } else if (stepsOpen_) {
        ui::Modal modal("Your machine", stepsOpen_, 480);
        if (ui::screen().h >= 480) drawMachineSoFar(modal.column().next(190), building_);
        if (drawLamps(modal.column(), building_)) stepsOpen_ = false;
    } else if (hintOpen_ && !desk.app.wide()) {
        ui::Modal modal("Hint for step " + std::to_string(building_.current() + 1), hintOpen_, 560);
        if (hints_.draw(modal.column())) hintOpen_ = false;
    }
}

// The next step's hints have not been asked for.
void GoalStrip::followStep() {
    if (building_.finished() ||
        hintFor_ != std::pair(building_.current(), building_.desk().workspace.language()))
        hintOpen_ = false;
}

Rect GoalStrip::drawWithEditor(Rect area) {
    building_.update();
    followStep();
    const bool wide = building_.desk().app.wide();
    const bool aside = !wide && area.w >= 560 && area.w > area.h;
    const float above = kGoalTrail + kGoalTitle + 20 + wordsHeight(area.w - 36);
    Rect strip = aside ? area.cutRight(std::clamp(area.w * 0.38F, 250.0F, 320.0F)).inset(0, 8)
                       : area.cutTop(std::min(above + 8, std::max(area.h * 0.42F, 110.0F))).inset(8, 0);
    aside ? strip.cutRight(8) : strip.cutTop(8);
    {
        const ui::Group group(strip, ui::Role::Region, "Your next step");
        paint::box(strip, building_.finished() ? theme().goodSoft : theme().raised, 12);
        strip = strip.inset(8, 0);
        strip.cutTop(8);
        strip.cutBottom(aside ? 6 : 2);
        drawTrail(strip.cutTop(kGoalTrail, 4).inset(2, 0), building_);
        Rect title = strip.cutTop(kGoalTitle, 2);
        Rect buttons = aside ? strip.cutBottom(kGoalTitle, 4)
                             : title.cutRight(title.w >= 560 ? 300 : 152, 4).inset(0, title.w >= 560 ? 3 : 0);
        drawTitle(title.inset(2, 0));
        const float spare = std::min(strip.h - wordsHeight(strip.w - 4), 240.0F);
        const Rect machine = aside && spare >= 110 ? strip.cutBottom(spare - 4, 4) : Rect{};
        drawWords(strip, !wide && !aside);
        if (machine.h > 0) {
            drawMachineSoFar(machine, building_);
            stepsOpen_ |= ui::hotspot(machine, "All steps").clicked;
        }
        if (aside && machine.h == 0)
            stepsOpen_ |= drawSmallMachine(buttons.cutLeft(kSmallMachine.x, 4), building_);
        drawButtons(buttons);
    }
    drawDialogs();
    return area;
}

void GoalStrip::drawBeside(Rect area) {
    constexpr float kLowestMachine = 130;
    const ui::Group group(area, ui::Role::Region, hintOpen_ ? "Hint" : "Your machine");
    if (!hintOpen_) {
        const float lamps = lampsHeight(building_, area.w - 8) + 8;
        const Rect machine = area.cutTop(std::clamp(area.h - lamps - 4, kLowestMachine, area.w * 1.1F), 4);
        drawMachineSoFar(machine, building_);
        Desk& desk = building_.desk();
        if (building_.finished() && desk.app.offers(View::Play) &&
            ui::hotspot(machine, "Play your game").clicked) {
            desk.workspace.restart();
            desk.app.show(View::Play);
        }
        ui::ScrollArea scroll(area, "All steps", 4);
        scroll.column.gap = 0;
        drawLamps(scroll.column, building_);
        return;
    }
    Rect title = area.cutTop(kGoalButton, 2).inset(4, 0);
    const Rect close = title.cutRight(kGoalButton);
    ui::heading(title, "Hint for step " + std::to_string(building_.current() + 1));
    if (ui::button(close, "Close the hint",
                   {.look = ui::Look::Quiet, .icon = Icon::Close, .iconOnly = true, .id = "close-hint"})) {
        hintOpen_ = false;
        ui::focusControl("hint");
    }
    // It stays open while the student types.
    ui::ScrollArea scroll(area, "The hint", 4);
    hints_.draw(scroll.column);
}

}  // namespace arcade::challenge
