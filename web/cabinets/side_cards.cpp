#include "web/cabinets/side_cards.h"

#include <algorithm>
#include <cmath>

#include "web/art/draw.h"

namespace arcade::cabinets {

void SideCards::drawTranscript(Rect area) {
    transcript_.draw(area, attendant_.play(), attendant_.shown().step, attendant_.version());
}

std::string_view SideCards::titleOf(Card card) const {
    if (card == Card::Rules) return contents_.rulesTitle;
    return card == Card::History ? "Your run" : "Transcript";
}

void SideCards::drawCard(Rect area, Card card) {
    constexpr float kRibbonHeight = 40;
    constexpr float kFrame = kRibbonHeight + 20;
    const float room = area.h - kFrame;
    // One that nearly fills its area is left to line up with its neighbour.
    if (card == Card::Rules && rulesHeight_ > 0 && rulesHeight_ < room - 20)
        area = area.centred(area.w, rulesHeight_ + kFrame);
    ui::card({area.x, area.y + 16, area.w, area.h - 16});
    const Rect ribbon = area.cutTop(kRibbonHeight).centred(std::min(area.w - 16, 230.0F), kRibbonHeight);
    art::drawRibbon(art::styleOf(attendant_.play().game()), ribbon, titleOf(card));
    ui::describeHeading(ribbon, titleOf(card));
    if (card == Card::Transcript) return drawTranscript(area.inset(8));
    area.cutBottom(4);
    ui::ScrollArea scroll(area.inset(area.w < 250 ? 3 : 8, 0), titleOf(card), 8);
    if (card == Card::History) return contents_.history(scroll.column, room);
    const float top = scroll.column.y;
    contents_.rules(scroll.column, room);
    const float height = std::round(scroll.column.y - scroll.column.gap - top);
    if (std::exchange(rulesHeight_, height) != height) ui::requestFrame();
}

void SideCards::drawHistoryColumn(Rect area) {
    area = area.centred(area.w, std::min(area.h, kTallestCard));
    const Rect tools = area.cutBottom(ui::kControlHeight, 8);
    // A narrow transcript wraps so much that it is better in a dialog.
    openIsBeside_ = open_ == Card::Transcript && area.w >= 290;
    drawCard(area, openIsBeside_ ? Card::Transcript : Card::History);
    drawTools(tools, false, false);
}

void SideCards::drawTools(Rect area, bool offerRules, bool offerHistory) {
    const int cards = (offerRules ? 1 : 0) + (offerHistory ? 1 : 0);
    const bool twoRows = cards > 0 && area.h >= 2 * ui::kSmallControlHeight;
    int place = 0;
    const auto tool = [&](std::string_view label, Icon icon, std::optional<bool> on = {}) {
        const Rect cell = !twoRows        ? area.column(place, cards + 2, 6)
                          : place < cards ? area.row(0, 2, 6).column(place, cards, 6)
                                          : area.row(1, 2, 6).column(place - cards, 2, 6);
        ++place;
        // Words say more than an icon, so the icon is the one to go.
        return ui::button(cell, label, {.icon = cell.w >= 116 ? icon : Icon::None, .on = on});
    };

    if (offerRules && tool(contents_.rulesButton, Icon::Star)) open_ = Card::Rules;
    if (offerHistory && tool(titleOf(Card::History), Icon::Trophy)) open_ = Card::History;
    if (tool(contents_.quickButton, Icon::Bolt, attendant_.quick())) {
        Settings settings = attendant_.app.settings();
        settings.quickSpin = !settings.quickSpin;
        attendant_.app.changeSettings(settings);
    }
    const bool open = open_ == Card::Transcript;
    if (tool("Transcript", Icon::List, open)) {
        open_ = open ? Card::None : Card::Transcript;
        transcript_ = {};
    }
}

void SideCards::drawDialog() {
    if (std::exchange(openIsBeside_, false) || open_ == Card::None) return;
    bool open = true;
    {
        ui::Modal dialog(titleOf(open_), open, open_ == Card::Transcript ? 620 : 360);
        const float height = std::clamp(ui::screen().h - 116, open_ == Card::Transcript ? 0 : 260.0F, 420.0F);
        if (open_ == Card::Transcript) drawTranscript(dialog.column().next(height));
        if (open_ == Card::Rules) contents_.rules(dialog.column(), height);
        if (open_ == Card::History) contents_.history(dialog.column(), height);
    }
    if (!open) open_ = Card::None;
}

}  // namespace arcade::cabinets
