#pragma once

#include <cstdint>
#include <memory>

#include "language/parts.h"
#include "web/widgets/geometry.h"

namespace arcade {

class App;
class Workspace;

// Lobby and Teachers are pages; the rest are the tabs of an open game.
enum class View : std::uint8_t { Lobby, Teachers, Play, Inside, Edit, Odds, Challenge };

// One view. The panels of a game are made when first shown and last until the game is left.
class Panel {
public:
    virtual ~Panel() = default;

    // `area` can be as small as 304 by 380. The frame has drawn a card under it, except for a page or Play.
    virtual void draw(Rect area) = 0;
    // On a wide screen, after draw(): may use some of the cabinet's room, and returns what is left of it.
    virtual Rect drawBeside(Rect cabinet) { return cabinet; }
    // Called when the panel goes out of sight.
    virtual void hide() {}
};

// Each is defined beside its panel, and listed in panels.cpp.
std::unique_ptr<Panel> makeLobbyPanel(App& app);
std::unique_ptr<Panel> makeTeachersPanel(App& app);
std::unique_ptr<Panel> makeCabinetPanel(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeInsidePanel(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeEditPanel(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeOddsPanel(App& app, Workspace& workspace);
std::unique_ptr<Panel> makeChallengePanel(App& app, Workspace& workspace);
// Takes the cabinet's place for an outline.
std::unique_ptr<Panel> makeOutlinePanel(App& app, Workspace& workspace);

// Null only until partFor(view, workspace) has arrived. `workspace` is null for a page.
std::unique_ptr<Panel> makePanel(View view, App& app, Workspace* workspace);
PagePart partFor(View view, const Workspace* workspace);

}  // namespace arcade
