#include "web/platform/rasteriser.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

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

// Most images and glyphs are drawn at their own size. Null unless sampling would give these texels unmixed.
const Pixel* texelsOneToOne(const ImTextureData& texture, int u, int v, int uStep, int vStep, int count) {
    const auto rounded = [](int start, int step, int steps) {
        return (start + std::int64_t{step} * steps + 128) >> 8;
    };
    const std::int64_t x = rounded(u, 0, 0);
    const std::int64_t y = rounded(v, 0, 0);
    const int last = count - 1;
    if (x % 256 != 0 || y % 256 != 0 || rounded(u, uStep, last) != x + last * 256 ||
        rounded(v, vStep, last) != y)
        return nullptr;
    if (x < 0 || x / 256 + count > texture.Width || y < 0 || y / 256 >= texture.Height) return nullptr;
    return reinterpret_cast<const Pixel*>(texture.Pixels) + y / 256 * texture.Width + x / 256;
}

Pixel modulate(Pixel first, Pixel second) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((((first >> shift) & 255) * (((second >> shift) & 255) + 1)) >> 8) << shift;
    }
    return result;
}

// Copying is one instruction in WebAssembly, and so is fast even before the browser has optimised anything.
void fillPixels(Pixel* row, int count, Pixel color) {
    int filled = std::min(count, 16);
    std::fill_n(row, filled, color);
    for (; filled < count; filled *= 2)
        std::memcpy(row + filled, row, std::min(filled, count - filled) * sizeof(Pixel));
}

// What lies under a shadow is mostly one colour, which need be mixed only once.
void veilPixels(Pixel* row, int count, Pixel color, Pixel opacity) {
    for (Pixel* const end = row + count; row != end;) {
        const Pixel under = *row;
        const Pixel mixed = mixPixels(under, color, opacity);
        while (row != end && *row == under) *row++ = mixed;
    }
}

void paintTexel(Pixel& pixel, Pixel texel, Pixel tint) {
    if (texel >> 24 == 0) return;
    const Pixel color = tint == IM_COL32_WHITE ? texel : modulate(texel, tint);
    pixel = color >> 24 == 255 ? color : mixPixels(pixel, color, opacityOf(color));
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
            (this->*span_)(row, count, start, texture);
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
        const bool textured = top_->uv != bottom_->uv || top_->uv != middle_->uv;
        span_ = textured ? &Triangle::textureSpan : &Triangle::shadeSpan;
        flat_ = top_->col == middle_->col && top_->col == bottom_->col;
        if (textured) {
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

    void shadeSpan(Pixel* row, int count, ImVec2 start, const ImTextureData&) const {
        const Pixel first = colorAt(start.x, start.y);
        const Pixel last = count == 1 ? first : colorAt(start.x + static_cast<float>(count - 1), start.y);
        if (first != last) {
            const Pixel step = (256U << 16) / static_cast<Pixel>(count - 1);
            for (int x = 0; x < count; x++) {
                const Pixel color = mixPixels(first, last, (step * static_cast<Pixel>(x) + 0x8000) >> 16);
                row[x] = mixPixels(row[x], color, opacityOf(color));
            }
        } else if (const Pixel opacity = opacityOf(first); opacity == 256) {
            fillPixels(row, count, first);
        } else if (opacity > 0) {
            veilPixels(row, count, first, opacity);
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
        if (const Pixel* texels = texelsOneToOne(texture, u, v, uStep, vStep, count)) {
            for (int x = 0; x < count; x++) paintTexel(row[x], texels[x], tint);
            return;
        }
        for (int x = 0; x < count; x++, u += uStep, v += vStep)
            paintTexel(row[x], sampleBilinear(texture, u, v), tint);
    }

    const ImDrawVert* top_;
    const ImDrawVert* middle_;
    const ImDrawVert* bottom_;
    ImVec2 toMiddle_;
    ImVec2 toBottom_;
    float area_;
    // Not inlined, since a browser optimises a function only between calls, and a small one sooner.
    void (Triangle::*span_)(Pixel*, int, ImVec2, const ImTextureData&) const = nullptr;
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
