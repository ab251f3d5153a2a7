// Finds the numbers that build up with the results, and whose each is.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "marking/bind/tally.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

// "Total wins" are the player's, but "Lisa wins" may be either side's.
bool isStrangers(const Words& words) {
    return words.size() == 2 && words[1] == "wins" && !ownerOf({words[0]}, true) &&
           voiceOf(words) == Voice::Nobody && !isListed(words[0], "total current final round game match num");
}

std::optional<Side> labelledOwner(const PrintedNumber& number) {
    return isStrangers(number.before) ? std::nullopt : ownerOf(number.before, false);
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

// The sides that are named beside it.
std::set<Side> labelledOwners(const Evidence& evidence, const Tally& tally) {
    std::set<Side> labelled;
    for (const PrintedNumber* label : tally.labels) {
        if (const std::optional<Side> side = evidence.sideMeant(labelledOwner(*label), label->before))
            labelled.insert(*side);
    }
    return labelled;
}

std::optional<Side> namedOwner(const Evidence& evidence, const Tally& tally) {
    const Words name = nameWords(tally);
    return isStrangers(name) ? std::nullopt : evidence.sideMeant(ownerOf(name, true), name);
}

// Words say whose a score is: those printed above or beside it, or its name, or the winner announced when it
// rises.
std::optional<Side> ownerOfTally(const Evidence& evidence, const Tally& tally, std::span<const Tally> all) {
    if (const std::optional<Side> headed = headedOwner(evidence, tally)) return headed;
    const std::set<Side> labelled = labelledOwners(evidence, tally);
    if (labelled.size() == 1) return *labelled.begin();
    const std::optional<Side> named = namedOwner(evidence, tally);
    if (!named) return announcedOwner(evidence, tally);
    // If the other side's score is shown as this one's, then this is shown as the other's.
    const auto isShownInItsPlace = [&](const Tally& other) {
        return other.carries && namedOwner(evidence, other) == otherSide(*named) &&
               labelledOwners(evidence, other) == std::set{*named};
    };
    const bool swapped =
        named != Side::Neither && !tally.slots.empty() && std::ranges::any_of(all, isShownInItsPlace);
    return swapped ? otherSide(*named) : named;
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

// It names the side or the move that has won.
bool announcesResults(const Evidence& evidence) {
    const auto namesSide = [](const auto& saying) { return saying.second.has_value(); };
    const auto namesMove = [&](const SampleGame& game) {
        return std::ranges::any_of(linesOf(evidence.notebook, game.rounds[0].sincePlayed()),
                                   [&](const Line* line) {
                                       return moveSaidToWin(line->words, evidence.exercise.names).has_value();
                                   });
    };
    return std::ranges::any_of(evidence.binding.sayings, namesSide) ||
           std::ranges::any_of(evidence.games, namesMove);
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
    std::erase_if(tallies, [&](const Tally& tally) {
        // A variable that is given an object only in play may hold each side's in turn.
        const bool isAlias =
            !tally.setAtStart && !evidence.notebook.tree->classes.empty() && tally.places[0].ends_with(']');
        return std::isnan(tally.opening) || tally.counts || isAlias;
    });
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
    if (announcesResults(evidence) &&
        std::ranges::all_of(tallies, [&](const Tally& tally) { return isIdle(evidence, tally); }))
        tallies.clear();
    std::ranges::stable_sort(tallies, std::greater(), [](const Tally& tally) {
        return std::tuple(tally.rises.size() == 2 && !tally.slots.empty(), tally.carries, tally.responds,
                          tally.rises.size() == 2, tally.places.size() == 1, tally.setAtStart,
                          !tally.slots.empty(), !tally.falls);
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

}  // namespace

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
        const std::optional<Side> owner = ownerOfTally(evidence, tally, tallies);
        const auto side = static_cast<std::size_t>(owner.value_or(Side::Neither));
        if (owner == Side::Neither && !tally.places.empty()) evidence.tieCounter = tally.places[0];
        // What rises whoever wins is counting rounds. What is unseen may limit them, if it is named for them
        // or does not start at 0.
        const bool mayBeLimit =
            tally.slots.empty() && (tally.opening != 0 || hasWord(nameWords(tally), "round rounds"));
        if (!owner && tally.carries && !mayBeLimit && raisedBy(evidence, tally).size() < 2)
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
        if (chosen[side]) chosen[side]->adoptAs(side, evidence);
    }
    addFinalScores(evidence);
}

}  // namespace arcade::marking
