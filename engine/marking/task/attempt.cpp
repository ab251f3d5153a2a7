#include "marking/task/attempt.h"

#include <algorithm>
#include <utility>

#include "marking/facts/phrases.h"
#include "marking/report/faults.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

constexpr std::int64_t kCheckWork = 9'000'000;
constexpr std::int64_t kHastyWork = 2'500'000;
constexpr std::int64_t kWorkAfterFault = 1'200'000;
// Once it has failed, a further fault changes only the score.
constexpr std::int64_t kConfirmingAfterFault = 150'000;
constexpr std::int64_t kMostConfirmingWork = 12'000'000;
constexpr int kMostLessons = 6;
constexpr int kMostUnconfirmed = 10;

}  // namespace

void listRules(const Task& task, marking::Exercise& exercise) {
    exercise.problem = task.problem;
    exercise.rules.clear();
    for (const Rule& rule : task.rules) {
        if (rule.isListed())
            exercise.rules.push_back(
                {rule.text, rule.weight,
                 rule.topic == Topic::Runs ? marking::Topic::Runs : marking::Topic::Pays});
    }
}

TaskAttempt::TaskAttempt(const Task& task, const marking::Exercise& exercise,
                         std::shared_ptr<const Tree> tree, std::vector<Correction> corrections, bool hasty)
    : task_(task),
      exercise_(exercise),
      corrections_(std::move(corrections)),
      hasty_(hasty),
      model_(*task.model),
      student_(std::move(tree), task.model->alphabet),
      repertoire_(model_, student_.source),
      lockstep_(task, model_, student_, binding_),
      pairing_(lockstep_, repertoire_, binding_),
      scripts_(task.samples) {
    if (student_.source.copiesWording(model_.source)) student_.copied = &model_;
    // A secret from too wide a range is still paired value for value, so that its hints can be marked.
    constexpr std::uint64_t kWidestSecret = 10'001;
    if (task.drawsOnce && model_.source.drawn && model_.source.drawn->highest < kMostDrawValues)
        student_.mostDrawValues = kWidestSecret;
    settleNeeds();
    if (!student_.runs()) finish(marking::undecidedReport(exercise_, marking::faultOf(student_.error)));
}

void TaskAttempt::settleNeeds() {
    // With no word from the teacher, a program in the model's own words is taken to be meant as its copy.
    binding_.exact = student_.copied != nullptr && std::ranges::none_of(task_.rules, &Rule::settled);
    for (const Rule& rule : task_.rules) {
        Need need = rule.need;
        const std::string* answer =
            need == Need::Ask ? corrected(corrections_, "rule:" + rule.about) : nullptr;
        if (binding_.exact && need != Need::Never) need = Need::Must;
        if (answer != nullptr) need = *answer == "no" ? Need::IfTold : Need::Must;
        binding_.needs.push_back(need);
    }
    for (const Correction& correction : corrections_) {
        if (correction.what.starts_with("key:")) binding_.keys[correction.what.substr(4)] = correction.value;
    }
}

void TaskAttempt::logIn(std::int64_t& budget) {
    stage_ = Stage::Pairing;
    if (task_.drawSizes.empty() || hasLogIn(model_.source) || !hasLogIn(student_.source)) return;
    LogIn found = findLogIn(student_.start().machine, student_.source, budget);
    if (found.obstacle) return finish(marking::undecidedReport(exercise_, marking::faultOf(*found.obstacle)));
    student_.passLogIn(std::move(found));
}

void TaskAttempt::applyAnswers() {
    for (int index = 0; index < std::ssize(student_.questions); ++index) {
        const std::string what = "answer:" + std::to_string(student_.questions[index].place.line);
        if (const std::string* answer = corrected(corrections_, what)) binding_.extras[index] = *answer;
    }
}

