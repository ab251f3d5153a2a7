#include "marking/task/attempt.h"

#include <algorithm>
#include <utility>

#include "marking/report/checklist.h"
#include "marking/task/bind/binder.h"
#include "marking/task/judge/conclusion.h"
#include "marking/task/judge/excuses.h"
#include "marking/task/judge/other_brief.h"
#include "marking/task/judge/patterns.h"
#include "marking/task/judge/second_game.h"
#include "marking/task/judge/telling.h"
#include "text/numbers.h"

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
    student_.model = &model_;
    student_.alphabet.pence |= student_.source.dividesByHundred && !model_.source.dividesByHundred &&
                               !model_.source.speaksOfPounds();
    student_.alphabet.players =
        task.twoPlayers && student_.copied == nullptr && !student_.source.hasWord("computer");
    // Where the model says one thing after another, as in FizzBuzz, a program may say them along one line.
    student_.hearsPieces = student_.copied == nullptr && task.drawSizes.empty() &&
                           std::ranges::any_of(task.facts, [](const Fact& fact) {
                               return fact.sort == Sort::Saying && fact.many;
                           });
    // A secret from too wide a range is still paired value for value, so that its hints can be marked.
    constexpr std::uint64_t kWidestSecret = 1'000'001;
    if (task.drawsOnce && model_.source.drawn && model_.source.drawn->highest < kMostDrawValues)
        student_.mostDrawValues = kWidestSecret;
    binding_ = openingBinding(task, student_, corrections_);
    binding_.variesChoices = lacksScoring(task, student_.source);
    repertoire_.padsNumbers = student_.copied != nullptr;
    if (!student_.runs()) finish(marking::undecidedReport(exercise_, marking::faultOf(student_.error)));
}

void TaskAttempt::logIn(std::int64_t& budget) {
    stage_ = Stage::Pairing;
    const bool logsIn = hasLogIn(student_.source);
    // A file of who may play needs no password.
    const bool mayList = task_.twoPlayers && student_.source.readsFiles;
    if (task_.drawSizes.empty() || hasLogIn(model_.source) || !(logsIn || mayList)) return;
    LogIn found = findLogIn(student_.start().machine, student_.source, budget);
    if (!logsIn && found.files.empty()) return;
    if (found.obstacle) return finish(marking::undecidedReport(exercise_, marking::faultOf(*found.obstacle)));
    student_.passLogIn(std::move(found));
}

// Each draw of a shuffle has a size of its own, and each way that it can go needs a copy of the list.
void TaskAttempt::refuseLongShuffle(std::int64_t& budget) {
    constexpr std::size_t kLongestShuffle = 500;
    if (scripts_.empty() || !student_.source.hasArray) return;
    replay(lockstep_, repertoire_, scripts_[0], budget, 0);
    if (lockstep_.drawsMet.size() <= kLongestShuffle + task_.drawSizes.size()) return;
    finish(marking::undecidedReport(exercise_, {"It shuffles more than " + std::to_string(kLongestShuffle) +
                                                " items, which is more than the check can follow."}));
}

bool TaskAttempt::advance(std::int64_t& budget) {
    while (stage_ != Stage::Finished && budget > 0) {
        if (stage_ == Stage::LoggingIn) {
            logIn(budget);
            if (stage_ != Stage::Finished) refuseLongShuffle(budget);
            if (stage_ != Stage::Finished) binding_.fixedSecret = fixedSecretOf(lockstep_, budget);
        } else if (stage_ == Stage::Pairing) {
            if (pairing_.advance(budget)) endPairing();
        } else if (stage_ == Stage::Sampling) {
            sample(budget);
        } else if (stage_ == Stage::Comparing) {
            compare(budget);
        } else if (stage_ == Stage::Weighing) {
            if (weighing_->advance(findings_, budget)) concludeAndBlame();
        } else {
            blame(budget);
        }
    }
    return stage_ == Stage::Finished;
}

float TaskAttempt::progress() const {
    return stage_ > Stage::Comparing ? 0.9F : search_ ? 0.1F + 0.8F * search_->progress() : 0.05F;
}

void TaskAttempt::endPairing() {
    bindAnswers(student_, corrections_, binding_);
    lockstep_.extrasMet.clear();
    lockstep_.forgetOpening();
    stage_ = Stage::Sampling;
    if (binding_.secretHasParts)
        finish(marking::undecidedReport(
            exercise_,
            {"It makes its secret from several draws, which the check cannot follow. Pick it with one."}));
}

