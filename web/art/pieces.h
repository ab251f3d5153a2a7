#pragma once

#include "web/art/canvas.h"
#include "web/art/machines.h"

// What is played with at a table. Unless one says otherwise, it paints within kSymbolSquare.
namespace arcade::art {

inline constexpr Rect kCardFace{0, 0, 72, 100};
inline constexpr Color kRedSuit = rgb(0xd81e43);

// From 0 to 6 pips.
void paintDie(Canvas& canvas, int pips, Color body, Color ink);
// From 0 to 3: spades, hearts, clubs, diamonds.
void paintSuit(Canvas& canvas, int suit);
// These two fill kCardFace.
void paintBlankCard(Canvas& canvas);
void paintCardBack(Canvas& canvas);
// Its face is left bare, round the point (50, 65).
void paintPadlock(Canvas& canvas, bool open);

// A table's sign, for the lobby.
void paintTableEmblem(Canvas& canvas, Style style);

}  // namespace arcade::art
