#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/play.h"
#include "odds/paytable.h"
#include "web/widgets/ui.h"

// The contents of the cards beside a cabinet.
namespace arcade::cabinets {

inline constexpr float kRoundRowHeight = 34;

// `lit` is the line that has just paid, or -1.
void drawPayLines(Column& column, float height, const Game& game, const Paytable& paytable, int lit);
void drawPattern(Rect area, const Game& game, std::span<const int> pattern);

struct Figure {
    std::string label;
    std::string value;
};
void drawFigures(Column& column, std::span<const Figure> figures);

// `rounds` are newest first, here and below.
void drawBalanceChart(Rect area, const Play& play, std::span<const Round* const> rounds);
// One row for each, as many as fit in `height`.
void drawRounds(Column& column, float height, const Play& play, std::span<const Round* const> rounds);
// The same side by side, for a narrow screen.
void drawRoundStrip(Rect area, const Play& play, std::span<const Round* const> rounds);

}  // namespace arcade::cabinets
