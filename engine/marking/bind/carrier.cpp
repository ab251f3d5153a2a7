#include "marking/bind/carrier.h"

#include <algorithm>
#include <cmath>

#include "games/place.h"
#include "games/roles.h"
#include "text/numbers.h"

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

using Traces = std::vector<const Trace*>;

// The last `width` faces of each trace, side by side. Nothing if some rounds lack them.
std::optional<Carrier> carrierOf(const Traces& traces, int width) {
    Carrier carrier{.source = traces[0]->source};
    carrier.source.width = width * static_cast<int>(traces.size());
    for (const Trace* trace : std::span(traces).subspan(1))
        carrier.source.places.push_back(trace->source.places[0]);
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

void add(std::vector<Carrier>& carriers, const Traces& traces, int width) {
    if (std::optional<Carrier> carrier = carrierOf(traces, width)) carriers.push_back(std::move(*carrier));
}

void addAlone(std::vector<Carrier>& carriers, const Trace& trace, int width) {
    const int fewest =
        std::ranges::min(trace.held, {}, [](const HeldSymbols& held) { return held.row.size; }).row.size;
    if (fewest > 0 && width > 1) add(carriers, {&trace}, fewest);
    if (fewest > width || width == 1) add(carriers, {&trace}, width);
}

// Variables that could be reels together are of one routine, and all hold numbers or all hold words.
void addTogether(std::vector<Carrier>& carriers, const Evidence& evidence, std::span<const Trace> traces) {
    constexpr std::size_t kMostInGroup = 7;
    std::map<std::pair<RoutineId, bool>, Traces> groups;
    for (const bool varies : {true, false}) {
        for (const Trace& trace : traces) {
            const std::optional<Carrier> one = trace.variable < 0 ? std::nullopt : carrierOf({&trace}, 1);
            if (!one || varies != (one->naming.size() > 1)) continue;
            const std::string& face = evidence.notebook.faces.textOf(one->rows[0].items[0]);
            if (varies ? one->alwaysSet || trace.source.early
                       : evidence.exercise.names.named(face) != kNoSymbol)
                groups[{evidence.notebook.tree->variables[trace.variable].routine,
                        holdsOnlyNumbers(evidence, *one)}]
                    .push_back(&trace);
        }
    }
    for (auto& [kind, group] : groups) {
        group.resize(std::min(group.size(), kMostInGroup));
        std::ranges::sort(group);
        for (unsigned members = 0; members < 1U << group.size(); ++members) {
            Traces chosen;
            for (std::size_t at = 0; at < group.size(); ++at) {
                if ((members >> at & 1) != 0) chosen.push_back(group[at]);
            }
            if (std::ssize(chosen) == evidence.exercise.width) add(carriers, chosen, 1);
        }
    }
}

void addGiven(std::vector<Carrier>& carriers, const Evidence& evidence, std::span<const Trace> traces,
              const Words& places) {
    Traces chosen;
    for (const std::string& name : places) {
        const std::vector<VariableId> variables = placeNamed(*evidence.notebook.tree, name).variables;
        const auto trace = std::ranges::find_first_of(traces, variables, {}, &Trace::variable);
        if (trace == traces.end()) return;
        chosen.push_back(&*trace);
    }
    const int width = evidence.exercise.width;
    chosen.size() == 1 || width == 1 ? addAlone(carriers, *chosen[0], width) : add(carriers, chosen, 1);
}

}  // namespace

bool holdsOnlyNumbers(const Evidence& evidence, const Carrier& carrier) {
    return std::ranges::all_of(carrier.naming, [&](const auto& entry) {
        return parseReal(evidence.notebook.faces.textOf(entry.first)).has_value();
    });
}

std::vector<Shown> shownRounds(const Evidence& evidence) {
    std::vector<Shown> rounds;
    std::set<int> movesThatDraw;
    bool alwaysCrashes = true;
    for (const SampleGame& game : evidence.games) {
        alwaysCrashes &= game.rounds[0].crashed;
        if (game.rounds[0].draws() > 0) movesThatDraw.insert(game.rounds[0].move);
    }
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        for (const SampleRound& round : evidence.games[game].rounds) {
            // A round that draws nothing has been refused, unless its move meets a draw that was made before.
            const bool refused = !movesThatDraw.empty() && round.draws() == 0 &&
                                 (evidence.exercise.moves == 0 || !movesThatDraw.contains(round.move));
            if (!round.played || (round.crashed && !alwaysCrashes) || refused) continue;
            Shown& shown =
                rounds.emplace_back(Shown{game, &round, std::vector<int>(evidence.exercise.names.count())});
            shown.lines = linesOf(evidence.notebook, round.sincePlayed());
            for (const Line* line : shown.lines) {
                for (const int symbol : line->mentions) ++shown.mentions[symbol];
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
        if (given) {
            addGiven(carriers, evidence, traces, *given);
            continue;
        }
        for (const Trace& trace : traces) addAlone(carriers, trace, evidence.exercise.width);
        if (evidence.exercise.width > 1) addTogether(carriers, evidence, traces);
    }
    return carriers;
}

}  // namespace arcade::marking
