#include "web/app/waiting.h"

#include <algorithm>

#include "web/platform/bridge.h"
#include "web/widgets/ui.h"

namespace arcade {

void drawLoading(Rect area) {
    ui::label(area.centred(std::min(380.0F, area.w - 32), 28), "Loading…",
              {.color = theme().muted, .align = Align::Centre});
}

void drawWaiting(Rect area, PagePart part) {
    const std::string number = std::to_string(static_cast<int>(part));
    const std::string problem = platform::send("part.want", {number});
    if (problem.empty()) {
        drawLoading(area);
    } else if (drawFailedFetch(area, problem)) {
        platform::send("part.fetch", {number});
    }
}

bool drawFailedFetch(Rect area, std::string_view problem) {
    const Rect middle = area.centred(std::min(380.0F, area.w - 32), 190);
    Column column{middle.x, middle.y, middle.w, 12};
    ui::notice(column, problem, ui::Tone::Bad);
    const Rect button = column.next(ui::kControlHeight).centred(160, ui::kControlHeight);
    return ui::button(button, "Try again", {.look = ui::Look::Primary});
}

void drawStarting(Rect area) {
    const Rect card = area.centred(std::min(260.0F, area.w - 24), 56);
    ui::card(card);
    ui::label(card, "Getting your program ready…",
              {.size = 15, .color = theme().muted, .align = Align::Centre});
}

}  // namespace arcade
