#include "web/widgets/paint.h"

#include <imgui.h>

#include <cmath>
#include <numbers>

#include "web/widgets/canvas.h"
#include "web/widgets/imgui_insides.h"

namespace arcade::paint {
namespace {

constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;

// The shape being drawn, in device pixels. Kept between calls to save allocations.
ImVector<ImVec2> shape;

float lengthOf(ImVec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

float crossOf(ImVec2 a, ImVec2 b) {
    return a.x * b.y - a.y * b.x;
}

ImVec2 devicePoint(Vec2 point) {
    const Vec2 device = canvas().toDevice.apply(point);
    return {device.x, device.y};
}

// ImGui cannot find the direction of an edge that has no length.
void addPoint(Vec2 point) {
    const ImVec2 device = devicePoint(point);
    if (shape.empty() || lengthOf(device - shape.back()) > 0.05F) shape.push_back(device);
}

void closeShape() {
    if (shape.size() > 1 && lengthOf(shape.front() - shape.back()) <= 0.05F) shape.pop_back();
}

void setShape(std::span<const Vec2> points) {
    shape.resize(0);
    for (const Vec2 point : points) addPoint(point);
}

// Enough to keep within a fifth of a pixel of the curve.
int stepsPerQuarter(float radius) {
    return std::clamp(
        static_cast<int>(std::ceil(1.25F * std::sqrt(std::max(0.0F, radius) * canvas().toDevice.scale()))), 1,
        32);
}

// Calls `visit` with each point of a rounded box, clockwise.
template <typename Visit>
void traceBox(Rect area, Vec2 radius, int steps, Visit visit) {
    const Vec2 centres[] = {{area.right() - radius.x, area.bottom() - radius.y},
                            {area.x + radius.x, area.bottom() - radius.y},
                            {area.x + radius.x, area.y + radius.y},
                            {area.right() - radius.x, area.y + radius.y}};
    const float angle = kQuarterTurn / static_cast<float>(steps);
    const Vec2 turn{std::cos(angle), std::sin(angle)};
    Vec2 way{1, 0};
    for (const Vec2 centre : centres) {
        for (int step = 0; step <= steps; step++) {
            visit(Vec2{centre.x + way.x * radius.x, centre.y + way.y * radius.y});
            if (step < steps) way = {way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
        }
    }
}

void setBoxShape(Rect area, Vec2 radius) {
    shape.resize(0);
    traceBox(area, radius, stepsPerQuarter(std::max(radius.x, radius.y)), addPoint);
}

Vec2 cornerRadius(Rect area, float radius) {
    const float limited = std::max(0.0F, std::min({radius, area.w / 2, area.h / 2}));
    return {limited, limited};
}

// Puts straight edges on whole pixels.
Rect snapped(Rect area) {
    const Matrix& matrix = canvas().toDevice;
    const Rect device = matrix.bounds(area);
    if (!matrix.upright() || device.w < 1 || device.h < 1) return area;
    const Vec2 corner{std::round(device.x), std::round(device.y)};
    return matrix.inverse().bounds(
        {corner.x, corner.y, std::round(device.right()) - corner.x, std::round(device.bottom()) - corner.y});
}

// Colours the vertices added since `first`, which were drawn in white.
void shade(int first, const Brush& brush) {
    const Matrix toLocal = canvas().toDevice.inverse();
    const Vec2 axis = brush.end - brush.start;
    const float squared = std::max(1e-6F, axis.x * axis.x + axis.y * axis.y);
    ImVector<ImDrawVert>& vertices = canvas().list->VtxBuffer;
    for (int i = first; i < vertices.Size; i++) {
        ImDrawVert& vertex = vertices.Data[i];
        const Vec2 p = toLocal.apply({vertex.pos.x, vertex.pos.y}) - brush.start;
        const float along = (p.x * axis.x + p.y * axis.y) / squared;
        const float coverage = static_cast<float>(vertex.col >> IM_COL32_A_SHIFT) / 255;
        vertex.col = packed(mix(brush.from, brush.to, std::clamp(along, 0.0F, 1.0F)).faded(coverage));
    }
}

// Calls `draw` with the colour to give ImGui.
template <typename Draw>
void drawWith(const Brush& brush, float coverage, Draw draw) {
    if (brush.kind == Brush::Kind::Solid) {
        draw(packed(brush.from.faded(coverage)));
        return;
    }
    const int first = canvas().list->VtxBuffer.Size;
    draw(IM_COL32(255, 255, 255, static_cast<int>(255 * coverage)));
    shade(first, brush);
}

// Joins `rings` closed loops of `count` vertices each, which the caller writes next, one loop after another.
// The first is filled.
void reserveRings(int rings, int count) {
    ImDrawList& list = *canvas().list;
    list.PrimReserve((rings - 1) * count * 6 + (count - 2) * 3, rings * count);
    const auto triangle = [&list, base = static_cast<int>(list._VtxCurrentIdx)](int a, int b, int c) {
        for (const int index : {a, b, c}) list.PrimWriteIdx(static_cast<ImDrawIdx>(base + index));
    };
    for (int i = 2; i < count; i++) triangle(0, i - 1, i);
    for (int i = 0; i < (rings - 1) * count; i++) {
        const int next = (i + 1) % count == 0 ? i + 1 - count : i + 1;
        triangle(i, next, next + count);
        triangle(i, next + count, i + count);
    }
}

void fillShape(const Brush& brush) {
    closeShape();
    if (shape.Size < 3) return;
    float area = 0;
    bool turnsLeft = false;
    bool turnsRight = false;
    for (int i = 0; i < shape.Size; i++) {
        const ImVec2 a = shape[i];
        const ImVec2 b = shape[(i + 1) % shape.Size];
        const float turn = crossOf(b - a, shape[(i + 2) % shape.Size] - b);
        turnsLeft |= turn < -0.01F;
        turnsRight |= turn > 0.01F;
        area += crossOf(a - shape[0], b - shape[0]);
    }
    // ImGui smooths the edges of clockwise shapes only.
    if (area < 0) std::reverse(shape.begin(), shape.end());
    const bool concave = turnsLeft && turnsRight;
    drawWith(brush, 1, [concave](ImU32 color) {
        if (concave) {
            canvas().list->AddConcavePolyFilled(shape.Data, shape.Size, color);
        } else {
            canvas().list->AddConvexPolyFilled(shape.Data, shape.Size, color);
        }
    });
}

void strokeShape(const Brush& brush, float width, bool closed) {
    if (closed) closeShape();
    const float thickness = width * canvas().toDevice.scale();
    drawWith(brush, std::clamp(thickness, 0.0F, 1.0F), [=](ImU32 color) {
        canvas().list->AddPolyline(shape.Data, shape.Size, color, closed ? ImDrawFlags_Closed : 0, thickness);
    });
}

bool isCorner(Vec2 before, Vec2 at, Vec2 after) {
    const ImVec2 in(at.x - before.x, at.y - before.y);
    const ImVec2 out(after.x - at.x, after.y - at.y);
    return in.x * out.x + in.y * out.y < 0.75F * lengthOf(in) * lengthOf(out);
}

// ImGui thins a line at a sharp corner, so the line is broken there and the gap filled with a dot.
void strokeContour(const Path::Contour& contour, const Brush& brush, float width) {
    std::vector<Vec2> points = contour.points;
    if (contour.closed) points.push_back(points.front());
    std::size_t start = 0;
    for (std::size_t i = 1; i < points.size(); i++) {
        if (i + 1 < points.size() && !isCorner(points[i - 1], points[i], points[i + 1])) continue;
        if (start == 0 && i + 1 == points.size() && contour.closed) {
            polyline(points, brush, width, true);
            return;
        }
        polyline(std::span(points).subspan(start, i + 1 - start), brush, width);
        circle(points[i], width / 2, brush);
        start = i;
    }
    if (!contour.closed) circle(points.front(), width / 2, brush);
}

}  // namespace

void box(Rect area, const Brush& brush, float radius) {
    if (area.w <= 0 || area.h <= 0 || !visible(area)) return;
    area = snapped(area);
    setBoxShape(area, cornerRadius(area, radius));
    fillShape(brush);
}

void outline(Rect area, const Brush& brush, float radius, float width) {
    if (area.w <= 0 || area.h <= 0 || !visible(area)) return;
    area = snapped(area).inset(width / 2);
    setBoxShape(area, cornerRadius(area, radius - width / 2));
    strokeShape(brush, width, true);
}

void shadow(Rect area, Color color, float radius, float blur) {
    if (!visible(area.inset(-blur))) return;
    // The opacity at even steps across the blurred edge.
    constexpr float kFalloff[] = {1, 0.72F, 0.36F, 0.11F, 0};
    const float inward = std::min({blur / 2, area.w / 2, area.h / 2});
    const int steps = std::min(8, stepsPerQuarter(radius + blur));
    const ImVec2 white = fontAtlas().TexUvWhitePixel;
    reserveRings(std::size(kFalloff), 4 * (steps + 1));
    float growth = -inward;
    for (const float opacity : kFalloff) {
        const Rect ring = area.inset(-growth);
        const ImU32 ringColor = packed(color.faded(opacity));
        traceBox(ring, cornerRadius(ring, std::max(radius, inward) + growth), steps,
                 [&](Vec2 point) { canvas().list->PrimWriteVtx(devicePoint(point), white, ringColor); });
        growth += (blur + inward) / (std::size(kFalloff) - 1);
    }
}

void circle(Vec2 centre, float radius, const Brush& brush) {
    ellipse(Rect::around(centre, 2 * radius, 2 * radius), brush);
}

void ellipse(Rect area, const Brush& brush) {
    if (area.w <= 0 || area.h <= 0 || !visible(area)) return;
    setBoxShape(area, {area.w / 2, area.h / 2});
    fillShape(brush);
}

void ring(Vec2 centre, float radius, const Brush& brush, float width) {
    setBoxShape(Rect::around(centre, 2 * radius, 2 * radius), {radius, radius});
    strokeShape(brush, width, true);
}

void line(Vec2 from, Vec2 to, const Brush& brush, float width) {
    const Vec2 points[] = {from, to};
    polyline(points, brush, width);
}

void polyline(std::span<const Vec2> points, const Brush& brush, float width, bool closed) {
    // One call must stay within ImGui's 16-bit indices.
    constexpr std::size_t kMostPoints = 8000;
    for (; points.size() > kMostPoints; points = points.subspan(kMostPoints - 1)) {
        polyline(points.first(kMostPoints), brush, width);
    }
    setShape(points);
    strokeShape(brush, width, closed);
}

void polygon(std::span<const Vec2> points, const Brush& brush) {
    setShape(points);
    fillShape(brush);
}

void fill(const Path& path, const Brush& brush) {
    for (const Path::Contour& contour : path.contours()) polygon(contour.points, brush);
}

void stroke(const Path& path, const Brush& brush, float width) {
    for (const Path::Contour& contour : path.contours()) strokeContour(contour, brush, width);
}

}  // namespace arcade::paint
