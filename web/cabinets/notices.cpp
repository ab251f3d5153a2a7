#include "web/cabinets/notices.h"

#include <algorithm>
#include <utility>

#include "text/utf8.h"
#include "web/app/waiting.h"
#include "web/art/draw.h"
#include "web/cabinets/narration.h"

namespace arcade::cabinets {
namespace {

constexpr float kSheetPadding = 14;
constexpr TextStyle kSheetText{.size = 15};

// A card for a title, a text and a row of buttons. It scrolls if `area` is too low for them.
Rect drawTroubleCard(Rect area, std::string_view text) {
    const float width = std::min(area.w, 380.0F);
    const float height = paint::textHeight(text, width - 2 * kSheetPadding, kSheetText) + 122;
    const Rect card = area.centred(width, std::min(area.h, height));
    ui::card(card);
    return card;
}

void drawTroubleWords(Column& column, std::string_view title, std::string_view text) {
    Rect row = column.next(36);
    art::drawFace(row.cutLeft(36, 10), art::Side::Computer);
    ui::heading(row, title);
    ui::paragraph(column, text, kSheetText);
}

void drawWaysOut(Attendant& attendant, Column& column, int line, bool running) {
    const bool editable = attendant.app.offers(View::Edit) && !attendant.workspace.hidden();
    Rect row = column.next(ui::kControlHeight);
    if (editable) {
        const std::string label = line > 0 ? "Go to line " + std::to_string(line) : "Edit program";
        attendant.offerFocus();
        if (ui::button(running ? row.cutLeft(row.w / 2 - 4, 8) : row, label,
                       {.look = ui::Look::Primary,
                        .icon = Icon::Pencil,
                        .disabled = !attendant.keysLive(),
                        .id = "mend"})) {
            attendant.workspace.editAt(std::max(line, 1));
        }
    }
    attendant.offerFocus();
    if (!running) return;
    // Inside has its own controls for that.
    const bool looping = attendant.phase() == Phase::Stuck && !attendant.workspace.stopped() &&
                         attendant.app.view() != View::Inside;
    if (!ui::button(row, looping ? "Stop" : "Start again",
                    {.icon = looping ? Icon::Stop : Icon::Restart,
                     .disabled = !attendant.keysLive(),
                     .id = "halt"})) {
        return;
    }
    if (!looping) return attendant.restart();
    attendant.workspace.stop();
    ui::announce("The program stopped.");
    ui::requestFrame();
}

}  // namespace

void drawNoProgram(Attendant& attendant, Rect area) {
    art::drawScene(
        art::styleOf(attendant.workspace.game() != nullptr ? *attendant.workspace.game() : consoleGame()),
        area);
    if (attendant.workspace.starting()) return drawStarting(area);
    const Diagnostic* error = firstError(attendant.workspace.diagnostics());
    const std::string text =
        error == nullptr        ? "Write a program, and it will play here."
        : attendant.showsPlan() ? "This is a plan, with English in it. It will play here once it is all code."
                                : located(*error);
    ui::ScrollArea scroll(drawTroubleCard(area.inset(12), text), "Problem", kSheetPadding);
    drawTroubleWords(scroll.column, "Nothing to play yet", text);
    drawWaysOut(attendant, scroll.column, error != nullptr ? error->span.start.line : 0, false);
}

void drawTrouble(Attendant& attendant, Rect area) {
    if (attendant.phase() != Phase::Failed && attendant.phase() != Phase::Stuck) return;
    const bool failed = attendant.phase() == Phase::Failed;
    const bool stopped = failed || attendant.workspace.stopped();
    const std::string text =
        failed ? located(attendant.play().machine().failure())
               : std::string(stopped ? "It had gone" : "The program has gone") +
                     " a long time without asking anything. It may be in a loop that never ends.";
    ui::ScrollArea scroll(drawTroubleCard(area, text), "Problem", kSheetPadding);
    drawTroubleWords(scroll.column, stopped ? "The program stopped" : "Still running…", text);
    drawWaysOut(attendant, scroll.column, failed ? attendant.play().machine().failure().span.start.line : 0,
                true);
}

void drawAnswerBox(Attendant& attendant, Rect area) {
    const PromptRule* rule = attendant.play().promptRule();
    const bool name = rule != nullptr && rule->kind == PromptKind::Name;
    const std::string_view prompt = utf8::trimmed(attendant.play().machine().prompt());
    const std::string_view hint = name ? "Your name" : "Your answer";
    const Rect send = area.cutRight(std::min(84.0F, area.w * 0.28F), 8);
    attendant.offerFocus();
    const bool entered = ui::textInput(area, name || prompt.empty() ? hint : prompt, attendant.typed,
                                       {.placeholder = hint, .maxLength = name ? 40 : 500, .id = "answer"})
                             .submitted;
    if (ui::button(send, "Enter", {.look = ui::Look::Primary}) || entered) attendant.answer(attendant.typed);
}

void drawWaysOn(Attendant& attendant, Rect row) {
    App& app = attendant.app;
    const bool odds = app.offers(View::Odds) && app.view() != View::Odds;
    const bool inside =
        app.offers(View::Inside) && app.view() != View::Inside && !attendant.workspace.hidden();
    const int count = odds && inside ? 2 : 1;
    const ui::ButtonOptions options{.disabled = !attendant.keysLive()};
    if (odds && ui::button(row.column(0, count, 6), "See the odds", options)) app.show(View::Odds);
    if (inside && ui::button(row.column(count - 1, count, 6), "How it works", options))
        app.show(View::Inside);
}

void drawTag(Vec2 centre, std::string_view text) {
    const TextStyle style{14, Typeface::Bold, kWhite, Align::Centre};
    const Rect tag = Rect::around(centre, paint::textWidth(text, style) + 28, 28);
    paint::box(tag, rgb(0x1447b8), 14);
    paint::outline(tag, kWhite, 14, 2);
    ui::label(tag, text, style);
}

void QuestionCard::draw(const Attendant& attendant, Rect area) {
    const std::string said = latestOutput(attendant.play(), attendant.shown().step);
    const std::string_view prompt = utf8::trimmed(attendant.play().machine().prompt());
    if (said.empty() && prompt.empty()) return;
    const TextStyle small{.size = area.w < 300 ? 13.0F : 14.0F};
    const TextStyle large{.size = 16, .face = Typeface::Bold, .color = theme().accent};
    const float width = area.w - 2 * kSheetPadding;
    const float height = (said.empty() ? 0 : paint::textHeight(said, width, small) + 8) +
                         paint::textHeight(prompt, width, large) + 2 * kSheetPadding;
    const Rect card = area.cutTop(height);
    ui::card(card);
    ui::ScrollArea scroll(card, "The program asks", kSheetPadding);
    if (!said.empty()) ui::paragraph(scroll.column, said, small);
    ui::paragraph(scroll.column, prompt, large);
    if (std::exchange(version_, attendant.version()) != attendant.version())
        scroll.reveal(scroll.column.next(0));
}

}  // namespace arcade::cabinets
