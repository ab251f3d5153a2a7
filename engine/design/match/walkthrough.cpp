#include "design/match/walkthrough.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <unordered_map>
#include <utility>

namespace arcade::design {
namespace {

// About a tenth of a second's work. A game of 200 boxes takes a few thousand.
constexpr std::size_t kMostPairs = 150'000;

}  // namespace

Walkthrough::Walkthrough(const Pairing& pairing, Pair start, std::optional<Pair> forgiven) {
    explore(pairing, start, forgiven);
    if (finished_) spreadFailure();
}

void Walkthrough::explore(const Pairing& pairing, Pair start, std::optional<Pair> forgiven) {
    std::unordered_map<std::uint64_t, int> known;
    const auto stateOf = [&](Pair at) {
        const std::uint64_t key = static_cast<std::uint64_t>(at.chart) * 1'000'003 + at.code;
        const auto [entry, isNew] = known.try_emplace(key, static_cast<int>(states_.size()));
        if (isNew) states_.push_back({at});
        return entry->second;
    };
    for (int from = stateOf(start); from < static_cast<int>(states_.size()); ++from) {
        if (states_.size() > kMostPairs) return;
        states_[from].firstOption = options_.size();
        const Pair at = states_[from].at;
        for (const Move& move : at == forgiven ? std::vector<Move>(1) : pairing.movesFrom(at)) {
            Option option{.from = from, .pairs = move.pairs, .crosses = move.crosses};
            for (const Pair next : move.next) {
                option.next.push_back(stateOf(next));
                states_[option.next.back()].reachedBy.push_back(options_.size());
            }
            options_.push_back(std::move(option));
        }
        states_[from].endOption = options_.size();
    }
    finished_ = true;
}

// Backwards from each difference, nearest first. A state fails once all its options are spoilt.
void Walkthrough::spreadFailure() {
    using Failure = std::pair<int, int>;  // How long it survives, and the state.
    std::priority_queue<Failure, std::vector<Failure>, std::greater<>> failures;
    std::vector<std::size_t> open;
    for (const State& state : states_) {
        if (open.emplace_back(state.endOption - state.firstOption) == 0) failures.emplace(0, open.size() - 1);
    }
    while (!failures.empty()) {
        const int failed = failures.top().second;
        failures.pop();
        states_[failed].fails = true;
        for (const std::size_t index : states_[failed].reachedBy) {
            Option& option = options_[index];
            if (option.spoiltBy >= 0) continue;
            option.spoiltBy = failed;
            State& from = states_[option.from];
            from.survives = std::max(from.survives, survivalOf(option));
            if (--open[option.from] == 0) failures.emplace(from.survives, option.from);
        }
    }
}

std::vector<Pair> Walkthrough::wayToDifference() const {
    std::vector<Pair> way;
    for (const State* state = states_.data();;) {
        way.push_back(state->at);
        const auto first = options_.begin() + static_cast<std::ptrdiff_t>(state->firstOption);
        const auto end = options_.begin() + static_cast<std::ptrdiff_t>(state->endOption);
        const auto best = std::find_if(
            first, end, [&](const Option& option) { return survivalOf(option) == state->survives; });
        if (best == end) return way;
        state = &states_[best->spoiltBy];
    }
}

std::vector<Walkthrough::Paired> Walkthrough::pairedSteps() const {
    std::vector<Paired> paired;
    std::vector<bool> seen(states_.size());
    for (std::vector<int> pending{0}; !pending.empty();) {
        const int index = pending.back();
        pending.pop_back();
        if (seen[index]) continue;
        seen[index] = true;
        for (std::size_t at = states_[index].firstOption; at < states_[index].endOption; ++at) {
            const Option& option = options_[at];
            if (option.spoiltBy >= 0) continue;
            if (option.pairs) paired.push_back({states_[index].at, option.crosses});
            pending.insert(pending.end(), option.next.begin(), option.next.end());
        }
    }
    return paired;
}

}  // namespace arcade::design
