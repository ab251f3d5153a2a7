#pragma once

#include <span>

#include "web/widgets/color.h"
#include "web/widgets/geometry.h"

struct ImTextureData;

namespace arcade {

// Pixels with straight alpha, row by row. It survives a lost context, and may be destroyed in the frame that
// drew it.
class Image {
public:
    Image(int width, int height, std::span<const Color> pixels);
    ~Image();
    Image(const Image&) = delete;
    Image& operator=(const Image&) = delete;

    ImTextureData& texture() const { return *texture_; }

private:
    ImTextureData* texture_;
};

namespace paint {

// Quickest, and sharpest, when the image has one pixel for each device pixel and is not turned.
void image(const Image& image, Rect area);

}  // namespace paint
}  // namespace arcade
