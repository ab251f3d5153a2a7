#pragma once

#include <algorithm>

namespace arcade {

// Every length in web/ is in CSS pixels.
struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Vec2&) const = default;
};

// A layout is made by cutting strips from a rectangle.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec2 topLeft() const { return {x, y}; }
    constexpr Vec2 centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool overlaps(Rect r) const {
        return r.x < right() && x < r.right() && r.y < bottom() && y < r.bottom();
    }
    constexpr bool operator==(const Rect&) const = default;

    // A negative amount grows the rectangle.
    constexpr Rect inset(float dx, float dy) const {
        return around(centre(), std::max(0.0F, w - 2 * dx), std::max(0.0F, h - 2 * dy));
    }
    constexpr Rect inset(float amount) const { return inset(amount, amount); }
    constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    constexpr Rect centred(float width, float height) const { return around(centre(), width, height); }

    // One of `count` equal parts.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float step = (w + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, step - gap, h};
    }
    constexpr Rect row(int index, int count, float gap = 0) const {
        const float step = (h + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), w, step - gap};
    }

    // Each returns a strip, and takes it and the gap off this rectangle.
    constexpr Rect cutTop(float size, float gap = 0) {
        const Rect strip{x, y, w, std::min(size, h)};
        const float taken = std::min(size + gap, h);
        y += taken;
        h -= taken;
        return strip;
    }
    constexpr Rect cutLeft(float size, float gap = 0) {
        const Rect strip{x, y, std::min(size, w), h};
        const float taken = std::min(size + gap, w);
        x += taken;
        w -= taken;
        return strip;
    }
    constexpr Rect cutBottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - std::min(size, h), w, std::min(size, h)};
        h -= std::min(size + gap, h);
        return strip;
    }
    constexpr Rect cutRight(float size, float gap = 0) {
        const Rect strip{right() - std::min(size, w), y, std::min(size, w), h};
        w -= std::min(size + gap, w);
        return strip;
    }
};

// Hands out rows from the top down, for content whose height is not known beforehand.
struct Column {
    float x = 0;
    float y = 0;
    float w = 0;
    float gap = 8;

    constexpr Rect next(float height) {
        const Rect row{x, y, w, height};
        y += height + gap;
        return row;
    }
    constexpr void skip(float height) { y += height; }
};

}  // namespace arcade
