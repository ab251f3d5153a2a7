#pragma once

#include <cstdint>

namespace arcade {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    // The same colour with its opacity multiplied by `opacity`, which is from 0 to 1.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * opacity)};
    }
    constexpr bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

constexpr Color mix(Color from, Color to, float amount) {
    const auto channel = [amount](float start, float end) {
        return static_cast<std::uint8_t>(start + (end - start) * amount);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);

}  // namespace arcade
