#pragma once

#include "games/play.h"
#include "odds/paytable.h"
#include "web/widgets/color.h"
#include "web/widgets/geometry.h"

namespace arcade::cabinets {

// The moves in a ring, with an arrow from each to those that it beats.
class MoveDiagram {
public:
    MoveDiagram(const Game& game, Rect area, float nodeSize);

    Rect node(int move) const;
    // Draws and describes the arrows, lighting the one that decided `round`. Either pointer may be null.
    void drawArrows(const Paytable* paytable, const Round* round, Color ink, Color litInk) const;

private:
    const Game& game_;
    Rect area_;
    float nodeSize_;
};

// "Rock beats Scissors and Lizard." for each move that beats any.
std::vector<std::string> listVictories(const Game& game, const Paytable& paytable);

}  // namespace arcade::cabinets
