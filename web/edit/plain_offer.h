#pragma once

#include "web/app/workspace.h"

namespace arcade {

// Room at the bottom of `area` for the offer of a version with no subroutines. There is none unless the
// game's own program is open and unchanged, and has such a version.
Rect cutPlainOffer(Rect& area, const Workspace& workspace);
// True when it is taken up.
bool drawPlainOffer(Rect room);
void openPlainVersion(Workspace& workspace);

}  // namespace arcade
