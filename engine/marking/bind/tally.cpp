#include "marking/bind/tally.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/place.h"
#include "language/whole_tree.h"

namespace arcade::marking {
namespace {

bool differ(double left, double right) {
    return std::abs(left - right) > 1e-6;
}

// Money may be set up in steps, and the stake taken before the first question, so it opens at its highest.
double openingOf(const Tally& tally, const SampleRound& round, bool money) {
    double opening = NAN;
    Tally::Held held{NAN};
    for (std::size_t at = 0; at < round.events.size(); ++at) {
        const Event& event = round.events[at];
        if (at >= round.playedAt && (money ? opening > 0 : !std::isnan(opening))) break;
        if (!tally.follow(event, held)) continue;
        if (!money && at >= round.playedAt) return event.number == 0 || tally.places.empty() ? 0 : NAN;
        opening = money ? std::fmax(opening, held.value()) : event.number;
    }
    return opening;
}

void forEachNumber(const Notebook& notebook, std::span<const Event> events,
                   const std::function<void(const Event&, const PrintedNumber*)>& visit) {
    const PrintedNumber* next = nullptr;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Printed) next = notebook.line(event.id).numbers.data();
        if (event.kind == Event::Kind::Number)
            visit(event, notebook.figures()[event.id].isPrinted() ? next++ : nullptr);
    }
}

void describe(Tally& tally, std::span<const SampleGame> games) {
    std::map<int, double> byMove;
    std::map<Luck, double> byLuck;
    std::set<double> firstValues;
    std::set<double> allValues;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const std::vector<double>& values = tally.values[game];
        const GamePlan& plan = games[game].plan;
        for (std::size_t round = 0; round + 1 < values.size(); ++round) {
            const double change = std::round(tally.change(game, round) * 1000) / 1000;
            if (!games[game].rounds[round].played || std::isnan(change)) continue;
            allValues.insert(values[round + 1]);
            if (round == 0) firstValues.insert(values[1]);
            tally.falls |= change < 0;
            tally.fallsAtFirst |= change < 0 && round == 0;
            tally.fallsAgain |= change < 0 && round > 0 && plan.luck.first >= 0;
            if (change > 0) tally.rises.insert(change);
        }
        if (std::isnan(values[1])) continue;
        tally.responds |=
            differ(byMove.try_emplace(games[game].rounds[0].move, values[1]).first->second, values[1]);
        if (plan.luck.first < 0) continue;
        tally.dependsOnMove |= differ(byLuck.try_emplace(plan.luck, values[1]).first->second, values[1]);
        tally.carries |= values.size() > 2 && differ(values[0], values[1]) && differ(values[1], values[2]) &&
                         (values[1] > values[0]) == (values[2] > values[1]);
    }
    // What each round sets afresh shows most of its values in first rounds.
    tally.carries |= tally.responds && allValues.size() > 2 * firstValues.size();
    tally.counts = !tally.responds && !tally.falls && !tally.rises.empty() && !tally.dependsOnMove;
}

// Their sum usually changes by one amount, which sometimes comes out of the pence and sometimes breaks a
// pound.
bool borrowsFrom(const Tally& pence, const Tally& pounds) {
    std::map<Amount, std::array<int, 2>> changes;
    int rounds = 0;
    for (std::size_t game = 0; game < pence.values.size(); ++game) {
        for (std::size_t round = 0; round + 1 < pence.values[game].size(); ++round, ++rounds) {
            const double whole = pounds.change(game, round);
            if (whole != std::floor(whole)) return false;
            ++changes[amountOf(100 * whole + pence.change(game, round))][whole == 0 ? 0 : 1];
        }
    }
    return std::ranges::any_of(changes, [&](const auto& entry) {
        const auto [kept, broken] = entry.second;
        return entry.first < 0 && kept > 0 && broken > 0 && 4 * (kept + broken) > rounds;
    });
}

}  // namespace

bool Tally::follow(const Event& event, Held& held) const {
    if (event.kind != Event::Kind::Number) return false;
    const bool isWhole = figures.contains(event.id);
    if (!isWhole && !penceFigures.contains(event.id)) return false;
    (isWhole ? held.whole : held.pence) = event.number;
    return true;
}

