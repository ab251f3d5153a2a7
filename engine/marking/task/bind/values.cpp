// Finds where a program shows each number, symbol and text: in whichever places agree with the model's.

#include <algorithm>
#include <map>
#include <utility>

#include "marking/facts/phrases.h"
#include "marking/task/bind/samples.h"

namespace arcade::tasks {
namespace {

constexpr std::string_view kSums = "total cost* price pay* due owe* bill amount charge final grand";

struct Spot {
    int shape = 0;
    Tap tap;
};

struct Fit {
    double agreeing = 0;
    int turns = 0;  // In which both tell something.

    double share() const { return turns == 0 ? 0 : agreeing / turns; }
};

struct Reading {
    std::vector<Spot> spots;
    Fit fit;
};

// How much of the longer list stands in both, in order.
double overlapOf(std::span<const Told> due, std::span<const Told> found) {
    constexpr std::size_t kMostCompared = 24;
    const double longer = static_cast<double>(std::max(due.size(), found.size()));
    const auto same = [](const Told& one, const Told& other) {
        return agreementOf(one, other) != Agreement::Different;
    };
    if (std::ranges::equal(due, found, same)) return 1;
    const double seen = std::min(longer, static_cast<double>(kMostCompared));
    int row[kMostCompared + 1] = {};
    found = found.first(std::min(found.size(), kMostCompared));
    for (const Told& one : due.first(std::min(due.size(), kMostCompared))) {
        for (std::size_t at = 0, diagonal = 0; at < found.size(); ++at) {
            const int best =
                same(one, found[at]) ? static_cast<int>(diagonal) + 1 : std::max(row[at], row[at + 1]);
            diagonal = static_cast<std::size_t>(std::exchange(row[at + 1], best));
        }
    }
    return 0.95 * row[found.size()] / seen;
}

// After one slip every later score is out, but what each round adds may still agree.
double overlapOfTotals(std::vector<Told> due, std::vector<Told> found) {
    const double plain = overlapOf(due, found);
    if (plain == 1) return plain;
    for (std::vector<Told>* totals : {&due, &found}) {
        double last = 0;
        for (Told& told : *totals) told.value -= std::exchange(last, told.value);
    }
    constexpr double kMostByLuck = 0.3;
    const double gains = overlapOf(due, found);
    return gains > kMostByLuck ? std::max(plain, gains) : plain;
}

// A score that is told again at the end is no part of the list, and nor is any repeat of a loose one.
double overlapOfScores(std::vector<Told> due, std::vector<Told> found) {
    while (found.size() > due.size() && found.back().repeats) found.pop_back();
    if (!found[0].loose) return overlapOfTotals(std::move(due), std::move(found));
    std::erase_if(found, [](const Told& told) { return told.repeats; });
    double last = 0;
    std::erase_if(due, [&](const Told& told) { return std::exchange(last, told.value) == told.value; });
    return overlapOfTotals(std::move(due), std::move(found));
}

class ValueBinder {
public:
    ValueBinder(const Evidence& evidence, TaskBinding& binding)
        : evidence_(evidence),
          task_(evidence.lockstep.task),
          student_(evidence.lockstep.student),
          binding_(binding) {
        std::map<int, int> mostLines;
        std::map<std::pair<int, int>, int> mostItems;
        std::map<std::pair<int, int>, std::set<double>> firstShown;
        for (const SampleTurn& turn : evidence.turns) {
            std::map<int, int> counts;
            std::map<std::pair<int, int>, std::set<double>> shown;
            for (const int id : turn.lines()) {
                const Line& line = student_.lines[id];
                mostLines[line.shape] = std::max(mostLines[line.shape], ++counts[line.shape]);
                for (const Item& item : line.items) {
                    int& most = mostItems[{line.shape, item.slot}];
                    most = std::max(most, item.position + 1);
                    shown[{line.shape, item.slot}].insert(item.value);
                }
            }
            for (const auto& [place, values] : shown) {
                if (firstShown.try_emplace(place, values).first->second != values) varying_.insert(place);
            }
        }
        constexpr int kMostPositions = 4;
        for (const auto& [place, items] : mostItems) {
            for (int position = -1; position < (items > 1 ? std::min(items, kMostPositions) : 0);
                 ++position) {
                for (int parity = -1; parity < (mostLines[place.first] > 1 ? 2 : 0); ++parity)
                    spots_.push_back({place.first, {0, place.second, position, parity}});
            }
        }
    }

