#pragma once

#include "web/art/machines.h"

namespace arcade::art {

// What lies behind a cabinet. The scenes that carry text (all but Fruit and Vegas) are dark in both themes.
void paintScene(Canvas& canvas, Style style, bool dark, Rect area, float radius, float focus);

}  // namespace arcade::art
