// Finds what carries the symbols: it follows the draws, names the symbols and decides what the round does.

#include <algorithm>
#include <tuple>

#include "games/place.h"
#include "games/roles.h"
#include "marking/bind/carrier.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

// What the samples show of a carrier, the most telling first. The best is the greatest.
struct Merits {
    bool varies = false;    // With the draws.
    bool answered = false;  // A correction names one of its faces.
    bool named = false;
    bool wordy = false;
    bool forgets = true;   // The same draws give the same reels, whatever came before.
    bool decides = false;  // Rounds in which it is the same have the same effect.
    bool fullWidth = false;
    bool ignoresMove = true;
    bool tiesWithMove = true;  // A round is a tie when it is the player's move, and only then.
    bool early = false;
    bool alwaysSet = false;
    bool namesItself = false;
    bool kept = false;
    bool asShown = false;
    std::size_t variety = 0;  // A sorted list, or a dict of counts, has lost the order of the reels.
    std::size_t setAt = 0;    // What is worked out last is nearest to the screen.

    auto operator<=>(const Merits&) const = default;
};

// Whether every round names each symbol as many more times than usual as the carrier holds it.
bool isAsShown(std::span<const Shown> rounds, const Carrier& carrier) {
    for (const auto& [face, symbol] : carrier.naming) {
        if (symbol == kNoSymbol) continue;
        int usual = INT32_MAX;
        for (const Shown& shown : rounds) usual = std::min(usual, shown.mentions[symbol]);
        for (std::size_t at = 0; at < rounds.size(); ++at) {
            if (rounds[at].mentions[symbol] - usual < carrier.rows[at].count(face)) return false;
        }
    }
    return true;
}

Merits meritsOf(const Evidence& evidence, std::span<const Shown> rounds, const Carrier& carrier) {
    const Exercise& exercise = evidence.exercise;
    const auto isNamed = [](const auto& entry) { return entry.second != kNoSymbol; };
    const auto isGiven = [&](const auto& entry) {
        return entry.second != kNoSymbol &&
               std::ranges::count(evidence.corrections,
                                  Correction{exercise.game.symbols[entry.second].name,
                                             evidence.notebook.faces.textOf(entry.first)}) > 0;
    };
    Merits merits{.answered = std::ranges::any_of(carrier.naming, isGiven),
                  .named = 2 * std::ranges::count_if(carrier.naming, isNamed) >=
                           std::min<std::ptrdiff_t>(std::ssize(carrier.naming), exercise.names.count()),
                  .fullWidth = carrier.source.width == exercise.width,
                  .early = carrier.source.early,
                  .alwaysSet = carrier.alwaysSet,
                  .namesItself = carrier.namesItself,
                  .kept = !carrier.source.places.empty(),
                  .asShown = exercise.width > 1 && isAsShown(rounds, carrier),
                  .variety = std::set(carrier.rows.begin(), carrier.rows.end()).size(),
                  .setAt = carrier.setAt};
    // Reels of another brief have names too, though not ours.
    const bool hasWords = carrier.source.width > 1 && merits.kept && !holdsOnlyNumbers(evidence, carrier);
    merits.named |= hasWords && merits.fullWidth && merits.namesItself;
    merits.wordy = merits.named || hasWords;
    std::map<int, Row> byMove;
    std::map<Luck, Row> byLuck;
    std::map<std::pair<Row, int>, Effect> effects;
    std::array<int, 2> repeats{};  // That agreed, and that did not.
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        const Row& row = carrier.rows[at];
        const SampleRound& round = *rounds[at].round;
        const Effect& effect = evidence.effects[rounds[at].game][round.number - 1];
        const Luck luck = evidence.games[rounds[at].game].plan.luck;
        if (round.number == 1) merits.varies |= byMove.try_emplace(round.move, row).first->second != row;
        if (round.number == 1 && luck.first >= 0)
            merits.ignoresMove &= byLuck.try_emplace(luck, row).first->second == row;
        if (luck.first >= 0 && round.number > 1 && at > 0 && exercise.moves == 0)
            merits.forgets &= rounds[at - 1].game != rounds[at].game || carrier.rows[at - 1] == row;
        // A patterned game repeats itself whatever carries the symbols.
        if (luck.first < 0 || round.number == 1) {
            const auto [earlier, isNew] = effects.try_emplace({row, round.move}, effect);
            if (!isNew) ++repeats[earlier->second == effect ? 0 : 1];
        }
        if (round.number == 1 && exercise.moves > 0)
            merits.tiesWithMove &=
                (carrier.naming.at(row.items[0]) == round.move) == (effect.winner == Side::Neither);
    }
    // A game that ends, or starts again, may give the same symbols another effect now and then.
    merits.decides = 5 * repeats[1] <= repeats[0];
    return merits;
}