    void bind() {
        std::vector<int> unbound;
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            if (task_.facts[fact].sort == Sort::Saying || need(fact) == Need::Never) continue;
            Reading reading = readingOf(fact, false);
            if (task_.facts[fact].player > 0 && student_.copied == nullptr && reading.fit.share() < 1) {
                // Where both are poor, the strict reading says better what is wrong.
                constexpr double kLeastGain = 1.15;
                constexpr double kPoor = 0.5;
                Reading loose = readingOf(fact, true);
                if (loose.fit.agreeing > reading.fit.agreeing * (loose.fit.share() == 1 ? 1 : kLeastGain) ||
                    (!loose.spots.empty() && reading.fit.share() < kPoor &&
                     isInOthersGo(fact, reading.spots)))
                    reading = std::move(loose);
            }
            for (const Spot& spot : reading.spots) take(fact, spot);
            if (reading.spots.empty() && need(fact) == Need::Must) unbound.push_back(fact);
        }
        for (const int fact : unbound) bindByElimination(fact);
    }

private:
    Need need(int fact) const { return binding_.needs[task_.facts[fact].rule]; }
    const Slot& slotOf(const Spot& spot) const { return student_.shapes[spot.shape].slots[spot.tap.slot]; }

    // A label's words, with whose it is as one more. Between two players, "your" could be either.
    Words labelWords(const Words& label) const {
        constexpr std::string_view kSynonyms[] = {"highest largest biggest greatest max maximum",
                                                  "lowest smallest least min minimum", "average mean"};
        Words words = contentOf(label);
        for (std::string& word : words) {
            for (const std::string_view synonyms : kSynonyms) {
                if (marking::isListed(word, synonyms)) word = synonyms.substr(0, synonyms.find(' '));
            }
        }
        const std::optional<marking::Side> owner =
            marking::hasWord(label, "player2")         ? marking::Side::Computer
            : task_.twoPlayers && playerIn(label) == 0 ? std::nullopt
                                                       : marking::ownerOf(label, false);
        if (owner) words.push_back("owner" + std::to_string(static_cast<int>(*owner)));
        return words;
    }

    Fit fitOf(int fact, std::span<const Spot> spots) const {
        Taps taps(student_.shapes.size());
        for (const Spot& spot : spots) taps[spot.shape].emplace_back(spot.tap).fact = fact;
        Fit fit;
        for (const SampleTurn& turn : evidence_.turns) {
            const std::vector<Told>& due = turn.due[fact];
            if (due.empty()) continue;
            const std::vector<Told> found = toldIn(task_, student_, taps, turn.lines(), fact);
            if (found.empty()) continue;
            ++fit.turns;
            fit.agreeing += task_.facts[fact].player > 0 ? overlapOfScores(due, found)
                            : task_.facts[fact].many
                                ? overlapOf(due, found)
                                : overlapOf(std::span(due).last(1), std::span(found).last(1));
        }
        return fit;
    }

    bool namesOnlyOther(int fact, const Spot& spot) const {
        const Shape& shape = student_.shapes[spot.shape];
        return shape.player > 0 && !shape.namesBoth && shape.player != task_.facts[fact].player;
    }

