#include "web/app/panel.h"
#include "web/app/workspace.h"

namespace arcade {

std::unique_ptr<Panel> makePanel(View view, [[maybe_unused]] App& app, Workspace* workspace) {
    switch (view) {
        case View::Lobby: return makeLobbyPanel(app);

        case View::Teachers: return makeTeachersPanel(app);

        case View::Play:
            if (workspace->entry().kind == LobbyEntry::Kind::Outline)
                return makeOutlinePanel(app, *workspace);

            return makeCabinetPanel(app, *workspace);

        case View::Inside: return makeInsidePanel(app, *workspace);

        case View::Edit: return makeEditPanel(app, *workspace);

        case View::Odds: return makeOddsPanel(app, *workspace);

        case View::Challenge: return makeChallengePanel(app, *workspace);
    }
    return nullptr;
}

}  // namespace arcade
