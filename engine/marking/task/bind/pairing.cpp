#include "marking/task/bind/pairing.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "marking/task/bind/order_of_play.h"
#include "marking/task/bind/own_secret.h"

namespace arcade::tasks {
namespace {

std::uint64_t nearestSize(const std::set<std::uint64_t>& sizes, std::uint64_t size) {
    const auto ratio = [&](std::uint64_t other) {
        return static_cast<double>(std::max(size, other)) / static_cast<double>(std::min(size, other));
    };
    return sizes.empty() ? 0 : *std::ranges::min_element(sizes, {}, ratio);
}

bool drawsOnlySecret(const Task& task) {
    return task.hasSecret() && task.drawSizes.size() == 1;
}

// As a taunt that is picked at random is. The secret is the widest draw before the first guess.
bool isBesideSecret(const Lockstep& lockstep, const DrawSite& site) {
    const auto rank = [&](const DrawSite& each) {
        return std::pair(lockstep.openingDraws.contains(each.offset), each.size);
    };
    return drawsOnlySecret(lockstep.task) &&
           std::ranges::any_of(lockstep.drawsMet, [&](const DrawSite& other) {
               return other.offset != site.offset && other.size != site.size && rank(other) > rank(site);
           });
}

// How many times wider or narrower than the model's secret its draws are, at worst.
double secretMisfit(const Lockstep& lockstep) {
    if (!drawsOnlySecret(lockstep.task)) return 1;
    const auto due = static_cast<double>(*lockstep.task.drawSizes.begin());
    double worst = lockstep.drawsMet.empty() ? std::numeric_limits<double>::infinity() : 1;
    for (const DrawSite& site : lockstep.drawsMet) {
        const auto size = static_cast<double>(site.size);
        if (isBesideSecret(lockstep, site)) continue;
        worst = std::max({worst, size / due, due / size});
    }
    return worst;
}

// Whether the first guess is followed by one number three times, before the next.
bool repeatsInPassing(const Record& game) {
    if (game.turns.size() <= 2) return false;
    const auto typed = std::span(game.typed).first(game.turns[1].end.typed).subspan(game.turns[0].end.typed);
    return typed.size() > 3 && marking::isNumeral(typed[1]) && typed[1] == typed[2] && typed[2] == typed[3];
}

// Whether enough would be left to take the model's answers, if one of its questions had a fixed answer.
bool canSpareQuestion(const Lockstep& lockstep) {
    const Task& task = lockstep.task;
    const auto isAsked = [&](const Question& due) { return due.asks > Asks::Gate && !task.passes(due); };
    const bool asksEachOnce = !task.loops && task.drawSizes.empty() && !lockstep.student.source.hasLoop;
    return std::ssize(lockstep.student.questions) >
           (asksEachOnce ? std::ranges::count_if(lockstep.model.questions, isAsked) : 1);
}

// Whether it only follows an answer that an earlier one has turned away.
bool asksAgain(const std::deque<Question>& questions, const Question& question) {
    return std::ranges::any_of(questions, [&](const Question& first) {
        return first.site < question.site && first.retry == question.place.offset;
    });
}

// Whether one of the model's questions has been left with none of the program's to take its answers.
bool leavesUnasked(const Lockstep& lockstep) {
    return std::ranges::any_of(lockstep.model.questions, [&](const Question& due) {
        bool taken = lockstep.task.passes(due) || due.asks == Asks::Gate;
        for (int index = 0; index < std::ssize(lockstep.student.questions); ++index)
            taken |= !lockstep.passes(kStudent, index) && couldAsk(lockstep.student.questions[index], due);
        return !taken;
    });
}

// "How tall are you?" asks for the height.
bool speaksOf(const Words& words, const std::string& word) {
    constexpr std::string_view kMeasures[] = {
        "height tall high", "weight weigh weighs heavy mass", "age old", "length long", "width wide breadth",
        "depth deep"};
    return hasStem(words, word) || std::ranges::any_of(kMeasures, [&](std::string_view measure) {
               return marking::isListed(word, measure) && marking::hasWord(words, measure);
           });
}

template <typename ValueFor>
std::vector<int> orderBy(std::uint64_t link, std::uint64_t size, const ValueFor& valueFor) {
    std::vector<int> order;
    for (int value = 0; value < static_cast<int>(link); ++value)
        order.push_back(valueFor(value) >= 0 && valueFor(value) < static_cast<int>(size) ? valueFor(value)
                                                                                         : -1);
    return order;
}

}  // namespace

std::optional<Likeness> readAs(const Task& task, const Shape& shape, int group) {
    std::vector<const Wording*> wordings;
    std::vector<std::size_t> facts;
    for (std::size_t index = 0; index < task.facts.size(); ++index) {
        if (task.facts[index].group != group) continue;
        wordings.push_back(&task.facts[index].wording);
        facts.push_back(index);
    }
    std::optional<Likeness> likeness = likenessOf(shape.wording, wordings);
    const Words headline = likeness ? Words() : headlineOf(shape.blanked);
    for (std::size_t saying = 0; saying < wordings.size() && !headline.empty(); ++saying) {
        if (saysJust(headline, wordings[saying]->words)) likeness = {saying, true};
    }
    if (likeness) likeness->saying = facts[likeness->saying];
    return likeness;
}

bool drawsAsModel(const Lockstep& lockstep) {
    return !lockstep.binding.hasWrongRange() &&
           std::ranges::all_of(lockstep.task.drawSizes, [&](std::uint64_t size) {
               return std::ranges::count(lockstep.drawsMet, size, &DrawSite::size) > 0;
           });
}

bool mirrorsDraws(const Lockstep& lockstep) {
    return std::ranges::all_of(lockstep.drawsMet, [&](const DrawSite& site) {
        const std::uint64_t link = lockstep.linkOf(site);
        const auto order = lockstep.binding.orders.find(site.size);
        return link == 0 || (link == site.size && (order == lockstep.binding.orders.end() ||
                                                   std::ranges::count(order->second, -1) == 0));
    });
}

void Pairing::weigh(const Record::Turn& turn, Trial& trial) {
    const Task& task = lockstep_.task;
    std::multiset<std::pair<Sort, double>> shown;
    for (const int id : turn.lines[kStudent]) {
        const Shape& shape = lockstep_.student.shapeOf(id);
        trial.complaints +=
            shape.wording.meaning == Meaning::Invalid && !shape.isPrompt && !turn.refused ? 1 : 0;
        for (const Item& item : lockstep_.student.lines[id].items) {
            if (!shape.isPrompt || shape.slots[item.slot].sort != Sort::Symbol)
                shown.emplace(shape.slots[item.slot].sort, item.value);
        }
    }
    const auto isSaid = [&](int fact) {
        return std::ranges::any_of(turn.lines[kStudent], [&](int id) {
            const auto [entry, isNew] = says_.try_emplace({lockstep_.student.lines[id].shape, fact});
            if (!isNew) return entry->second;
            const std::optional<Likeness> likeness =
                readAs(task, lockstep_.student.shapeOf(id), task.facts[fact].group);
            return entry->second = likeness && static_cast<int>(likeness->saying) == fact;
        });
    };
    trial.flawless &= turn.inStep;
    // A hint and then another secret would otherwise look like a win and another game.
    const bool goesOn = binding_.redraws && std::ranges::any_of(turn.lines[kStudent], [&](int id) {
                            return isHint(lockstep_.student.shapeOf(id).wording.meaning);
                        });
    trial.endings += turn.last && turn.inStep && !goesOn ? 1 : 0;
    tapModel(task, lockstep_.model, turn.lines[kModel], [&](const Told& told) {
        const Fact& fact = task.facts[told.fact];
        const auto found = shown.find({fact.sort, told.value});
        const bool agrees = fact.sort == Sort::Saying ? isSaid(told.fact) : found != shown.end();
        if (found != shown.end()) shown.erase(found);
        // What is shown of a draw says best how it is paired.
        trial.merit += !agrees ? 0 : fact.sort == Sort::Symbol ? 3 : 1;
        trial.sayings += agrees && fact.sort == Sort::Saying ? 1 : 0;
        trial.flawless &= agrees || fact.remark;
    });
}

Pairing::Trial Pairing::playSamples(std::int64_t& budget) {
    constexpr std::size_t kGames = 24;
    constexpr std::size_t kAnswers = 6;
    const std::vector<Script>& samples = lockstep_.task.samples;
    Trial trial;
    std::ptrdiff_t surplus = 0;
    for (const Script& script : std::span(samples).first(std::min(samples.size(), kGames))) {
        const Record record = replay(lockstep_, repertoire_, script, budget, kAnswers);
        trial.flawless &= record.turns.size() > 1;
        surplus += std::ssize(record.draws[kStudent]) - std::ssize(record.draws[kModel]);
        trial.earlyHints += std::ranges::count_if(record.turns[0].lines[kStudent], [&](int id) {
            return isHint(lockstep_.student.shapeOf(id).wording.meaning);
        });
        trial.repeats += repeatsInPassing(record) ? 1 : 0;
        std::size_t answers = 0;
        for (const Record::Turn& turn : std::span(record.turns).first(record.turns.size() - 1)) {
            // By the answer, since a program that asks in another order takes fewer turns.
            trial.merit += turn.inStep ? static_cast<double>(turn.answers - answers) : 0;
            weigh(turn, trial);
            answers = turn.answers;
        }
    }
    trial.drawsApart = std::abs(surplus);
    trial.flawless &= surplus == 0 || std::ranges::none_of(lockstep_.extrasMet, [&](int question) {
                          return lockstep_.student.questions[question].asks == Asks::Number;
                      });
    return trial;
}

void Pairing::pairByDefault(std::int64_t& budget) {
    std::set<std::uint64_t> unmatched = lockstep_.task.drawSizes;
    for (const DrawSite& site : lockstep_.drawsMet) unmatched.erase(site.size);
    for (const DrawSite& site : lockstep_.drawsMet) {
        if (!lockstep_.task.drawSizes.contains(site.size))
            binding_.links[site] = isBesideSecret(lockstep_, site) ? 0 : nearestSize(unmatched, site.size);
    }
    pairSecrets(lockstep_, repertoire_, binding_, budget);
    pinByWords();
}

// Only its prompt can say that a program asks for the height before the weight.
void Pairing::pinByWords() {
    const std::deque<Question>& due = lockstep_.model.questions;
    const std::deque<Question>& questions = lockstep_.student.questions;
    std::map<int, int> pins;
    std::vector<int> order;
    for (int index = 0; index < std::ssize(questions); ++index) {
        const Question& asked = questions[index];
        std::vector<int> named;
        for (int candidate = 0; candidate < std::ssize(due); ++candidate) {
            const auto namesIt = [&](const std::string& word) {
                return speaksOf(asked.words, word) && std::ranges::none_of(due, [&](const Question& other) {
                           return &other != &due[candidate] && !asksAgain(due, other) &&
                                  speaksOf(other.words, word);
                       });
            };
            if (asked.asks > Asks::Gate && couldAsk(asked, due[candidate]) &&
                !asksAgain(due, due[candidate]) &&
                std::ranges::any_of(contentOf(due[candidate].words), namesIt))
                named.push_back(candidate);
        }
        if (named.size() != 1) continue;
        pins[index] = named[0];
        if (!asksAgain(questions, asked)) order.push_back(named[0]);
    }
    const bool distinct = std::set(order.begin(), order.end()).size() == order.size();
    if (!distinct || due.size() < 2 || lockstep_.student.copied != nullptr) return;
    if (!std::ranges::is_sorted(order)) {
        binding_.pins = pins;
    } else if (!pins.empty()) {
        changes_.emplace_back([pins](TaskBinding& binding) { binding.pins = pins; });
    }
}

void Pairing::listDrawChanges() {
    constexpr std::size_t kMostSites = 12;
    constexpr std::size_t kMostReversed = 8;
    const Task& task = lockstep_.task;
    // A secret that is read backwards would make swapped hints look right.
    const bool guessed = task.model->asks(Asks::Number);
    std::set<std::uint64_t> sizes;
    for (const DrawSite& site : lockstep_.drawsMet) {
        const std::uint64_t link = lockstep_.linkOf(site);
        const std::uint64_t size = site.size;
        if (binding_.secret && site == binding_.secret->site) continue;
        const std::uint64_t other = link == 0 ? nearestSize(task.drawSizes, size) : 0;
        const bool isSettled = (lockstep_.drawsMet.size() == 1 && link != 0) ||
                               (drawsOnlySecret(task) && size != *task.drawSizes.begin() &&
                                (link != 0 || isBesideSecret(lockstep_, site)));
        if (lockstep_.drawsMet.size() <= kMostSites && other != link && !isSettled)
            changes_.emplace_back([=](TaskBinding& binding) { binding.links[site] = other; });
        if (link == 0 || !sizes.insert(size).second || sizes.size() > kMostSites || binding_.secret) continue;

        const auto offer = [&](const auto& valueFor) {
            changes_.emplace_back([size, order = orderBy(link, size, valueFor)](TaskBinding& binding) {
                binding.orders[size] = order;
            });
        };
        const auto spread = [&](int value) {
            return static_cast<int>((2 * static_cast<std::uint64_t>(value) + 1) * size / (2 * link));
        };
        // A narrow secret that starts where the model's does could seem one out only by luck.
        const std::optional<Range>& own = lockstep_.student.source.drawn;
        const std::optional<Range>& due = task.model->source.drawn;
        if (!task.hasSecret() || 2 * size > link || !own || !due || own->lowest != due->lowest) {
            offer([](int value) { return value + 1; });
            offer([](int value) { return value - 1; });
        }
        // A narrow secret is compared with the guess as it stands.
        if (size > link || (size < link && !task.hasSecret())) offer(spread);
        if (!guessed || size <= kMostReversed)
            offer([&](int value) { return static_cast<int>(size) - 1 - spread(value); });
        const std::size_t mostSwapped = task.model->alphabet.symbols.empty() ? 4 : 8;
        for (std::size_t one = 0; size == link && size <= mostSwapped && one < size; ++one) {
            for (std::size_t two = 0; two < one; ++two) {
                changes_.emplace_back([=](TaskBinding& binding) {
                    std::vector<int>& order =
                        binding.orders.try_emplace(size, orderBy(size, size, std::identity())).first->second;
                    std::swap(order[one], order[two]);
                });
            }
        }
    }
    if (!task.model->source.branchDraws.empty() && !lockstep_.student.source.branchDraws.empty())
        changes_.emplace_back([](TaskBinding& binding) { binding.branchesApart = true; });
    if (!task.model->source.branchDraws.empty() && !lockstep_.student.source.spareDraws.empty())
        changes_.emplace_back([](TaskBinding& binding) { binding.spares = true; });
}

// A question may be one of the program's own, such as a level of difficulty.
void Pairing::listQuestionChanges() {
    constexpr std::size_t kMostQuestions = 10;
    constexpr std::size_t kMostAnswers = 8;
    const auto isGuess = [&](const Question& question) {
        const auto isStock = [](const std::string& word) {
            return marking::isListed(word, "take make guess");
        };
        return lockstep_.task.hasSecret() &&
               (question.hints || (marking::hasWord(question.words, "guess") &&
                                   std::ranges::all_of(contentOf(question.words), isStock)));
    };
    const std::deque<Question>& questions = lockstep_.student.questions;
    for (int index = 0; index < static_cast<int>(std::min(questions.size(), kMostQuestions)); ++index) {
        const Question& question = questions[index];
        if (question.asks <= Asks::Gate || isGuess(question) || lockstep_.student.copied != nullptr ||
            binding_.pins.contains(index))
            continue;
        // A fixed answer may have helped only while the draws were paired wrongly.
        if (binding_.extras.contains(index) && !lockstep_.task.drawsOnce)
            changes_.emplace_back([=](TaskBinding& binding) { binding.extras.erase(index); });
        // Both ends of a range may be typed on one line.
        if (const std::optional<Range>& range = lockstep_.model.source.drawn;
            range && lockstep_.student.source.splitsText) {
            for (const char* gap : {",", "-", " "}) {
                changes_.emplace_back([index, ends = marking::plainNumber(range->lowest) + gap +
                                                     marking::plainNumber(range->highest)](
                                          TaskBinding& binding) { binding.extras[index] = ends; });
            }
        }
        if (!canSpareQuestion(lockstep_) && !lockstep_.passes(kStudent, index)) continue;
        Words answers{question.usual};
        for (const Option& option : question.options) {
            if (!option.leaves && option.text != question.usual) answers.push_back(option.text);
        }
        const Source& model = lockstep_.model.source;
        if (question.asks == Asks::Number && model.drawn)
            answers.insert(answers.end(), {marking::plainNumber(model.drawn->highest),
                                           marking::plainNumber(model.drawn->lowest)});
        if (question.asks == Asks::Number) {
            answers.insert(answers.end(), {"2", "3"});  // Levels.
            for (auto number = model.numbers.rbegin(); number != model.numbers.rend(); ++number) {
                // A level of 0 may be no level of the game's, and hide a fault that they all have.
                if (*number > 0 || lockstep_.task.drawSizes.empty())
                    answers.push_back(marking::plainNumber(*number));
            }
        }
        std::set<std::string> listed;
        std::erase_if(answers, [&](const std::string& answer) { return !listed.insert(answer).second; });
        answers.resize(std::min(answers.size(), kMostAnswers));
        for (const std::string& answer : answers)
            changes_.emplace_back([=](TaskBinding& binding) { binding.extras[index] = answer; });
        // The two ends of a range help only together. The top may be left out of it.
        const auto takesNumber = [](const Question& each) {
            return each.asks == Asks::Number || each.crashesOnJunk;
        };
        if (index == 0 || !model.drawn || !takesNumber(question) || !takesNumber(questions[index - 1]) ||
            (!questions[index - 1].hints && isGuess(questions[index - 1])))
            continue;
        for (const double beyond : {1, 0}) {
            changes_.emplace_back([=, &questions, range = *model.drawn](TaskBinding& binding) {
                for (int earlier = 0; earlier + 1 < index; ++earlier) {
                    if (questions[earlier].asks == Asks::Number)
                        binding.extras.try_emplace(earlier, questions[earlier].usual);
                }
                std::erase_if(binding.extras, [&](const auto& extra) { return extra.first > index; });
                binding.extras[index - 1] = marking::plainNumber(range.lowest);
                binding.extras[index] = marking::plainNumber(range.highest + beyond);
            });
        }
    }
}

void Pairing::restart() {
    binding_.links.clear();
    binding_.orders.clear();
    binding_.secret.reset();
    changes_.clear();
    best_.reset();
    improved_ = true;
    sweeps_ = 0;
}

// Keeps it if it helps.
bool Pairing::tryChange(const Change& change, std::int64_t& budget) {
    // Less than this may be luck.
    constexpr double kLeastGain = 1.04;
    const Task& task = lockstep_.task;
    const TaskBinding before = binding_;
    const std::set<DrawSite> drawsBefore = lockstep_.drawsMet;
    const bool drewAlike = drawsAsModel(lockstep_);
    const double misfitBefore = secretMisfit(lockstep_);
    const bool askedAll = !task.hasSecret() && !leavesUnasked(lockstep_);
    change(binding_);
    const bool answersDiffer = binding_.extras != before.extras;
    if (answersDiffer) {
        // Another level may draw from another range.
        lockstep_.drawsMet.clear();
        binding_.links.clear();
        binding_.orders.clear();
        binding_.secret.reset();
        replay(lockstep_, repertoire_, task.samples[0], budget, 2);
        const std::vector<Change> listed = changes_;
        pairByDefault(budget);
        changes_ = listed;
        if (!task.drawsOnce && std::ranges::includes(drawsBefore, lockstep_.drawsMet)) {
            binding_.links = before.links;
            binding_.orders = before.orders;
        }
    }
    Trial trial = playSamples(budget);
    const double misfit = secretMisfit(lockstep_);
    const auto isNewNumber = [&](const auto& extra) {
        const auto old = before.extras.find(extra.first);
        return (old == before.extras.end() || old->second != extra.second) &&
               lockstep_.student.questions[extra.first].asks == Asks::Number;
    };
    const auto helps = [&] {
        if (askedAll && leavesUnasked(lockstep_)) return false;
        // A fixed answer that is turned away only passes the model's answer on to the next asking.
        if (answersDiffer && best_->complaints == 0 && trial.complaints > 0 && !task.hasSecret())
            return false;
        // What it asks again and again is the guess, and no question of its own.
        if (task.hasSecret() && answersDiffer && trial.repeats > best_->repeats) return false;
        // A secret that is one out shows only in the few turns that guess it, and a number may agree by luck.
        if (task.hasSecret() && !answersDiffer && binding_.orders != before.orders)
            return std::pair(trial.endings, trial.sayings) > std::pair(best_->endings, best_->sayings);
        // Of a program's levels, the one with the model's range, or the nearest, is the one to mark.
        if (answersDiffer && (misfit != misfitBefore || drawsAsModel(lockstep_) != drewAlike))
            return (misfit != misfitBefore ? misfit < misfitBefore : !drewAlike) &&
                   trial.merit > best_->merit / 2;
        // Of the numbers of rounds that it offers, so is the one that makes as many draws as the model.
        if (task.twoPlayers && trial.drawsApart != best_->drawsApart &&
            std::ranges::any_of(binding_.extras, isNewNumber))
            return trial.merit > best_->merit * (trial.drawsApart < best_->drawsApart ? 0.5 : 2);
        // A count of tries that is one short would agree, if the first guess were answered in passing.
        if (task.hasSecret() && trial.earlyHints > best_->earlyHints) return false;
        return trial.merit > best_->merit * (task.hasSecret() && !answersDiffer ? 1 : kLeastGain) + 1;
    };
    if (!helps()) {
        binding_ = before;
        lockstep_.drawsMet = drawsBefore;
        return false;
    }
    trial.flawless &= !answersDiffer || drawsAsModel(lockstep_);
    best_ = trial;
    return true;
}

bool Pairing::advance(std::int64_t& budget) {
    constexpr int kMostSweeps = 3;
    while (budget > 0) {
        if (!best_) {
            playSamples(budget);
            lockstep_.student.revise();
            pairByDefault(budget);
            binding_.outOfTurn = goesOutOfTurn(lockstep_, repertoire_, budget);
            best_ = playSamples(budget);
            // An easier level's games all agree, as they are among the model's.
            best_->flawless &= lockstep_.extrasMet.empty() || drawsAsModel(lockstep_);
        } else if (changes_.empty()) {
            if (!std::exchange(improved_, false) || ++sweeps_ > kMostSweeps) return true;
            listDrawChanges();
            listQuestionChanges();
        } else {
            const Change change = std::move(changes_.back());
            changes_.pop_back();
            improved_ |= tryChange(change, budget);
        }
        if (best_->flawless) return true;
    }
    return false;
}

}  // namespace arcade::tasks
