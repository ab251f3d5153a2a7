#include "odds/wording.h"
#include "web/odds/page.h"

namespace arcade::odds_view {
namespace {

// A pair of scales, tipped towards whoever has the edge.
void paintScales(Vec2 centre, int tip, Color color) {
    const float lean = ui::glide("scales", static_cast<float>(tip), 0.5F);
    const Vec2 pivot = centre + Vec2{0, -16};
    paint::line(pivot, centre + Vec2{0, 24}, color, 3);
    paint::box(Rect::around(centre + Vec2{0, 25}, 26, 4), color, 2);
    const Vec2 arm{20, 7 * lean};
    paint::line(pivot - arm, pivot + arm, color, 3);
    paint::circle(pivot, 4, color);
    for (const Vec2 end : {pivot - arm, pivot + arm}) {
        const Vec2 strings[] = {end + Vec2{-9, 18}, end, end + Vec2{9, 18}};
        paint::polyline(strings, color, 1.5F);
        paint::fill(Path().arc(end + Vec2{0, 17}, 10.5F, 0, 3.1416F).close(), color);
    }
}

void drawBanner(const Page& page, const EdgeWords& words) {
    const Theme& t = theme();
    const int tip = static_cast<int>(words.edge) - static_cast<int>(Edge::Nobody);
    const Color ink = tip > 0 ? t.good : tip < 0 ? t.bad : t.info;
    const bool narrow = page.column.w < 420;
    const TextStyle title{narrow ? 20.0F : 26.0F, Typeface::Bold, ink};
    const float indent = narrow ? 88 : 104;
    const float width = page.column.w - indent - 14;
    const float titleHeight = paint::textHeight(words.headline, width, title);
    const TextStyle body{narrow ? 15.0F : 16.0F};

    const Rect area =
        page.column.next(std::max(92.0F, titleHeight + paint::textHeight(words.sentence, width, body) + 32));
    paint::box(area, tip > 0 ? t.goodSoft : tip < 0 ? t.badSoft : t.infoSoft, 14);
    paintScales({area.x + indent / 2, area.centre().y - 2}, tip, ink);
    paint::wrappedText({area.x + indent, area.y + 14}, width, words.headline, title);
    ui::describeHeading({area.x + indent, area.y + 14, width, titleHeight}, words.headline);
    Column text{area.x + indent, area.y + 16 + titleHeight, width};
    ui::paragraph(text, words.sentence, body);
}

// What a table of before and after says of one program. A part that is not known yet is "…".
std::vector<std::pair<std::string, std::string>> keyFigures(const Game& game, const Odds& odds,
                                                            const Odds& now) {
    const auto marked = [](const auto& part, auto text) -> std::string {
        if (!part) return "…";
        return (part->method.kind == Method::Kind::Exact ? "" : "about ") + text(*part);
    };
    std::vector<std::pair<std::string, std::string>> rows;
    if (game.cabinet == Cabinet::Hands) {
        for (const Odds::Strategy& strategy : odds.strategies) {
            rows.emplace_back(strategyName(game, strategy.move) + ": win, lose",
                              marked(strategy.later, [](const Outlook& later) {
                                  return percent(later.wins.value) + ", " + percent(later.losses.value);
                              }));
        }
        return rows;
    }
    const Odds::Strategy& only = odds.strategies[0];
    const std::string goes = countOfRounds(game, now.rounds);
    rows.emplace_back("Mean gain in one go", marked(only.first, [&](const Outlook& first) {
                          return meanMoney(first.changePerRound.value, game.currency);
                      }));
    rows.emplace_back("Out within " + goes,
                      marked(only.later, [](const Outlook& later) { return percent(later.out.value); }));
    rows.emplace_back("Mean credit after " + goes, marked(only.later, [&](const Outlook& later) {
                          return meanMoney(later.mean.value, game.currency);
                      }));
    rows.emplace_back("Reaching " + (now.race ? formatMoney(now.race->target, game.currency) : "the target"),
                      marked(odds.race, [](const Race& race) { return percent(race.reached.value); }));
    return rows;
}

void drawComparison(const Page& page) {
    ui::Table table{"Before and after your edit",
                    {{"", 1.5F}, {"Before", 1, Align::Right}, {"After", 1, Align::Right}}};
    const auto before = keyFigures(page.game, *page.before, page.odds);
    const auto after = keyFigures(page.game, page.odds, page.odds);
    for (std::size_t row = 0; row < after.size(); ++row) {
        table.rows.push_back({after[row].first, before[row].second, after[row].second});
    }
    page.section("What your edit changed", nullptr);
    ui::table(page.column, table, 15);
}

}  // namespace

void drawSummary(const Page& page) {
    drawBanner(page, describeEdge(page.game, page.odds));
    if (const Outlook* failing = failingOutlook(page.odds)) {
        ui::notice(page.column, describeFailure(page.game, *failing), ui::Tone::Bad);
    }
    if (page.before) drawComparison(page);
}

}  // namespace arcade::odds_view
