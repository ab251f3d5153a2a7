#include "marking/task/study/facts.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using marking::hasWord;

// Where and when the model prints the lines of one shape.
struct Habit {
    int example = -1;
    std::map<std::pair<std::size_t, std::size_t>, int> counts;  // By game and turn.
    std::set<std::size_t> finishedGames;
    bool outsideRefusals = false;
    bool afterOpening = false;
    bool running = false;
    std::vector<std::set<std::string>> values;  // By slot.
    std::vector<bool> runs;                     // By slot: it shows several values at once.
    PrintPlace place;

    bool repeats() const {
        return std::ranges::any_of(counts, [](const auto& entry) { return entry.second > 1; });
    }
};

// What a value might merely be repeating: one of the first or the latest answers, or another fact.
constexpr std::size_t kAnswersRecalled = 8;
using Origins = std::bitset<2 * kAnswersRecalled + kMostFacts>;

class FactFinder {
public:
    FactFinder(Task& task, std::span<const Record> games)
        : task_(task), model_(*task.model), games_(games), habits_(model_.shapes.size()) {
        task.taps.assign(habits_.size(), {});
        for (std::size_t game = 0; game < games.size(); ++game) {
            finished_ += std::ranges::any_of(games[game].turns, &Record::Turn::last) ? 1 : 0;
            for (std::size_t turn = 0; turn + 1 < games[game].turns.size(); ++turn) noteTurn(game, turn);
            interactive_ |= !games[game].answers.empty();
        }
    }

    void find() {
        findSayings(false);
        for (int shape = 0; shape < std::ssize(habits_); ++shape) findValues(shape);
        if (std::ranges::all_of(task_.facts, &Fact::remark) && !interactive_ &&
            task_.model->alphabet.patterns)
            findSayings(true);
        if (task_.facts.size() > kMostFacts) return;
        findPlayers();
        excuseRepeats();
        doubtWorking();
        weighSayings();
        if (std::ranges::count(task_.rules, Need::Must, &Rule::need) > 0) return;
        const bool someAsked = std::ranges::count(task_.rules, Need::Ask, &Rule::need) > 0;
        for (Rule& rule : task_.rules) {
            if (!task_.facts[rule.fact].remark && (rule.need == Need::Ask || !someAsked))
                rule.need = Need::Must;
        }
    }

private:
    void noteTurn(std::size_t game, std::size_t index) {
        const Record::Turn& turn = games_[game].turns[index];
        for (const int id : turn.lines[kModel]) {
            const Line& line = model_.lines[id];
            const Shape& shape = model_.shapes[line.shape];
            Habit& habit = habits_[line.shape];
            if (habit.example < 0) {
                habit.example = id;
                habit.place = placeOfPrint(*model_.tree, shape.offset);
                habit.values.resize(shape.slots.size());
                habit.runs.resize(shape.slots.size());
            }
            ++habit.counts[{game, index}];
            if (std::ranges::any_of(games_[game].turns, &Record::Turn::last))
                habit.finishedGames.insert(game);
            habit.outsideRefusals |= !turn.refused;
            habit.afterOpening |= index > 0 || turn.last;
            habit.running |= !turn.last;
            Words shown(shape.slots.size());
            for (const Item& item : line.items) {
                shown[item.slot] += item.text + " ";
                if (item.position > 0) habit.runs[item.slot] = true;
            }
            for (std::size_t slot = 0; slot < shown.size(); ++slot) habit.values[slot].insert(shown[slot]);
        }
    }

    bool varies(int shape) const {
        return std::ranges::any_of(habits_[shape].values,
                                   [](const auto& values) { return values.size() > 1; });
    }

    std::string quote(int shape) const {
        const Shape& printed = model_.shapes[shape];
        return "“" +
               (printed.wording.words.empty() ? model_.lines[habits_[shape].example].text : printed.blanked) +
               "”";
    }

    int addFact(Fact fact, std::string about, std::string text) {
        const int index = fact.rule = static_cast<int>(task_.facts.size());
        fact.lane = index;
        fact.running = habits_[fact.shape].running;
        task_.taps[fact.shape].push_back({index, fact.slot});
        task_.rules.push_back({Topic::Tells, std::move(about), std::move(text),
                               fact.sort == Sort::Saying ? 1 : 2, Need::Must, false, index});
        task_.facts.push_back(std::move(fact));
        return index;
    }