bool TaskAttempt::advance(std::int64_t& budget) {
    while (stage_ != Stage::Finished && budget > 0) {
        if (stage_ == Stage::LoggingIn) {
            logIn(budget);
        } else if (stage_ == Stage::Pairing) {
            if (!pairing_.advance(budget)) continue;
            applyAnswers();
            lockstep_.extrasMet.clear();
            lockstep_.forgetOpening();
            stage_ = Stage::Sampling;
        } else if (stage_ == Stage::Sampling) {
            sample(budget);
        } else if (stage_ == Stage::Comparing) {
            compare(budget);
        } else if (stage_ == Stage::Weighing) {
            weigh(budget);
        } else {
            blame(budget);
        }
    }
    return stage_ == Stage::Finished;
}

float TaskAttempt::progress() const {
    return stage_ > Stage::Comparing ? 0.9F : search_ ? 0.1F + 0.8F * search_->progress() : 0.05F;
}

void TaskAttempt::sample(std::int64_t& budget) {
    // A program that runs away in one game would do so in most.
    constexpr int kMostRunaways = 3;
    const auto ranAway = [](const Record& game) {
        return game.problem && game.problem->cause == Cause::Limit;
    };
    binding_.active = 0;
    if (samples_.size() < scripts_.size() && std::ranges::count_if(samples_, ranAway) < kMostRunaways) {
        samples_.push_back(replay(lockstep_, repertoire_, scripts_[samples_.size()], budget));
        return;
    }
    constexpr std::int64_t kBindingCost = 300'000;
    budget -= kBindingCost;
    bind();
    if (std::optional<Doubt> doubt = doubtAboutKeys()) {
        Report doubtful = marking::undecidedReport(exercise_, {doubt->question});
        doubtful.question = std::move(doubt);
        return finish(std::move(doubtful));
    }
    lockstep_.factsAgreed = 0;
    lockstep_.topicsMet.clear();
    search_.emplace(lockstep_, repertoire_, hasty_ ? kHastyWork : kCheckWork);
    for (const Need need : binding_.needs) search_->ignored.push_back(need == Need::Never);
    search_->ignored.push_back(false);
    for (const Finding& finding : findings_) search_->ignored[finding.rule] = true;
    if (hasFailed()) search_->hurry(hasty_ ? 0 : kWorkAfterFault);
    stage_ = Stage::Comparing;
}

void TaskAttempt::bind() {
    const Evidence evidence(lockstep_, samples_);
    shapesBound_ = evidence.shapes;
    binding_.taps.assign(student_.shapes.size(), {});
    binding_.required = 0;
    findings_.clear();
    limit_.reset();
    bindValues(evidence, binding_);
    doubts_ = bindSayings(evidence, corrections_, binding_);
    for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
        const Need need = binding_.needs[task_.facts[fact].rule];
        const auto tells = [&](const std::vector<Tap>& taps) {
            return std::ranges::count(taps, fact, &Tap::fact) > 0;
        };
        const auto inGroup = [&](const std::vector<Tap>& taps) {
            return std::ranges::any_of(taps, [&](const Tap& tap) {
                return tap.slot < 0 && task_.facts[tap.fact].group == task_.facts[fact].group;
            });
        };
        const bool told = std::ranges::any_of(binding_.taps, tells);
        // The comparison finds what is said in place of a saying, and a fact that no sample has come to.
        const bool left = task_.facts[fact].sort == Sort::Saying
                              ? std::ranges::any_of(binding_.taps, inGroup) ||
                                    task_.facts[fact].wording.meaning == Meaning::Invalid
                              : std::ranges::none_of(evidence.turns, [&](const SampleTurn& turn) {
                                    return !turn.due[fact].empty() && turn.turn().inStep;
                                });
        if (told || (need == Need::Must && left)) binding_.active |= bitOf(fact);
        if (need == Need::Must || (need == Need::Ask && told && task_.facts[fact].many))
            binding_.required |= bitOf(fact);
        if ((binding_.active & bitOf(fact)) == 0 && (need == Need::Must || need == Need::Ask))
            noteUntold(evidence, fact);
    }
}

