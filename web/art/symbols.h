#pragma once

#include <string_view>

#include "web/art/canvas.h"

// Each of these paints within kSymbolSquare.
namespace arcade::art {

// Whether `name` is a reel symbol or a hand that has a drawing of its own.
bool hasDrawing(std::string_view name);

// A name with no drawing gets a blank badge, for the caller to write on. `index` chooses its colour and
// shape.
void paintSymbol(Canvas& canvas, std::string_view name, int index = 0);

void paintCoin(Canvas& canvas);
void paintSparkle(Canvas& canvas, Vec2 centre, float radius, Color colour = kWhite);

}  // namespace arcade::art
