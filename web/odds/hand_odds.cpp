// The sections for a game of hands.

#include <algorithm>

#include "odds/wording.h"
#include "web/odds/charts.h"
#include "web/odds/page.h"

namespace arcade::odds_view {
namespace {

constexpr int kRoundChoices[] = {3, 5, 10, 20, 50};

using Horizon = std::optional<Outlook> Odds::Strategy::*;

// The least exact of the strategies' methods, or null until all are known.
const Method* methodOfAll(const Odds& odds, Horizon horizon) {
    const Method* worst = nullptr;
    for (const Odds::Strategy& strategy : odds.strategies) {
        if (!(strategy.*horizon)) return nullptr;
        if (!worst || (strategy.*horizon)->method.kind > worst->kind) worst = &(strategy.*horizon)->method;
    }
    return worst;
}

void drawVerdicts(const Page& page, Horizon horizon, const std::string& title) {
    const bool narrow = page.column.w < 480;
    const float rowHeight = narrow ? 56 : 40;
    const float height = rowHeight * static_cast<float>(page.odds.strategies.size()) + 20;
    if (!methodOfAll(page.odds, horizon)) {
        page.waiting(height + 26);
        return;
    }
    const Rect area = page.column.next(height);
    paint::box(area, theme().sunken, 12);
    Rect rest = area.inset(14, 10);
    ui::Table table{
        title,
        {{"You play", 1.2F}, {"Win", 1, Align::Right}, {"Tie", 1, Align::Right}, {"Lose", 1, Align::Right}}};
    for (const Odds::Strategy& strategy : page.odds.strategies) {
        const Outlook& outlook = *(strategy.*horizon);
        const std::string name =
            strategyName(page.game, strategy.move) + (outlook.method.games > 0 ? " (simulated)" : "");
        Rect row = rest.cutTop(rowHeight).inset(0, 4);
        const Rect label = narrow ? row.cutTop(20, 2) : row.cutLeft(160, 10);
        paint::text(label, name, paint::shrunkToFit(name, label.w, {15, Typeface::Bold}, 12));

        std::vector<charts::Slice> slices;
        table.rows.push_back({name});
        int side = 1;
        for (const Figure* share : {&outlook.wins, &outlook.ties, &outlook.losses}) {
            slices.push_back(
                {share->value, colorOfChange(side--), chanceText(*share), percent(share->value)});
            table.rows.back().push_back(slices.back().text);
        }
        charts::splitBar(row, slices);
    }
    const charts::Key keys[] = {
        {"Win", colorOfChange(1)}, {"Tie", colorOfChange(0)}, {"Lose", colorOfChange(-1)}};
    charts::legend(page.column, keys);
    page.figures(area, table);
}

}  // namespace

bool drawHandOdds(const Page& page, OddsQuestion& question, int& strategy) {
    page.section("The first round", methodOfAll(page.odds, &Odds::Strategy::first));
    drawVerdicts(page, &Odds::Strategy::first, "The first round");

    const std::string rounds = countOfRounds(page.game, page.odds.rounds);
    page.section("Over " + rounds, methodOfAll(page.odds, &Odds::Strategy::later));
    page.note("The share of rounds that you can expect to win. It changes if the computer learns from you.");
    const bool changed = page.chooseNumber("Number of rounds", kRoundChoices, question.rounds);
    drawVerdicts(page, &Odds::Strategy::later, "Over " + rounds);

    const std::optional<Outlook>& later = page.odds.strategies[strategy].later;
    page.section("Who wins the match?", later ? &later->method : nullptr);
    std::vector<std::string> names;
    for (const Odds::Strategy& one : page.odds.strategies) names.push_back(strategyName(page.game, one.move));
    const int shown = strategy;
    ui::dropdown(page.column.next(ui::kControlHeight).cutLeft(260), "How you play", names, strategy);
    if (!later) {
        page.waiting(366);
        return changed;
    }
    const Outlook* before = page.before && page.before->strategies[shown].later
                                ? &*page.before->strategies[shown].later
                                : nullptr;
    const Page::Tile tiles[] = {
        {"You win", percent(later->ahead.value), theme().good, before ? percent(before->ahead.value) : ""},
        {"A draw", percent(later->level.value), theme().info, before ? percent(before->level.value) : ""},
        {"You lose", percent(later->behind.value), theme().bad, before ? percent(before->behind.value) : ""},
    };
    page.tiles(tiles);
    drawSpread(page, *later, before, "Your lead after " + rounds);
    return changed;
}

}  // namespace arcade::odds_view