// It counts as untold only in a turn where nothing that the program prints could be it.
void TaskAttempt::noteUntold(const Evidence& evidence, int fact) {
    const Sort sort = task_.facts[fact].sort;
    const auto isMet = [&](std::uint64_t size) {
        return std::ranges::count(lockstep_.drawsMet, size, &DrawSite::size) > 0;
    };
    const bool paired = mirrorsDraws(lockstep_) &&
                        (lockstep_.drawsMet.empty() || std::ranges::all_of(task_.drawSizes, isMet));
    bool due = false;
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty() || !turn.turn().inStep) continue;
        due = true;
        for (const Told& told : turn.due[fact]) {
            const auto mightTell = [&](int id) {
                const Line& line = student_.lines[id];
                return std::ranges::any_of(line.items, [&](const Item& item) {
                    const auto isTaken = [&](const Tap& tap) { return tap.slot == item.slot; };
                    const bool free = !student_.shapeOf(id).isPrompt &&
                                      std::ranges::none_of(binding_.taps[line.shape], isTaken);
                    return student_.shapeOf(id).slots[item.slot].sort == sort && free &&
                           (!paired || item.value == told.value);
                });
            };
            if (binding_.needs[fact] == Need::Must && std::ranges::any_of(turn.lines(), mightTell)) continue;
            if (std::optional<Fault> fault =
                    faultIn(lockstep_, *turn.game, turn.index, turn.turn().end, {.due = told}))
                return addFinding(task_.facts[fact].rule, std::move(*fault));
        }
    }
    if (due && binding_.needs[fact] == Need::Must)
        limit_ = {"It is not clear where the program tells what “" +
                  model_.shapes[task_.facts[fact].shape].blanked +
                  "” tells. Print that on a line of its own."};
}

std::optional<Doubt> TaskAttempt::doubtAboutKeys() const {
    for (const Question& due : model_.questions) {
        if (due.asks != Asks::Choice || student_.copied != nullptr ||
            (due.options.size() == 1 && !marking::hasWord(due.words, "password passcode pin code")))
            continue;
        for (const Option& wanted : due.options) {
            std::vector<Doubt::Option> options;
            bool offered = wanted.leaves || binding_.keys.contains(wanted.text);
            for (int index = 0; index < std::ssize(student_.questions); ++index) {
                const Question& asked = student_.questions[index];
                if (!couldAsk(asked, due) || lockstep_.passes(kStudent, index)) continue;
                offered |= optionFor(asked, wanted) != nullptr || asked.asks == Asks::Number;
                for (const Option& option : asked.options) {
                    const auto means = [&](const Option& other) {
                        const Option* own = optionFor(asked, other);
                        const auto key = binding_.keys.find(other.text);
                        return key != binding_.keys.end()
                                   ? key->second == option.text
                                   : own != nullptr && !own->names.empty() &&
                                         (own == &option || hasStem(option.names, own->names[0]));
                    };
                    if (!option.leaves && std::ranges::none_of(due.options, means) && options.size() < 5 &&
                        std::ranges::count(options, option.text, &Doubt::Option::label) == 0)
                        options.push_back({option.text, {"key:" + wanted.text, option.text}});
                }
            }
            if (offered || options.empty()) continue;
            options.push_back({"None of these", {"key:" + wanted.text, wanted.text}});
            const std::string name =
                marking::isNumeral(wanted.text) ? joined(wanted.names, " ") : wanted.text;
            return Doubt{"In your program, what does the player type for “" + name + "”?",
                         std::move(options)};
        }
    }
    return std::nullopt;
}

