#include "marking/compare/comparison.h"

#include <algorithm>

#include "marking/compare/departures.h"
#include "marking/compare/ending.h"
#include "marking/compare/errands.h"
#include "marking/compare/round_judge.h"

namespace arcade::marking {
namespace {

constexpr std::size_t kMostStandings = 300'000;
constexpr std::size_t kMostWaitingBytes = std::size_t{128} << 20;
// Past these, statistics are given up rather than the verdict.
constexpr std::size_t kMostStandingsWithStatistics = 20'000;
constexpr std::int64_t kMostWorkWithStatistics = 30'000'000;
constexpr std::int64_t kOutcomeCost = 50;
// Two whole first rounds of a fruit machine.
constexpr int kMostSighted = 112;
// Questions that are passed on the way are tried from this many standings.
constexpr std::size_t kStandingsWithEveryErrand = 4;
// Where rounds can only be sampled, this many are followed at once.
constexpr std::size_t kMostSampledAtOnce = 4;

}  // namespace

Comparison::Comparison(Reference& reference, FactBinding binding, Options options)
    : reference_(reference),
      program_(reference.exercise(), std::move(binding)),
      options_(std::move(options)),
      findings_(reference.exercise()),
      bench_{reference.exercise(), program_, reference, findings_},
      glancing_(options_.route && options_.suspect),
      finder_(program_) {
    restart();
}

void Comparison::restart() {
    findings_ = Findings(bench_.exercise);
    generation_ = reference_.generation();
    finder_.stop();
    standing_.reset();
    legs_.clear();
    waiting_.clear();
    seen_.clear();
    standings_ = waitingBytes_ = 0;
    sighted_ = 0;
    if (program_.code) {
        waiting_.push_back({bench_.player().start(program_.code)});
    } else {
        findings_.limit = program_.error;
    }
}

bool Comparison::advance(std::int64_t& budget) {
    while (!finished_ && budget > 0) {
        if (generation_ != reference_.generation()) restart();
        step(budget);
        if (program_.betLost) {
            program_.loseBet();
            restart();
        }
        // Only between rounds, so that where it stops does not depend on how its work was sliced.
        if (!finder_.started() || ownWork_ > options_.maxWork) checkLimits();
        if (finished_ && glancing_) endGlance();
    }
    return finished_;
}

void Comparison::endGlance() {
    glancing_ = false;
    if (findings_.rules[*options_.suspect].mismatch) return;
    finished_ = false;
    ownWork_ = faultlessWork_ = 0;
    restart();
}

void Comparison::checkLimits() {
    if (!findings_.failed()) faultlessWork_ = ownWork_;
    const bool crowded = standings_ > kMostStandingsWithStatistics || ownWork_ > kMostWorkWithStatistics;
    if (crowded && !finished_ && !findings_.failed() && program_.overlookStatistics()) {
        roundsWithStatistics_ = findings_.rounds;
        return restart();
    }
    if (standings_ > kMostStandings || waitingBytes_ > kMostWaitingBytes) {
        findings_.limit =
            Diagnostic{.message = "The program can be in too many different states to try them all."};
        finished_ = true;
    } else if (ownWork_ > options_.maxWork) {
        findings_.limit = Diagnostic{.message = "Following every outcome of this program takes too long."};
        finished_ = true;
    }
    finished_ |= findings_.toNewQuestion || ownWork_ - faultlessWork_ > options_.maxWorkAfterFault;
    for (std::size_t rule = 0; rule < options_.mayFail.size(); ++rule)
        finished_ |= findings_.rules[rule].mismatch && !options_.mayFail[rule];
}

void Comparison::step(std::int64_t& budget) {
    // Every standing needs the solution's opening and stake.
    if (reference_.after(Reference::kStart, 0, budget) == nullptr) return;
    legs_.empty() ? takeNextStanding(budget) : playLeg(budget);
}

void Comparison::takeNextStanding(std::int64_t& budget) {
    if (waiting_.empty()) {
        if (!findings_.failed()) findings_.rounds = kRoundsCovered;
        finished_ = true;
        return;
    }
    standing_ = std::move(waiting_.front());
    waiting_.pop_front();
    const Standing& standing = *standing_;
    if (standing.rounds > 0) waitingBytes_ -= std::min(waitingBytes_, standing.branch.machine.bytesUsed());
    findings_.rounds = standing.rounds;
    budget -= kBranchCost;
    const bool ruleGoesOn = standing.solution == Reference::kLost || standing.rounds == 0 ||
                            reference_.playsOn(standing.solution, budget);
    if (!ruleGoesOn || standing.rounds == kRoundsCovered)
        return judgeEnding(bench_, standing, ruleGoesOn, budget);

    if (standing.rounds == 1 && bench_.exercise.money &&
        standing.branch.notes.opening[0] > reference_.opening[0] &&
        !findings_.rules[bench_.exercise.ruleFor(Topic::Ends)].reached)
        tryRunningOut(bench_, standing, budget);
    judgeErrands(bench_, standing, standings_ - waiting_.size() < kStandingsWithEveryErrand, budget);
    if (glancing_) {
        if (standing.rounds < std::ssize(*options_.route))
            legs_.push_back((*options_.route)[standing.rounds]);
        return;
    }
    for (const Question& question :
         standing.rounds == 0 ? program_.binding.questions : std::vector<Question>()) {
        for (const auto& [move, spelling] : question.otherSpellings) legs_.push_back({move, spelling});
    }
    for (int move = std::max(bench_.exercise.moves, 1); move-- > 0;) legs_.push_back({move});
}

void Comparison::playLeg(std::int64_t& budget) {
    // A program that has already failed gets less patience, and one that has had to be sampled gets none.
    const FactBinding& binding = program_.binding;
    const bool departs = !binding.strangers.empty() || binding.symbols.width != bench_.exercise.width;
    const int mostBranches = findings_.sampled               ? 0
                             : departs || findings_.failed() ? 20'000
                                                             : OutcomeSearch::Options().mostBranches;
    if (!finder_.started())
        finder_.start(reference_.stake, standing_->branch, legs_.back(),
                      {.mostBranches = mostBranches, .onlyTheLeg = glancing_});
    const std::int64_t before = finder_.work();
    const bool found = finder_.advance(budget);
    ownWork_ += finder_.work() - before;
    if (!found || program_.betLost) return;
    RoundJudge judge(bench_, *standing_, finder_.outcomes, !finder_.limit && !glancing_);
    if (!judge.judge(budget)) return;
    budget -= kOutcomeCost * std::ssize(finder_.outcomes);
    if (finder_.limit && !findings_.sampled) findings_.limit = finder_.limit;
    findings_.sampled |= finder_.limit.has_value();

    for (const Outcome& outcome : finder_.outcomes) {
        const bool complete = outcome.ending <= Ending::Refused && outcome.leg.spelling.empty() &&
                              wasPlayed(program_, outcome.notes);
        if (complete && options_.judgesSight && sighted_++ < kMostSighted)
            judgeSight(bench_, *standing_, outcome, budget);
    }
    // The poorest go first, since they are nearest to the end of the game.
    if (findings_.sampled)
        std::ranges::stable_sort(judge.sequels, {},
                                 [](const auto& sequel) { return sequel.outcome->notes.kept; });
    for (const auto& [outcome, solution, mayStop] : judge.sequels)
        addStanding(*outcome, solution, mayStop, budget);
    finder_.stop();
    legs_.pop_back();
}

void Comparison::addStanding(const Outcome& outcome, int solution, bool mayStop, std::int64_t& budget) {
    const auto rounds = static_cast<std::size_t>(standing_->rounds);
    if (findings_.sampled && waiting_.size() >= kMostSampledAtOnce) return;
    if (options_.route) {
        const std::vector<Leg>& route = *options_.route;
        if (rounds >= route.size() || route[rounds].move != outcome.leg.move ||
            route[rounds].choices != outcome.leg.choices)
            return;
    }
    // With no state of the solution to count the rounds, they are counted here.
    const int companion =
        solution == Reference::kLost && !bench_.exercise.money ? solution - standing_->rounds : solution;
    key_.assign(outcome.state).append(bytesOf(companion));
    if (seen_.find(key_)) return;
    seen_.add(key_, 0);
    ++standings_;
    // After the last round it is enough, where there is no money to run out, that it asks again.
    if (standing_->rounds + 1 == kRoundsCovered && !bench_.exercise.money && solution != Reference::kOver) {
        if (!waiting_.empty() && waiting_.back().rounds == kRoundsCovered) return;
    }
    Standing next{standing_->branch, solution, standing_->rounds + 1,
                  std::make_shared<History>(History{standing_->history, outcome.leg}), mayStop};
    bench_.player().follow(next.branch, outcome.leg, false, budget);
    program_.placeBets(next.branch.machine);
    program_.keys.shed(next.branch.machine);
    waiting_.push_back(next);
    waitingBytes_ += waiting_.back().branch.machine.bytesUsed();
}

}  // namespace arcade::marking
