#pragma once

#include <memory>

#include "web/app/goal_panel.h"
#include "web/challenge/quest.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

class Page {
public:
    virtual ~Page() = default;
    virtual void draw(Column& column) = 0;
    // What stands by the editor while this page's program is open in it, if anything does.
    virtual Goal* goal() { return nullptr; }
    // As GoalPanel's.
    virtual Rect drawWithBug(Rect editor) { return editor; }
};

std::unique_ptr<Page> makeBuildPage(Desk& desk);
std::unique_ptr<Page> makeLadderPage(Desk& desk);
std::unique_ptr<Page> makeHousePage(Desk& desk);

// The language, for every quest of the game.
void languageChoice(Column& column, Desk& desk);

}  // namespace arcade::challenge