    // Whether these places would take a player's score from a line that is plainly the other's.
    bool isInOthersGo(int fact, std::span<const Spot> spots) const {
        int player = 0;
        std::map<int, int> counts;
        for (const int id : evidence_.turns.empty() ? std::vector<int>() : evidence_.turns[0].lines()) {
            const int index = student_.lines[id].shape;
            const Shape& shape = student_.shapes[index];
            if (shape.player > 0) player = shape.namesBoth ? 0 : shape.player;
            const int parity = counts[index]++ % 2;
            const auto takes = [&](const Spot& spot) {
                return spot.shape == index && spot.tap.parity != 1 - parity;
            };
            if (player > 0 && player != task_.facts[fact].player && std::ranges::any_of(spots, takes))
                return true;
        }
        return false;
    }

    // The 1 of "from 1 to 10" or "press 1" never changes, so it only happens to agree.
    bool isFurniture(int fact, const Spot& spot) const {
        if (varying_.contains({spot.shape, spot.tap.slot}) || evidence_.turns.empty()) return false;
        const SampleTurn& opening = evidence_.turns[0];
        const auto isSpots = [&](int id) { return student_.lines[id].shape == spot.shape; };
        const bool opens = opening.due[fact].empty() && std::ranges::any_of(opening.lines(), isSpots);
        if (!opens && !marking::hasWord(student_.shapes[spot.shape].wording.words, "press type choose enter"))
            return false;
        std::set<double> due;
        return std::ranges::any_of(evidence_.turns, [&](const SampleTurn& turn) {
            if (!opens && std::ranges::none_of(turn.lines(), isSpots)) return false;
            for (const Told& told : turn.due[fact]) due.insert(told.value);
            return due.size() > 1;
        });
    }

    // A player's score is not the count of rounds or a rule's "5 points", which every game shows, nor a die.
    bool couldTell(int fact, const Spot& spot) const {
        if (slotOf(spot).sort != task_.facts[fact].sort) return false;
        if (hasModelsWording(fact, spot)) return true;
        if (task_.facts[fact].player == 0) return !isFurniture(fact, spot);
        const auto tellsOther = [&](const Tap& tap) {
            return tap.slot == spot.tap.slot && task_.facts[tap.fact].player == 0;
        };
        return varying_.contains({spot.shape, spot.tap.slot}) &&
               std::ranges::none_of(binding_.taps[spot.shape], tellsOther);
    }

    bool hasModelsWording(int fact, const Spot& spot) const {
        const Shape& shape = student_.shapes[spot.shape];
        return shape.key == evidence_.lockstep.model.shapes[task_.facts[fact].shape].key &&
               spot.tap.slot == task_.facts[fact].slot &&
               (!shape.wording.words.empty() || student_.copied != nullptr);
    }

    // Whether its label has a word that only this fact's has.
    bool isLabelled(int fact, const Spot& spot) const {
        const Words label = labelWords(slotOf(spot).label);
        return std::ranges::any_of(labelWords(task_.facts[fact].wording.words), [&](const std::string& word) {
            const auto shares = [&](const Fact& other) {
                return &other != &task_.facts[fact] && other.sort != Sort::Saying &&
                       task_.rules[other.rule].isListed() && hasStem(labelWords(other.wording.words), word);
            };
            return hasStem(label, word) && std::ranges::none_of(task_.facts, shares);
        });
    }

    bool isLabelledOtherwise(int fact, const Spot& spot) const {
        // In "Ann 5 - 7 Bob", the second score's name follows it.
        const Shape& shape = student_.shapes[spot.shape];
        if (spot.tap.position == 1 && shape.namesBoth && shape.player == task_.facts[fact].player &&
            playerIn(slotOf(spot).label) != shape.player && spot.tap.slot + 1 == std::ssize(shape.slots))
            return false;
        for (int other = 0; other < std::ssize(task_.facts); ++other) {
            const bool rival = other != fact && task_.facts[other].sort == task_.facts[fact].sort &&
                               task_.rules[other].isListed();
            const auto together = [&](const SampleTurn& turn) {
                return !turn.due[fact].empty() && !turn.due[other].empty();
            };
            if (rival && isLabelled(other, spot) && std::ranges::any_of(evidence_.turns, together))
                return !isLabelled(fact, spot);
        }
        return false;
    }

