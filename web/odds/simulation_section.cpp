#include "web/odds/simulation_section.h"

#include <algorithm>
#include <cmath>

#include "odds/wording.h"
#include "text/numbers.h"

namespace arcade::odds_view {
namespace {

constexpr int kSimulationSizes[] = {1'000, 10'000, 100'000, 1'000'000};
constexpr int kFirstSample = 10;
// Left alone it would be over before the eye could follow, so each tenfold takes at least this long.
constexpr double kSecondsPerTenfold = 0.6;

bool isHandGame(const Game& game) {
    return game.cabinet == Cabinet::Hands;
}

double expected(const Game& game, const Outlook& later) {
    return isHandGame(game) ? later.wins.value : later.changePerRound.value;
}

std::string averageText(const Game& game, double average) {
    return isHandGame(game) ? formatFixed(100 * average, 2) + "%" : meanMoney(average, game.currency);
}

// The standard deviation of one round.
double scatterOf(const Game& game, const Outlook& first) {
    return isHandGame(game) ? 0.4 : std::max(std::sqrt(first.variance()), 1.0);
}

std::string shortCount(std::int64_t count) {
    return count == 1'000'000 ? "1 million" : grouped(count);
}

}  // namespace

void SimulationSection::clear() {
    simulation_.reset();
    samples_.clear();
    running_ = false;
}

double SimulationSection::measured(const Game& game) const {
    return isHandGame(game) ? simulation_->shareWon() : simulation_->changePerRound();
}

void SimulationSection::start(const Page& page, const ProgramOdds& program, int move) {
    clear();
    startedAt_ = ui::now();
    const SimulationPlan plan{.rounds = rounds_,
                              .roundsPerGame = page.odds.rounds,
                              .move = move,
                              .seed = static_cast<std::uint64_t>(startedAt_ * 1e6)};
    simulation_.emplace(page.game, program.binding, program.tree, plan);
    nextSample_ = kFirstSample;
    running_ = true;
}

void SimulationSection::advance(const Game& game) {
    const double allowed = kFirstSample * std::pow(10, (ui::now() - startedAt_) / kSecondsPerTenfold);
    const bool resting = ui::work([&] {
        std::int64_t budget = 100'000;
        while (running_ && budget > 0) {
            if (!ui::reducedMotion() && static_cast<double>(nextSample_) > allowed) return true;
            running_ = !simulation_->advance(budget, nextSample_);
            const std::int64_t played = simulation_->roundsPlayed();
            if (played < nextSample_ && running_) continue;
            samples_.push_back({static_cast<double>(played), measured(game)});
            // Evenly along a logarithmic axis, and at each power of ten for the table.
            const auto tenfold =
                std::llround(std::pow(10, std::floor(std::log10(static_cast<double>(played) + 0.5)) + 1));
            nextSample_ = std::min<std::int64_t>(played + 1 + played / 30, tenfold);
        }
        return !running_;
    });
    if (resting) ui::requestFrame();
    if (running_) return;
    ui::announce("Finished " + countOfRounds(game, simulation_->roundsPlayed()) + ". The average was " +
                 averageText(game, measured(game)) + ".");
}

void SimulationSection::drawControls(const Page& page, const ProgramOdds& program, int move) {
    if (page.chooseNumber("How many to simulate", kSimulationSizes, rounds_)) clear();
    Rect row = page.column.next(ui::kControlHeight);
    const ui::ButtonOptions options{.look = running_ ? ui::Look::Normal : ui::Look::Primary,
                                    .icon = running_ ? Icon::Stop : Icon::Play,
                                    .id = "simulate"};
    if (ui::button(row.cutLeft(140, 14), running_ ? "Cancel" : "Simulate", options)) {
        running_ ? void(running_ = false) : start(page, program, move);
    }
    if (!running_) return;
    ui::progress(row.cutLeft(266), "Simulation",
                 static_cast<float>(simulation_->roundsPlayed()) / static_cast<float>(rounds_));
}

void SimulationSection::drawChart(const Page& page, const Outlook& first, const Outlook& later) const {
    const Game& game = page.game;
    const double exact = expected(game, later);
    const double reach = scatterOf(game, first) * 0.35;
    const double step = charts::roundStep(2 * reach, 6);
    const auto lowest = static_cast<int>(std::floor(std::clamp((exact - reach) / step, -1e9, 1e9)));
    const auto highest = static_cast<int>(std::ceil(std::clamp((exact + reach) / step, -1e9, 1e9)));

    charts::LineChart chart{{std::log10(kFirstSample), lowest * step}, {std::log10(rounds_), highest * step}};
    for (int line = lowest; line <= highest; ++line) {
        const double at = line * step;
        if (isHandGame(game) && (at < 0 || at > 1.001)) continue;
        chart.yTicks.push_back({at, isHandGame(game) ? formatFixed(100 * at, 0) + "%"
                                    : step < 1       ? meanMoney(at, game.currency)
                                                     : formatMoney(std::llround(at), game.currency)});
    }
    for (std::int64_t count = kFirstSample; count <= rounds_; count *= 10)
        chart.xTicks.push_back({std::log10(count), shortCount(count)});

    const bool isExact = later.method.kind == Method::Kind::Exact;
    const std::string reference = isExact ? "Exact" : "Estimate";
    const std::string title = isHandGame(game) ? "Share of rounds won" : "Mean gain a go";
    ui::Table table{title + " in the simulation",
                    {{"After"}, {"Simulated", 1, Align::Right}, {reference, 1, Align::Right}}};
    charts::Line simulated{.color = theme().series[0], .headed = true};
    for (const charts::Point& sample : samples_) {
        const double tenfolds = std::log10(std::max(sample.x, 1.0));
        simulated.points.push_back({tenfolds, sample.y});
        if (std::abs(tenfolds - std::round(tenfolds)) > 1e-9) continue;
        table.rows.push_back({countOfRounds(game, std::llround(sample.x)), averageText(game, sample.y),
                              averageText(game, exact)});
    }
    chart.lines = {{{{chart.low.x, exact}, {chart.high.x, exact}}, theme().text, true}, std::move(simulated)};

    const Page::Tile tiles[] = {
        {isHandGame(game) ? "Rounds played" : "Goes played",
         grouped(simulation_ ? simulation_->roundsPlayed() : 0)},
        {"Simulated", samples_.empty() ? "–" : averageText(game, measured(game)), theme().accent},
        {reference, averageText(game, exact)},
    };
    page.subheading(title);
    page.tiles(tiles);
    const Rect area = page.column.next(220);
    charts::lineChart(area, chart);
    const charts::Key keys[] = {{"Simulated so far", theme().series[0]}, {reference, theme().text, true}};
    charts::legend(page.column, keys);
    if (!table.rows.empty()) page.figures(area, table);
}

void SimulationSection::draw(const Page& page, const ProgramOdds& program, int strategy) {
    const Odds::Strategy& way = page.odds.strategies[strategy];
    if (simulation_ &&
        (simulation_->plan().move != way.move || simulation_->plan().roundsPerGame != page.odds.rounds))
        clear();
    if (running_) advance(page.game);

    page.section("Put it to the test", nullptr);
    const std::string rounds = countOfRounds(page.game, page.odds.rounds);
    page.note(
        isHandGame(page.game)
            ? "Play the real program, in matches of " + rounds +
                  ", and watch luck wear off. You play: " + strategyName(page.game, way.move) + "."
            : "Play the real program and watch luck wear off. It starts afresh when it is out, or after " +
                  rounds + ", so its mean can differ from the first go's.");
    drawControls(page, program, way.move);
    if (simulation_ && simulation_->blocker())
        ui::notice(page.column, sentences(*simulation_->blocker()), ui::Tone::Bad);
    if (way.later) drawChart(page, *way.first, *way.later);
}

}  // namespace arcade::odds_view
