#pragma once

#include <memory>
#include <vector>

#include "web/challenge/quest.h"
#include "web/platform/files.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

class Page {
public:
    virtual ~Page() = default;
    virtual void draw(Column& column) = 0;
    virtual void take(std::vector<platform::File> /*files*/) {}
};

std::unique_ptr<Page> makeBuildPage(Desk& desk);
std::unique_ptr<Page> makeLadderPage(Desk& desk);
std::unique_ptr<Page> makeHousePage(Desk& desk);
std::unique_ptr<Page> makeClassPage(Desk& desk);

// Pseudocode or Python, for every quest of the game.
void languageChoice(Column& column, Desk& desk);

}  // namespace arcade::challenge
