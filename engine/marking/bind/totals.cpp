// Finds the credit or the scores: the numbers that the draws change, and that one round hands on to the next.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "games/place.h"
#include "marking/bind/tally.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

Words nameWords(const Tally& tally) {
    if (tally.places.empty()) return {};
    // A routine's name says nothing of whose a number is.
    const std::string& name = tally.places[0];
    return wordsOfName(name.substr(name.substr(0, name.find('[')).find('.') + 1));
}

void adopt(Evidence& evidence, std::size_t total, const Tally& tally) {
    evidence.binding.totals[total] = {tally.places, tally.slots,
                                      tally.worth,  evidence.exercise.money || !tally.fallsBelowOpening,
                                      std::nullopt, tally.pencePlaces};
    for (std::size_t game = 0; game < evidence.effects.size(); ++game) {
        for (std::size_t round = 0; round < evidence.effects[game].size(); ++round) {
            const Amount change = amountOf(tally.change(game, round) * tally.worth);
            evidence.effects[game][round].signs[total] = change > 0 ? 1 : change < 0 ? -1 : 0;
        }
    }
}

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

// A go is paid for afterwards if the first can cost nothing, and to leave always costs the stake.
void findPostpaid(Evidence& evidence, const Tally& credit) {
    std::set<Amount> firstChanges;
    std::set<Amount> partingChanges;
    for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        const SampleGame& sample = evidence.games[game];
        if (!sample.rounds.back().stopped) continue;
        Tally::Held held{credit.values[game].back()};
        for (const Event& event : sample.parting) credit.follow(event, held);
        firstChanges.insert(amountOf(credit.change(game, 0) * credit.worth));
        partingChanges.insert(amountOf((held.value() - credit.values[game].back()) * credit.worth));
    }
    const Amount owed = -evidence.prices.stake;
    if (partingChanges != std::set{owed} || !firstChanges.contains(0) || firstChanges.contains(owed)) return;
    for (int at = 0; at < std::ssize(evidence.binding.questions); ++at) {
        Question& question = evidence.binding.questions[at];
        if (question.leave && std::ranges::count(evidence.games[0].rounds[0].questions, at) == 0)
            question.prepaid = owed;
    }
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
                          told(tally) && tally.fallsAtFirst, tally.responds, tally.fallsAtFirst, tally.falls,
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
        return !behaves && !told(tally) && !speaksOfCredit(nameWords(tally)) &&
               !(given && tally.places == *given);
    });
    if (tallies.empty()) return;
    const Tally& best = tallies[0];
    adopt(evidence, 0, best);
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

std::optional<Side> labelledOwner(const PrintedNumber& number) {
    return ownerOf(number.before, false);
}

// The announced results that raise it.
std::set<Side> raisedBy(const Evidence& evidence, const Tally& tally) {
    std::set<Side> risesOn;
    bool onlyOnTies = true;
    for (std::size_t game = 0; game < evidence.effects.size(); ++game) {
        const std::optional<Side> winner = evidence.effects[game][0].winner;
        const bool rises = tally.change(game, 0) > 0;
        if (rises && winner) risesOn.insert(*winner);
        onlyOnTies &= !rises || winner == Side::Neither;
    }
    if (!onlyOnTies) risesOn.erase(Side::Neither);
    return risesOn;
}

// In a table, the side that is named above it.
std::optional<Side> headedOwner(const Evidence& evidence, const Tally& tally) {
    std::vector<Side> heads;
    for (const Line* line : linesOf(evidence.notebook, evidence.games[0].rounds[0].events)) {
        for (std::size_t column = 0; column < heads.size() && heads.size() == line->numbers.size();
             ++column) {
            if (tally.slots.contains({line->shape, column}) && std::ranges::all_of(line->words, isNumeral))
                return heads[column];
        }
        if (!line->words.empty()) heads.clear();
        for (const std::string& word : line->winner ? Words() : line->words) {
            if (const std::optional<Side> side = ownerOf({word}, false)) heads.push_back(*side);
        }
    }
    return std::nullopt;
}

std::optional<Side> announcedOwner(const Evidence& evidence, const Tally& tally) {
    const std::set<Side> sides = raisedBy(evidence, tally);
    return sides.size() == 1 ? std::optional(*sides.begin()) : std::nullopt;
}