    // 2 if its label has one of the fact's words, 1 if both only speak of a sum to pay, or else 0.
    int nearnessOf(int fact, const Spot& spot, std::string_view sums) const {
        if (isLabelled(fact, spot)) return 2;
        return marking::hasWord(task_.facts[fact].wording.words, kSums) &&
                       marking::hasWord(slotOf(spot).label, sums)
                   ? 1
                   : 0;
    }

    // In "Total for 3 items" and "Total 3 items", the label is not the 3's, and "Total weight" is another
    // total.
    bool hasBareLabel(int fact, const Spot& spot) const {
        const Words& label = slotOf(spot).label;
        const Words due = labelWords(task_.facts[fact].wording.words);
        const auto isBare = [&](const std::string& word) {
            return hasStem(due, word) || marking::isListed(word, kSums) || word.starts_with("owner");
        };
        if (label.empty() || marking::isListed(label.back(), "for of in on at") ||
            !std::ranges::all_of(labelWords(label), isBare))
            return false;
        const Shape& shape = student_.shapes[spot.shape];
        constexpr std::string_view kBlank = "…";
        std::string_view after = shape.blanked;
        for (int slot = 0; slot <= spot.tap.slot && after.find(kBlank) != after.npos; ++slot)
            after.remove_prefix(after.find(kBlank) + kBlank.size());
        return spot.tap.slot + 1 == std::ssize(shape.slots) || after.size() < 2 || after[0] != ' ' ||
               after[1] < 'a' || after[1] > 'z';
    }

    // Whether a reader would take this place for the fact, and not the one that agrees with the model.
    bool outranks(int fact, const Spot& spot, const Spot& agreeing) const {
        const bool sameLine = spot.shape == agreeing.shape;
        // A count that agrees with every guess is no luck, and its label may follow it: "3 tries and 8
        // seconds".
        if (task_.hasSecret()) return false;
        // In a game, another line may tell the same thing as it stood earlier.
        if ((!sameLine && (task_.loops && !task_.drawSizes.empty())) || task_.facts[fact].player > 0 ||
            task_.facts[fact].running || student_.shapes[spot.shape].isPrompt || spot.tap.position >= 0 ||
            spot.tap.parity >= 0 ||
            nearnessOf(fact, spot, "total pay due") <= nearnessOf(fact, agreeing, kSums) ||
            !hasBareLabel(fact, spot))
            return false;
        for (int other = 0; other < std::ssize(task_.facts); ++other) {
            if (other != fact && task_.facts[other].sort == task_.facts[fact].sort &&
                fitOf(other, std::span(&spot, 1)).share() > 0.9)
                return false;
        }
        // "Cost 6, with postage 11" goes on to the result.
        if (sameLine)
            return spot.tap.slot > agreeing.tap.slot || fitOf(fact, std::span(&spot, 1)).agreeing == 0;
        const auto shapeOf = [&](int id) { return student_.lines[id].shape; };
        return std::ranges::all_of(evidence_.turns, [&](const SampleTurn& turn) {
            const auto end = turn.lines().end();
            const auto own = std::ranges::find(turn.lines(), agreeing.shape, shapeOf);
            return own == end || std::ranges::find(own, end, spot.shape, shapeOf) != end;
        });
    }

    // The one that agrees most when it joins those already chosen.
    template <typename Allowed>
    std::optional<Spot> bestSpot(int fact, bool loose, std::vector<Spot> chosen, double toBeat,
                                 const Allowed& allowed) const {
        std::optional<Spot> best;
        chosen.emplace_back();
        for (Spot spot : spots_) {
            spot.tap.loose = loose;
            if ((loose && (spot.tap.parity >= 0 || namesOnlyOther(fact, spot))) || !couldTell(fact, spot) ||
                !allowed(spot))
                continue;
            chosen.back() = spot;
            const Fit fit = fitOf(fact, chosen);
            if (fit.turns == 0 || fit.agreeing <= toBeat + 1e-9) continue;
            toBeat = fit.agreeing;
            best = spot;
        }
        return best;
    }