void TaskAttempt::compare(std::int64_t& budget) {
    if (confirmation_) {
        const std::int64_t before = budget;
        const bool finished = confirmation_->advance(budget);
        work_ += before - budget;
        if (!finished) return;
        using enum Confirmation::Result;
        const Confirmation::Result result = confirmation_->result;
        if (result == Impossible || result == OtherChance ||
            (result == Unknown && hasFailed() && mirrorsDraws(lockstep_))) {
            accept(confirmation_->game);
        } else if (++unconfirmed_ == kMostUnconfirmed || work_ > kMostConfirmingWork) {
            search_->hurry(0);
        }
        confirmation_.reset();
    }
    if (!search_->advance(budget)) return;
    if (search_->finding) return examine(*std::exchange(search_->finding, std::nullopt), budget);
    work_ = 0;
    // Its draws cannot be paired with the model's, so whole games are weighed instead.
    if (mirrorsDraws(lockstep_) && unconfirmed_ == 0) return conclude();
    std::ranges::stable_sort(scripts_, {}, &Script::size);
    stage_ = Stage::Weighing;
}

void TaskAttempt::examine(Script script, std::int64_t& budget) {
    Record game = replay(lockstep_, repertoire_, script, budget);
    if (game.differences.empty()) return;
    const Record::Turn& turn = game.turns[game.differentTurn];
    const auto isNewToModel = [&](int id) { return model_.lines[id].shape >= std::ssize(task_.taps); };
    if (std::ranges::any_of(turn.lines[kModel], isNewToModel)) return;
    const auto isNew = [&](int id) { return !shapesBound_.contains(student_.lines[id].shape); };
    if (std::ranges::any_of(turn.lines[kStudent], isNew) && game.differences[0].slip == Slip::Fact &&
        ++lessons_ <= kMostLessons) {
        scripts_.insert(scripts_.begin() + std::ssize(samples_), std::move(script));
        stage_ = Stage::Sampling;
        return;
    }
    suspect_ = std::move(script);
    const Slip slip = game.differences[0].slip;
    if (slip == Slip::Stops && game.problem->cause != Cause::Mistake) {
        // The model finished in a hundredth of the time.
        if (game.problem->cause == Cause::Limit &&
            game.problem->message.starts_with("The program was still running"))
            return accept(game);
        // Another game may show a fault before it comes to that.
        limit_ = marking::faultOf(*game.problem);
        search_->ignored[game.differences[0].rule] = true;
        return search_->hurry(kWorkAfterFault);
    }
    const bool drew = !game.draws[kModel].empty() || !game.draws[kStudent].empty();
    if (!drew || slip == Slip::Stops || slip == Slip::Accepts || miscounts(game.differences[0]))
        return accept(game);
    confirmation_.emplace(lockstep_, std::move(game), false,
                          hasFailed() ? kConfirmingAfterFault : Confirmation::kUsualWork);
}

// The model tells it the same number of times in every sample, and the program never does. No pairing of
// their draws would explain that.
bool TaskAttempt::miscounts(const Difference& difference) const {
    constexpr int kFewestTurns = 20;
    if (difference.due.has_value() == difference.found.has_value()) return false;
    const int fact = (difference.due ? difference.due : difference.found)->fact;
    if (!task_.facts[fact].many) return false;
    std::set<std::size_t> due;
    int turns = 0;
    const Evidence evidence(lockstep_, samples_);
    for (const SampleTurn& turn : evidence.turns) {
        if (turn.due[fact].empty()) continue;
        if (toldIn(task_, student_, binding_.taps, turn.lines(), fact).size() == turn.due[fact].size())
            return false;
        due.insert(turn.due[fact].size());
        ++turns;
    }
    return turns >= kFewestTurns && due.size() == 1;
}

