#include "web/widgets/image.h"

#include <imgui.h>

#include <cmath>
#include <cstring>

#include "web/platform/display.h"
#include "web/widgets/canvas.h"
#include "web/widgets/paint.h"

namespace arcade {

Image::Image(int width, int height, std::span<const Color> pixels)
    : texture_(platform::createTexture(std::max(1, width), std::max(1, height))) {
    std::memcpy(texture_->Pixels, pixels.data(),
                std::min<std::size_t>(pixels.size_bytes(), texture_->GetSizeInBytes()));
}

Image::~Image() {
    platform::releaseTexture(texture_);
}

void paint::image(const Image& image, Rect area) {
    if (!visible(area)) return;
    ImTextureData& texture = image.texture();
    if (texture.Status == ImTextureStatus_Destroyed) texture.SetStatus(ImTextureStatus_WantCreate);
    const Matrix& matrix = canvas().toDevice;
    const Vec2 first = matrix.apply(area.topLeft());
    const Vec2 snap = matrix.upright() ? Vec2{std::round(first.x), std::round(first.y)} - first : Vec2{};
    const auto corner = [&](float x, float y) {
        const Vec2 point = matrix.apply({x, y}) + snap;
        return ImVec2(point.x, point.y);
    };
    canvas().list->AddImageQuad(texture.GetTexRef(), corner(area.x, area.y), corner(area.right(), area.y),
                                corner(area.right(), area.bottom()), corner(area.x, area.bottom()), {0, 0},
                                {1, 0}, {1, 1}, {0, 1}, packed(kWhite));
}

}  // namespace arcade
