#pragma once

#include "web/art/canvas.h"

namespace arcade::art {

// The square that a symbol or a hand is drawn in.
inline constexpr Rect kSymbolSquare{0, 0, 100, 100};

// Everything is outlined in one dark plum, which holds the art together.
inline constexpr Color kInk = rgb(0x2a1230);

// A colour that deepens from the top of `area` to the bottom.
constexpr Material paintwork(Rect area, Color top, Color bottom, float inkWidth = 2.2F) {
    return {Brush::vertical(area, top, bottom), mix(top, kWhite, 0.6F), mix(bottom, kInk, 0.5F), kInk,
            inkWidth};
}

constexpr Material gold(Rect area, float inkWidth = 2.2F) {
    return {Brush::vertical(area, rgb(0xffdf4d), rgb(0xffa914)), rgb(0xfffbd0), rgb(0xc25e08), kInk,
            inkWidth};
}

constexpr Material chrome(Rect area, float inkWidth = 2.2F) {
    return {Brush::vertical(area, rgb(0xeef2fb), rgb(0xb2bbd6)), kWhite, rgb(0x59628a), kInk, inkWidth};
}

// For a hollow, such as a screen.
constexpr Material recess(Rect area, Color top, Color bottom) {
    return {Brush::vertical(area, top, bottom), kWhite.faded(0.14F), kBlack.faded(0.8F), kInk, 2};
}

}  // namespace arcade::art
