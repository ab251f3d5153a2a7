// Finds the credit: the number that the draws change, and that one round hands on to the next.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "marking/bind/tally.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

double unitOf(const Evidence& evidence, Tally& tally) {
    if (const std::string* given = corrected(evidence.corrections, "unit")) return unitNamed(*given);
    for (const double unit : {1.0, 100.0}) {
        if (unit == 1 &&
            (tally.places.empty() || !(tally.opening >= static_cast<double>(evidence.prices.stake))))
            continue;
        tally.worth = unit;
        tally.findSlots(evidence);
        // 80 may be printed as 80p or £0.80, and 0.8 as £0.80.
        const auto settles = [&](const PrintedNumber* label) {
            return label->unit == PrintedNumber::Unit::Major ||
                   (unit == 1 && label->unit == PrintedNumber::Unit::Minor);
        };
        if (std::ranges::any_of(tally.labels, settles)) return unit;
    }
    for (const double unit : {1.0, 100.0}) {
        if (amountOf(tally.opening * unit) == evidence.prices.opening[0]) return unit;
    }
    // Nobody counts in pence a game that costs whole euros, or that starts with less than a go.
    return evidence.prices.stake % 100 == 0 || tally.opening < static_cast<double>(evidence.prices.stake)
               ? 100
               : 1;
}

void findNewGames(Evidence& evidence, const Tally& credit) {
    std::set<int> askedWithMoney;
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        for (const SampleRound& round : std::span(evidence.games[game].rounds).subspan(1)) {
            const bool broke =
                amountOf(credit.values[game][round.number - 1] * credit.worth) < evidence.prices.stake;
            if (!round.questions.empty())
                (broke ? evidence.newGames : askedWithMoney).insert(round.questions[0]);
        }
    }
    std::erase_if(evidence.newGames, [&](int question) { return askedWithMoney.contains(question); });
}

// A go has been paid for if the last thing to happen before it is offered is always the same loss, even
// before the first.
void findPrepaid(Evidence& evidence, const Tally& credit) {
    std::map<int, std::set<Amount>> losses;
    std::set<int> offers;
    for (const SampleGame& game : evidence.games) {
        Tally::Held held{NAN};
        Amount loss = 0;
        for (const SampleRound& round : game.rounds) {
            if (round.number > 1 && !round.questions.empty()) offers.insert(round.questions[0]);
            for (std::size_t at = 0, asked = 0; at <= round.events.size(); ++at) {
                while (asked < round.askedAt.size() && round.askedAt[asked] == at)
                    losses[round.questions[asked++]].insert(loss);
                const double was = held.value();
                if (at < round.events.size() && credit.follow(round.events[at], held) && held.value() != was)
                    loss = amountOf((was - held.value()) * credit.worth);
            }
        }
    }
    for (const int question : evidence.games[0].rounds[0].questions) {
        if (offers.contains(question) && losses[question].size() == 1)
            evidence.binding.questions[question].prepaid = std::max<Amount>(*losses[question].begin(), 0);
    }
}

// A go is paid for afterwards if the first can cost nothing, and to leave always costs the stake. Leaving may
// instead empty the credit, to end the loop, if a second go does cost the stake.
void findPostpaid(Evidence& evidence, const Tally& credit) {
    std::set<Amount> firstChanges;
    std::set<Amount> secondChanges;
    std::set<Amount> partingChanges;
    bool empties = true;
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        const SampleGame& sample = evidence.games[game];
        if (!sample.rounds.back().stopped) continue;
        Tally::Held held{credit.values[game].back()};
        for (const Event& event : sample.parting) credit.follow(event, held);
        firstChanges.insert(amountOf(credit.change(game, 0) * credit.worth));
        if (sample.rounds.size() > 1) secondChanges.insert(amountOf(credit.change(game, 1) * credit.worth));
        empties &= held.value() == 0;
        partingChanges.insert(amountOf((held.value() - credit.values[game].back()) * credit.worth));
    }
    const Amount owed = -evidence.prices.stake;
    const bool pays = partingChanges == std::set{owed} || (empties && secondChanges.contains(owed));
    if (!pays || !firstChanges.contains(0) || firstChanges.contains(owed)) return;
    for (int at = 0; at < std::ssize(evidence.binding.questions); ++at) {
        Question& question = evidence.binding.questions[at];
        if (question.leave && std::ranges::count(evidence.games[0].rounds[0].questions, at) == 0)
            question.prepaid = owed;
    }
}

