#pragma once

#include <cstdint>
#include <string_view>

#include "web/art/canvas.h"

namespace arcade::art {

// The player has a warm hand in a red cuff, and the computer a steel one.
enum class Side : std::uint8_t { Human, Computer };

bool isHand(std::string_view name);

// These paint within kSymbolSquare. A hand stands upright on its wrist.
void paintHand(Canvas& canvas, std::string_view name, Side side);
void paintFace(Canvas& canvas, Side side);

}  // namespace arcade::art
