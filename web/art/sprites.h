#pragma once

#include <functional>
#include <string>

#include "web/art/canvas.h"

namespace arcade::art {

using Painter = std::function<void(Canvas&)>;

// Draws the part `view` of a painting so that it fills `area`. The painter is called only when there is no
// image of this size yet, so `key` must hold everything that the painting depends on. To animate a size, keep
// the area and use paint::Transform.
void drawSprite(const std::string& key, Rect area, Rect view, const Painter& painter);

}  // namespace arcade::art
