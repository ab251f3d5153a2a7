#include "language/second_part.h"
#include "web/app/panel.h"
#include "web/app/workspace.h"

namespace arcade {
namespace {

std::unique_ptr<Panel> makeLaterPanel(View view, App& app, Workspace* workspace) {
    switch (view) {
        case View::Lobby: break;
        case View::Teachers: return makeTeachersPanel(app);
        case View::Play: return makeOutlinePanel(app, *workspace);
        case View::Inside: return makeInsidePanel(app, *workspace);
        case View::Edit: return makeEditPanel(app, *workspace);
        case View::Odds: return makeOddsPanel(app, *workspace);
        case View::Challenge: return makeChallengePanel(app, *workspace);
    }
    return nullptr;
}

}  // namespace

std::unique_ptr<Panel> makePanel(View view, App& app, Workspace* workspace) {
    if (view == View::Lobby) return makeLobbyPanel(app);
    if (view == View::Play && workspace->entry().kind != LobbyEntry::Kind::Outline)
        return makeCabinetPanel(app, *workspace);
    const auto make = secondPart<makeLaterPanel>();
    return make != nullptr ? make(view, app, workspace) : nullptr;
}

}  // namespace arcade
