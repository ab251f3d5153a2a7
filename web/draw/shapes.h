#pragma once

// What is painted on a chart, and beside it, for drawing.

#include "design/gestures.h"
#include "language/outline/plan.h"
#include "web/widgets/geometry.h"

namespace arcade::draw {

// A row of the shapes, of which one is on. Returns whether one was pressed.
bool shapeChoice(Rect area, design::Form& form, bool withSubroutine);
float shapeChoiceHeight(float width);
const char* shapeName(design::Form form);

void paintSlot(Vec2 centre, bool chosen, bool hovered);

// Why the box is not code yet, or null.
const Diagnostic* whyUnfinished(const outline::Plan& plan, const flowchart::Box& box);
// Tags each box that is still to be turned into code.
void paintUnfinished(const flowchart::Chart& chart, const outline::Plan& plan);

}  // namespace arcade::draw
