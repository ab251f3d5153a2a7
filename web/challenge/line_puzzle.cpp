#include "web/challenge/line_puzzle.h"

#include <algorithm>
#include <optional>

#include "steps/sections.h"
#include "text/utf8.h"
#include "web/challenge/code_block.h"
#include "web/widgets/ui.h"

namespace arcade::challenge {

LinePuzzle::LinePuzzle(const steps::Cards& cards, Language language)
    : cards_(cards), language_(language), pile_(steps::shuffled(cards)) {}

std::size_t LinePuzzle::rightSoFar() const {
    std::size_t right = 0;
    while (right < placed_.size() && pile_[placed_[right]] == cards_.inOrder[right]) ++right;
    return right;
}

bool LinePuzzle::drawCard(Column& column, std::size_t card, bool placed) const {
    constexpr float kCardPadding = 8;
    const std::string& code = pile_[card];
    const Rect area = column.next(codeHeight(code, column.w - 2 * kCardPadding) + 2 * kCardPadding);
    const std::string id = "card" + std::to_string(card);
    const ui::Interaction touch = ui::hotspot(area, utf8::trimmed(code), {.radius = 8, .id = id});
    const auto position = static_cast<std::size_t>(std::ranges::find(placed_, card) - placed_.begin());
    const bool judged = placed && placed_.size() == cards_.inOrder.size() && position <= rightSoFar();
    paint::box(area, touch.hovered ? theme().raised : theme().sunken, 8);
    paint::outline(area,
                   !judged                   ? (placed ? theme().accent : theme().outline)
                   : position < rightSoFar() ? theme().good
                                             : theme().bad,
                   8, judged ? 2 : 1);
    paintCode(area.inset(kCardPadding), code, language_);
    // It moves to the other group, and the keyboard goes with it.
    if (touch.clicked) ui::focusControl(id);
    return touch.clicked;
}

bool LinePuzzle::draw(Column& column) {
    const std::size_t needed = cards_.inOrder.size();
    const bool full = placed_.size() == needed;
    const bool solved = rightSoFar() == needed;
    const TextStyle quiet{.size = 14, .color = theme().muted};
    const std::string unneeded = cards_.spare.empty()       ? ""
                                 : cards_.spare.size() == 1 ? " One of them is not needed."
                                                            : " Some of them are not needed.";
    ui::paragraph(
        column,
        needed == 1 ? "Press the line that does it." : "Press the lines in the right order." + unneeded,
        {.size = 15});
    const float gap = std::exchange(column.gap, 4.0F);
    std::optional<std::size_t> pressed;
    {
        const ui::Group answer({column.x, column.y, column.w, 0}, ui::Role::Group, "Your order");
        if (!cards_.kept.empty()) ui::paragraph(column, "After the branches that you have already:", quiet);
        for (const std::size_t card : placed_) {
            if (drawCard(column, card, true)) pressed = card;
        }
        if (!full) {
            const Rect slot = column.next(30);
            paint::outline(slot, theme().accent.faded(0.6F), 8);
            ui::label(slot,
                      "Piece " + std::to_string(placed_.size() + 1) + " of " + std::to_string(needed) +
                          " goes here",
                      {.size = 13, .color = theme().muted, .align = Align::Centre});
        }
    }
    column.skip(6);
    if (full && !solved) {
        ui::notice(column,
                   "Piece " + std::to_string(rightSoFar() + 1) + " is not right. Press it to take it back.",
                   ui::Tone::Accent);
    } else if (!full) {
        ui::paragraph(column, "Choose from:", quiet);
        const ui::Group pile({column.x, column.y, column.w, 0}, ui::Role::Group, "Lines to choose from");
        for (std::size_t card = 0; card < pile_.size(); ++card) {
            if (std::ranges::count(placed_, card) == 0 && drawCard(column, card, false)) pressed = card;
        }
    }
    column.gap = gap;
    if (!pressed) return solved;

    // Taking one back takes those after it too, so that the gap is always at the end.
    const auto position = std::ranges::find(placed_, *pressed);
    position != placed_.end() ? void(placed_.erase(position, placed_.end())) : placed_.push_back(*pressed);
    if (placed_.size() == needed)
        ui::announce(rightSoFar() == needed ? "That is the right order." : "Not quite.");
    ui::requestFrame();
    return false;
}

}  // namespace arcade::challenge