void TaskAttempt::sample(std::int64_t& budget) {
    // A program that runs away in one game would do so in most.
    constexpr int kMostRunaways = 3;
    const auto ranAway = [](const Record& game) {
        return game.problem && game.problem->cause == Cause::Limit;
    };
    binding_.active = omissions_.setAside = 0;
    binding_.taps.clear();
    if (samples_.size() < scripts_.size() && std::ranges::count_if(samples_, ranAway) < kMostRunaways) {
        samples_.push_back(replay(lockstep_, repertoire_, scripts_[samples_.size()], budget));
        return;
    }
    if (!redrawing_) redrawing_ = redrawingIn(lockstep_, samples_);
    if (redrawing_ && !std::exchange(binding_.redraws, true)) {
        samples_.clear();
        pairing_.restart();
        stage_ = Stage::Pairing;
        return;
    }
    constexpr std::int64_t kBindingCost = 300'000;
    budget -= kBindingCost;
    const Evidence& evidence = evidence_.emplace(lockstep_, samples_);
    findings_ = {.doubts = bindFacts(evidence, corrections_, binding_)};
    if (std::optional<Doubt> doubt = doubtAboutKeys(lockstep_))
        return finish(marking::reportAsking(exercise_, std::move(*doubt)));
    findPatterns(evidence, findings_);
    findSecretFaults(evidence, findings_);
    if (redrawing_) findings_.addFirst(*redrawing_);
    findOtherBrief(evidence, findings_);
    findReversedGame(evidence, findings_);
    beginSearch();
}

void TaskAttempt::beginSearch() {
    lockstep_.factsAgreed = 0;
    lockstep_.topicsMet.clear();
    search_.emplace(lockstep_, repertoire_, hasty_ ? kHastyWork : kCheckWork);
    for (const Need need : binding_.needs) search_->ignored.push_back(need == Need::Never);
    search_->ignored.push_back(false);
    for (const Finding& finding : findings_.faults) search_->ignored[finding.rule] = true;
    if (findings_.followsOtherBrief) {
        // Its games are not the model's, so all that is left to see is whether they end, and with a winner.
        for (int rule = 0; rule < std::ssize(task_.rules); ++rule)
            search_->ignored[rule] = task_.rules[rule].topic != Topic::Runs;
        for (int fact = 0; fact < std::ssize(task_.facts); ++fact) {
            if (task_.facts[fact].sort != Sort::Saying) binding_.active &= ~bitOf(fact);
        }
        search_->skipToGames();
    }
    if (hasFailed()) search_->hurry(hasty_ ? 0 : kWorkAfterFault);
    stage_ = Stage::Comparing;
}

void TaskAttempt::compare(std::int64_t& budget) {
    if (confirmation_) {
        const std::int64_t before = budget;
        const bool finished = confirmation_->advance(budget);
        confirmingWork_ += before - budget;
        if (!finished) return;
        using enum Confirmation::Result;
        const Confirmation::Result result = confirmation_->result;
        if (result == Impossible || result == OtherChance ||
            (result == Unknown && mirrorsDraws(lockstep_) &&
             (hasFailed() || misscores(*evidence_, confirmation_->game.differences[0])))) {
            accept(confirmation_->game);
        } else {
            // A die that is shown out of step would otherwise hide the scores that follow it.
            if (const std::optional<Told>& due = confirmation_->game.differences[0].due)
                binding_.active &= binding_.required | ~bitOf(due->fact);
            if (++unconfirmed_ == kMostUnconfirmed || confirmingWork_ > kMostConfirmingWork)
                search_->hurry(0);
        }
        confirmation_.reset();
    }
    if (!search_->advance(budget)) return;
    if (search_->finding) return examine(*std::exchange(search_->finding, std::nullopt), budget);
    if (!findings_.breaks(task_.ruleOn(Topic::Ends)) && (findings_.faults.empty() || binding_.secret) &&
        !task_.longGame.empty() && !std::exchange(playedLongGame_, true))
        return examine(task_.longGame, budget);
    if (task_.hasSecret() && !binding_.fixedSecret) playSecondGame(lockstep_, samples_, findings_, budget);
    // Its draws cannot be paired with the model's, so whole games are weighed instead.
    if ((mirrorsDraws(lockstep_) && unconfirmed_ == 0) || findings_.rangeIsWrong ||
        findings_.followsOtherBrief)
        return concludeAndBlame();
    weighing_.emplace(lockstep_, repertoire_, scripts_);
    stage_ = Stage::Weighing;
}