    // Lines that one branch prints together say one thing, and the one with a meaning stands for them.
    std::vector<int> leadingShapes() const {
        std::vector<int> leading;
        for (int shape = 0; shape < std::ssize(habits_); ++shape) {
            const Habit& habit = habits_[shape];
            const Wording& wording = model_.shapes[shape].wording;
            const bool hints = isHint(wording.meaning);
            if (habit.example < 0 || wording.words.empty() || (model_.shapes[shape].isPrompt && !hints))
                continue;
            if (wording.meaning == Meaning::None && hasWord(wording.words, "bye goodbye thanks thank") &&
                interactive_)
                continue;
            const auto companion = std::ranges::find_if(leading, [&](int other) {
                const bool oneSite = model_.shapes[other].offset == model_.shapes[shape].offset;
                return habits_[other].counts == habit.counts &&
                       habits_[other].place.branch == habit.place.branch &&
                       (oneSite ? !habit.repeats() : habit.place.branch >= 0);
            });
            if (companion == leading.end()) {
                leading.push_back(shape);
            } else if (model_.shapes[*companion].wording.meaning == Meaning::None &&
                       (wording.meaning != Meaning::None || varies(*companion))) {
                *companion = shape;
            }
        }
        return leading;
    }

    void findSayings(bool everyLine) {
        std::vector<int> shapes = leadingShapes();
        const bool fixed = !interactive_ && !model_.source.draws;
        std::erase_if(shapes, [&](int shape) {
            const Habit& habit = habits_[shape];
            const bool always =
                habit.finishedGames.size() == finished_ && finished_ > 0 && habit.place.branch < 0;
            const bool opens = !habit.afterOpening && habit.counts.size() == games_.size();
            return !fixed && (opens || (always && !habit.repeats() &&
                                        model_.shapes[shape].wording.meaning == Meaning::None));
        });
        for (const int shape : shapes) {
            const Habit& habit = habits_[shape];
            const Wording& wording = model_.shapes[shape].wording;
            const auto isSibling = [&](int other) {
                return habits_[other].place.decision == habit.place.decision &&
                       model_.shapes[other].wording.words != wording.words;
            };
            const bool alone = std::ranges::none_of(shapes, isSibling);
            const bool decides =
                habit.place.branch >= 0 || wording.meaning != Meaning::None || !habit.outsideRefusals;
            if (!everyLine && alone && (varies(shape) || !decides)) continue;
            // There are greater and lesser wins, but to lose is to lose, however it comes about.
            const bool loses = wording.meaning == Meaning::SecondWins && playerIn(wording.words) < 2;
            const auto same = std::ranges::find_if(task_.facts, [&](const Fact& fact) {
                return fact.wording.words == wording.words ||
                       (loses && fact.wording.meaning == wording.meaning &&
                        fact.group == habit.place.decision);
            });
            if (same != task_.facts.end()) {
                task_.taps[shape].push_back({same->rule});
                continue;
            }
            addFact({.sort = Sort::Saying,
                     .shape = shape,
                     .wording = wording,
                     .group = everyLine ? shape : habit.place.decision,
                     .many = habit.repeats(),
                     .remark = !habit.outsideRefusals},
                    "says " + joined(wording.words, " "),
                    "Says " + quote(shape) + (everyLine ? "" : " when it should"));
        }
        joinRivals();
        for (Fact& fact : task_.facts) {
            const auto first = std::ranges::find_if(
                task_.facts, [&](const Fact& other) { return other.group == fact.group && other.many; });
            if (first != task_.facts.end()) fact.lane = first->lane;
            fact.many = first != task_.facts.end();
        }
    }

    bool canJoin(int group, int other) const {
        for (const Fact& one : task_.facts) {
            for (const Fact& two : task_.facts) {
                if (one.group != group || two.group != other) continue;
                const auto hasTurn = [&](const auto& entry) {
                    return habits_[two.shape].counts.contains(entry.first);
                };
                if (one.wording.meaning == two.wording.meaning || one.running != two.running ||
                    std::ranges::any_of(habits_[one.shape].counts, hasTurn))
                    return false;
            }
        }
        return true;
    }