// Words say whose a score is: those printed above or beside it, or its name, or the winner announced when it
// rises.
std::optional<Side> ownerOfTally(const Evidence& evidence, const Tally& tally) {
    if (const std::optional<Side> headed = headedOwner(evidence, tally)) return headed;
    std::set<Side> labelled;
    for (const PrintedNumber* label : tally.labels) {
        if (const std::optional<Side> side = evidence.sideMeant(labelledOwner(*label), label->before))
            labelled.insert(*side);
    }
    const std::optional<Side> named = evidence.sideMeant(ownerOf(nameWords(tally), true), nameWords(tally));
    if (labelled.size() == 1) return *labelled.begin();
    return named ? named : announcedOwner(evidence, tally);
}

// It is set up, and then neither changed nor shown.
bool isIdle(const Evidence& evidence, const Tally& tally) {
    if (tally.falls || !tally.rises.empty()) return false;
    const auto showsScore = [](const auto& entry) {
        return entry.second->value == 0 &&
               (speaksOfScore(entry.second->before) || labelledOwner(*entry.second));
    };
    return std::ranges::none_of(printedFigures(evidence), showsScore);
}

bool looksLikeScore(const Tally& tally) {
    if (std::isnan(tally.opening) || tally.counts) return false;
    if (tally.carries && tally.responds && tally.dependsOnMove) return true;
    const auto scoreLabel = [](const PrintedNumber* label) { return speaksOfScore(label->before); };
    return !tally.places.empty() && (tally.opening == 0 || tally.carries) &&
           (speaksOfScore(nameWords(tally)) || std::ranges::any_of(tally.labels, scoreLabel));
}

std::vector<Tally> possibleScores(const Evidence& evidence) {
    std::vector<Tally> tallies = keptTallies(evidence);
    std::erase_if(tallies, [](const Tally& tally) { return std::isnan(tally.opening) || tally.counts; });
    std::set<Slot> kept;
    for (Tally& tally : tallies) {
        // A score may be kept in half-points.
        for (const double worth : {100, 50, 100}) {
            if (!tally.slots.empty()) break;
            tally.worth = worth;
            tally.findSlots(evidence);
        }
        kept.insert(tally.slots.begin(), tally.slots.end());
    }
    for (const auto& [figure, number] : printedFigures(evidence)) {
        if (kept.contains(evidence.notebook.figures()[figure].slot) ||
            number->unit == PrintedNumber::Unit::Percent)
            continue;
        Tally& told = tallies.emplace_back(evidence, printedAlike(evidence, figure), Words());
        if (looksLikeScore(told)) told.findSlots(evidence);
    }
    std::erase_if(tallies, [](const Tally& tally) { return !looksLikeScore(tally); });
    const auto announces = [](const auto& saying) { return saying.second.has_value(); };
    if (std::ranges::any_of(evidence.binding.sayings, announces) &&
        std::ranges::all_of(tallies, [&](const Tally& tally) { return isIdle(evidence, tally); }))
        tallies.clear();
    std::ranges::stable_sort(tallies, std::greater(), [](const Tally& tally) {
        return std::tuple(tally.carries, tally.responds, tally.rises.size() == 2, tally.places.size() == 1,
                          tally.setAtStart, !tally.slots.empty(), !tally.falls);
    });
    return tallies;
}

// What is plainly given as a side's score when the player leaves must be true too.
void addFinalScores(Evidence& evidence) {
    std::set<std::string> inPlay;
    for (const SampleGame& game : evidence.games) {
        for (const Line* line : linesOf(evidence.notebook, game.rounds[0].events)) inPlay.insert(line->shape);
    }
    for (const SampleGame& game : evidence.games) {
        for (const Line* line : linesOf(evidence.notebook, game.parting)) {
            for (std::size_t at = 0; at < line->numbers.size() && !inPlay.contains(line->shape); ++at) {
                const std::optional<Side> side =
                    evidence.sideMeant(claimsScore(line->numbers[at]), line->numbers[at].before);
                TotalSource* total = side && side != Side::Neither
                                         ? &evidence.binding.totals[static_cast<int>(*side)]
                                         : nullptr;
                if (total && !total->places.empty()) total->slots.emplace(line->shape, at);
            }
        }
    }
}

