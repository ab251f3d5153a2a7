#pragma once

#include <string_view>

#include "web/widgets/geometry.h"

// Things that are dragged, by mouse or touch.
namespace arcade::ui {

struct Grip {
    Vec2 moved;  // Since the last pass.
    bool tapped = false;
    bool hovered = false;
    bool held = false;
};
// The caller paints it. It is a second way to do what a labelled control does, so it has no Tab stop.
Grip grip(Rect area, std::string_view id);

inline constexpr float kLeastShare = 0.25F;
inline constexpr float kGreatestShare = 0.7F;

// A handle in the `gap` between two panes, which the arrow keys move too. `share` is the part of `whole` that
// goes to the pane on the right or below.
void divider(Rect gap, std::string_view label, float whole, float& share);

}  // namespace arcade::ui
