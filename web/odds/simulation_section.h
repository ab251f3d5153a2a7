#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "odds/simulation.h"
#include "web/odds/charts.h"
#include "web/odds/page.h"
#include "web/odds/program_odds.h"

namespace arcade::odds_view {

// Plays real rounds, and charts their running average as it closes in on the exact one.
class SimulationSection {
public:
    // `strategy` indexes Odds::strategies.
    void draw(const Page& page, const ProgramOdds& program, int strategy);
    void clear();

private:
    void start(const Page& page, const ProgramOdds& program, int move);
    void advance(const Game& game);
    void drawControls(const Page& page, const ProgramOdds& program, int move);
    void drawChart(const Page& page, const Outlook& first, const Outlook& later) const;
    double measured(const Game& game) const;

    int rounds_ = 1'000'000;
    std::optional<Simulation> simulation_;
    bool running_ = false;
    double startedAt_ = 0;
    std::int64_t nextSample_ = 0;
    std::vector<charts::Point> samples_;  // Rounds played, and the average so far.
};

}  // namespace arcade::odds_view