void findScores(Evidence& evidence) {
    const std::vector<Role>& roles = evidence.exercise.totals;
    const std::vector<Tally> tallies = possibleScores(evidence);
    std::array<std::optional<Tally>, kMaxTotals> chosen;
    for (std::size_t side = 0; side < roles.size(); ++side) {
        const std::optional<Words> given = evidence.givenPlaces(roles[side]);
        if (!given) continue;
        const auto known = std::ranges::find(tallies, *given, &Tally::places);
        chosen[side] = known == tallies.end() ? tallyOfPlaces(evidence, *given) : *known;
        chosen[side]->findSlots(evidence);
    }
    const auto taken = [&](const Tally& tally) {
        return std::ranges::any_of(chosen, [&](const std::optional<Tally>& one) {
            const bool sameNumber = one && tally.responds && one->values == tally.values;
            return sameNumber ||
                   (one && std::ranges::find_first_of(one->figures, tally.figures) != one->figures.end());
        });
    };
    std::vector<const Tally*> unowned;
    for (const Tally& tally : tallies) {
        const std::optional<Side> owner = ownerOfTally(evidence, tally);
        const auto side = static_cast<std::size_t>(owner.value_or(Side::Neither));
        if (owner == Side::Neither && !tally.places.empty()) evidence.tieCounter = tally.places[0];
        // What rises whoever wins is counting rounds, and what does not start at 0 may be a limit on them.
        if (!owner && tally.carries && tally.opening == 0 && raisedBy(evidence, tally).size() < 2)
            unowned.push_back(&tally);
        if (side >= roles.size() || (!chosen[side] && taken(tally))) continue;
        evidence.addCandidate(roles[side], tally.places);
        if (!chosen[side]) chosen[side] = tally;
    }
    // Once one side is known, the other score is the other side's.
    for (const Tally* tally : unowned) {
        for (const Role role : roles) evidence.addCandidate(role, tally->places);
        const auto open = std::find(chosen.begin(), chosen.begin() + std::ssize(roles), std::nullopt);
        if (open == chosen.begin() + std::ssize(roles) || taken(*tally)) continue;
        if (!chosen[0] && !chosen[1] && roles.size() == 2 && !tally->places.empty()) {
            const std::string name = joined(tally->places, ",");
            evidence.doubts.push_back(
                {"Whose score is kept in " + name + "?",
                 {{"The player's", {"humanScore", name}}, {"The computer's", {"computerScore", name}}}});
        } else if (!chosen[0] && !chosen[1] && roles.size() == 2) {
            evidence.problem = "It is not clear whose score is whose. Print a name beside each.";
        }
        *open = *tally;
    }
    for (std::size_t side = 0; side < roles.size(); ++side) {
        if (chosen[side]) adopt(evidence, side, *chosen[side]);
    }
    addFinalScores(evidence);
}

}  // namespace

std::optional<Words> Evidence::givenPlaces(Role role) {
    const std::string* given = corrected(corrections, roleName(role));
    if (given == nullptr) return std::nullopt;
    const Words places = trimmedPieces(*given, ',');
    for (const std::string& name : places) {
        if (!placeNamed(*notebook.tree, name).variables.empty()) continue;
        problem = "The program has no variable called " + quoted(name) + ".";
        return std::nullopt;
    }
    return places;
}

void Evidence::addCandidate(Role role, const Words& places) {
    constexpr std::size_t kMostListed = 12;
    Words& listed = candidates[static_cast<int>(role)];
    const std::string name = joined(places, ",");
    if (!name.empty() && listed.size() < kMostListed && std::ranges::count(listed, name) == 0)
        listed.push_back(name);
}

void findTotals(Evidence& evidence) {
    evidence.exercise.money ? findCredit(evidence) : findScores(evidence);
}

std::pair<Amount, Amount> firstCredits(const Evidence& evidence, const SampleGame& game) {
    const TotalSource& credit = evidence.binding.totals[0];
    const Tally tally = tallyOfPlaces({evidence.notebook, evidence.exercise, {&game, 1}}, credit.places);
    return {amountOf(tally.values[0][0] * credit.worth), amountOf(tally.values[0][1] * credit.worth)};
}

}  // namespace arcade::marking