void TaskAttempt::accept(const Record& game) {
    // With chance in play, the first slip of a turn may be the cause of the rest.
    const int first = game.differences[0].rule;
    const bool aside = first >= 0 && (!task_.rules[first].isListed() || binding_.needs[first] == Need::Ask) &&
                       game.differences.size() > 1;
    const std::size_t count = game.draws[kModel].empty() ? game.differences.size() : aside ? 2 : 1;
    for (const Difference& difference : std::span(game.differences).first(count)) {
        if (difference.rule < 0 || search_->ignored[difference.rule]) continue;
        search_->ignored[difference.rule] = true;
        // After the wrong number of rounds, the wrong winner is no second slip.
        const bool ofRounds =
            task_.twoPlayers && difference.slip > Slip::Rounding && (difference.due || difference.found);
        for (const Fact& fact : task_.facts) {
            if (ofRounds && fact.sort == Sort::Saying) search_->ignored[fact.rule] = true;
        }
        // It could be left out, but in the model's own words it is plainly meant, and is untrue.
        if (student_.copied != nullptr && difference.slip == Slip::Fact && difference.due &&
            difference.found && binding_.needs[difference.rule] == Need::Ask)
            binding_.needs[difference.rule] = Need::Must;
        if (std::optional<Fault> fault =
                faultIn(lockstep_, game, game.differentTurn, game.differentAt, difference)) {
            addFinding(difference.rule, std::move(*fault), suspect_);
        } else {
            limit_ = {"A difference was found, but it did not show when the game was played again."};
        }
    }
    if (hasFailed()) search_->hurry(hasty_ || game.problem ? kWorkAfterFault / 10 : kWorkAfterFault);
}

void TaskAttempt::weigh(std::int64_t& budget) {
    constexpr std::int64_t kMostWork = 12'000'000;
    constexpr int kFewestWeighed = 5;
    const int rule = task_.ruleOn(Topic::Chance);
    const std::int64_t before = budget;
    if (!confirmation_ && (weighed_ == scripts_.size() || work_ > kMostWork || rule < 0 ||
                           (hasFailed() && mirrorsDraws(lockstep_)))) {
        if (chancesAgreed_ < kFewestWeighed && !limit_)
            limit_ = {
                "The program's draws could not be matched with the model's, and can go in too many ways to "
                "weigh."};
        return conclude();
    }
    if (!confirmation_) {
        // The model plays alone, so that it may come to what the program never does.
        const TaskBinding alone{.needs = binding_.needs, .exact = true};
        Lockstep solo(task_, model_, model_, alone);
        Record game = replay(solo, repertoire_, scripts_[weighed_++], budget);
        const auto isPlain = [](const Answer& answer) {
            return !answer.unusual && !answer.refused && !answer.leaves;
        };
        if (game.turns.size() > 1 && std::ranges::all_of(game.answers, isPlain))
            confirmation_.emplace(lockstep_, std::move(game), true);
    } else if (confirmation_->advance(budget)) {
        chancesAgreed_ += confirmation_->result == Confirmation::Result::SameChance ? 1 : 0;
        if (confirmation_->result == Confirmation::Result::OtherChance &&
            binding_.needs[rule] != Need::Never) {
            Fault fault =
                chanceFault(lockstep_, confirmation_->game, confirmation_->due, confirmation_->found);
            // Another fault explains it as well, unless the range itself is wrong.
            if (fault.place.line > 0 || !hasFailed())
                findings_.insert(findings_.begin(), {rule, std::move(fault)});
            weighed_ = scripts_.size();
        }
        confirmation_.reset();
    }
    work_ += before - budget;
}

void TaskAttempt::addFinding(int rule, Fault fault, Script script) {
    findings_.push_back({rule, std::move(fault), std::move(script)});
}

bool TaskAttempt::hasFailed() const {
    return std::ranges::any_of(
        findings_, [&](const Finding& finding) { return binding_.needs[finding.rule] != Need::Ask; });
}

