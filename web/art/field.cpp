#include "web/art/field.h"

#include <cmath>

namespace arcade::art {
namespace {

int pixelWithin(float position, int low, int high) {
    return static_cast<int>(std::clamp(position, static_cast<float>(low), static_cast<float>(high)));
}

float joinDistances(float first, float second, const Shape::Part& part) {
    if (part.join == Shape::Join::Cut) return std::max(first, -second);
    if (part.join == Shape::Join::Keep) return std::max(first, second);
    const float overlap = part.blend - std::abs(first - second);
    return std::min(first, second) - (overlap > 0 ? overlap * overlap / (4 * part.blend) : 0);
}

}  // namespace

Field::Field(std::span<const Shape::Part> parts, float reach, float margin, int canvasWidth, int canvasHeight)
    : left(canvasWidth), top(canvasHeight) {
    float blend = 0;
    for (const Shape::Part& part : parts) {
        if (part.join != Shape::Join::Add) continue;
        blend = std::max(blend, part.blend);
        const float spread = part.grow + margin + 2;
        for (const Path::Contour& contour : part.contours) {
            for (const Vec2 point : contour.points) {
                left = std::min(left, pixelWithin(point.x - spread, 0, canvasWidth));
                top = std::min(top, pixelWithin(point.y - spread, 0, canvasHeight));
                right = std::max(right, pixelWithin(point.x + spread, 0, canvasWidth));
                bottom = std::max(bottom, pixelWithin(point.y + spread, 0, canvasHeight));
            }
        }
    }
    if (left >= right || top >= bottom) {
        bottom = top;
        return;
    }
    distances_ = measure(parts.front(), reach + 2 * blend);
    for (const Shape::Part& part : parts.subspan(1)) {
        const std::vector<float> other = measure(part, reach + 2 * blend);
        for (std::size_t i = 0; i < other.size(); ++i)
            distances_[i] = joinDistances(distances_[i], other[i], part);
    }
}

std::vector<float> Field::measure(const Shape::Part& part, float reach) const {
    const float limit = reach + std::abs(part.grow);
    std::vector<float> distances(static_cast<std::size_t>(offsetOf(bottom)), limit * limit);
    for (const Path::Contour& contour : part.contours) {
        const std::vector<Vec2>& points = contour.points;
        for (std::size_t i = contour.closed ? 0 : 1; i < points.size(); ++i) {
            approach(distances, points[(i + points.size() - 1) % points.size()], points[i], limit);
        }
    }
    for (float& distance : distances) distance = std::sqrt(distance);
    negateInside(distances, part);
    for (float& distance : distances) distance -= part.grow;
    return distances;
}

// Lowers the squared distance of each pixel within `reach` of one edge.
void Field::approach(std::vector<float>& squares, Vec2 from, Vec2 to, float reach) const {
    const Vec2 edge = to - from;
    const float perLength = 1 / std::max(edge.x * edge.x + edge.y * edge.y, 1e-6F);
    const int lastRow = pixelWithin(std::max(from.y, to.y) + reach + 1, top, bottom);
    for (int y = pixelWithin(std::min(from.y, to.y) - reach, top, bottom); y < lastRow; ++y) {
        const float dy = static_cast<float>(y) + 0.5F - from.y;
        // Only this stretch of the edge can be near the row, which keeps long diagonals cheap.
        const bool level = std::abs(edge.y) < 1;
        const float start = level ? 0 : edge.x * std::clamp((dy - reach) / edge.y, 0.0F, 1.0F);
        const float end = level ? edge.x : edge.x * std::clamp((dy + reach) / edge.y, 0.0F, 1.0F);
        const int lastColumn = pixelWithin(from.x + std::max(start, end) + reach + 1, left, right);
        float* line = squares.data() + offsetOf(y);
        for (int x = pixelWithin(from.x + std::min(start, end) - reach, left, right); x < lastColumn; ++x) {
            const float dx = static_cast<float>(x) + 0.5F - from.x;
            const float along = std::clamp((dx * edge.x + dy * edge.y) * perLength, 0.0F, 1.0F);
            const Vec2 gap{dx - edge.x * along, dy - edge.y * along};
            line[x - left] = std::min(line[x - left], gap.x * gap.x + gap.y * gap.y);
        }
    }
}

// By the even-odd rule, so a contour inside another is a hole.
void Field::negateInside(std::vector<float>& distances, const Shape::Part& part) const {
    std::vector<float> crossings;
    for (int y = top; y < bottom; ++y) {
        const float level = static_cast<float>(y) + 0.5F;
        crossings.clear();
        for (const Path::Contour& contour : part.contours) {
            if (!contour.closed || contour.points.empty()) continue;
            Vec2 from = contour.points.back();
            for (const Vec2 to : contour.points) {
                if ((from.y <= level) != (to.y <= level)) {
                    const float x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
                    crossings.insert(std::lower_bound(crossings.begin(), crossings.end(), x), x);
                }
                from = to;
            }
        }
        float* line = distances.data() + offsetOf(y);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const int end = pixelWithin(crossings[i + 1] + 0.5F, left, right);
            for (int x = pixelWithin(crossings[i] + 0.5F, left, right); x < end; ++x) line[x - left] *= -1;
        }
    }
}

}  // namespace arcade::art
