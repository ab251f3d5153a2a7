#include "web/art/shape.h"

#include <cmath>
#include <utility>

namespace arcade::art {

Vec2 onCircle(Vec2 centre, float radius, float turns) {
    return centre + Vec2{std::sin(turns * kTurn), -std::cos(turns * kTurn)} * radius;
}

Shape::Shape(std::string_view svg, float grow) : Shape(Path(svg).contours(), grow) {}

Shape::Shape(std::vector<Path::Contour> contours, float grow) {
    parts_.push_back({std::move(contours), grow});
}

Shape Shape::line(Vec2 from, Vec2 to, float radius) {
    return Shape({Path::Contour{{from, to}, false}}, radius);
}

Shape Shape::circle(Vec2 centre, float radius) {
    return line(centre, centre, radius);
}

Shape Shape::ellipse(Vec2 centre, float width, float height, float turns) {
    constexpr int kSides = 48;
    const Vec2 up = onCircle({}, height / 2, turns);
    const Vec2 across = onCircle({}, width / 2, turns + 0.25F);
    Path::Contour outline{{}, true};
    for (int side = 0; side < kSides; ++side) {
        const Vec2 unit = onCircle({}, 1, static_cast<float>(side) / kSides);
        outline.points.push_back(centre + across * unit.x + up * unit.y);
    }
    return Shape({outline});
}

Shape Shape::box(Rect area, float radius) {
    const Rect core = area.inset(radius);
    const std::vector<Vec2> corners{
        core.topLeft(), {core.right(), core.y}, {core.right(), core.bottom()}, {core.x, core.bottom()}};
    return Shape({Path::Contour{corners, true}}, radius);
}

Shape Shape::star(Vec2 centre, int points, float outer, float inner, float grow) {
    Path::Contour outline{{}, true};
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float turns = static_cast<float>(corner) / static_cast<float>(2 * points);
        outline.points.push_back(onCircle(centre, corner % 2 == 0 ? outer : inner, turns));
    }
    return Shape({outline}, grow);
}

Shape Shape::grown(float amount) const {
    Shape result = *this;
    for (Part& part : result.parts_) part.grow += part.join == Join::Cut ? -amount : amount;
    return result;
}

Shape Shape::moved(float dx, float dy) const {
    Shape result = *this;
    for (Part& part : result.parts_) {
        for (Path::Contour& contour : part.contours) {
            for (Vec2& point : contour.points) point = point + Vec2{dx, dy};
        }
    }
    return result;
}

Shape Shape::joined(const Shape& other, Join join, float blend) const {
    Shape result = *this;
    const Part& part = other.parts_.front();
    result.parts_.push_back({part.contours, part.grow, join, blend});
    return result;
}

}  // namespace arcade::art
