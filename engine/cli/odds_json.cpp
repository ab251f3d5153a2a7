#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/odds_report.h"
#include "odds/wording.h"

namespace arcade::cli {
namespace {

using OddsJson = nlohmann::ordered_json;

OddsJson figureJson(const Figure& figure, std::int64_t unit = 1) {
    OddsJson json = {{"value", figure.value / static_cast<double>(unit)}};
    if (figure.fraction) json["fraction"] = (*figure.fraction / unit).text();
    return json;
}

OddsJson amountJson(std::int64_t hundredths, std::int64_t unit) {
    if (hundredths % unit == 0) return hundredths / unit;
    return static_cast<double>(hundredths) / static_cast<double>(unit);
}

OddsJson methodJson(const Method& method) {
    constexpr const char* kNames[] = {"exact", "iterated", "simulated"};
    OddsJson json = {{"method", kNames[static_cast<int>(method.kind)]}};
    if (method.kind == Method::Kind::Simulated) json["games"] = method.games;
    if (!method.reason.empty()) json["reason"] = method.reason;
    return json;
}

OddsJson outlookJson(const Game& game, const Outlook& outlook, std::int64_t unit) {
    OddsJson json = methodJson(outlook.method);
    json["rounds"] = outlook.rounds;
    if (game.cabinet == Cabinet::Hands) {
        json["win"] = figureJson(outlook.wins);
        json["tie"] = figureJson(outlook.ties);
        json["loss"] = figureJson(outlook.losses);
    }
    json["mean"] = figureJson(outlook.mean, unit);
    json["changePerRound"] = figureJson(outlook.changePerRound, unit);
    json["out"] = figureJson(outlook.out);
    json["ahead"] = figureJson(outlook.ahead);
    json["level"] = figureJson(outlook.level);
    json["behind"] = figureJson(outlook.behind);
    json["fails"] = figureJson(outlook.fails);
    json["outByRound"] = outlook.outByRound;
    OddsJson& spread = json["spread"] = OddsJson::array();
    for (const Outlook::Share& share : outlook.spread) {
        spread.push_back({{"amount", amountJson(share.amount, unit)}, {"chance", figureJson(share.chance)}});
    }
    return json;
}

void addCredit(OddsJson& json, const Game& game, const Odds& odds) {
    const std::int64_t unit = std::max<std::int64_t>(std::llround(game.binding.creditUnit), 1);
    json["unit"] = formatMoney(unit, game.currency);
    json["opening"] = figureJson(odds.strategies[0].first->opening, unit);
    if (odds.paytable.unknown.empty()) json["stake"] = amountJson(odds.paytable.stake, unit);
    OddsJson& lines = json["paytable"] = OddsJson::array();
    for (const PayLine& line : odds.paytable.lines) {
        lines.push_back({{"outcome", line.label},
                         {"pays", describe(line.pay, game.currency, odds.paytable.stake)},
                         {"chance", figureJson(Figure::of(line.chance))}});
    }
    json["first"] = outlookJson(game, *odds.strategies[0].first, unit);
    json["later"] = outlookJson(game, *odds.strategies[0].later, unit);

    const Race& race = *odds.race;
    OddsJson& target = json["target"] = methodJson(race.method);
    target["amount"] = amountJson(race.target, unit);
    target["reached"] = figureJson(race.reached);
    target["out"] = figureJson(race.out);
    target["meanRounds"] = race.meanRounds ? figureJson(*race.meanRounds) : OddsJson();
}

}  // namespace

std::string oddsAsJson(const Game& game, const Odds& odds, const Binding* assumed) {
    constexpr const char* kEdges[] = {"house", "nobody", "player"};
    const EdgeWords edge = describeEdge(game, odds);
    OddsJson json = {{"version", 1},
                     {"game", game.id},
                     {"edge", kEdges[static_cast<int>(edge.edge)]},
                     {"summary", edge.headline + ". " + edge.sentence}};
    for (int role = 0; assumed && role < kRoleCount; ++role) {
        if (assumed->variables[role].empty()) continue;
        json["assumed"][std::string(roleName(static_cast<Role>(role)))] = assumed->variables[role];
    }
    if (game.cabinet != Cabinet::Hands) {
        addCredit(json, game, odds);
    } else {
        for (const Odds::Strategy& strategy : odds.strategies) {
            json["strategies"].push_back({
                {"move", strategy.move == kAnyMove ? OddsJson() : OddsJson(game.symbols[strategy.move].name)},
                {"first", outlookJson(game, *strategy.first, 100)},
                {"later", outlookJson(game, *strategy.later, 100)},
            });
        }
    }
    return json.dump(2, ' ', false, OddsJson::error_handler_t::replace) + "\n";
}

}  // namespace arcade::cli
