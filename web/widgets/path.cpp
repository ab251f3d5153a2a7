#include "web/widgets/path.h"

#include <cmath>
#include <numbers>

namespace arcade {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;
// How far a flattened curve may stray. Art is drawn on small grids and then enlarged.
constexpr float kFlatness = 0.02F;

// `bend` is the length of the curve's second derivative.
int stepsFor(float bend) {
    return static_cast<int>(std::clamp(std::ceil(std::sqrt(bend / (8 * kFlatness))), 2.0F, 160.0F));
}

Vec2 turnedBy(Vec2 v, float angle) {
    return {v.x * std::cos(angle) - v.y * std::sin(angle), v.x * std::sin(angle) + v.y * std::cos(angle)};
}

class SvgPathReader {
public:
    SvgPathReader(std::string_view text, Path& path) : text_(text), path_(path) {}

    void read() {
        char command = 0;
        while (skipSeparators(), !text_.empty()) {
            const std::size_t before = text_.size();
            if (text_.front() >= 'A') command = take();
            relative_ = command >= 'a';
            draw(static_cast<char>(command & ~0x20));
            // Further pairs after a move are lines.
            if (command == 'M' || command == 'm') command--;
            if (text_.size() == before) return;
        }
    }

private:
    char take() {
        const char c = text_.front();
        text_.remove_prefix(1);
        return c;
    }
    bool accept(char c) { return text_.starts_with(c) && take() != 0; }
    bool atDigit() const { return !text_.empty() && text_.front() >= '0' && text_.front() <= '9'; }
    void skipSeparators() {
        while (!text_.empty() && (text_.front() <= ' ' || text_.front() == ',')) take();
    }

    float number() {
        skipSeparators();
        const float sign = accept('-') ? -1 : 1;
        float value = 0;
        while (atDigit()) value = value * 10 + static_cast<float>(take() - '0');
        if (accept('.')) {
            for (float place = 0.1F; atDigit(); place /= 10)
                value += place * static_cast<float>(take() - '0');
        }
        return sign * value;
    }
    bool flag() {
        skipSeparators();
        return !accept('0') && accept('1');
    }
    Vec2 pair() { return {number(), number()}; }
    Vec2 point() { return pair() + (relative_ ? pen_ : Vec2{}); }

    void draw(char command) {
        const Vec2 mirrored = pen_ + tangent_;
        tangent_ = {};
        switch (command) {
            case 'M': path_.moveTo(start_ = pen_ = point()); break;
            case 'L': path_.lineTo(pen_ = point()); break;
            case 'H': path_.lineTo(pen_ = {number() + (relative_ ? pen_.x : 0), pen_.y}); break;
            case 'V': path_.lineTo(pen_ = {pen_.x, number() + (relative_ ? pen_.y : 0)}); break;
            case 'C': cubic(point()); break;
            case 'S': cubic(mirrored); break;
            case 'Q': quadratic(point()); break;
            case 'A': ellipticalArc(); break;
            default: path_.close(); pen_ = start_;
        }
    }

    void cubic(Vec2 first) {
        const Vec2 second = point();
        path_.cubicTo(first, second, pen_ = point());
        tangent_ = pen_ - second;
    }

    void quadratic(Vec2 control) { path_.quadTo(control, pen_ = point()); }

    // Works in the space in which the ellipse is the unit circle.
    void ellipticalArc() {
        const Vec2 radii = pair();
        const float tilt = number() * kHalfTurn / 180;
        const bool large = flag();
        const bool clockwise = flag();
        const Vec2 end = point();
        const Vec2 chord = turnedBy((pen_ - end) * 0.5F, -tilt);
        if (radii.x > 0 && radii.y > 0 && end != pen_) {
            Vec2 half{chord.x / radii.x, chord.y / radii.y};
            const float length = std::hypot(half.x, half.y);
            const float growth = std::max(1.0F, length);
            half = half * (1 / growth);
            const float reach = std::sqrt(std::max(0.0F, growth * growth / (length * length) - 1));
            const Vec2 centre = Vec2{half.y, -half.x} * (large == clockwise ? -reach : reach);
            const float from = std::atan2(half.y - centre.y, half.x - centre.x);
            float sweep = std::atan2(-half.y - centre.y, -half.x - centre.x) - from;
            if (clockwise != (sweep > 0)) sweep += clockwise ? 2 * kHalfTurn : -2 * kHalfTurn;
            const int steps = stepsFor(std::max(radii.x, radii.y) * growth * sweep * sweep);
            for (int i = 1; i < steps; i++) {
                const Vec2 p = centre + turnedBy({1, 0}, from + sweep * static_cast<float>(i) /
                                                                    static_cast<float>(steps));
                path_.lineTo((pen_ + end) * 0.5F +
                             turnedBy(Vec2{p.x * radii.x, p.y * radii.y} * growth, tilt));
            }
        }
        path_.lineTo(pen_ = end);
    }

    std::string_view text_;
    Path& path_;
    Vec2 pen_;
    Vec2 start_;
    Vec2 tangent_;
    bool relative_ = false;
};

}  // namespace

Path::Path(std::string_view svg) {
    SvgPathReader(svg, *this).read();
}

Path& Path::moveTo(Vec2 point) {
    contours_.push_back({{point}});
    return *this;
}

Path& Path::lineTo(Vec2 point) {
    if (contours_.empty() || contours_.back().closed) return moveTo(point);
    std::vector<Vec2>& points = contours_.back().points;
    if (points.back() != point) points.push_back(point);
    return *this;
}

Path& Path::quadTo(Vec2 control, Vec2 end) {
    const Vec2 start = contours_.empty() ? control : contours_.back().points.back();
    return cubicTo(start + (control - start) * (2.0F / 3), end + (control - end) * (2.0F / 3), end);
}

Path& Path::cubicTo(Vec2 first, Vec2 second, Vec2 end) {
    const Vec2 start = contours_.empty() ? first : contours_.back().points.back();
    const Vec2 early = start - first * 2 + second;
    const Vec2 late = first - second * 2 + end;
    const int steps = stepsFor(6 * std::max(std::hypot(early.x, early.y), std::hypot(late.x, late.y)));
    for (int i = 1; i <= steps; i++) {
        const float t = static_cast<float>(i) / static_cast<float>(steps);
        const float u = 1 - t;
        lineTo(start * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) + end * (t * t * t));
    }
    return *this;
}

Path& Path::arc(Vec2 centre, float radius, float from, float to) {
    const int steps = stepsFor(std::fabs(radius) * (to - from) * (to - from));
    for (int i = 0; i <= steps; i++) {
        lineTo(centre +
               turnedBy({radius, 0}, from + (to - from) * static_cast<float>(i) / static_cast<float>(steps)));
    }
    return *this;
}

Path& Path::close() {
    if (contours_.empty()) return *this;
    Contour& contour = contours_.back();
    if (contour.points.size() > 1 && contour.points.back() == contour.points.front())
        contour.points.pop_back();
    contour.closed = true;
    return *this;
}

}  // namespace arcade
