#include "web/platform/rasteriser.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace arcade::platform {
namespace {

using Pixel = std::uint32_t;

// Mixes two channels at a time. `amount` is from 0 to 256.
Pixel mixPixels(Pixel from, Pixel to, Pixel amount) {
    constexpr Pixel kMask = 0x00ff00ff;
    const Pixel rest = 256 - amount;
    const Pixel even = (((from & kMask) * rest + (to & kMask) * amount + 0x00800080) >> 8) & kMask;
    const Pixel odd = (((from >> 8) & kMask) * rest + ((to >> 8) & kMask) * amount + 0x00800080) & ~kMask;
    return even | odd;
}

Pixel opacityOf(Pixel color) {
    return (color >> 24) + (color >> 31);
}

// The position is in 65,536ths of a texel.
Pixel sampleBilinear(const ImTextureData& texture, int u, int v) {
    const int x = std::clamp((u + 128) >> 8, 0, (texture.Width - 1) * 256);
    const int y = std::clamp((v + 128) >> 8, 0, (texture.Height - 1) * 256);
    const Pixel* top = reinterpret_cast<const Pixel*>(texture.Pixels) + (y >> 8) * texture.Width + (x >> 8);
    const auto across = [x](const Pixel* left) {
        return x & 255 ? mixPixels(left[0], left[1], x & 255) : left[0];
    };
    return y & 255 ? mixPixels(across(top), across(top + texture.Width), y & 255) : across(top);
}

Pixel modulate(Pixel first, Pixel second) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((((first >> shift) & 255) * (((second >> shift) & 255) + 1)) >> 8) << shift;
    }
    return result;
}

// A value that varies linearly over a triangle.
struct Plane {
    float atOrigin = 0;
    float perX = 0;
    float perY = 0;

    float at(float x, float y) const { return atOrigin + perX * x + perY * y; }
};

class Triangle {
public:
    Triangle(const ImDrawVert* a, const ImDrawVert* b, const ImDrawVert* c) {
        if (b->pos.y < a->pos.y) std::swap(a, b);
        if (c->pos.y < a->pos.y) std::swap(a, c);
        if (c->pos.y < b->pos.y) std::swap(b, c);
        top_ = a;
        middle_ = b;
        bottom_ = c;
        toMiddle_ = b->pos - a->pos;
        toBottom_ = c->pos - a->pos;
        area_ = toMiddle_.x * toBottom_.y - toBottom_.x * toMiddle_.y;
    }

    void draw(Bitmap target, ImVec4 clip, const ImTextureData& texture) {
        const int first = pixelFrom(std::max(top_->pos.y, clip.y));
        const int last = pixelFrom(std::min(bottom_->pos.y, clip.w));
        if (first >= last || !(std::fabs(area_) > 1e-6F)) return;
        prepare();
        for (int y = first; y < last; y++) {
            const float centre = static_cast<float>(y) + 0.5F;
            float left = edgeAt(top_->pos, bottom_->pos, centre);
            float right = centre < middle_->pos.y ? edgeAt(top_->pos, middle_->pos, centre)
                                                  : edgeAt(middle_->pos, bottom_->pos, centre);
            if (right < left) std::swap(left, right);
            const int from = pixelFrom(std::max(left, clip.x));
            const int count = pixelFrom(std::min(right, clip.z)) - from;
            if (count <= 0) continue;
            const ImVec2 start = ImVec2(static_cast<float>(from) + 0.5F, centre) - top_->pos;
            Pixel* row = target.pixels + y * target.width + from;
            if (textured_) {
                textureSpan(row, count, start, texture);
            } else {
                shadeSpan(row, count, start);
            }
        }
    }

private:
    // The first pixel whose centre is at or after the position, so that neighbouring triangles share none.
    static int pixelFrom(float position) {
        return static_cast<int>(std::ceil(std::clamp(position, 0.0F, 1e6F) - 0.5F));
    }

    static float edgeAt(ImVec2 from, ImVec2 to, float y) {
        return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    }

    Plane plane(float top, float middle, float bottom) const {
        return {top, ((middle - top) * toBottom_.y - (bottom - top) * toMiddle_.y) / area_,
                ((bottom - top) * toMiddle_.x - (middle - top) * toBottom_.x) / area_};
    }