// The model's draws are nothing to a program that makes none, so its agreements are luck, and to tell of its
// differences would be to quote a secret that it does not have.
void TaskAttempt::blameLackOfChance() {
    const int chance = task_.ruleOn(Topic::Chance);
    const bool idle = student_.lines.empty() && student_.source.needsCall;
    if (chance < 0 || student_.source.draws || idle || !hasFailed() || binding_.needs[chance] != Need::Must)
        return;
    std::erase_if(findings_,
                  [&](const Finding& finding) { return finding.rule != task_.ruleOn(Topic::Runs); });
    findings_.insert(findings_.begin(),
                     {chance, {"It never picks anything at random, so every game is the same."}});
    lockstep_.factsAgreed = 0;
    lockstep_.topicsMet.erase(Topic::Ends);
}

// A game that ends too soon may agree on a number only because it never lasts until that can change.
void TaskAttempt::discountUntried() {
    if (std::ranges::count(findings_, task_.ruleOn(Topic::Ends), &Finding::rule) == 0) return;
    const Evidence evidence(lockstep_, samples_);
    for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
        std::set<double> compared;
        for (const SampleTurn& turn : evidence.turns) {
            for (const Told& told : turn.due[fact]) {
                if (turn.turn().inStep) compared.insert(told.value);
            }
        }
        if (task_.facts[fact].sort == Sort::Number && compared.size() == 1)
            lockstep_.factsAgreed &= ~bitOf(fact);
    }
}

void TaskAttempt::checkWholeProgram() {
    const auto demand = [&](Topic topic, bool holds, const char* sentence) {
        const int rule = task_.ruleOn(topic);
        if (rule < 0 || !task_.rules[rule].isListed() ||
            std::ranges::count(findings_, rule, &Finding::rule) > 0)
            return;
        if (holds) {
            lockstep_.topicsMet.insert(topic);
        } else {
            addFinding(rule, {sentence});
        }
    };
    const bool canLeave = std::ranges::any_of(
        student_.questions, [](const Question& question) { return question.leave.has_value(); });
    blameLackOfChance();
    discountUntried();
    if (!limit_ && !hasFailed())
        demand(Topic::Leaves, canLeave || lockstep_.topicsMet.contains(Topic::Leaves),
               "No answer was found that lets the player leave.");
    demand(Topic::Loop, student_.source.hasLoop, "The task asks for a loop, and this program has none.");
    demand(Topic::Subroutine, student_.source.hasSubroutine,
           "The task asks for a subroutine, and this program has none.");
    demand(Topic::Array, student_.source.hasArray,
           "The task asks for an array or a list, and this program has none.");

    for (int fact = 0; fact < std::ssize(task_.facts) && !hasFailed() && !limit_; ++fact) {
        if ((binding_.required & binding_.active & ~lockstep_.factsAgreed & bitOf(fact)) != 0 &&
            chancesAgreed_ == 0 && !hasty_ && findings_.empty())
            limit_ = {"The check never came to “" + model_.shapes[task_.facts[fact].shape].blanked +
                      "” in this program, which turns away the answers that lead there."};
    }
}