// Whether one carrier's faces always give the same of another's, and do so often enough to tell.
bool settles(const Carrier& first, const Carrier& second) {
    std::map<Row, Row> follows;
    for (std::size_t at = 0; at < first.rows.size(); ++at) {
        if (follows.try_emplace(first.rows[at], second.rows[at]).first->second != second.rows[at])
            return false;
    }
    return follows.size() + 10 <= first.rows.size();
}

// The draws after which, in every sample, the symbols are all set again.
std::set<int> freshStarts(const Evidence& evidence, std::span<const Shown> rounds, const Carrier& carrier) {
    constexpr std::size_t kRoundsRead = 20;
    const SymbolSource& source = carrier.source;
    std::map<int, bool> sites;
    std::vector<Place> places;
    for (const std::string& name : source.places) places.push_back(placeNamed(*evidence.notebook.tree, name));
    for (std::size_t at = 0; at < std::min(rounds.size(), kRoundsRead) && !source.early; ++at) {
        const std::span<const Event> events = rounds[at].round->events;
        std::map<int, std::size_t> lastDraws;
        for (std::size_t event = 0; event < events.size(); ++event) {
            if (events[event].kind == Event::Kind::Draw) lastDraws[events[event].id] = event;
        }
        for (const auto& [site, from] : lastDraws) {
            HeldSymbols held;
            for (const Event& event : events.subspan(from)) {
                for (std::size_t place = 0; place < places.size() && event.kind == Event::Kind::Faces;
                     ++place) {
                    if (std::ranges::count(places[place].variables, event.id) > 0)
                        held.set(source, place, event.row, event.whole);
                }
            }
            sites.try_emplace(site, true).first->second &= held.row == carrier.rows[at];
        }
    }
    std::set<int> found;
    for (const auto& [site, fresh] : sites) {
        if (fresh) found.insert(site);
    }
    return found;
}

void adopt(Evidence& evidence, std::span<const Shown> rounds, Carrier& carrier) {
    FactBinding& binding = evidence.binding;
    nameTheRest(evidence, rounds, carrier);
    binding.symbols = carrier.source;
    binding.symbols.freshStarts = freshStarts(evidence, rounds, carrier);
    binding.sightings = findSightings(evidence, rounds, carrier);
    for (const auto& [face, symbol] : carrier.naming) {
        const std::string& text = evidence.notebook.faces.textOf(face);
        if (symbol == kNoSymbol) binding.strangers.push_back(text);
        if (symbol != kNoSymbol) binding.spellings[utf8::lower(text)] = symbol;
    }
    for (const SampleGame& game : evidence.games) evidence.symbols.emplace_back(game.rounds.size());
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        for (const int face : carrier.rows[at])
            evidence.symbols[rounds[at].game][rounds[at].round->number - 1].add(carrier.naming.at(face));
    }
}

}  // namespace

void findSymbols(Evidence& evidence) {
    const Exercise& exercise = evidence.exercise;
    const std::vector<Shown> rounds = shownRounds(evidence);
    if (exercise.width == 0 || rounds.empty()) return;
    const std::optional<Words> given = evidence.givenPlaces(exercise.symbolRole);
    // Where every round prints the same, a name that does not vary is only the player's own move.
    const bool anySaid =
        std::ranges::any_of(rounds, [&](const Shown& shown) { return shown.lines != rounds[0].lines; });
    std::vector<std::pair<Merits, Carrier>> ranked;
    for (Carrier& carrier : findCarriers(evidence, rounds, given)) {
        const auto holdsIt = [&](const TotalSource& total) {
            return !total.places.empty() && total.places == carrier.source.places;
        };
        // One number from a round of several draws is a prize or a count.
        const bool isResult = exercise.width > 1 && carrier.source.width == 1 &&
                              rounds[0].round->draws() > 1 && holdsOnlyNumbers(evidence, carrier);
        if (!given && (isResult || std::ranges::any_of(evidence.binding.totals, holdsIt))) continue;
        nameFaces(evidence, rounds, carrier);
        const Merits merits = meritsOf(evidence, rounds, carrier);
        if (given || merits.varies ||
            (carrier.namesItself && merits.fullWidth && (anySaid || merits.ignoresMove)))
            ranked.emplace_back(merits, std::move(carrier));
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Merits, Carrier>::first);
    for (const auto& [merits, carrier] : ranked) {
        if (merits.fullWidth) evidence.addCandidate(exercise.symbolRole, carrier.source.places);
    }
    if (!ranked.empty()) {
        Carrier& best = ranked[0].second;
        const auto settlesBest = [&](const auto& other) {
            return other.first.early && other.first.varies && settles(other.second, best);
        };
        best.source.setLate = !best.source.early && std::ranges::any_of(ranked, settlesBest);
        best.source.early |= best.source.setLate;
        return adopt(evidence, rounds, best);
    }

    const auto namesOthers = [&](const Shown& shown) { return shown.mentions != rounds[0].mentions; };
    if (given || (exercise.moves == 0 && std::ranges::any_of(rounds, namesOthers)))
        evidence.problem =
            "It is not clear which symbols come up in each round. Keep each in a variable before you print "
            "it.";
}

}  // namespace arcade::marking