// As a bet is: no go changes it, but the second sets it again.
bool isTypedEachGo(const Evidence& evidence, const Tally& tally) {
    if (tally.responds || tally.falls || !tally.rises.empty()) return false;
    return std::ranges::any_of(evidence.games, [&](const SampleGame& game) {
        Tally::Held held{NAN};
        return game.rounds.size() > 1 && std::ranges::any_of(game.rounds[1].events, [&](const Event& event) {
                   return tally.follow(event, held);
               });
    });
}

// A copy that is made for each question falls behind only as the game ends.
bool differsInPlay(const Evidence& evidence, const Tally& one, const Tally& other) {
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        for (const SampleRound& round : evidence.games[game].rounds) {
            if (round.stopped && one.values[game][round.number] != other.values[game][round.number])
                return true;
        }
    }
    return false;
}

}  // namespace

void findCredit(Evidence& evidence) {
    std::vector<Tally> tallies = keptTallies(evidence);
    std::set<int> claims;
    for (const auto& [figure, number] : printedFigures(evidence)) {
        if (claimsCredit(*number)) claims.insert(figure);
    }
    if (!claims.empty()) tallies.emplace_back(evidence, claims, Words());
    std::erase_if(tallies, [](const Tally& tally) { return std::isnan(tally.opening) || tally.counts; });
    // It may be kept where it cannot be watched, and told in words that are not known.
    const auto buildsUp = [](const Tally& tally) { return tally.carries && tally.responds && tally.falls; };
    for (const auto& [figure, number] : printedFigures(evidence)) {
        if (std::ranges::any_of(tallies, buildsUp)) break;
        Tally told(evidence, {figure}, Words());
        if (buildsUp(told) && told.fallsAgain) tallies.push_back(std::move(told));
    }
    const std::optional<Words> given = evidence.givenPlaces(Role::Credit);
    if (given) tallies.push_back(tallyOfPlaces(evidence, *given));
    joinPence(evidence, tallies);
    for (Tally& tally : tallies) {
        tally.worth = unitOf(evidence, tally);
        tally.findSlots(evidence);
    }

    const auto told = [](const Tally& tally) {
        return std::ranges::any_of(tally.labels,
                                   [](const PrintedNumber* label) { return claimsCredit(*label); });
    };
    const auto opensRightly = [&](const Tally& tally) {
        return amountOf(tally.opening * tally.worth) == evidence.prices.opening[0];
    };
    const auto rank = [&](const Tally& tally) {
        return std::tuple(given && tally.places == *given, tally.opening > 0, tally.carries,
                          told(tally) && tally.fallsAtFirst, told(tally) && opensRightly(tally),
                          tally.responds, tally.fallsAtFirst, tally.falls,
                          tally.setAtStart || opensRightly(tally), !tally.places.empty(), tally.setAtStart,
                          told(tally), opensRightly(tally), speaksOfCredit(nameWords(tally)),
                          !tally.slots.empty());
    };
    std::ranges::stable_sort(tallies, std::greater(), rank);
    for (const Tally& tally : tallies) evidence.addCandidate(Role::Credit, tally.places);
    // Behaviour alone is enough only for a number that builds up, or that starts and moves as the credit
    // would.
    std::erase_if(tallies, [&](const Tally& tally) {
        const bool behaves =
            (tally.carries && (tally.falls || tally.opening > 0)) || (tally.responds && opensRightly(tally));
        const bool named = speaksOfCredit(nameWords(tally)) && !isTypedEachGo(evidence, tally);
        return !behaves && !told(tally) && !named && !(given && tally.places == *given);
    });
    if (tallies.empty()) return;
    const Tally& best = tallies[0];
    best.adoptAs(0, evidence);
    evidence.creditSetAtStart = best.setAtStart;
    if (best.places.empty() && !best.setAtStart)
        evidence.binding.totals[0].unseenOpening = evidence.prices.opening[0];
    findNewGames(evidence, best);
    findPrepaid(evidence, best);
    findPostpaid(evidence, best);

    Doubt doubt{"Which variable holds the player's credit?"};
    for (const Tally& rival : tallies) {
        const bool distinct =
            &rival == &best || (differsInPlay(evidence, rival, best) && rival.places.size() == 1);
        if (rank(rival) == rank(best) && distinct && best.responds && !rival.places.empty())
            doubt.options.push_back({joined(rival.places), {"credit", joined(rival.places, ",")}});
    }
    if (doubt.options.size() > 1) evidence.doubts.push_back(std::move(doubt));
}

std::pair<Amount, Amount> firstCredits(const Evidence& evidence, const SampleGame& game) {
    const TotalSource& credit = evidence.binding.totals[0];
    const Tally tally = tallyOfPlaces({evidence.notebook, evidence.exercise, {&game, 1}}, credit.places);
    return {amountOf(tally.values[0][0] * credit.worth), amountOf(tally.values[0][1] * credit.worth)};
}

}  // namespace arcade::marking
