#include "marking/bind/carrier.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "games/place.h"
#include "games/roles.h"

namespace arcade::marking {
namespace {

// More than any game has symbols, with room for those of another brief.
constexpr std::size_t kMostFaces = 24;

// One variable, or the draws with one range, followed through every round.
struct Trace {
    SymbolSource source;
    VariableId variable = -1;
    bool whole = false;
    std::vector<HeldSymbols> held;  // By Shown.
    std::size_t setAt = 0;
};

std::vector<Trace> tracesOf(const Evidence& evidence, std::span<const Shown> rounds, bool early) {
    const SymbolSource anyWidth{.width = Row::kLongest};
    std::map<std::int64_t, Trace> traces;  // Ranges are negative.
    std::map<std::int64_t, HeldSymbols> now;
    std::size_t next = 0;
    for (const SampleGame& game : evidence.games) {
        now.clear();
        for (const SampleRound& round : game.rounds) {
            const auto follow = [&](std::size_t from, std::size_t to) {
                for (std::size_t at = from; at < to; ++at) {
                    const Event& event = round.events[at];
                    if (event.kind != Event::Kind::Faces &&
                        (event.kind != Event::Kind::Draw || event.number > kMostFaces))
                        continue;
                    const std::int64_t id =
                        event.kind == Event::Kind::Faces ? event.id : -std::llround(event.number);
                    now[id].set(anyWidth, 0, event.row, event.whole);
                    Trace& trace = traces[id];
                    trace.whole |= event.whole;
                    if (next == 0) trace.setAt = at;
                }
            };
            const std::size_t cut = early ? round.playedAt : round.events.size();
            follow(0, cut);
            if (next < rounds.size() && rounds[next].round == &round) {
                for (const auto& [id, held] : now) {
                    traces[id].held.resize(rounds.size());
                    traces[id].held[next] = held;
                }
                ++next;
            }
            for (auto& [id, held] : now) held.fresh = 0;
            follow(cut, round.events.size());
        }
    }
    std::vector<Trace> found;
    for (auto& [id, trace] : traces) {
        if (trace.held.empty()) continue;
        trace.source.early = early;
        trace.variable = id < 0 ? -1 : static_cast<VariableId>(id);
        if (id < 0) trace.source.range = static_cast<std::uint64_t>(-id);
        if (id >= 0) trace.source.places = {evidence.notebook.nameOf(trace.variable, true)};
        found.push_back(std::move(trace));
    }
    return found;
}

// The last `width` faces of each trace, side by side. Nothing if some rounds lack them.
std::optional<Carrier> carrierOf(std::span<const Trace* const> traces, int width) {
    Carrier carrier{.source = traces[0]->source};
    carrier.source.width = width * static_cast<int>(traces.size());
    for (const Trace* trace : traces.subspan(1)) carrier.source.places.push_back(trace->source.places[0]);
    for (std::size_t round = 0; round < traces[0]->held.size(); ++round) {
        Row& row = carrier.rows.emplace_back();
        for (const Trace* trace : traces) {
            const HeldSymbols& held = trace->held[round];
            if (held.row.size < width || (trace->whole && held.row.size != width)) return std::nullopt;
            for (const int face : std::span(held.row.end() - width, held.row.end())) {
                row.add(face);
                carrier.naming[face] = kNoSymbol;
            }
            carrier.alwaysSet &= held.fresh != 0;
            carrier.setAt = std::max(carrier.setAt, trace->setAt);
        }
        if (carrier.naming.size() > kMostFaces) return std::nullopt;
    }
    return carrier;
}

class Collector {
public:
    Collector(const Evidence& evidence, std::vector<Carrier>& carriers)
        : evidence_(evidence), carriers_(carriers) {}

    void addAlone(const Trace& trace) {
        const int width = evidence_.exercise.width;
        const Trace* const alone[] = {&trace};
        const int fewest =
            std::ranges::min(trace.held, {}, [](const HeldSymbols& held) { return held.row.size; }).row.size;
        if (fewest > 0 && width > 1) add(alone, fewest);
        if (fewest > width || width == 1) add(alone, width);
    }

