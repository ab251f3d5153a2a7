#include "web/art/canvas.h"

#include <cmath>

#include "web/art/field.h"

namespace arcade::art {
namespace {

constexpr Vec2 kTowardsLight{-0.5F, -0.866F};

float unitRange(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

float smoothStep(float from, float to, float value) {
    const float t = unitRange((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// Lays `colour` over a pixel. Neither is premultiplied.
void layOver(Color& pixel, Color colour, float coverage) {
    const float alpha = coverage * static_cast<float>(colour.a);
    if (alpha < 0.5F) return;
    if (alpha > 254.5F) {
        pixel = colour;
        return;
    }
    const float total = alpha + static_cast<float>(pixel.a) * (1 - alpha / 255);
    const float share = alpha / total;
    const auto channel = [share](float under, float over) {
        return static_cast<std::uint8_t>(under + (over - under) * share + 0.5F);
    };
    pixel = {channel(pixel.r, colour.r), channel(pixel.g, colour.g), channel(pixel.b, colour.b),
             static_cast<std::uint8_t>(total + 0.5F)};
}

// A brush, ready to be read at any pixel.
class Ramp {
public:
    Ramp(const Brush& brush, Vec2 start, Vec2 end) : kind_(brush.kind), start_(start), span_(end - start) {
        perLength_ = 1 / std::max(span_.x * span_.x + span_.y * span_.y, 1e-6F);
        for (int i = 0; i <= kSteps; ++i)
            colours_[i] = mix(brush.from, brush.to, static_cast<float>(i) / kSteps);
    }

    Color at(int x, int y) const {
        if (kind_ == Brush::Kind::Solid) return colours_[0];
        const Vec2 offset = Vec2{static_cast<float>(x), static_cast<float>(y)} - start_;
        const float along = kind_ == Brush::Kind::Linear
                                ? (offset.x * span_.x + offset.y * span_.y) * perLength_
                                : std::sqrt((offset.x * offset.x + offset.y * offset.y) * perLength_);
        return colours_[static_cast<int>(unitRange(along) * kSteps)];
    }

private:
    static constexpr int kSteps = 255;
    Brush::Kind kind_;
    Vec2 start_;
    Vec2 span_;
    float perLength_;
    Color colours_[kSteps + 1];
};

}  // namespace

Canvas::Canvas(int width, int height, Rect view)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {
    const Vec2 zoom{static_cast<float>(width) / view.w, static_cast<float>(height) / view.h};
    axes_ = {{-view.x * zoom.x, -view.y * zoom.y}, {zoom.x, 0}, {0, zoom.y}};
}

void Canvas::turn(Vec2 pivot, float turns) {
    const Vec2 fixed = toPixels(pivot);
    const float cosine = std::cos(turns * kTurn);
    const float sine = std::sin(turns * kTurn);
    axes_ = {{}, axes_.across * cosine + axes_.down * sine, axes_.down * cosine - axes_.across * sine};
    axes_.origin = fixed - toPixels(pivot);
}

void Canvas::mirror(float axis) {
    axes_ = {toPixels({2 * axis, 0}), axes_.across * -1, axes_.down};
}

void Canvas::place(Rect area) {
    axes_ = {toPixels(area.topLeft()), axes_.across * (area.w / 100), axes_.down * (area.h / 100)};
}

float Canvas::scale() const {
    return std::hypot(axes_.across.x, axes_.across.y);
}

std::vector<Shape::Part> Canvas::toPixels(const Shape& shape) const {
    std::vector<Shape::Part> parts = shape.parts();
    for (Shape::Part& part : parts) {
        part.grow *= scale();
        part.blend *= scale();
        for (Path::Contour& contour : part.contours) {
            for (Vec2& point : contour.points) point = toPixels(point);
        }
    }
    return parts;
}

void Canvas::fill(const Shape& shape, const Brush& brush, float blur) {
    const float soft = std::max(blur * scale(), 0.75F);
    const Field field(toPixels(shape), soft + 1, soft, width_, height_);
    const Ramp ramp(brush, toPixels(brush.start), toPixels(brush.end));
    for (int y = field.top; y < field.bottom; ++y) {
        const float* distances = field.row(y);
        Color* line = row(y);
        for (int x = field.left; x < field.right; ++x) {
            const float distance = distances[x - field.left];
            if (distance >= soft) continue;
            layOver(line[x], ramp.at(x, y), distance <= -soft ? 1 : smoothStep(soft, -soft, distance));
        }
    }
}

void Canvas::solid(const Shape& shape, const Material& material, float depth, float gloss) {
    const float bevel = std::max(std::abs(depth) * scale(), 1.0F);
    const float ink = material.ink.a == 0 ? 0 : material.inkWidth * scale();
    // Measuring the slope over several pixels hides the corners of a flattened curve.
    const int step = static_cast<int>(bevel / 6) + 1;
    const float perStep = (depth < 0 ? -0.5F : 0.5F) / static_cast<float>(step);
    const float extra = static_cast<float>(step) + 1;
    const Field field(toPixels(shape), std::max(bevel, ink) + extra, ink + extra, width_, height_);
    const Ramp ramp(material.brush, toPixels(material.brush.start), toPixels(material.brush.end));
    for (int y = field.top; y < field.bottom; ++y) {
        const float* distances = field.row(y);
        Color* line = row(y);
        for (int x = field.left; x < field.right; ++x) {
            const float distance = distances[x - field.left];
            if (distance > ink + 0.5F) continue;
            if (ink > 0 && distance > -0.5F) layOver(line[x], material.ink, unitRange(ink + 0.5F - distance));
            if (distance > 0.5F) continue;
            Color colour = ramp.at(x, y);
            if (distance > -bevel) {
                const float rim = unitRange(1 + distance / bevel);
                const float facing = ((field.at(x + step, y) - field.at(x - step, y)) * kTowardsLight.x +
                                      (field.at(x, y + step) - field.at(x, y - step)) * kTowardsLight.y) *
                                     perStep;
                // The sides are shaded a little too, which makes a shape look round and not just embossed.
                const float lit = (facing - 0.2F) * rim * (0.4F + 0.6F * rim);
                layOver(colour, lit > 0 ? material.light : material.shade, unitRange(std::abs(lit) * 1.2F));
                const float streak = smoothStep(0.18F, 0.1F, std::abs(rim - 0.62F));
                layOver(colour, kWhite, gloss * streak * smoothStep(0.55F, 0.95F, facing));
            }
            layOver(line[x], colour, unitRange(0.5F - distance));
        }
    }
}

void Canvas::trim(const Shape& shape) {
    const Field field(toPixels(shape), 1, static_cast<float>(width_ + height_), width_, height_);
    for (int y = field.top; y < field.bottom; ++y) {
        for (int x = 0; x < width_; ++x) {
            const float distance = field.row(y)[x];
            if (distance > -0.5F) row(y)[x] = row(y)[x].faded(unitRange(0.5F - distance));
        }
    }
}

void Canvas::smear(float distance) {
    const int radius = static_cast<int>(distance * scale());
    std::vector<Color> column(static_cast<std::size_t>(height_));
    for (int x = 0; x < width_; ++x) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int alpha = 0;
        const auto count = [&](int y, int sign) {
            if (y < 0 || y >= height_) return;
            const Color pixel = column[static_cast<std::size_t>(y)];
            red += sign * pixel.r * pixel.a;
            green += sign * pixel.g * pixel.a;
            blue += sign * pixel.b * pixel.a;
            alpha += sign * pixel.a;
        };
        const auto mean = [](int sum, int weight) {
            return static_cast<std::uint8_t>(sum / std::max(weight, 1));
        };
        for (int y = 0; y < height_; ++y) column[static_cast<std::size_t>(y)] = row(y)[x];
        for (int y = -radius; y < height_; ++y) {
            count(y + radius, 1);
            count(y - radius - 1, -1);
            if (y < 0) continue;
            row(y)[x] = {mean(red, alpha), mean(green, alpha), mean(blue, alpha),
                         mean(alpha, 2 * radius + 1)};
        }
    }
}

}  // namespace arcade::art
