#pragma once

#include <vector>

#include "web/art/canvas.h"
#include "web/art/machines.h"

namespace arcade::art {

// Where the parts of a table's machine are. It takes any shape, so these are in pixels from its corner.
struct TablePlan {
    explicit TablePlan(Vec2 size);

    Rect whole;
    Rect body;
    Rect sign;
    Rect plates[2];  // For scores.
    Rect felt;
    Rect screen;
    Rect deck;
    std::vector<Vec2> bulbs;  // Round the sign.
    std::vector<Vec2> sideBulbs;
};

// All of it that never moves.
void paintTable(Canvas& canvas, Style style, const TablePlan& plan);
void paintFelt(Canvas& canvas, Style style, Rect felt);

}  // namespace arcade::art
