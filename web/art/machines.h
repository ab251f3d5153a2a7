#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "web/art/canvas.h"

namespace arcade::art {

// The look of a cabinet and of the scene behind it.
enum class Style : std::uint8_t { Fruit, Vegas, Classic, Space, Mind, Console, Range, Cards, Dice };

// The plan of a reel machine, in the units that it is drawn in.
namespace plan {
inline constexpr Rect kWhole{0, 0, 460, 550};
inline constexpr float kMiddle = 210;
inline constexpr Rect kTitle{88, 50, 244, 50};
inline constexpr Rect kWindow{46, 166, 328, 176};
inline constexpr Rect kCredit{38, 366, 128, 70};
inline constexpr Rect kMessage{180, 366, 202, 70};
inline constexpr Rect kDeck{34, 460, 352, 62};
inline constexpr Vec2 kLeverPivot{432, 300};
inline constexpr float kLeverLength = 130;

Rect reel(int index, int count);
std::vector<Vec2> bulbs(Style style);
}  // namespace plan

// All of the machine that never moves.
void paintMachine(Canvas& canvas, Style style, int reelCount);
// The shadows and reflections that lie over the reels, within plan::kWindow.
void paintGlass(Canvas& canvas);

// These two paint within kSymbolSquare.
void paintKnob(Canvas& canvas, Color colour);
void paintGlow(Canvas& canvas, Color colour);

// A push button's cap. It needs a margin of 3 units.
void paintKey(Canvas& canvas, Rect area, Color colour, float radius);

}  // namespace arcade::art