void TaskAttempt::conclude() {
    checkWholeProgram();
    for (const Finding& finding : findings_) {
        const Rule& rule = task_.rules[finding.rule];
        if (binding_.needs[finding.rule] != Need::Ask) continue;
        doubts_.push_back({finding.fault.sentence + " Does the brief ask for this: “" + rule.text + "”?",
                           {{"Yes", {"rule:" + rule.about, "yes"}}, {"No", {"rule:" + rule.about, "no"}}}});
    }
    std::erase_if(findings_,
                  [&](const Finding& finding) { return binding_.needs[finding.rule] == Need::Ask; });
    if (findings_.empty() && (limit_ || !doubts_.empty())) {
        Report undecided = marking::undecidedReport(exercise_, limit_ ? *limit_ : Fault{doubts_[0].question});
        if (!limit_) undecided.question = doubts_[0];
        return finish(std::move(undecided));
    }

    // What is wrong in a game matters more than what is left out of one, unless that is the scores.
    std::stable_partition(findings_.begin(), findings_.end(), [&](const Finding& finding) {
        const int fact = task_.rules[finding.rule].fact;
        return !finding.script.empty() || finding.fault.place.line > 0 ||
               (fact >= 0 && task_.facts[fact].player > 0) ||
               (finding.rule == task_.ruleOn(Topic::Chance) && !student_.source.draws);
    });
    report = marking::reportWithRules(exercise_, findings_.empty() ? RuleState::Met : RuleState::NotReached);
    const bool played =
        std::ranges::any_of(binding_.taps, [](const std::vector<Tap>& taps) { return !taps.empty(); }) &&
        !lockstep_.topicsMet.empty();
    for (int index = 0; index < std::ssize(task_.rules); ++index) {
        const Rule& rule = task_.rules[index];
        const bool waived = binding_.needs[index] != Need::Must;
        const bool general =
            rule.topic != Topic::Ends && rule.topic != Topic::Refuses && rule.topic < Topic::Loop;
        const bool reached = rule.fact >= 0
                                 ? (lockstep_.factsAgreed & bitOf(rule.fact)) != 0 ||
                                       (waived && played && (binding_.active & bitOf(rule.fact)) == 0)
                                 : (general && played) || (lockstep_.topicsMet.contains(rule.topic) &&
                                                           (played || rule.topic >= Topic::Loop));
        if (rule.isListed() && reached) report.rules[task_.listedAs(index)].state = RuleState::Met;
    }
    for (const Finding& finding : findings_) {
        const int listed = task_.listedAs(finding.rule);
        if (listed < 0 || report.rules[listed].fault) continue;
        report.rules[listed].state = RuleState::Broken;
        report.rules[listed].fault = finding.fault;
    }
    if (!findings_.empty()) report.fault = findings_[0].fault;
    report.covered =
        stage_ == Stage::Weighing && findings_.empty()
            ? grouped(chancesAgreed_) +
                  " sample games, each with its exact chance, as its draws are not made as the model's are."
            : coverageOf(lockstep_, repertoire_, *search_);
    marking::score(report);
    if (findings_.empty() || hasty_ || findings_[0].script.empty() || report.fault->place.line > 0)
        return finish(std::move(report));
    edits_ = editsOf(*student_.tree);
    std::ranges::reverse(edits_);
    work_ = 0;
    stage_ = Stage::Blaming;
}

// A line is named if one small edit there mends the fault and every sample game.
void TaskAttempt::blame(std::int64_t& budget) {
    constexpr std::int64_t kMostWork = 4'000'000;
    constexpr std::int64_t kEditCost = 600;
    if (edits_.empty() || work_ > kMostWork) return finish(std::move(report));
    const std::int64_t before = budget;
    budget -= kEditCost * student_.tree->nodeCount;
    student_.useEdited(*withEdit(*student_.tree, edits_.back()));
    const auto agrees = [&](const Script& script) {
        const Record game = replay(lockstep_, repertoire_, script, budget);
        const auto isExcused = [&](const Difference& difference) {
            return difference.rule >= 0 && binding_.needs[difference.rule] == Need::Ask;
        };
        return game.turns.size() > 1 && std::ranges::all_of(game.differences, isExcused);
    };
    if (student_.runs() && agrees(findings_[0].script) && std::ranges::all_of(scripts_, agrees)) {
        marking::blameLine(*report.fault, edits_.back().span.start);
        if (const int listed = task_.listedAs(findings_[0].rule); listed >= 0)
            report.rules[listed].fault = report.fault;
        return finish(std::move(report));
    }
    edits_.pop_back();
    work_ += before - budget;
}

void TaskAttempt::finish(Report finished) {
    report = std::move(finished);
    report.assumptions = assumptionsOf(lockstep_);
    stage_ = Stage::Finished;
}

}  // namespace arcade::tasks
