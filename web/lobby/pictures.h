#pragma once

#include "web/app/app.h"
#include "web/widgets/geometry.h"

namespace arcade::lobby {

// `lively` is from 0 to 1, and rises while the pointer or the focus is on the picture's card.
void drawGamePicture(const Game& game, Rect area, float lively);
// Fills a square.
void drawEmblem(LobbyEntry::Kind kind, Rect area);

}  // namespace arcade::lobby