    // "You win" and "You lose" are alternatives, even where two decisions print them.
    void joinRivals() {
        for (const Fact& one : task_.facts) {
            for (const Fact& two : task_.facts) {
                const std::pair meanings(one.wording.meaning, two.wording.meaning);
                const bool rivals = meanings == std::pair(Meaning::FirstWins, Meaning::SecondWins) ||
                                    meanings == std::pair(Meaning::TooHigh, Meaning::TooLow);
                const int joining = two.group;
                if (!rivals || !canJoin(one.group, joining)) continue;
                for (Fact& fact : task_.facts) fact.group = fact.group == joining ? one.group : fact.group;
            }
        }
    }

    // "Child: £5" and "Adult: £8" tell a price, though each line has only one.
    bool differsFromSiblings(int shape, std::size_t slot) const {
        const Habit& habit = habits_[shape];
        return model_.shapes[shape].wording.meaning != Meaning::Invalid &&
               std::ranges::any_of(task_.facts, [&](const Fact& other) {
                   const Habit& sibling = habits_[other.shape];
                   return other.sort == Sort::Saying && other.shape != shape &&
                          sibling.place.decision == habit.place.decision &&
                          other.wording.meaning != Meaning::Invalid && slot < sibling.values.size() &&
                          sibling.values[slot] != habit.values[slot];
               });
    }

    // A line with several values is shown by an example, since "the third number" is hard to picture.
    std::string exampleOf(int shape, std::size_t slot) const {
        if (habits_[shape].values.size() == 1) return "as in " + quote(shape);
        const auto variety = [&](const Line& line) {
            std::set<std::string> texts;
            for (const Item& item : line.items) texts.insert(item.text);
            return line.shape == shape ? texts.size() : 0;
        };
        const Line& line = *std::ranges::max_element(model_.lines, {}, variety);
        Words shown;
        for (const Item& item : line.items) {
            if (std::cmp_equal(item.slot, slot)) shown.push_back(item.text);
        }
        return "like the " + joined(shown) + " in “" + line.text + "”";
    }

    void findValues(int shape) {
        const Habit& habit = habits_[shape];
        const Shape& printed = model_.shapes[shape];
        for (std::size_t slot = 0; habit.outsideRefusals && slot < habit.values.size(); ++slot) {
            const Sort sort = printed.slots[slot].sort;
            const bool constant = habit.values[slot].size() == 1;
            const Words shown = marking::wordsOf(*habit.values[slot].begin());
            const bool written =
                constant &&
                std::ranges::all_of(shown,
                                    [&](const std::string& word) { return model_.source.hasWord(word); }) &&
                !shown.empty();
            const bool standsAlone =
                printed.wording.words.empty() && !printed.isPrompt && habit.place.branch >= 0;
            if (constant && (sort == Sort::Symbol || printed.isPrompt ||
                             (written && !standsAlone && !differsFromSiblings(shape, slot))))
                continue;
            const std::string noun = sort == Sort::Number   ? "number"
                                     : sort == Sort::Symbol ? "choice"
                                                            : "text";
            const int fact = addFact(
                {.sort = sort,
                 .shape = shape,
                 .slot = static_cast<int>(slot),
                 .wording = {printed.slots[slot].label},
                 .many = habit.repeats() || habit.runs[slot]},
                "tells " + printed.key + (slot > 0 ? " (" + std::to_string(slot + 1) + ")" : ""),
                "Tells the right " + noun + (habit.runs[slot] ? "s, " : ", ") + exampleOf(shape, slot));
            if (constant && (!habit.afterOpening || printed.wording.meaning == Meaning::Invalid))
                need(fact) = Need::IfTold;
        }
    }

