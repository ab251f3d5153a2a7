#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "odds/odds.h"
#include "web/widgets/ui.h"

namespace arcade::odds_view {

// What the sections of the Odds view read, and the pieces that they are made of.
struct Page {
    Column& column;
    const Game& game;
    const Odds& odds;
    const Odds* before;  // Of the program before it was edited. Its first rounds are known.
    float progress;
    bool showTables;

    // A heading, with a badge that says whether the figures under it are exact.
    void section(std::string_view title, const Method* method) const;
    void subheading(std::string_view title) const;
    void note(std::string_view text) const;

    // The figures of the chart just painted: for screen readers, or for everyone if they are asked for.
    void figures(Rect chart, const ui::Table& table) const;
    // Stands in for what is still being worked out.
    void waiting(float height) const;

    struct Tile {
        std::string label;
        std::string value;
        Color color{};
        std::string before;  // May be empty.
    };
    void tiles(std::span<const Tile> tiles) const;

    // A row of radio buttons for numbers. True if `value` was changed.
    bool chooseNumber(std::string_view label, std::span<const int> numbers, int& value) const;
};

// For an outcome that is good, neither or bad for the player.
Color colorOfChange(double change);

// The chances of each amount, as a histogram.
void drawSpread(const Page& page, const Outlook& outlook, const Outlook* before, std::string_view title);

// These give true if the student changed the question.
bool drawCreditOdds(const Page& page, OddsQuestion& question);
bool drawHandOdds(const Page& page, OddsQuestion& question, int& strategy);

// The headline, and what an edit has changed.
void drawSummary(const Page& page);

}  // namespace arcade::odds_view