    Reading readingOf(int fact, bool loose) const {
        constexpr std::size_t kMostSpots = 8;
        constexpr double kLeastAgreement = 0.25;
        const auto labelled = [&](const Spot& spot) { return isLabelled(fact, spot); };
        std::optional<Spot> first = bestSpot(fact, loose, {}, -1, [&](const Spot& spot) {
            return hasModelsWording(fact, spot) &&
                   (student_.copied == nullptr || (spot.tap.position < 0 && spot.tap.parity < 0));
        });
        bool byWords = first.has_value();
        if (!first) first = bestSpot(fact, loose, {}, 0, [](const Spot& /*spot*/) { return true; });
        // Scores that are shown under each other's names are wrong, however well they agree.
        if (!byWords && task_.rules[fact].isListed() && (!first || isLabelledOtherwise(fact, *first))) {
            const std::optional<Spot> named = bestSpot(fact, loose, {}, -1, labelled);
            byWords = named && (first || need(fact) == Need::Must);
            if (byWords) first = named;
        }
        if (!byWords && first && need(fact) == Need::Must && !task_.facts[fact].many) {
            const Spot agreeing = *first;
            const std::optional<Spot> named = bestSpot(
                fact, loose, {}, -1, [&](const Spot& spot) { return outranks(fact, spot, agreeing); });
            // Any other place would only cover up for it.
            if (named) return {{*named}, fitOf(fact, std::span(&*named, 1))};
        }
        // A score that is wrong from the first round agrees with nothing, but is called a score.
        if (!byWords && task_.facts[fact].player > 0 && need(fact) == Need::Must &&
            (!first || fitOf(fact, std::span(&*first, 1)).share() < kLeastAgreement)) {
            const std::optional<Spot> named = bestSpot(fact, loose, {}, -1, [&](const Spot& spot) {
                return marking::hasWord(student_.shapes[spot.shape].wording.words, "score* point* total") &&
                       !isLabelledOtherwise(fact, spot);
            });
            byWords = named.has_value();
            if (byWords) first = named;
        }
        if (!first) return {};

        std::vector<Spot> chosen{*first};
        Fit fit = fitOf(fact, chosen);
        const auto helps = [&](const Spot& spot) {
            const auto overlaps = [&](const Spot& old) {
                const auto meet = [](int one, int other) { return one == other || one < 0 || other < 0; };
                return old.shape == spot.shape && old.tap.slot == spot.tap.slot &&
                       meet(old.tap.position, spot.tap.position) && meet(old.tap.parity, spot.tap.parity);
            };
            const auto isTaken = [&](const Tap& tap) {
                return task_.facts[fact].many && !(loose && tap.loose) && overlaps({spot.shape, tap});
            };
            if (std::ranges::any_of(chosen, overlaps) ||
                std::ranges::any_of(binding_.taps[spot.shape], isTaken) || isLabelledOtherwise(fact, spot))
                return false;
            const Fit alone = fitOf(fact, std::span(&spot, 1));
            // "Won! You now have 3" and "Lost! You now have 1" tell one thing, though one of them may be
            // wrong.
            const Words& label = slotOf(spot).label;
            const Words& known = slotOf(chosen[0]).label;
            const bool endsAlike = label.size() > 1 && known.size() > 1 &&
                                   std::equal(label.end() - 2, label.end(), known.end() - 2);
            return alone.agreeing > 0 &&
                   (task_.facts[fact].many || endsAlike || alone.share() >= std::min(0.9, fit.share()));
        };
        const auto due = std::ranges::count_if(
            evidence_.turns, [&](const SampleTurn& turn) { return !turn.due[fact].empty(); });
        while (chosen.size() < kMostSpots && fit.agreeing < static_cast<double>(due) &&
               student_.copied == nullptr) {
            const std::optional<Spot> next = bestSpot(fact, loose, chosen, fit.agreeing, helps);
            if (!next) break;
            chosen.push_back(*next);
            // A list is not completed by a place that now and then happens to agree.
            const Fit joined = fitOf(fact, chosen);
            if (task_.facts[fact].many &&
                joined.agreeing < fit.agreeing + 0.05 * fitOf(fact, std::span(&*next, 1)).turns) {
                chosen.pop_back();
                break;
            }
            fit = joined;
        }
        if (loose && fit.share() < 1) addNamesakes(fact, chosen);
        // The less a fact is needed, the surer it must be that the program means to tell it.
        const double least = need(fact) == Need::Must  ? kLeastAgreement
                             : labelled(*first)        ? 0.5
                             : need(fact) == Need::Ask ? 0.75
                                                       : 1;
        // What tells another fact agrees with this one now and then by luck.
        const bool isTaken = std::ranges::count(binding_.taps[first->shape], first->tap.slot, &Tap::slot) > 0;
        const bool byLuck =
            isTaken && !task_.facts[fact].many && !task_.facts[fact].running && fit.share() < 0.5;
        if (!byWords && (fit.share() < least || byLuck)) return {};
        return {std::move(chosen), fit};
    }

