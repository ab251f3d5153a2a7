#pragma once

#include <string_view>
#include <vector>

#include "web/widgets/geometry.h"

namespace arcade {

// Outlines, flattened as they are built. Build one once and keep it, in a `static const` for instance.
class Path {
public:
    struct Contour {
        std::vector<Vec2> points;
        bool closed = false;
    };

    Path() = default;
    // SVG path data, with the commands M L H V C S Q A Z in either case.
    explicit Path(std::string_view svg);

    Path& moveTo(Vec2 point);
    Path& lineTo(Vec2 point);
    Path& quadTo(Vec2 control, Vec2 end);
    Path& cubicTo(Vec2 first, Vec2 second, Vec2 end);
    // Angles are in radians, clockwise from three o'clock.
    Path& arc(Vec2 centre, float radius, float from, float to);
    Path& close();

    const std::vector<Contour>& contours() const { return contours_; }

private:
    std::vector<Contour> contours_;
};

}  // namespace arcade
