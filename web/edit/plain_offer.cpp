#include "web/edit/plain_offer.h"

#include "steps/later_files.h"
#include "web/widgets/ui.h"

namespace arcade {

Rect cutPlainOffer(Rect& area, const Workspace& workspace) {
    constexpr float kLeastRoom = 150;
    const bool offered = workspace.game() != nullptr && workspace.draft().id == kGameDraft &&
                         !workspace.edited() && area.h >= kLeastRoom &&
                         steps::plainVersionOf(*workspace.game());
    return offered ? area.cutBottom(28, 2) : Rect{};
}

bool drawPlainOffer(Rect room) {
    const std::string_view label = "Read a simpler version";
    const ui::ButtonOptions options{.look = ui::Look::Quiet, .icon = Icon::Book};
    return room.h > 0 && ui::button(room.cutLeft(ui::buttonWidth(label, options)), label, options);
}

void openPlainVersion(Workspace& workspace) {
    const Game& game = *workspace.game();
    workspace.openDraft({std::string(kGameDraft) + "-plain", "Simple version",
                         std::string(*steps::plainVersionOf(game)), game.language});
    ui::toast("The same game, with no subroutines. It reads from top to bottom.");
}

}  // namespace arcade
