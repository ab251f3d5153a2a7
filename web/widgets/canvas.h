#pragma once

#include <cstdint>

#include "web/widgets/color.h"
#include "web/widgets/geometry.h"

struct ImDrawData;
struct ImDrawList;

// The painter's state, private to web/widgets. ImGui is given device pixels, so that edges are one pixel
// soft.
namespace arcade::paint {

struct Matrix {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    Vec2 apply(Vec2 p) const {
        return {xAxis.x * p.x + yAxis.x * p.y + origin.x, xAxis.y * p.x + yAxis.y * p.y + origin.y};
    }
    Matrix inverse() const;
    Rect bounds(Rect area) const;
    float scale() const;
    bool upright() const { return xAxis.y == 0 && yAxis.x == 0; }
};

struct Canvas {
    ImDrawList* list = nullptr;
    Matrix toDevice;
    Rect clip;  // in device pixels
    float opacity = 1;
};

const Canvas& canvas();
void beginCanvas(Vec2 deviceSize, float pixelRatio);
ImDrawData& finishCanvas();

// In CSS pixels from the corner of the page.
Rect toPage(Rect area);
Vec2 fromPage(Vec2 point);

// The colour as ImGui wants it, with the current opacity.
std::uint32_t packed(Color color);

// Paints over everything else, free of any clip or transform, until popped.
void pushOverlay();
void popOverlay();

}  // namespace arcade::paint