Tally::Tally(const Evidence& evidence, std::set<int> someFigures, Words somePlaces, const Tally* pence)
    : figures(std::move(someFigures)),
      places(std::move(somePlaces)),
      penceFigures(pence ? pence->figures : std::set<int>()),
      pencePlaces(pence ? pence->places : Words()) {
    for (const SampleGame& game : evidence.games) {
        std::vector<double>& inGame =
            values.emplace_back(1, openingOf(*this, game.rounds[0], evidence.exercise.money));
        Held held{inGame[0]};
        for (const SampleRound& round : game.rounds) {
            for (const Event& event : round.events)
                fallsBelowOpening |= follow(event, held) && held.value() < inGame[0];
            inGame.push_back(held.value());
        }
    }
    opening = values[0][0];
    const SampleRound& first = evidence.games[0].rounds[0];
    setAtStart = std::ranges::any_of(std::span(first.events).first(first.playedAt), [&](const Event& event) {
        return event.kind == Event::Kind::Number && figures.contains(event.id);
    });
    // What is first set by a round, and differently each time, has no opening.
    const auto opensAlike = [&](const std::vector<double>& inGame) { return inGame[0] == opening; };
    if (!setAtStart && !places.empty() && !std::ranges::all_of(values, opensAlike)) opening = NAN;
    describe(*this, evidence.games);
}

void Tally::findSlots(const Evidence& evidence) {
    struct Record {
        const PrintedNumber* example;
        std::set<Amount> values;
        std::size_t rounds = 0;
        std::size_t partings = 0;
        bool agrees = true;
        bool inCredit = false;
    };
    const bool money = evidence.exercise.money;
    std::map<int, Record> records;
    std::size_t rounds = 0;
    std::size_t partings = 0;
    for (std::size_t game = 0; game < values.size(); ++game) {
        Held held{values[game][0]};
        const auto read = [&](std::span<const Event> events, double after, bool parting) {
            (parting ? partings : rounds) += events.empty() ? 0 : 1;
            forEachNumber(evidence.notebook, events, [&](const Event& event, const PrintedNumber* printed) {
                follow(event, held);
                if (printed == nullptr) return;
                Record& record = records.try_emplace(event.id, Record{printed}).first->second;
                record.agrees &= printed->says(amountOf(held.value() * worth), money) ||
                                 printed->says(amountOf(after * worth), money);
                record.inCredit |= held.value() > 0;
                record.values.insert(amountOf(event.number * 100));
                ++(parting ? record.partings : record.rounds);
            });
        };
        const SampleGame& sample = evidence.games[game];
        for (std::size_t round = 0; round < sample.rounds.size(); ++round)
            read(sample.rounds[round].events, values[game][round + 1], false);
        read(sample.parting, held.value(), true);
    }
    slots.clear();
    labels.clear();
    for (const auto& [figure, record] : records) {
        // A line that is seldom printed, or never changes, may agree by chance: "You lose £1".
        const bool usual =
            4 * record.rounds >= rounds || (record.partings > 0 && 2 * record.partings >= partings);
        const bool own = figures.contains(figure);
        if (!record.agrees ||
            !(own || (usual && record.values.size() > 1) || (money && claimsCredit(*record.example))))
            continue;
        slots.insert(evidence.notebook.figures()[figure].slot);
        // Any number agrees with a debt, and nothing is nothing in any unit.
        if (record.inCredit || !money) labels.push_back(record.example);
    }
}

Words nameWords(const Tally& tally) {
    if (tally.places.empty()) return {};
    // A routine's name says nothing of whose a number is.
    const std::string& name = tally.places[0];
    return wordsOfName(name.substr(name.substr(0, name.find('[')).find('.') + 1));
}

void Tally::adoptAs(std::size_t total, Evidence& evidence) const {
    evidence.binding.totals[total] = {
        places, slots, worth, evidence.exercise.money || !fallsBelowOpening, std::nullopt, pencePlaces};
    for (std::size_t game = 0; game < evidence.effects.size(); ++game) {
        for (std::size_t round = 0; round < evidence.effects[game].size(); ++round) {
            const Amount gain = amountOf(change(game, round) * worth);
            evidence.effects[game][round].signs[total] = gain > 0 ? 1 : gain < 0 ? -1 : 0;
        }
    }
}

Tally tallyOfPlaces(const Evidence& evidence, const Words& places) {
    const std::vector<Figure>& figures = evidence.notebook.figures();
    std::set<int> found;
    for (const std::string& name : places) {
        const Place place = placeNamed(*evidence.notebook.tree, name);
        for (int figure = 0; figure < std::ssize(figures); ++figure) {
            if (figures[figure].item == place.item &&
                std::ranges::count(place.variables, figures[figure].variable) > 0)
                found.insert(figure);
        }
    }
    return {evidence, std::move(found), places};
}

