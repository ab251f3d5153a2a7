#include "explore/round_search.h"

#include <algorithm>
#include <utility>

#include "games/round.h"

namespace arcade {
namespace {

// A symbol that the round has not yet set, as against one that it set to something unknown.
constexpr int kUnread = -9;

// A round may take this many times the work allowed between two choices.
constexpr int kRunsPerRound = 15;

void setSymbols(Readings& readings, int symbol) {
    std::ranges::fill(readings.reels, symbol);
    readings.humanMove = readings.computerMove = symbol;
}

Ending endingOf(Halt halt) {
    switch (halt) {
        case Halt::Draw:
        case Halt::Prompt: return Ending::Prompt;
        case Halt::Finished: return Ending::Finished;
        case Halt::Crashed: return Ending::Crashed;
        case Halt::Endless: return Ending::Endless;
        default: return Ending::Undecided;
    }
}

}  // namespace

Branch startOfLeg(const Subject& subject, const StateStore& states, StateId from, std::string_view answer) {
    if (from == kNoState) return {Machine(subject.code), {}, {}};
    const State& state = states[from].state;
    Branch branch{states[from].machine, state.readings, {}, !state.unasked};
    if (!subject.options.totalsOnly) branch.lowestCredit = state.readings.credit;
    setSymbols(branch.readings, kUnread);
    if (!state.unasked) branch.machine.answer(answer);
    return branch;
}

RoundSearch::RoundSearch(const Subject& subject, StateStore& states, Storage& storage, StateId from,
                         std::string answer)
    : subject_(subject),
      states_(states),
      from_(from),
      answer_(std::move(answer)),
      runner_(subject),
      branch_(startOfLeg(subject, states, from, answer_)),
      tree_(storage) {
    if (from == kNoState) return;
    const std::optional<int> move = movePlayed(states[from].state.rule, answer_);
    plays_ = move || states[from].state.unasked;
    if (move && !subject.options.totalsOnly) move_ = *move;
}

Results RoundSearch::advance(std::int64_t& budget) {
    const std::int64_t workAndBudget = work_ + budget;
    while (!tree_.explored()) {
        work_ = workAndBudget - budget;
        if (budget <= 0 || !takeBranch(budget)) return nullptr;
    }
    const bool solved = tree_.solve(budget);
    work_ = workAndBudget - budget;
    if (solved) return finish();
    if (work_ <= std::int64_t{2} * kRunsPerRound * subject_.options.maxRunWork) return nullptr;

    Result tangled{.chance = 1, .ending = Ending::Undecided};
    tangled.problem =
        std::make_shared<Diagnostic>(Diagnostic{.message = kTooManyWays, .cause = Cause::Limit});
    return std::make_shared<std::vector<Result>>(1, std::move(tangled));
}

// Takes the next value of the current draw. False if a bet was lost.
bool RoundSearch::takeBranch(std::int64_t& budget) {
    if (!running_) {
        const ExplorerOptions& options = subject_.options;
        if (tree_.branches() > options.maxRoundBranches || tree_.bytes() > options.maxBytes / 2 ||
            work_ > kRunsPerRound * options.maxRunWork) {
            tree_.abandonDraw(placeLimit(kTooManyWays));
            budget -= kBranchCost;
            return true;
        }
        branch_ = tree_.branchAtDraw();
        branch_.draw(tree_.value(), from_ != kNoState);
    }

    const std::optional<Halt> halt = runner_.run(branch_, budget);
    running_ = !halt;
    if (running_) return true;
    budget -= tree_.branchCost();
    const std::optional<int> destination = place(*halt);
    if (destination) tree_.leadTo(*destination);
    return destination.has_value();
}

// Where the branch has led, or nothing if it has lost a bet.
std::optional<int> RoundSearch::place(Halt halt) {
    if (halt == Halt::ReadForgotten) {
        states_.forgetLess();
        return std::nullopt;
    }
    if (from_ == kNoState && subject_.binding.firstRoundUnasked && halt != Halt::Crashed &&
        halt != Halt::Endless) {
        return placeUnasked();
    }
    return halt == Halt::Draw ? placeDraw() : placeResult(halt, runner_.problem());
}

int RoundSearch::placeDraw() {
    ReadingsKey readings(branch_.readings);
    readings.kind = -1;
    readings.lowestCredit = branch_.lowestCredit.value_or(INT64_MIN);
    key_.clear();
    key_ += bytesOf(readings);
    subject_.keys.append(key_, branch_.machine);
    return tree_.drawAt(key_, branch_, {branch_.machine.drawRequest().highest + 1});
}

// Splits the symbols into those that this round showed and those that the next state keeps. False if it finds
// that they must be carried from round to round, and were not.
bool RoundSearch::settleSymbols(Readings& shown, Readings& kept, Halt halt) {
    if (subject_.options.totalsOnly) {
        setSymbols(shown, kNoSymbol);
        setSymbols(kept, kNoSymbol);
        return true;
    }
    static const Readings kNothing;
    const Readings& before = from_ == kNoState ? kNothing : states_[from_].state.readings;
    const bool atStart =
        subject_.binding.symbolsAtStart && from_ != kNoState && !states_[from_].state.unasked;
    const bool played = plays_ && totalsDiffer(before, shown);
    bool missing = false;
    const auto settle = [&](int& now, int& next, int earlier, bool expected) {
        const bool unread = now == kUnread;
        missing |= unread && expected;
        next = !states_.carriesSymbols() ? kNoSymbol : unread ? earlier : now;
        if (atStart || unread) now = (atStart ? plays_ : played) ? earlier : kNoSymbol;
    };
    for (int reel = 0; reel < kMaxReels; ++reel) {
        settle(shown.reels[reel], kept.reels[reel], before.reels[reel],
               subject_.hasReels && reel < subject_.game.reelCount);
    }
    settle(shown.computerMove, kept.computerMove, before.computerMove, subject_.hasComputerMove);
    if (shown.humanMove == kUnread) shown.humanMove = move_;
    kept.humanMove = kNoSymbol;
    return !(missing && played && halt == Halt::Prompt) || states_.carriesSymbols();
}

std::optional<int> RoundSearch::placeResult(Halt halt, const Diagnostic& problem) {
    Result result{.ending = endingOf(halt), .after = branch_.readings, .lowestCredit = branch_.lowestCredit};
    Readings& kept = branch_.readings;
    if (!settleSymbols(result.after, kept, halt)) {
        states_.startCarryingSymbols();
        return std::nullopt;
    }
    if (halt == Halt::Prompt) {
        Machine& machine = branch_.machine;
        result.next = states_.find(machine, kept);
        if (result.next == kNoState) {
            result.next = states_.add({kept, runner_.rule(), machine.prompt(), machine.span()}, machine,
                                      {from_, answer_, tree_.valuesTaken()});
        }
        if (result.next == kNoState)
            return placeLimit("The program can be in too many different states to try them all.");
    }
    return addResult(std::move(result), problem);
}

int RoundSearch::placeUnasked() {
    const State state{.readings = runner_.firstReadings(), .unasked = true};
    Machine start(subject_.code);
    const StateId next = states_.size() > 0 ? 0 : states_.add(state, start, {});
    return addResult({.next = next, .after = state.readings}, {});
}

int RoundSearch::placeLimit(std::string reason) {
    return addResult({.ending = Ending::Undecided}, {.message = std::move(reason), .cause = Cause::Limit});
}

int RoundSearch::addResult(Result&& result, const Diagnostic& problem) {
    const bool hasProblem = result.ending > Ending::Finished;
    ReadingsKey shown(result.after);
    shown.kind = static_cast<std::int16_t>(result.ending);
    shown.place = hasProblem ? problem.span.start.offset : result.next;
    shown.lowestCredit = result.lowestCredit.value_or(INT64_MIN);
    const auto [place, isNew] = tree_.exitAt(bytesOf(shown), 2 * sizeof result);
    if (!isNew) return place;
    if (hasProblem) result.problem = std::make_shared<Diagnostic>(problem);
    result.draws = tree_.valuesTaken();
    results_.push_back(std::move(result));
    return place;
}

Results RoundSearch::finish() {
    for (int exit = 0; exit < std::ssize(results_); ++exit) results_[exit].chance = tree_.chanceOf(exit);
    if (std::optional<EndlessDraws> endless = tree_.endless()) {
        results_.push_back({.chance = endless->chance,
                            .ending = Ending::Endless,
                            .problem = std::make_shared<Diagnostic>(endless->problem),
                            .draws = endless->values});
    }
    return std::make_shared<std::vector<Result>>(std::move(results_));
}

}  // namespace arcade
