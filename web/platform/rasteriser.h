#pragma once

#include <cstdint>

struct ImDrawData;

namespace arcade::platform {

// Red is the low byte, as in ImGui's colours.
struct Bitmap {
    std::uint32_t* pixels;
    int width;
    int height;
};

// Draws ImGui's triangles where there is no WebGL. SDL's software renderer can too, but it filters no
// textures and tests every pixel of a triangle's bounding box.
void rasterise(const ImDrawData& frame, Bitmap target);

}  // namespace arcade::platform
