#pragma once

#include <string_view>

#include "language/parts.h"
#include "web/widgets/geometry.h"

namespace arcade {

void drawLoading(Rect area);
// Stands in for a view that needs a later part: says that it is on its way, or why it is not.
void drawWaiting(Rect area, PagePart part);
// Says what did not arrive. True when the user asks to try again.
bool drawFailedFetch(Rect area, std::string_view problem);
// Stands in for a game while Workspace::starting().
void drawStarting(Rect area);

}  // namespace arcade