    void findPlayers() {
        for (Fact& fact : task_.facts) {
            if (fact.sort == Sort::Number && fact.many && !habits_[fact.shape].runs[fact.slot])
                fact.player = playerIn(fact.wording.words);
        }
        task_.twoPlayers = std::ranges::count(task_.facts, 1, &Fact::player) > 0 &&
                           std::ranges::count(task_.facts, 2, &Fact::player) > 0;
        if (task_.twoPlayers) return;
        for (Fact& fact : task_.facts) fact.player = 0;
    }

    Need& need(int fact) { return task_.rules[fact].need; }

    template <typename Visit>
    void forEachValue(const Record::Turn& turn, const Visit& visit) const {
        tapModel(task_, model_, turn.lines[kModel], [&](const Told& told) {
            if (told.item >= 0) visit(told, model_.lines[told.line].items[told.item]);
        });
    }

    Origins originsOf(const Item& item, std::span<const Answer> answers, const std::map<int, double>& latest,
                      int fact) const {
        Origins origins;
        const auto repeats = [&](const Answer& answer) {
            std::string typed = answer.text;
            std::erase(typed, ' ');
            const bool isSymbol = task_.facts[fact].sort == Sort::Symbol;
            if (isSymbol && answer.option >= 0)
                return hasStem(model_.questions[answer.question].options[answer.option].names,
                               utf8::lower(item.text)) ||
                       utf8::lower(item.text).starts_with(utf8::lower(typed));
            return answer.number ? *answer.number == item.value : typed == item.text;
        };
        for (std::size_t at = 0; at < std::min(answers.size(), kAnswersRecalled); ++at) {
            origins[at] = repeats(answers[at]);
            origins[kAnswersRecalled + at] = repeats(answers[answers.size() - 1 - at]);
        }
        for (const auto& [other, value] : latest)
            origins[2 * kAnswersRecalled + other] = other != fact && value == item.value;
        // "Rock beats scissors" only ever names what has been played.
        if (task_.facts[fact].sort == Sort::Symbol && origins.any()) origins.set(0);
        return origins;
    }

    // The same list in every game, beside other values, only labels them, as a row of coins does.
    bool labelsOthers(int fact) const {
        std::set<std::vector<double>> lists;
        for (const Record& game : games_) {
            for (const Record::Turn& turn : game.turns) {
                std::vector<double> list;
                forEachValue(turn, [&](const Told& told, const Item& /*item*/) {
                    if (told.fact == fact) list.push_back(told.value);
                });
                if (!list.empty()) lists.insert(std::move(list));
            }
        }
        return interactive_ && task_.facts[fact].many && habits_[task_.facts[fact].shape].values.size() > 1 &&
               lists.size() == 1;
    }

    // A value that only repeats an answer or another fact, or only counts the rounds, may be left out.
    void excuseRepeats() {
        std::map<std::pair<int, int>, Origins> origins;  // By fact and position.
        std::vector<std::set<double>> steps(task_.facts.size());
        for (const Record& game : games_) {
            std::map<int, double> latest;
            std::vector<Answer> answers;
            for (std::size_t index = 0, given = 0; index + 1 < game.turns.size(); ++index) {
                for (; given < game.turns[index].answers; ++given) {
                    if (!game.answers[given].refused) answers.push_back(game.answers[given]);
                }
                if (game.turns[index].refused) continue;
                forEachValue(game.turns[index], [&](const Told& told, const Item& item) {
                    origins.try_emplace({told.fact, item.position}, Origins().set()).first->second &=
                        originsOf(item, answers, latest, told.fact);
                    if (latest.contains(told.fact)) steps[told.fact].insert(told.value - latest[told.fact]);
                    latest[told.fact] = told.value;
                });
            }
        }
        for (int index = 0; index < std::ssize(task_.facts); ++index) {
            const Fact& fact = task_.facts[index];
            if (fact.sort == Sort::Saying || (!interactive_ && !model_.source.draws && !fact.many)) continue;
            const auto isNew = [&](const auto& entry) {
                return entry.first.first == index && entry.second.none();
            };
            const bool constant = habits_[fact.shape].values[fact.slot].size() == 1;
            const bool counts = steps[index] == std::set<double>{1} || steps[index] == std::set<double>{-1};
            const bool incidental =
                (fact.running && !fact.many) || habits_[fact.shape].values.size() > 1 ||
                hasWord(fact.wording.words, "round turn question roll game attempt go throw flip toss");
            const bool echoes = std::ranges::none_of(origins, isNew) && (!constant || fact.many);
            if (echoes || (counts && incidental) || labelsOthers(index) ||
                (constant && fact.many && habits_[fact.shape].values.size() > 1))
                need(index) = Need::IfTold;
        }
    }

