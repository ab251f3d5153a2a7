#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "web/art/shape.h"

namespace arcade::art {

// How far each pixel near a shape is from its edge: negative inside. Smooth edges, outlines, blurs and bevels
// can all be read from this.
class Field {
public:
    // `parts` are in pixels. Distances are exact up to `reach`, on a canvas of the given size.
    Field(std::span<const Shape::Part> parts, float reach, float margin, int canvasWidth, int canvasHeight);

    // A pixel outside the field takes the nearest one's value.
    float at(int x, int y) const {
        return row(std::clamp(y, top, bottom - 1))[std::clamp(x, left, right - 1) - left];
    }
    const float* row(int y) const { return distances_.data() + offsetOf(y); }

    // The pixels covered: the shape's bounds, and `margin` around them.
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

private:
    std::ptrdiff_t offsetOf(int y) const { return static_cast<std::ptrdiff_t>(y - top) * (right - left); }
    std::vector<float> measure(const Shape::Part& part, float reach) const;
    void approach(std::vector<float>& squares, Vec2 from, Vec2 to, float reach) const;
    void negateInside(std::vector<float>& distances, const Shape::Part& part) const;

    std::vector<float> distances_;
};

}  // namespace arcade::art
