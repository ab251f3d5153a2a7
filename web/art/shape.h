#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "web/widgets/geometry.h"
#include "web/widgets/path.h"

namespace arcade::art {

inline constexpr float kTurn = 6.2831853F;

// The point at `radius` from `centre`. Angles are in turns, clockwise from twelve o'clock.
Vec2 onCircle(Vec2 centre, float radius, float turns);

// An area to paint, built from outlines that are joined, cut and trimmed in order.
class Shape {
public:
    enum class Join : std::uint8_t { Add, Cut, Keep };
    struct Part {
        std::vector<Path::Contour> contours;
        float grow = 0;
        Join join = Join::Add;
        float blend = 0;
    };

    // Closed contours are filled and open ones are lines. Both spread outwards by `grow`, which rounds them.
    explicit Shape(std::string_view svg, float grow = 0);
    explicit Shape(std::vector<Path::Contour> contours, float grow = 0);

    static Shape line(Vec2 from, Vec2 to, float radius);
    static Shape circle(Vec2 centre, float radius);
    static Shape ellipse(Vec2 centre, float width, float height, float turns = 0);
    static Shape box(Rect area, float radius);
    static Shape star(Vec2 centre, int points, float outer, float inner, float grow = 0);

    // The other shape must be a single outline. `blend` is the size of the fillet where the two meet.
    Shape plus(const Shape& other, float blend = 0) const { return joined(other, Join::Add, blend); }
    Shape minus(const Shape& other) const { return joined(other, Join::Cut, 0); }
    Shape within(const Shape& other) const { return joined(other, Join::Keep, 0); }

    Shape grown(float amount) const;
    Shape moved(float dx, float dy) const;

    const std::vector<Part>& parts() const { return parts_; }

private:
    Shape joined(const Shape& other, Join join, float blend) const;

    std::vector<Part> parts_;
};

}  // namespace arcade::art