std::vector<Tally> keptTallies(const Evidence& evidence) {
    // Each is followed through every sample game.
    constexpr std::size_t kMostTallies = 150;
    const Notebook& notebook = evidence.notebook;
    const Tree& tree = *notebook.tree;
    std::set<int> used;
    for (const SampleGame& game : evidence.games) {
        forEachNumber(notebook, game.rounds[0].events, [&](const Event& event, const PrintedNumber* printed) {
            if (printed == nullptr) used.insert(event.id);
        });
    }
    forEachStmtIn(tree, [&](const Stmt& loop) {
        const bool counts = loop.kind == StmtKind::For || loop.kind == StmtKind::ForEach;
        if (counts && loop.targets[0].kind == ExprKind::Name) used.erase(loop.targets[0].id);
    });
    // A field of several objects is one side's number and then the other's.
    std::erase_if(used, [&](int id) {
        return evidence.exercise.totals.size() > 1 && id < std::ssize(tree.variables) &&
               notebook.fieldsOfSeveral[id];
    });
    std::vector<Words> choices;
    const auto add = [&](const Words& places) {
        if (std::ranges::count(choices, places) == 0 && choices.size() < kMostTallies)
            choices.push_back(places);
    };
    for (const bool inScope : {false, true}) {
        for (const int id : used) {
            const Figure& figure = notebook.figures()[id];
            add({notebook.nameOf(figure.variable, inScope) +
                 (figure.item.empty() ? "" : "[" + figure.item + "]")});
        }
    }
    forEachExprIn(tree, [&](const Expr& call) {
        for (const RoutineId callee : routinesCalled(tree, call)) {
            for (std::size_t at = 0; at < call.operands.size(); ++at) {
                const VariableId to = tree.routines[callee].parameters[positionOf(call, at)].variable;
                forEachExpr(call.operands[at], [&](const Expr& from) {
                    const bool named = from.kind == ExprKind::Name || from.kind == ExprKind::Field;
                    if (!named || !used.contains(from.id) || !used.contains(to)) return;
                    const std::set names{notebook.nameOf(from.id, false), notebook.nameOf(to, false)};
                    add({names.begin(), names.end()});
                });
            }
        }
    });

    std::vector<Tally> tallies;
    for (const Words& places : choices) tallies.push_back(tallyOfPlaces(evidence, places));
    return tallies;
}

void joinPence(const Evidence& evidence, std::vector<Tally>& tallies) {
    for (const Tally& pence : tallies) {
        if (pence.places.empty() || !pence.falls || pence.rises.empty() || *pence.rises.rbegin() >= 100)
            continue;
        const auto isPounds = [&](const Tally& one) {
            return !one.places.empty() && borrowsFrom(pence, one);
        };
        const auto pounds = std::find_if(tallies.rbegin(), tallies.rend(), isPounds);
        if (pounds == tallies.rend()) continue;
        Tally sum(evidence, pounds->figures, pounds->places, &pence);
        std::erase_if(tallies, [&](const Tally& one) {
            return one.places == sum.places || one.places == sum.pencePlaces;
        });
        return tallies.push_back(std::move(sum));
    }
}

std::set<int> printedAlike(const Evidence& evidence, int figure) {
    const Notebook& notebook = evidence.notebook;
    const std::size_t column = notebook.figures()[figure].slot.second;
    std::map<NodeId, std::map<const SampleGame*, std::set<int>>> byPrint;
    NodeId print = -1;
    for (const SampleGame& game : evidence.games) {
        for (const Event& event : game.rounds[0].events) {
            if (event.kind != Event::Kind::Printed || notebook.figuresOfLine(event.id).size() <= column)
                continue;
            const int printed = notebook.figuresOfLine(event.id)[column];
            byPrint[event.node][&game].insert(printed);
            if (printed == figure) print = event.node;
        }
    }
    std::set<int> alike{figure};
    for (const auto& [game, figures] : byPrint[print]) {
        // One print may give each side's score in turn.
        if (figures.size() > 1 || print < 0) return {figure};
        alike.insert(*figures.begin());
    }
    return alike;
}

std::map<int, const PrintedNumber*> printedFigures(const Evidence& evidence) {
    std::map<int, const PrintedNumber*> found;
    for (const SampleGame& game : evidence.games) {
        forEachNumber(evidence.notebook, game.rounds[0].events,
                      [&](const Event& event, const PrintedNumber* printed) {
                          if (printed != nullptr) found.try_emplace(event.id, printed);
                      });
    }
    return found;
}

}  // namespace arcade::marking
