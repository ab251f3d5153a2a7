#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "web/font_data.h"
#include "web/widgets/color.h"
#include "web/widgets/geometry.h"
#include "web/widgets/path.h"

namespace arcade {

// A colour, or a gradient between two.
struct Brush {
    enum class Kind : std::uint8_t { Solid, Linear, Radial };

    constexpr Brush(Color color) : from(color), to(color) {}
    constexpr Brush(Kind shape, Vec2 first, Color firstColor, Vec2 last, Color lastColor)
        : kind(shape), from(firstColor), to(lastColor), start(first), end(last) {}

    static constexpr Brush linear(Vec2 start, Color from, Vec2 end, Color to) {
        return {Kind::Linear, start, from, end, to};
    }
    static constexpr Brush vertical(Rect area, Color top, Color bottom) {
        return linear({area.x, area.y}, top, {area.x, area.bottom()}, bottom);
    }
    static constexpr Brush horizontal(Rect area, Color left, Color right) {
        return linear({area.x, area.y}, left, {area.right(), area.y}, right);
    }
    // Only for art::Canvas.
    static constexpr Brush radial(Vec2 centre, float radius, Color inner, Color outer) {
        return {Kind::Radial, centre, inner, {centre.x + radius, centre.y}, outer};
    }

    Kind kind = Kind::Solid;
    Color from;
    Color to;
    Vec2 start;
    Vec2 end;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    float size = 16;  // as CSS font-size
    Typeface face = Typeface::Regular;
    Color color{};  // the theme's text colour unless given
    Align align = Align::Left;
};

// Drawing only: nothing here reaches a screen reader. Widgets (ui.h) both draw and describe.
namespace paint {

void box(Rect area, const Brush& brush, float radius = 0);
// The line lies inside the area.
void outline(Rect area, const Brush& brush, float radius = 0, float width = 1);
// A soft shadow, or a glow, around and under a rounded box. Draw it first.
void shadow(Rect area, Color color, float radius, float blur);
void circle(Vec2 centre, float radius, const Brush& brush);
void ellipse(Rect area, const Brush& brush);
void ring(Vec2 centre, float radius, const Brush& brush, float width);
void line(Vec2 from, Vec2 to, const Brush& brush, float width = 1);
void polyline(std::span<const Vec2> points, const Brush& brush, float width = 1, bool closed = false);
// Convex or concave, wound either way, but not crossing itself.
void polygon(std::span<const Vec2> points, const Brush& brush);
// Fills each contour by itself, so there are no holes.
void fill(const Path& path, const Brush& brush);
// With round ends and corners.
void stroke(const Path& path, const Brush& brush, float width);

// One line, centred vertically in the area, and ended with "…" if it is too long.
void text(Rect area, std::string_view text, const TextStyle& style = {});
// One line. `at` is the top of the line, at its left, centre or right as the style is aligned.
void textAt(Vec2 at, std::string_view text, const TextStyle& style = {});
// Wraps to `width`, and returns the height used.
float wrappedText(Vec2 topLeft, float width, std::string_view text, const TextStyle& style = {});

float lineHeight(const TextStyle& style = {});
float textWidth(std::string_view text, const TextStyle& style = {});
float textHeight(std::string_view text, float width, const TextStyle& style = {});
std::vector<std::string_view> wrapLines(std::string_view text, float width, const TextStyle& style = {});
// The style, made smaller if that is needed to fit the text on one line.
TextStyle shrunkToFit(std::string_view text, float width, TextStyle style, float smallest = 11);
// As text(), but it is first shrunk, and then wrapped if the area is tall enough.
void fittedText(Rect area, std::string_view line, const TextStyle& style, float smallest);
// Whether fittedText() would show all of it.
bool fitsIn(Rect area, std::string_view text, TextStyle style, float smallest);

// False if the area is wholly clipped, so that drawing it can be skipped.
bool visible(Rect area);

// While one of these lives it applies to all that is drawn. They nest.
class Scope {
public:
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

protected:
    Scope();
    ~Scope();
};

struct Clip : Scope {
    explicit Clip(Rect area);
};

struct Opacity : Scope {
    explicit Opacity(float opacity);
};

// Scales, turns (radians, clockwise) and then moves the point (0, 0) to `origin`. Text does not turn.
struct Transform : Scope {
    explicit Transform(Vec2 origin, float scale = 1, float rotation = 0);
    Transform(Vec2 origin, Vec2 scale, float rotation = 0);
};

}  // namespace paint
}  // namespace arcade