void TaskAttempt::examine(Script script, std::int64_t& budget) {
    Record game = replay(lockstep_, repertoire_, script, budget);
    if (game.differences.empty() || isExcusable(lockstep_, game, budget)) return;
    const Record::Turn& turn = game.turns[game.differentTurn];
    const auto isNewToModel = [&](int id) { return model_.lines[id].shape >= std::ssize(task_.taps); };
    if (std::ranges::any_of(turn.lines[kModel], isNewToModel)) return;
    const auto isNew = [&](int id) { return !evidence_->shapes.contains(student_.lines[id].shape); };
    if (std::ranges::any_of(turn.lines[kStudent], isNew) && game.differences[0].slip == Slip::Fact &&
        ++lessons_ <= kMostLessons) {
        scripts_.insert(scripts_.begin() + std::ssize(samples_), std::move(script));
        stage_ = Stage::Sampling;
        return;
    }
    suspect_ = std::move(script);
    const Slip slip = game.differences[0].slip;
    if (slip == Slip::Stops && (game.problem->cause != Cause::Mistake || !student_.logIn.files.empty())) {
        // The model finished in a hundredth of the time.
        if (game.problem->cause == Cause::Limit &&
            game.problem->message.starts_with("The program was still running"))
            return accept(game);
        // Another game may show a fault before it comes to that.
        findings_.limit = marking::faultOf(*game.problem);
        if (game.problem->cause == Cause::Mistake)
            findings_.limit->sentence += " That may be because the check had to make up the program's files.";
        search_->ignored[game.differences[0].rule] = true;
        return search_->hurry(kWorkAfterFault);
    }
    const bool drew = !game.draws[kModel].empty() || !game.draws[kStudent].empty();
    // A secret that is known to be the model's needs no proof by chances, and its range would spoil one.
    const bool sameSecret = binding_.fixedSecret || (binding_.secret && hasFailed());
    if (!drew || sameSecret || slip == Slip::Stops || slip == Slip::Accepts ||
        miscounts(*evidence_, game.differences[0]))
        return accept(game);
    confirmation_.emplace(lockstep_, std::move(game), false,
                          hasFailed() ? kConfirmingAfterFault : Confirmation::kUsualWork);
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
        const bool isNew = omissions_.note(*evidence_, difference);
        binding_.active &= ~omissions_.setAside;
        if (!isNew) continue;
        // It could be left out, but in the model's own words it is plainly meant, and is untrue.
        if (student_.copied != nullptr && difference.slip == Slip::Fact && difference.due &&
            difference.found && binding_.needs[difference.rule] == Need::Ask)
            binding_.needs[difference.rule] = Need::Must;
        if (std::optional<Fault> fault =
                faultIn(lockstep_, game, game.differentTurn, game.differentAt, difference)) {
            findings_.faults.push_back(
                {difference.rule, std::move(*fault), suspect_, spoilsGame(lockstep_, difference)});
        } else {
            findings_.limit = {marking::kDidNotReplay};
        }
    }
    if (hasFailed()) search_->hurry(hasty_ || game.problem ? kWorkAfterFault / 10 : kWorkAfterFault);
}

void TaskAttempt::concludeAndBlame() {
    binding_.active |= omissions_.setAside;
    report = conclude(lockstep_, exercise_, *evidence_, findings_, !hasty_);
    if (!report.score) return finish(std::move(report));
    report.covered =
        weighing_ && findings_.faults.empty()
            ? grouped(findings_.chancesAgreed) +
                  " sample games, each with its exact chance, as its draws are not made as the model's are."
            : coverageOf(lockstep_, repertoire_, *search_);
    if (!report.fault || hasty_ || findings_.faults[0].script.empty() || report.fault->place.line > 0)
        return finish(std::move(report));
    scripts_.insert(scripts_.begin(), findings_.faults[0].script);
    blame_.emplace(lockstep_, repertoire_, std::move(scripts_));
    stage_ = Stage::Blaming;
}

void TaskAttempt::blame(std::int64_t& budget) {
    if (!blame_->advance(budget)) return;
    Fault fault = *report.fault;
    marking::blameLine(fault, blame_->place);
    marking::replaceLead(report, fault);
    finish(std::move(report));
}

void TaskAttempt::finish(Report finished) {
    report = std::move(finished);
    report.assumptions = assumptionsOf(lockstep_);
    stage_ = Stage::Finished;
}

}  // namespace arcade::tasks
