#include "odds/race_search.h"

#include <algorithm>
#include <map>
#include <utility>

namespace arcade {
namespace {

// The fractions grow by a few digits with each state, so the time taken grows as its fourth power.
constexpr std::size_t kMostExactStates = 64;
constexpr std::int64_t kMostSolvingWork = 20'000'000;

// Every round leaves by kRoundPlayed as well as by its real ways, so that exit's total counts the rounds.
enum RaceExit : std::uint8_t { kReached, kOut, kFailed, kRoundPlayed, kRaceExits };

}  // namespace

bool RaceSearch::advance(std::int64_t& budget) {
    if (race_.method.kind == Method::Kind::Exact) {
        if (gather(budget) && solve(budget)) return true;
        if (states_.size() <= kMostExactStates && solvingWork_ <= kMostSolvingWork) return false;
        absorption_.reset();
        race_.method = {.kind = Method::Kind::Iterated, .reason = "The exact fractions would be too long."};
    }
    return iterate(budget);
}

bool RaceSearch::gather(std::int64_t& budget) {
    while (!absorption_ && ways_.size() < states_.size()) {
        const StateId state = states_[ways_.size()];
        const Chain::Row* row = states_.size() <= kMostExactStates ? chain_.row(state, budget) : nullptr;
        if (!row) return false;

        std::map<int, Fraction> chances;
        if (state != kNoState && !row->refuses) chances[Absorption::wayOut(kRoundPlayed)] = 1;
        for (const Chain::Link& link : row->links) {
            int to = Absorption::wayOut(link.fails ? kFailed : link.amount >= race_.target ? kReached : kOut);
            if (link.next != kNoState && link.amount < race_.target && !row->refuses) {
                to = static_cast<int>(std::ranges::find(states_, link.next) - states_.begin());
                if (to == std::ssize(states_)) states_.push_back(link.next);
            }
            chances[to] += link.chance;
        }
        std::vector<Absorption::Way>& ways = ways_.emplace_back();
        for (const auto& [to, chance] : chances) ways.push_back({to, chance});
    }
    return true;
}

bool RaceSearch::solve(std::int64_t& budget) {
    if (!absorption_) absorption_.emplace(std::move(ways_), kRaceExits);
    const std::int64_t before = budget;
    const bool solved = absorption_->advance(budget);
    solvingWork_ += before - budget;
    if (!solved) return false;
    race_.reached = Figure::of(absorption_->chanceOf(kReached));
    race_.out = Figure::of(absorption_->chanceOf(kOut));
    if (absorption_->chanceOfNoExit().sign() == 0)
        race_.meanRounds = Figure::of(absorption_->chanceOf(kRoundPlayed));
    return true;
}

bool RaceSearch::iterate(std::int64_t& budget) {
    // Over all the work that is allowed, dropping these loses less than one part in a thousand million.
    constexpr double kNegligible = 1e-17;
    constexpr double kSettled = 1e-13;
    while (budget > 0) {
        if (cursor_ == now_.size()) {
            if (std::exchange(undecided_, 0) < kSettled) {
                race_.meanRounds = Figure{rounds_};
                return true;
            }
            now_ = std::exchange(next_, std::vector<double>(next_.size()));
            cursor_ = 0;
        }
        const StateId state = static_cast<StateId>(cursor_) - 1;
        const double held = now_[cursor_];
        if (held > kNegligible) {
            const Chain::Row* row = chain_.row(state, budget);
            if (!row) return false;
            if (state != kNoState && !row->refuses) rounds_ += held;
            for (const Chain::Link& link : row->links) {
                const double chance = held * link.roughChance;
                if (link.fails) continue;
                if (link.amount >= race_.target) {
                    race_.reached.value += chance;
                } else if (link.next == kNoState || row->refuses) {
                    race_.out.value += chance;
                } else {
                    if (link.next + 1 >= std::ssize(next_)) next_.resize(link.next + 2);
                    next_[link.next + 1] += chance;
                    undecided_ += chance;
                }
            }
            budget -= 4 * std::ssize(row->links);
        }
        ++cursor_;
        --budget;
    }
    return false;
}

}  // namespace arcade
