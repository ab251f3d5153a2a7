#pragma once

#include <vector>

#include "web/art/shape.h"
#include "web/widgets/paint.h"

namespace arcade::art {

// How a solid thing looks. The light comes from the top left.
struct Material {
    Brush brush;
    Color light{};  // on edges that face the light
    Color shade{};  // on edges that face away
    Color ink{};    // the outline
    float inkWidth = 2.2F;
};

// Paints shapes into pixels. Art is painted once for each size and then drawn as an image, so that it is
// smooth and quick with or without WebGL.
class Canvas {
public:
    // `view` is the part of the drawing's own coordinates that fills the pixels.
    Canvas(int width, int height, Rect view);

    // These turn what is painted afterwards about a point, or mirror it. The light stays where it is.
    void turn(Vec2 pivot, float turns);
    void mirror(float axis);
    // Puts the 100 by 100 square that symbols are drawn in at `area`.
    void place(Rect area);

    // Undoes the three above when it goes out of scope.
    class Saved;

    // `blur` softens the edge by that much on each side.
    void fill(const Shape& shape, const Brush& brush, float blur = 0);
    // The edge is rounded over `depth`, and is hollow if that is negative. `gloss` is from 0 to 1.
    void solid(const Shape& shape, const Material& material, float depth, float gloss = 0);
    // Rubs out everything outside the shape.
    void trim(const Shape& shape);
    // Blurs everything up and down, as if it were moving.
    void smear(float distance);

    int width() const { return width_; }
    int height() const { return height_; }
    std::vector<Color>& pixels() { return pixels_; }

private:
    struct Axes {
        Vec2 origin;
        Vec2 across;
        Vec2 down;
    };

    Vec2 toPixels(Vec2 point) const { return axes_.origin + axes_.across * point.x + axes_.down * point.y; }
    float scale() const;
    std::vector<Shape::Part> toPixels(const Shape& shape) const;
    Color* row(int y) { return pixels_.data() + static_cast<std::ptrdiff_t>(y) * width_; }

    int width_;
    int height_;
    Axes axes_;
    std::vector<Color> pixels_;
};

class Canvas::Saved {
public:
    explicit Saved(Canvas& canvas) : canvas_(canvas), axes_(canvas.axes_) {}
    ~Saved() { canvas_.axes_ = axes_; }
    Saved(const Saved&) = delete;
    Saved& operator=(const Saved&) = delete;

private:
    Canvas& canvas_;
    Axes axes_;
};

}  // namespace arcade::art