    // A place whose scores are all wrong agrees with nothing, but has the label of one that tells the score.
    void addNamesakes(int fact, std::vector<Spot>& chosen) const {
        const auto labelOf = [&](const Spot& spot) {
            Words label = contentOf(slotOf(spot).label);
            std::erase_if(label, [](const std::string& word) { return playerIn({word}) > 0; });
            return label;
        };
        for (Spot spot : spots_) {
            const int player = student_.shapes[spot.shape].player;
            if (spot.tap.position >= 0 || spot.tap.parity >= 0 || !couldTell(fact, spot) ||
                labelOf(spot).empty() || (player > 0 && player != task_.facts[fact].player) ||
                std::ranges::count(chosen, spot.shape, &Spot::shape) > 0)
                continue;
            spot.tap.loose = true;
            if (std::ranges::count(chosen, labelOf(spot), labelOf) > 0) chosen.push_back(spot);
        }
    }

    // If only one place is left that could be meant for it, that is where it is told, though wrongly.
    void bindByElimination(int fact) {
        std::vector<Spot> left;
        for (const Spot& spot : spots_) {
            const auto isTaken = [&](const Tap& tap) { return tap.slot == spot.tap.slot; };
            const bool whole = spot.tap.position < 0 && spot.tap.parity < 0;
            const bool prompts = student_.shapes[spot.shape].isPrompt &&
                                 !evidence_.lockstep.model.shapes[task_.facts[fact].shape].isPrompt;
            if (whole && !prompts && couldTell(fact, spot) &&
                std::ranges::none_of(binding_.taps[spot.shape], isTaken) &&
                fitOf(fact, std::span(&spot, 1)).turns > 0)
                left.push_back(spot);
        }
        if (left.size() > 1) std::erase_if(left, [&](const Spot& spot) { return !isLabelled(fact, spot); });
        if (left.size() == 1) take(fact, left[0]);
    }

    void take(int fact, Spot spot) {
        spot.tap.fact = fact;
        binding_.taps[spot.shape].push_back(spot.tap);
    }

    const Evidence& evidence_;
    const Task& task_;
    const Performer& student_;
    TaskBinding& binding_;
    std::vector<Spot> spots_;
    std::set<std::pair<int, int>> varying_;  // Shapes and slots that do not show the same in every game.
};

}  // namespace

void bindValues(const Evidence& evidence, TaskBinding& binding) {
    ValueBinder(evidence, binding).bind();
}

}  // namespace arcade::tasks
