#pragma once

// The machine that is being built. Its reels are dark until the student's code spins them, and a lamp lights
// for each step that is done.

#include "web/challenge/building.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

// The whole machine, in its scene.
void drawMachineSoFar(Rect area, const Building& building);
// Only its reels, as a button. True when it is pressed.
bool drawSmallMachine(Rect area, const Building& building);
// One for each step. Pressing one turns to that step, and gives true.
bool drawLamps(Column& column, Building& building);
float lampsHeight(const Building& building, float width);
// A thin bar, with a part for each step.
void drawTrail(Rect area, const Building& building);

}  // namespace arcade::challenge
