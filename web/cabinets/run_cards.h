#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/play.h"
#include "odds/paytable.h"
#include "web/widgets/ui.h"

// The contents of the cards beside a cabinet.
namespace arcade::cabinets {

// The line that `reels` come under is lit. They may be empty.
void drawPayLines(Column& column, float height, const Game& game, const Paytable& paytable,
                  std::span<const int> reels);

void drawFirstPayLine(Rect area, const Game& game, const Paytable& paytable);

struct Tally {
    std::string label;
    std::string value;
};
void drawTallies(Column& column, std::span<const Tally> tallies);

// In the place of a history that is empty.
void drawNothingYet(Rect area, std::string_view promise);

// `rounds` are newest first, here and below.
void drawBalanceChart(Rect area, const Play& play, std::span<const Round* const> rounds);
// As many rows as fit in `height`.
void drawRounds(Column& column, float height, const Play& play, std::span<const Round* const> rounds);
// The same side by side, for a narrow screen.
void drawRoundStrip(Rect area, const Play& play, std::span<const Round* const> rounds);

}  // namespace arcade::cabinets
