#include <algorithm>
#include <cmath>

#include "cli/odds_report.h"
#include "odds/spread.h"
#include "odds/wording.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string aligned(const Rows& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t cell = 0; cell < row.size(); ++cell)
            widths[cell] = std::max(widths[cell], utf8::length(row[cell]));
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            text += "  " + row[cell] + std::string(widths[cell] - utf8::length(row[cell]), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string section(const std::string& title, const Method& method) {
    return "\n" + title + " (" + methodLabel(method) + ")\n" +
           (method.reason.empty() ? "" : "  " + method.reason + "\n");
}

std::string fractionIfReadable(const std::optional<Fraction>& fraction) {
    constexpr std::size_t kLongest = 40;
    const std::string text = fraction ? fraction->text() : "";
    return text.size() <= kLongest ? text : "";
}

std::vector<std::string> chanceRow(std::string label, const Figure& chance, const Method& method) {
    const int places = method.kind == Method::Kind::Simulated ? 4 : 9;
    return {std::move(label), percent(chance.value), formatFixed(chance.value, places),
            fractionIfReadable(chance.fraction)};
}

std::vector<std::string> moneyRow(std::string label, const Figure& amount, const Game& game) {
    const Currency& currency = game.currency;
    const std::int64_t unit = currency.minor.empty() ? 100 : 1;
    const auto withUnit = [&](const std::string& number) {
        return number.empty() ? "" : number + " " + (unit == 1 ? currency.minor : currency.major);
    };
    return {std::move(label), meanMoney(amount.value, currency),
            amount.fraction ? withUnit(formatFixed(amount.value / static_cast<double>(unit), 6)) : "",
            amount.fraction ? withUnit(fractionIfReadable(*amount.fraction / unit)) : ""};
}

std::string spreadText(const Game& game, const Outlook& outlook) {
    constexpr int kBars = 16;
    constexpr double kBarWidth = 40;
    const Bins bins = binsFor(outlook, kBars);
    const std::vector<double> chances = bins.chances(outlook);
    const double tallest = *std::ranges::max_element(chances);
    Rows rows;
    for (int bin = 0; bin < bins.count; ++bin) {
        rows.push_back({bins.label(game, bin), percent(chances[bin]),
                        std::string(std::lround(kBarWidth * chances[bin] / tallest), '#')});
    }
    return "\n" + aligned(rows);
}

std::string creditText(const Game& game, const Odds& odds) {
    const Outlook& first = *odds.strategies[0].first;
    const Outlook& later = *odds.strategies[0].later;
    std::string text;
    Rows rows;
    for (const PayLine& line : odds.paytable.lines) {
        rows.push_back({line.label, describe(line.pay, game.currency, odds.paytable.stake),
                        percent(line.chance.toDouble()), line.chance.text()});
    }
    if (!rows.empty())
        text += "\nA go costs " + formatExactMoney(odds.paytable.exactStake, game.currency) + "\n" +
                aligned(rows);

    constexpr std::size_t kMostListed = 40;
    rows.clear();
    for (const Outlook::Share& share : first.spread) {
        rows.push_back(
            chanceRow("Credit " + formatMoney(share.amount, game.currency), share.chance, first.method));
    }
    if (rows.size() > kMostListed) rows.clear();
    rows.push_back(moneyRow("Mean change", first.changePerRound, game));
    text += section("After 1 go", first.method) + aligned(rows) +
            (first.spread.size() > kMostListed ? spreadText(game, first) : "");

    rows = {chanceRow("Out", later.out, later.method), chanceRow("Ahead", later.ahead, later.method),
            moneyRow("Mean credit", later.mean, game),
            moneyRow("Mean change a go", later.changePerRound, game)};
    text += section("After up to " + countOfRounds(game, odds.rounds), later.method) + aligned(rows) +
            spreadText(game, later);

    const Race& race = *odds.race;
    rows = {chanceRow("Reached", race.reached, race.method), chanceRow("Out first", race.out, race.method)};
    const int places = race.method.kind == Method::Kind::Simulated ? 1 : 6;
    rows.push_back(
        {"Mean goes", "", race.meanRounds ? formatFixed(race.meanRounds->value, places) : "may never end"});
    return text +
           section("Reaching " + formatMoney(race.target, game.currency) + " before going out", race.method) +
           aligned(rows);
}

std::string handText(const Game& game, const Odds& odds) {
    std::string text;
    for (const bool later : {false, true}) {
        Rows rows = {{"", "Win", "Tie", "Lose"}};
        if (later) rows[0].insert(rows[0].end(), {"Ends ahead", "Level", "Behind"});
        for (const Odds::Strategy& strategy : odds.strategies) {
            const Outlook& outlook = later ? *strategy.later : *strategy.first;
            std::vector<std::string>& row = rows.emplace_back(1, strategyName(game, strategy.move));
            for (const Figure* share : {&outlook.wins, &outlook.ties, &outlook.losses})
                row.push_back(chanceText(*share));
            if (later)
                row.insert(row.end(), {percent(outlook.ahead.value), percent(outlook.level.value),
                                       percent(outlook.behind.value)});
            row.push_back(methodLabel(outlook.method));
        }
        text += "\n" + (later ? "Over " + countOfRounds(game, odds.rounds) : "The first round") + "\n" +
                aligned(rows);
    }
    return text;
}

std::string assumptions(const Binding& binding) {
    std::string text;
    for (int role = 0; role < kRoleCount; ++role) {
        const std::string names = joined(binding.variables[role], ",");
        if (!names.empty()) text += " " + std::string(roleName(static_cast<Role>(role))) + "=" + names;
    }
    return "\nAssumed (change with --bind):" + text + "\n";
}

}  // namespace

std::string oddsAsText(const Game& game, const Odds& odds, const Binding* assumed) {
    const EdgeWords edge = describeEdge(game, odds);
    std::string text = game.title + "\n" + edge.headline + ". " + edge.sentence + "\n";
    text += game.cabinet == Cabinet::Hands ? handText(game, odds) : creditText(game, odds);
    if (const Outlook* failing = failingOutlook(odds)) text += "\n" + describeFailure(game, *failing) + "\n";
    return assumed ? text + assumptions(*assumed) : text;
}

}  // namespace arcade::cli
