#include "marking/compare/outcome_finder.h"

#include <algorithm>

namespace arcade::marking {
namespace {

// Exploring the draws by themselves pays only if many rounds follow, and a trial of one edit plays few.
constexpr int kRoundsInFull = 3;
constexpr int kMostSharedBranches = 10'000;
// For playing as far as each payout again, which is not sliced. It is enough for several hundred.
constexpr std::int64_t kMostReplayWork = 100'000;
constexpr std::int64_t kWayCost = 25;

std::int16_t withheldAt(int position) {
    return static_cast<std::int16_t>(Row::kBlank - 1 - position);
}

HeldSymbols released(HeldSymbols held, const Row& last) {
    for (int at = 0; at < held.row.size; ++at) {
        if (held.row.items[at] == withheldAt(at)) held.row.items[at] = last.items[at];
    }
    return held;
}

}  // namespace

void OutcomeFinder::start(Amount stake, const Branch& from, Leg leg, OutcomeSearch::Options options) {
    stake_ = stake;
    from_ = &from;
    leg_ = std::move(leg);
    options_ = options;
    limit.reset();
    work_ = 0;
    const bool whole = options.mostBranches > kMostSharedBranches && !options.onlyTheLeg && !options.inOrder;
    if (!whole || !shares_ || !program_.exercise.money || program_.binding.symbols.early ||
        ++rounds_ <= kRoundsInFull)
        return searchInFull();
    atDraw_ = from;
    player_.emplace(program_, stake);
    stage_ = Stage::Opening;
}

void OutcomeFinder::stop() {
    search_.reset();
    stage_ = Stage::Idle;
}

void OutcomeFinder::searchInFull() {
    search_.emplace(program_, stake_, *from_, leg_, storage_, options_);
    stage_ = Stage::InFull;
}

void OutcomeFinder::giveUp() {
    // The comparison starts again after a lost bet, and may then fare better.
    shares_ = program_.betLost;
    drawsKey_.clear();
    searchInFull();
}

bool OutcomeFinder::advance(std::int64_t& budget) {
    while (stage_ != Stage::Finished && budget > 0) {
        if (stage_ == Stage::Opening) {
            open(budget);
        } else if (stage_ == Stage::Paying) {
            paid_ < payouts_.size() ? pay(budget) : combine(budget);
        } else if (!search_->advance(budget)) {
            break;
        } else if (stage_ == Stage::Drawing) {
            noteDraws(budget);
        } else {
            outcomes = std::move(search_->outcomes);
            limit = std::move(search_->limit);
            work_ = search_->work();
            stage_ = Stage::Finished;
        }
    }
    return stage_ == Stage::Finished;
}

// Plays as far as the first draw.
void OutcomeFinder::open(std::int64_t& budget) {
    const std::int64_t before = budget;
    const std::optional<Player::Halt> halt = player_->run(*atDraw_, leg_, budget);
    work_ += before - budget;
    if (!halt) return;
    Notes& notes = atDraw_->notes;
    if (halt != Player::Halt::Choice || atDraw_->machine.stop() != Stop::Draw || notes.progress.played == 0)
        return searchInFull();
    const std::optional<Value> credit = atDraw_->machine.withhold(program_.holdsTotal());
    if (!credit) return giveUp();
    credit_ = *credit;
    // The last round's symbols are withheld too. Few rounds leave any of them in place.
    lastSymbols_ = notes.held.row;
    for (int at = 0; notes.held.fresh == 0 && at < lastSymbols_.size; ++at)
        notes.held.row.items[at] = withheldAt(at);
    key_.assign(bytesOf(notes.progress)).append(bytesOf(notes.held));
    program_.fullKeys.append(key_, atDraw_->machine);
    if (key_ == drawsKey_) {
        ++hits_;
        return startPayout(0);
    }
    // Something besides the credit keeps changing, such as a history.
    if (++misses_ > hits_ + kRoundsInFull) return giveUp();
    search_.emplace(program_, stake_, *atDraw_, leg_, storage_,
                    OutcomeSearch::Options{.mostBranches = kMostSharedBranches});
    stage_ = Stage::Drawing;
}

void OutcomeFinder::noteDraws(std::int64_t& budget) {
    const auto isHeldUp = [](const Outcome& outcome) { return outcome.ending == Ending::HeldUp; };
    if (search_->limit || program_.betLost || !std::ranges::all_of(search_->outcomes, isHeldUp))
        return giveUp();
    payouts_.clear();
    ways_.clear();
    KeyTable states;
    const std::int64_t leastBudget = budget - kMostReplayWork;
    for (Outcome& outcome : search_->outcomes) {
        const std::size_t payout = states.find(outcome.state).value_or(payouts_.size());
        if (payout == payouts_.size()) {
            if (budget < leastBudget) return giveUp();
            states.add(outcome.state, static_cast<int>(payout));
            Branch branch = *atDraw_;
            player_->follow(branch, outcome.leg, true, budget);
            payouts_.push_back({std::move(branch.machine), outcome.notes.progress, outcome.notes.held});
        }
        payouts_[payout].branches += outcome.branches;
        ways_.push_back({payout, outcome.notes.held, outcome.chance, std::move(outcome.leg.choices)});
    }
    drawsKey_ = key_;
    drawsWork_ = search_->work() - 1;  // Less its stop at the first draw, which the opening has counted.
    startPayout(0);
}

void OutcomeFinder::startPayout(std::size_t index) {
    paid_ = index;
    stage_ = Stage::Paying;
    if (paid_ == payouts_.size()) return;
    const Payout& payout = payouts_[paid_];
    if (!paying_) paying_ = atDraw_;
    paying_->machine = payout.machine;
    paying_->machine.release(credit_);
    paying_->notes = atDraw_->notes;
    paying_->notes.progress = payout.progress;
    paying_->notes.held = symbolsFor(payout);
    work_ -= payout.branches;  // For stopping and starting, which a search in full does not do.
}

// With no symbols, any that it sets will show. A lone branch may set its own again, as it does after a call.
HeldSymbols OutcomeFinder::symbolsFor(const Payout& payout) const {
    return payout.branches == 1 ? released(payout.held, lastSymbols_) : HeldSymbols();
}

void OutcomeFinder::pay(std::int64_t& budget) {
    Payout& payout = payouts_[paid_];
    const std::int64_t before = budget;
    const std::optional<Player::Halt> halt = player_->run(*paying_, leg_, budget);
    work_ += payout.branches * (before - budget);
    if (!halt) return;
    budget -= kBranchCost;
    Notes& notes = paying_->notes;
    // It must go one way, and leave the symbols as they are. An endless loop might be caught at another line.
    if (halt != Player::Halt::Over || player_->ending > Ending::Crashed ||
        bytesOf(notes.held) != bytesOf(symbolsFor(payout)))
        return giveUp();
    notes.held = {};
    notes.symbols = {};

    Outcome& result = payout.result;
    result.notes = notes;
    result.ending = player_->ending;
    result.question = player_->question;
    result.problem =
        result.ending == Ending::Crashed ? std::make_shared<Diagnostic>(player_->problem) : nullptr;
    result.state.clear();
    appendEnding(result.state, program_, *player_, *paying_);
    const auto alike = [&](const Payout& other) {
        return other.result.state == result.state && other.result.ending == result.ending &&
               bytesOf(other.result.notes) == bytesOf(notes);
    };
    payout.firstAlike = static_cast<std::int32_t>(std::ranges::find_if(payouts_, alike) - payouts_.begin());
    startPayout(paid_ + 1);
}

// The last round's outcomes are written over, which saves allocating.
void OutcomeFinder::combine(std::int64_t& budget) {
    combined_.clear();
    std::size_t count = 0;
    for (const Way& way : ways_) {
        const HeldSymbols held = released(way.held, lastSymbols_);
        const std::pair key(payouts_[way.payout].firstAlike, HeldSymbols{held.row.sorted(), held.fresh});
        if (const std::optional<int> known = combined_.find(bytesOf(key))) {
            outcomes[*known].chance += way.chance;
            continue;
        }
        combined_.add(bytesOf(key), static_cast<int>(count));
        if (count == outcomes.size()) outcomes.emplace_back();
        Outcome& outcome = outcomes[count++] = payouts_[way.payout].result;
        outcome.notes.held = held;
        outcome.notes.symbols = held.row;
        outcome.chance = way.chance;
        outcome.leg = leg_;
        outcome.leg.choices = way.choices;
    }
    outcomes.resize(count);
    budget -= kWayCost * std::ssize(ways_);
    work_ += drawsWork_;
    stage_ = Stage::Finished;
}

}  // namespace arcade::marking