    // In a game of chance, the brief may not ask for what is shown on the way to a result.
    void doubtWorking() {
        if (!model_.source.draws) return;
        std::vector<bool> isLast(task_.facts.size());
        for (const Record& game : games_) {
            for (const Record::Turn& turn : game.turns) {
                int lastShape = -1;
                forEachValue(turn, [&](const Told& told, const Item& /*item*/) {
                    if (need(told.fact) == Need::Must) lastShape = task_.facts[told.fact].shape;
                });
                for (const Tap& tap : lastShape < 0 ? std::vector<Tap>() : task_.taps[lastShape])
                    isLast[tap.fact] = true;
            }
        }
        for (int index = 0; index < std::ssize(task_.facts); ++index) {
            const Fact& fact = task_.facts[index];
            if (fact.sort == Sort::Saying || need(index) != Need::Must) continue;
            const bool occasional = !fact.running && habits_[fact.shape].finishedGames.size() < finished_ &&
                                    habits_[fact.shape].place.branch >= 0;
            if (!isLast[index] || occasional) need(index) = Need::Ask;
        }
    }

    bool isFollowedByNumber(const Fact& saying) const {
        return std::ranges::any_of(task_.facts, [&](const Fact& other) {
            const auto hasTurn = [&](const auto& entry) {
                return habits_[other.shape].counts.contains(entry.first);
            };
            return other.sort == Sort::Number && other.running &&
                   task_.rules[other.rule].need == Need::Must &&
                   habits_[other.shape].place.decision != saying.group &&
                   !model_.shapes[other.shape].isPrompt &&
                   std::ranges::all_of(habits_[saying.shape].counts, hasTurn);
        });
    }

    void weighSayings() {
        const bool hasMenu = model_.asks(Asks::Choice);
        for (int index = 0; index < std::ssize(task_.facts); ++index) {
            const Fact& fact = task_.facts[index];
            if (fact.sort != Sort::Saying) continue;
            const auto inGroup = [&](const Fact& other) {
                return other.group == fact.group && !other.remark;
            };
            const bool scored = std::ranges::any_of(task_.facts, [&](const Fact& other) {
                return inGroup(other) && habits_[other.shape].place.changesVariable;
            });
            const bool hints = isHint(fact.wording.meaning);
            const bool labelsValue = std::ranges::any_of(task_.taps[fact.shape], [&](const Tap& tap) {
                return tap.slot >= 0 && task_.rules[tap.fact].isListed();
            });
            const bool plain = fact.wording.meaning == Meaning::None;
            const bool alone = std::ranges::count_if(task_.facts, inGroup) == 1;
            if (fact.remark || (fact.running && scored && !hints && isFollowedByNumber(fact))) {
                need(index) = Need::IfTold;
            } else if (plain && labelsValue) {
                // Beside "No marks", "Average" is only the number's label. Beside "Child: £5", "Adult" says
                // more.
                const auto alsoLabels = [&](const Fact& other) {
                    return inGroup(other) && !model_.shapes[other.shape].slots.empty();
                };
                need(index) =
                    hasMenu || std::ranges::count_if(task_.facts, alsoLabels) == 1 ? Need::IfTold : Need::Ask;
            } else if (alone && fact.wording.meaning != Meaning::Invalid &&
                       fact.wording.meaning != Meaning::Right && (interactive_ || model_.source.draws)) {
                need(index) = model_.source.draws ? Need::IfTold : Need::Ask;
            }
        }
    }

    Task& task_;
    const Performer& model_;
    std::span<const Record> games_;
    std::vector<Habit> habits_;  // By shape.
    std::size_t finished_ = 0;
    bool interactive_ = false;
};

}  // namespace

void findFacts(Task& task, std::span<const Record> games) {
    FactFinder(task, games).find();
}

}  // namespace arcade::tasks
