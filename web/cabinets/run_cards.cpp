#include "web/cabinets/run_cards.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "odds/wording.h"
#include "web/art/draw.h"
#include "web/art/sprites.h"
#include "web/cabinets/narration.h"

namespace arcade::cabinets {
namespace {

constexpr float kRoundRowHeight = 34;

std::string describeChance(const Fraction& chance) {
    if (chance.sign() == 0) return "never at first";

    if (chance.denominator().toDouble() < 10'000)
        return chance.numerator().text() + " in " + chance.denominator().text();
    return percent(chance.toDouble());
}

Color inkOfPay(const Pay& pay, std::int64_t stake) {
    if (pay.kind == Pay::Kind::Varies) return theme().text;
    if (pay.kind != Pay::Kind::Amount || pay.amount < 0) return theme().bad;
    if (pay.amount == 0) return theme().muted;
    return pay.amount > stake ? theme().good : theme().text;
}

Color inkOfChange(double change) {
    return change > 0 ? theme().good : change < 0 ? theme().bad : theme().muted;
}

// `example` stands in for kAlike.
void drawPattern(Rect area, const Game& game, std::span<const int> pattern, int example = kNoSymbol) {
    const float side = std::floor(std::min(area.h, area.w / static_cast<float>(pattern.size())));
    for (const int symbol : pattern) {
        const Rect square = area.cutLeft(side).centred(side, side);
        if (symbol == kAnything) {
            paint::circle(square.centre(), std::max(3.0F, side * 0.11F), theme().outline);
        } else {
            art::drawSymbol(game, symbol == kAlike ? example : symbol, square);
        }
    }
}

int firstMarked(std::span<const int> reels, unsigned marked) {
    return marked == 0 ? kNoSymbol : reels[std::countr_zero(marked)];
}

// A symbol with which the line really pays, if possible not the one that the line above shows.
int exampleFor(const Paytable& paytable, int line, int above) {
    int example = kNoSymbol;
    for (const auto& [reels, match] : paytable.matches) {
        if (match.line != line) continue;
        example = firstMarked(reels, match.reels);
        if (example != above) break;
    }
    return example;
}

// A round's symbols at the left of `row`, and its result at the right.
void drawRound(Rect row, const Play& play, const Round& round, bool brief) {
    const Game& game = play.game();
    const Rect whole = row;
    paint::box(row, round.rigged ? theme().infoSoft : theme().raised, 10);
    row = row.centred(row.w - (brief ? 8 : 12), std::min(row.h - 4, 32.0F));
    TextStyle style{14, Typeface::Bold, {}, Align::Right};
    std::string symbols;
    std::string result;
    if (game.cabinet == Cabinet::Reels) {
        const std::int64_t change = creditChange(play, round);
        symbols = listReels(game, round.after);
        result = (change > 0 ? "+" : change < 0 ? "−" : "±") + formatMoney(std::abs(change), game.currency);
        style.color = inkOfChange(static_cast<double>(change));
        const float width = std::min(row.h * static_cast<float>(game.reelCount), row.w - 42);
        drawPattern(row.cutLeft(width), game, std::span(round.after.reels).first(game.reelCount));
    } else {
        const HandResult verdict = verdictOf(round);
        constexpr std::string_view kResults[] = {"", "Won", "Tie", "Lost"};
        symbols = symbolName(game, round.after.humanMove) + " against " +
                  symbolName(game, round.after.computerMove);
        result = kResults[static_cast<int>(verdict)];
        style.color = inkOfChange(verdict == HandResult::Win ? 1 : verdict == HandResult::Loss ? -1 : 0);
        art::drawSymbol(game, round.after.humanMove, row.cutLeft(row.h));
        if (!brief) paint::text(row.cutLeft(18), "v", {13, Typeface::Bold, theme().muted, Align::Centre});
        art::drawSymbol(game, round.after.computerMove, row.cutLeft(row.h), art::Side::Computer);
    }
    if (!brief) row.cutRight(4);
    paint::text(row, result, paint::shrunkToFit(result, row.w, style, 12));
    if (round.rigged && row.w >= 100)
        paint::text(row.moved(6, 0), "rigged", {12, Typeface::Bold, theme().info});
    if (round.rigged && row.w < 100) paint::outline(whole, theme().info, 10, 2);
    const ui::Group item(whole, ui::Role::ListItem);
    ui::describeText(whole, "Round " + std::to_string(round.number) + (round.rigged ? ", rigged: " : ": ") +
                                symbols + ". " + result);
}

}  // namespace

void drawPayLines(Column& column, float height, const Game& game, const Paytable& paytable,
                  std::span<const int> reels) {
    const std::optional<Paytable::Match> lit = paytable.match(reels);
    int example = kNoSymbol;
    constexpr float kGap = 3;
    const auto count = static_cast<float>(paytable.lines.size());
    const float rowHeight = std::floor(std::clamp((height + kGap) / count - kGap, 43.0F, 68.0F));
    const Rect area = column.next(count * (rowHeight + kGap) - kGap);
    Column rows{area.x - 4, area.y, area.w + 8, kGap};
    ui::Table table{"Prizes", {{"Symbols"}, {"Result"}, {"Chance"}}};
    for (const PayLine& line : paytable.lines) {
        const std::string pay = describe(line.pay, game.currency, paytable.stake);
        const std::string chance = describeChance(line.chance);
        const auto index = static_cast<int>(&line - paytable.lines.data());
        const bool isLit = lit && lit->line == index && lit->reels != 0;
        if (std::ranges::count(line.pattern, kAlike) > 0) example = exampleFor(paytable, index, example);
        table.rows.push_back({line.label, pay, chance});

        Rect row = rows.next(rowHeight);
        paint::box(row, isLit ? theme().accentSoft : theme().sunken, 10);
        if (isLit) paint::outline(row, theme().series[0], 10, 2);
        const bool roomy = row.w > 230 && rowHeight > 52;
        row = row.inset(roomy ? 10 : 6, rowHeight > 52 ? 5 : 2);
        Rect caption = row.cutBottom(16);
        const TextStyle small{roomy ? 13.0F : 12.0F, Typeface::Regular, theme().muted};
        paint::text(caption.cutRight(paint::textWidth(chance, small) + 1, 3), chance, small);
        paint::text(caption, line.label, small);
        drawPattern(row.cutLeft(std::min(row.w * (pay.size() > 10 ? 0.42F : 0.56F),
                                         row.h * static_cast<float>(line.pattern.size())),
                                2),
                    game, line.pattern, isLit ? firstMarked(reels, lit->reels) : example);
        const TextStyle style{roomy ? 19.0F : 15.0F, Typeface::Bold, inkOfPay(line.pay, paytable.stake),
                              Align::Right};
        paint::text(row, pay, paint::shrunkToFit(pay, row.w, style, 12));
    }
    ui::describeTable(area, table);
}

void drawFirstPayLine(Rect area, const Game& game, const Paytable& paytable) {
    if (paytable.lines.empty()) return;
    const PayLine& line = paytable.lines.front();
    const std::string words = line.label + ": " + describe(line.pay, game.currency, paytable.stake);
    const TextStyle style{14, Typeface::Bold};
    const float patternWidth = (area.h - 4) * static_cast<float>(line.pattern.size());
    area = area.centred(std::min(area.w, patternWidth + paint::textWidth(words, style) + 32), area.h);
    paint::box(area, theme().card, area.h / 2);
    area = area.inset(12, 2);
    drawPattern(area.cutLeft(patternWidth, 6), game, line.pattern, exampleFor(paytable, 0, kNoSymbol));
    ui::label(area, words, style);
}

void drawTallies(Column& column, std::span<const Tally> tallies) {
    const Rect row = column.next(50);
    int index = 0;
    for (const Tally& tally : tallies) {
        Rect tile = row.column(index++, static_cast<int>(tallies.size()), 4);
        ui::describeText(tile, tally.label + ": " + tally.value);
        paint::box(tile, theme().sunken, 10);
        tile = tile.inset(2, 4);
        paint::text(tile.cutBottom(16), tally.label, {12, Typeface::Regular, theme().muted, Align::Centre});
        const TextStyle style{20, Typeface::Bold, theme().accent, Align::Centre};
        paint::text(tile, tally.value, paint::shrunkToFit(tally.value, tile.w - 4, style, 12));
    }
}

void drawBalanceChart(Rect area, const Play& play, std::span<const Round* const> rounds) {
    if (!play.openingCredit()) return;
    const auto money = [&](std::int64_t amount) { return formatMoney(amount, play.game().currency); };
    std::vector<std::int64_t> balances{*play.openingCredit()};
    if (!rounds.empty()) balances[0] = rounds.back()->before.credit.value_or(balances[0]);
    for (auto round = rounds.rbegin(); round != rounds.rend(); ++round) {
        balances.push_back((*round)->after.credit.value_or(0));
    }
    const std::int64_t highest = std::ranges::max(balances);
    const std::int64_t lowest = std::ranges::min(balances);
    ui::describeImage(area, "Chart of the balance, from " + money(balances.front()) + " to " +
                                money(balances.back()) + ". Highest " + money(highest) + ", lowest " +
                                money(lowest) + ".");

    paint::box(area, theme().sunken, 10);
    const std::int64_t floor = std::min<std::int64_t>(lowest, 0);
    const std::int64_t ceiling = std::max({highest, *play.openingCredit() * 2, floor + 1});
    const TextStyle label{12, Typeface::Regular, theme().muted, Align::Right};
    Rect plot = area.inset(8, 12);
    const Rect axis = plot.cutLeft(paint::textWidth(money(ceiling), label) + 4, 8);
    const auto levelOf = [&](std::int64_t amount) {
        return plot.bottom() -
               plot.h * static_cast<float>(amount - floor) / static_cast<float>(ceiling - floor);
    };
    float labelled = 0;
    for (const std::int64_t level : {ceiling, *play.openingCredit(), floor}) {
        const float y = std::round(levelOf(level));
        if (y < labelled + 13) continue;
        labelled = y;
        paint::box({plot.x, y, plot.w, 1}, theme().hairline);
        paint::text({axis.x - 6, y - 8, axis.w + 6, 16}, money(level), label);
    }

    const float step = plot.w / static_cast<float>(std::max<std::size_t>(balances.size() - 1, 10));
    Path::Contour line;
    std::string key = theme().dark ? "chart night" : "chart day";
    for (const std::int64_t balance : balances) {
        line.points.push_back(
            {plot.x - area.x + step * static_cast<float>(line.points.size()), levelOf(balance) - area.y});
        key += " " + std::to_string(balance);
    }
    const Rect view{0, 0, area.w, area.h};
    art::drawSprite(key + "/" + std::to_string(ceiling), area, view, [&](art::Canvas& canvas) {
        const Color ink = theme().series[0];
        Path::Contour under{line.points, true};
        under.points.push_back({line.points.back().x, plot.bottom() - area.y});
        under.points.push_back({line.points.front().x, plot.bottom() - area.y});
        if (balances.size() > 1) {
            canvas.fill(art::Shape({under}), Brush::vertical(view, ink.faded(0.45F), ink.faded(0.05F)));
            canvas.fill(art::Shape({line}, 1.25F), ink);
        }
        canvas.fill(art::Shape::circle(line.points.back(), 4), ink);
    });
}

void drawNothingYet(Rect area, std::string_view promise) {
    Rect middle = area.centred(area.w, area.h >= 90 ? 76 : 24);
    ui::label(middle.cutBottom(24), promise, {.size = 13, .color = theme().muted, .align = Align::Centre});
    if (middle.h > 0) paint::icon(Icon::Trophy, middle.inset(4), theme().outline);
}

void drawRounds(Column& column, float height, const Play& play, std::span<const Round* const> rounds) {
    constexpr float kGap = 4;

    const int fit = std::max(1, static_cast<int>((height + kGap) / (kRoundRowHeight + kGap)));
    const int count = std::min(fit, static_cast<int>(rounds.size()));
    const Rect area = column.next(std::clamp(height, kRoundRowHeight, static_cast<float>(fit) * 48));
    if (rounds.empty()) return drawNothingYet(area, "Your rounds will show here");
    const ui::Group list(area, ui::Role::List, "Recent rounds");
    for (int i = 0; i < count; ++i) drawRound(area.row(i, fit, kGap), play, *rounds[i], false);
}

void drawRoundStrip(Rect area, const Play& play, std::span<const Round* const> rounds) {
    if (rounds.empty()) return;
    const int fit = std::max(1, static_cast<int>(area.w / 104));
    const ui::Group list(area, ui::Role::List, "Recent rounds");
    for (int i = 0; i < std::min(fit, static_cast<int>(rounds.size())); ++i) {
        drawRound(area.column(i, fit, 4), play, *rounds[i], true);
    }
}

}  // namespace arcade::cabinets
