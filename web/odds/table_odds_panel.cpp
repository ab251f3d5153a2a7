#include "web/odds/table_odds_panel.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "odds/wording.h"
#include "table/chances.h"
#include "web/app/workspace.h"
#include "web/odds/charts.h"
#include "web/odds/page.h"

namespace arcade {
namespace {

class TableOddsPanel : public Panel {
public:
    explicit TableOddsPanel(Workspace& workspace)
        : workspace_(workspace), kind_(table::kindOf(*workspace.game())) {}

    void draw(Rect area) override {
        if (tree_ != workspace_.program().tree) {
            tree_ = workspace_.program().tree;
            finder_.reset();
            if (tree_) finder_.emplace(kind_, tree_);
        }
        if (finder_) ui::work([this] { return finder_->advance(30'000); });

        ui::ScrollArea scroll(area, "The odds", area.w < 420 ? 12 : 20);
        const Odds none;
        const odds_view::Page page{
            scroll.column, *workspace_.game(), none, nullptr, finder_ ? finder_->progress() : 0, showTables_};
        if (firstError(workspace_.diagnostics())) {
            ui::notice(page.column,
                       finder_
                           ? "The program has an error. These are the odds of the last version that had none."
                           : "The program has an error, so it has no odds yet. Mend it in Edit.",
                       ui::Tone::Bad);
        }
        if (!finder_ || finder_->habits.empty()) return;
        ui::heading(page.column,
                    finder_->habits.size() > 1 ? "How you play changes the odds" : "It is all down to luck");
        chooseHabit(page);
        if (std::cmp_greater_equal(habit_, finder_->chances.size())) return page.waiting(200);
        drawChances(page, finder_->chances[habit_]);
        page.column.skip(10);
        ui::checkbox(page.column.next(ui::kSmallControlHeight).cutLeft(260), "Show each chart as a table too",
                     showTables_);
    }

private:
    void chooseHabit(const odds_view::Page& page) {
        std::vector<ui::Option> options;
        for (const table::Habit& habit : finder_->habits) options.push_back({habit.name});
        habit_ = std::min(habit_, static_cast<int>(options.size()) - 1);
        if (options.size() > 1)
            ui::choice(page.column.next(ui::kControlHeight).cutLeft(520), "Way of playing", options, habit_);
        constexpr std::string_view kWays[] = {
            "Always guess the middle of the numbers that are left.",
            "Guess the lowest number, then the next, and so on.",
            "Guess any of the numbers that are left, at random.",
            "Call higher on a card up to the middle of the pack, and lower on the rest.",
            "Give the same answer every time."};
        if (options.size() > 1) page.note(kWays[static_cast<int>(finder_->habits[habit_].way)]);
    }

    void drawChances(const odds_view::Page& page, const table::Chances& chances) const {
        const bool contest = chances.wins[0] + chances.wins[1] > 0 && kind_ != table::Kind::Range;
        const std::string what = kind_ == table::Kind::Range            ? "Guesses"
                                 : contest && chances.names[0] != "You" ? chances.names[0] + "'s score"
                                                                        : "Your score";
        const Method method{chances.games > 0 ? Method::Kind::Simulated : Method::Kind::Exact, chances.games,
                            "The game can go in too many ways to follow them all."};
        page.section("How the game ends", &method);
        if (chances.crash)
            ui::notice(page.column,
                       "It crashes in " + percent(chances.crashes) + " of games. " + located(*chances.crash),
                       ui::Tone::Bad);
        if (chances.unfinished > 0) {
            ui::notice(page.column, percent(chances.unfinished) + " of games " +
                                        (kind_ == table::Kind::Range ? "never say that a guess is right, in "
                                                                     : "do not end within ") +
                                        std::to_string(table::ChanceFinder::kMostAnswers) + " answers.");
        }
        if (chances.results.empty()) return;
        const auto likeliest =
            std::ranges::max_element(chances.results, {}, [](const auto& entry) { return entry.second; });
        std::vector<odds_view::Page::Tile> tiles{
            {kind_ == table::Kind::Range ? "Mean guesses" : "Mean score", formatFixed(chances.mean(), 2)}};
        if (contest) {
            for (const int player : {0, 1})
                tiles.push_back({"Won by " + chances.names[player], percent(chances.wins[player])});
        } else if (kind_ == table::Kind::Range) {
            tiles.push_back({chances.games > 0 ? "Most seen" : "At worst",
                             marking::plainNumber(chances.results.rbegin()->first)});
        } else {
            tiles.push_back({"Likeliest score", marking::plainNumber(likeliest->first)});
        }
        page.tiles(tiles);
        drawSpread(page, chances, what);
    }

    static void drawSpread(const odds_view::Page& page, const table::Chances& chances,
                           const std::string& what) {
        // A long thin tail would squash the rest.
        constexpr double kUnseen = 0.0002;
        const double lowest = std::floor(chances.results.begin()->first);
        double highest = lowest;
        for (const auto& [result, chance] : chances.results) highest = chance > kUnseen ? result : highest;
        const double width =
            std::max(1.0, charts::roundStep(highest - lowest + 1, page.column.w < 480 ? 22 : 36));
        const double first = width == 1 ? lowest : std::floor(lowest / width) * width;
        const auto count = static_cast<std::size_t>(std::clamp((highest - first) / width, 0.0, 60.0)) + 1;
        charts::Histogram chart;
        chart.bars.resize(count, {0, theme().series[1], ""});
        bool tail = false;
        for (const auto& [result, chance] : chances.results) {
            const double bar = std::floor((result - first) / width);
            tail |= bar >= static_cast<double>(count);
            chart.bars[static_cast<std::size_t>(std::min(bar, static_cast<double>(count - 1)))].chance +=
                chance;
        }
        ui::Table table{what, {{what}, {"Chance", 1, Align::Right}}};
        const auto every =
            static_cast<std::size_t>(std::max(1.0, charts::roundStep(static_cast<double>(count), 10)));
        for (std::size_t bar = 0; bar < count; ++bar) {
            const double from = first + static_cast<double>(bar) * width;
            std::string& label = chart.bars[bar].label = marking::plainNumber(from);
            if (bar % every == 0) chart.ticks.push_back({static_cast<double>(bar), label});
            label += tail && bar + 1 == count ? " or more"
                     : width > 1              ? " to " + marking::plainNumber(from + width - 1)
                                              : "";
            table.rows.push_back({label, percent(chart.bars[bar].chance)});
        }
        chart.marker = {(chances.mean() - first - (width - 1) / 2) / width, "Mean"};
        page.subheading(what);
        const Rect area = page.column.next(220);
        charts::histogram(area, chart);
        page.figures(area, table);
    }

    Workspace& workspace_;
    const table::Kind kind_;
    std::shared_ptr<const Tree> tree_;
    std::optional<table::ChanceFinder> finder_;
    int habit_ = 0;
    bool showTables_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeTableOddsPanel(Workspace& workspace) {
    return std::make_unique<TableOddsPanel>(workspace);
}

}  // namespace arcade