    // Variables that could be reels together are of one routine, and all hold numbers or all hold words.
    void addTogether(std::span<const Trace> traces) {
        constexpr std::size_t kMostInGroup = 7;
        std::map<std::pair<RoutineId, bool>, std::vector<const Trace*>> groups;
        for (const Trace& trace : traces) {
            const Trace* const alone[] = {&trace};
            const std::optional<Carrier> one =
                trace.variable < 0 || trace.whole ? std::nullopt : carrierOf(alone, 1);
            if (!one) continue;
            const std::string& face = evidence_.notebook.faces.textOf(one->rows[0].items[0]);
            if (one->naming.size() == 1 && evidence_.exercise.names.named(face) == kNoSymbol) continue;
            if (one->naming.size() > 1 && !one->alwaysSet && !trace.source.early) continue;
            std::vector<const Trace*>& group =
                groups[{evidence_.notebook.tree->variables[trace.variable].routine, isNumeral(face)}];
            group.insert(
                one->naming.size() > 1
                    ? std::ranges::find_if(group, [&](const Trace* t) { return constants_.contains(t); })
                    : group.end(),
                &trace);
            if (one->naming.size() == 1) constants_.insert(&trace);
        }
        for (auto& [kind, group] : groups) {
            group.resize(std::min(group.size(), kMostInGroup));
            std::ranges::sort(group);
            for (unsigned members = 0; members < 1U << group.size(); ++members) {
                if (std::popcount(members) != evidence_.exercise.width) continue;
                std::vector<const Trace*> chosen;
                for (std::size_t at = 0; at < group.size(); ++at) {
                    if ((members >> at & 1) != 0) chosen.push_back(group[at]);
                }
                add(chosen, 1);
            }
        }
    }

    void addGiven(std::span<const Trace> traces, const Words& places) {
        std::vector<const Trace*> chosen;
        for (const std::string& name : places) {
            const std::vector<VariableId> variables = placeNamed(*evidence_.notebook.tree, name).variables;
            const auto trace = std::ranges::find_first_of(traces, variables, {}, &Trace::variable);
            if (trace == traces.end()) return;
            chosen.push_back(&*trace);
        }
        chosen.size() == 1 || evidence_.exercise.width == 1 ? addAlone(*chosen[0]) : add(chosen, 1);
    }

private:
    void add(std::span<const Trace* const> traces, int width) {
        if (std::optional<Carrier> carrier = carrierOf(traces, width))
            carriers_.push_back(std::move(*carrier));
    }

    const Evidence& evidence_;
    std::vector<Carrier>& carriers_;
    std::set<const Trace*> constants_;
};

}  // namespace

std::vector<Shown> shownRounds(const Evidence& evidence) {
    std::vector<Shown> rounds;
    std::set<int> movesThatDraw;
    for (const SampleGame& game : evidence.games) {
        if (game.rounds[0].draws() > 0) movesThatDraw.insert(game.rounds[0].move);
    }
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        for (const SampleRound& round : evidence.games[game].rounds) {
            // A round that draws nothing has been refused, unless its move meets a draw that was made before.
            const bool refused = !movesThatDraw.empty() && round.draws() == 0 &&
                                 (evidence.exercise.moves == 0 || !movesThatDraw.contains(round.move));
            if (!round.played || round.crashed || refused) continue;
            Shown& shown =
                rounds.emplace_back(Shown{game, &round, std::vector<int>(evidence.exercise.names.count())});
            for (const Event& event : round.sincePlayed()) {
                if (event.kind != Event::Kind::Printed) continue;
                shown.lines.push_back(event.id);
                for (const int symbol : evidence.notebook.line(event.id).mentions) ++shown.mentions[symbol];
            }
        }
    }
    return rounds;
}

std::vector<Carrier> findCarriers(const Evidence& evidence, std::span<const Shown> rounds,
                                  const std::optional<Words>& given) {
    const bool drawsFirst = std::ranges::any_of(rounds, [](const Shown& shown) {
        const std::span<const Event> before = std::span(shown.round->events).first(shown.round->playedAt);
        return std::ranges::count(before, Event::Kind::Draw, &Event::kind) > 0;
    });
    std::vector<Carrier> carriers;
    for (const bool early : {false, true}) {
        if (early && !drawsFirst) break;
        const std::vector<Trace> traces = tracesOf(evidence, rounds, early);
        Collector collector(evidence, carriers);
        if (given) {
            collector.addGiven(traces, *given);
            continue;
        }
        for (const Trace& trace : traces) collector.addAlone(trace);
        if (evidence.exercise.width > 1) collector.addTogether(traces);
    }
    return carriers;
}

}  // namespace arcade::marking