    void prepare() {
        // Only glyphs and images are textured, and they have one colour. All else uses the atlas's white
        // pixel.
        textured_ = top_->uv != bottom_->uv || top_->uv != middle_->uv;
        flat_ = top_->col == middle_->col && top_->col == bottom_->col;
        if (textured_) {
            planes_[0] = plane(top_->uv.x, middle_->uv.x, bottom_->uv.x);
            planes_[1] = plane(top_->uv.y, middle_->uv.y, bottom_->uv.y);
        } else if (!flat_) {
            for (int i = 0; i < 4; i++) {
                const auto channel = [i](const ImDrawVert* v) {
                    return static_cast<float>((v->col >> (8 * i)) & 255);
                };
                planes_[i] = plane(channel(top_), channel(middle_), channel(bottom_));
            }
        }
    }

    Pixel colorAt(float x, float y) const {
        if (flat_) return top_->col;
        Pixel color = 0;
        for (int i = 0; i < 4; i++) {
            color |= static_cast<Pixel>(std::clamp(planes_[i].at(x, y) + 0.5F, 0.0F, 255.0F)) << (8 * i);
        }
        return color;
    }

    void shadeSpan(Pixel* row, int count, ImVec2 start) const {
        const Pixel first = colorAt(start.x, start.y);
        const Pixel last = count == 1 ? first : colorAt(start.x + static_cast<float>(count - 1), start.y);
        if (first != last) {
            const Pixel step = (256U << 16) / static_cast<Pixel>(count - 1);
            for (int x = 0; x < count; x++) {
                const Pixel color = mixPixels(first, last, (step * static_cast<Pixel>(x) + 0x8000) >> 16);
                row[x] = mixPixels(row[x], color, opacityOf(color));
            }
        } else if (const Pixel opacity = opacityOf(first); opacity == 256) {
            std::fill_n(row, count, first);
        } else if (opacity > 0) {
            for (int x = 0; x < count; x++) row[x] = mixPixels(row[x], first, opacity);
        }
    }

    void textureSpan(Pixel* row, int count, ImVec2 start, const ImTextureData& texture) const {
        const auto fixed = [](float texels) {
            return static_cast<int>(std::lround(std::clamp(texels, -8192.0F, 8192.0F) * 65536));
        };
        const auto width = static_cast<float>(texture.Width);
        const auto height = static_cast<float>(texture.Height);
        int u = fixed(planes_[0].at(start.x, start.y) * width - 0.5F);
        int v = fixed(planes_[1].at(start.x, start.y) * height - 0.5F);
        const int uStep = fixed(planes_[0].perX * width);
        const int vStep = fixed(planes_[1].perX * height);
        const Pixel tint = top_->col;
        for (int x = 0; x < count; x++, u += uStep, v += vStep) {
            const Pixel texel = sampleBilinear(texture, u, v);
            if (texel >> 24 == 0) continue;
            const Pixel color = tint == IM_COL32_WHITE ? texel : modulate(texel, tint);
            row[x] = color >> 24 == 255 ? color : mixPixels(row[x], color, opacityOf(color));
        }
    }

    const ImDrawVert* top_;
    const ImDrawVert* middle_;
    const ImDrawVert* bottom_;
    ImVec2 toMiddle_;
    ImVec2 toBottom_;
    float area_;
    bool textured_ = false;
    bool flat_ = false;
    std::array<Plane, 4> planes_;
};

// A texture is read where it lies, so there is nothing to upload.
void acknowledge(ImTextureData& texture) {
    if (texture.Status == ImTextureStatus_WantDestroy) {
        texture.SetTexID(ImTextureID_Invalid);
        texture.SetStatus(ImTextureStatus_Destroyed);
    } else if (texture.Status != ImTextureStatus_Destroyed) {
        texture.SetTexID(1);
        texture.SetStatus(ImTextureStatus_OK);
    }
}

}  // namespace

void rasterise(const ImDrawData& frame, Bitmap target) {
    for (const ImDrawList* list : frame.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4 clip(command.ClipRect.x, command.ClipRect.y,
                              std::min(command.ClipRect.z, static_cast<float>(target.width)),
                              std::min(command.ClipRect.w, static_cast<float>(target.height)));
            const ImDrawVert* vertices = list->VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* indices = list->IdxBuffer.Data + command.IdxOffset;
            for (unsigned i = 0; i < command.ElemCount; i += 3) {
                Triangle(vertices + indices[i], vertices + indices[i + 1], vertices + indices[i + 2])
                    .draw(target, clip, *command.TexRef._TexData);
            }
        }
    }
    for (ImTextureData* texture : *frame.Textures) acknowledge(*texture);
}

}  // namespace arcade::platform
