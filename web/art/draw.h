#pragma once

#include <string_view>

#include "games/game.h"
#include "web/art/hands.h"
#include "web/art/machines.h"
#include "web/widgets/ui.h"

// The art, ready to be put on the screen.
namespace arcade::art {

// The game's theme, or its cabinet's usual one.
Style styleOf(const Game& game);

// `focus` is how far across it the action is, from 0 to 1.
void drawScene(Style style, Rect area, float radius = 20, float focus = 0.5F);
// Returns its screen.
Rect drawMonitor(Rect area);
// A card's title, on a ribbon in the style's colour.
void drawRibbon(Style style, Rect area, std::string_view title);

// Each of these fills a square. `symbol` is an index of the game's symbols; any other draws a question mark.
void drawSymbol(const Game& game, int symbol, Rect area, Side side = Side::Human);
void drawSpinningSymbol(const Game& game, int symbol, Rect area);
// Leaning towards its opponent.
void drawThrow(const Game& game, int symbol, Rect area, Side side);
void drawFist(Rect area, Side side);
void drawFace(Rect area, Side side);
void drawGlow(Rect area, Color colour);

// A push button, which rises under the pointer and sinks when pressed. Returns its face.
Rect drawKey(Rect area, Color colour, float radius, const ui::Interaction& state = {});

// One centred line with a dark outline, made smaller if it must be. It can be read on any scene.
void drawLettering(Rect area, std::string_view text, float size, Color colour);

// Coins or stars thrown up from a point. `time` runs from 0 to 1.
void drawCoinShower(Vec2 source, float reach, int count, float time);
void drawStarBurst(Vec2 source, float reach, float time);

inline constexpr Color kGoldInk = rgb(0xffd84d);
inline constexpr Color kCreamInk = rgb(0xfff6e0);
inline constexpr Color kRoseInk = rgb(0xffa3ae);
inline constexpr Color kLilacInk = rgb(0xcfc4f5);
inline constexpr Color kGoGreen = rgb(0x14a348);

}  // namespace arcade::art
