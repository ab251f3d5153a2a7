#include "language/parts.h"
#include "web/app/panel.h"
#include "web/app/workspace.h"

namespace arcade {
namespace {

std::unique_ptr<Panel> makeLookingPanel(View view, App& app, Workspace* workspace) {
    return view == View::Inside ? makeInsidePanel(app, *workspace) : makeOddsPanel(app, *workspace);
}

std::unique_ptr<Panel> makeWritingPanel(View view, App& app, Workspace* workspace) {
    if (view == View::Play) return makeOutlinePanel(app, *workspace);
    return view == View::Edit ? makeEditPanel(app, *workspace) : makeChallengePanel(app, *workspace);
}

std::unique_ptr<Panel> makeTeachingPanel(View, App& app, Workspace*) {
    return makeTeachersPanel(app);
}

}  // namespace

PagePart partFor(View view, const Workspace* workspace) {
    switch (view) {
        case View::Lobby: return PagePart::Playing;
        case View::Play:
            return workspace->entry().kind == LobbyEntry::Kind::Outline ? PagePart::Writing
                                                                        : PagePart::Looking;
        case View::Inside:
        case View::Odds: return PagePart::Looking;
        case View::Edit:
        case View::Challenge: return PagePart::Writing;
        case View::Teachers: break;
    }
    return PagePart::Teaching;
}

std::unique_ptr<Panel> makePanel(View view, App& app, Workspace* workspace) {
    if (view == View::Lobby) return makeLobbyPanel(app);
    if (view == View::Play && workspace->entry().kind != LobbyEntry::Kind::Outline)
        return makeCabinetPanel(app, *workspace);
    const PagePart part = partFor(view, workspace);
    const auto make = part == PagePart::Looking   ? fromPart<PagePart::Looking, makeLookingPanel>()
                      : part == PagePart::Writing ? fromPart<PagePart::Writing, makeWritingPanel>()
                                                  : fromPart<PagePart::Teaching, makeTeachingPanel>();
    return make != nullptr ? make(view, app, workspace) : nullptr;
}

}  // namespace arcade
