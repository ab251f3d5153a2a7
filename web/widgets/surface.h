#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "web/widgets/paint.h"

namespace arcade::ui {

// What a Surface shows: a point p of the content is drawn at area.topLeft() + offset + p * zoom.
struct Camera {
    Vec2 offset;
    float zoom = 1;
    float minZoom = 0.1F;
    float maxZoom = 3;

    // `content` is in the content's coordinates, and `area` is the surface's.
    void fit(Rect content, Rect area);
    void zoomBy(float factor, Rect area);
    // Moves by the least that shows `content`.
    void reveal(Rect content, Rect area, float margin = 24);
};

// A picture to pan (drag, arrow keys or the wheel) and zoom (pinch, Ctrl+wheel, + and -). While it lives,
// painting is clipped to it and, like any widget inside it, is in the content's coordinates.
class Surface {
public:
    // The camera is kept from losing sight of `content`.
    Surface(Rect area, std::string_view label, Camera& camera, Rect content);
    ~Surface();
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;

    std::optional<Vec2> clicked;  // in the content's coordinates
    std::optional<Vec2> hovered;
    bool moved = false;     // the user panned or zoomed
    bool fitAsked = false;  // the user pressed 0

private:
    std::optional<paint::Clip> clip_;
    std::optional<paint::Transform> transform_;
};

// A labelled area with one Tab stop, for a widget that the caller paints and operates: a code listing, a
// chart.
struct PadInput {
    std::optional<Vec2> clicked;
    std::optional<Vec2> hovered;
    std::string key;  // one of those asked for
};
// `keys` are KeyboardEvent.key names with spaces between, such as "ArrowUp ArrowDown Enter Space b".
PadInput pad(Rect area, std::string_view label, std::string_view keys = {});

}  // namespace arcade::ui
