#include "marking/reference.h"

#include <algorithm>

namespace arcade::marking {

Reference::Reference(const Game& game, const std::shared_ptr<const Tree>& solution)
    : game_(game),
      habits_(game, BoundProgram(game, game.binding, solution)),
      behaviour_(game, game.binding, solution, habits_.openingCredit) {}

const Reference::Dues* Reference::after(int belief, int move, std::int64_t& budget) {
    if (const auto found = known_.find({belief, move}); found != known_.end()) return &found->second;
    const int before = generation();
    const std::optional<Spread> spread = belief == kOpening
                                             ? behaviour_.opening(budget)
                                             : behaviour_.spread(beliefs_[belief], {.move = move}, budget);
    if (generation() != before) {
        beliefs_.clear();
        known_.clear();
        toPrepare_.resize(1);
        prepared_ = 0;
    }
    if (!spread) return nullptr;

    Dues& dues = known_[{belief, move}];
    dues.finished = belief == kEnded;
    for (const Branch& branch : spread->branches) {
        if (branch.outcome.kind == Outcome::Kind::NoRound) {
            dues.noRound += branch.chance;
        } else if (branch.outcome.kind != Outcome::Kind::Played) {
            dues.problem = branch.ways[0].result->problem;
        } else {
            const int next = behaviour_.identify(branch.next);
            beliefs_.try_emplace(next, branch.next);
            dues.all.push_back({branch.outcome, branch.chance, next});
        }
        for (const Share& share : branch.next) {
            const State* state = share.state == kEnded ? nullptr : &behaviour_.explorer().state(share.state);
            if (state == nullptr || state->rule != nullptr || state->unasked) continue;
            dues.problem = std::make_shared<Diagnostic>(
                Diagnostic{state->input, "game.json does not list this prompt."});
        }
    }
    return &dues;
}

bool Reference::prepare(int rounds, std::int64_t budget) {
    constexpr std::size_t kMostPrepared = 1000;
    while (prepared_ < std::min(toPrepare_.size(), kMostPrepared)) {
        const auto [belief, round] = toPrepare_[prepared_];
        const Dues* dues = after(belief, 0, budget);
        if (dues == nullptr) return false;
        ++prepared_;
        for (const Due& due : dues->all) {
            const bool listed = std::ranges::count(toPrepare_, due.next, &std::pair<int, int>::first) > 0;
            if (round < rounds && !listed) toPrepare_.emplace_back(due.next, round + 1);
        }
    }
    return true;
}

}  // namespace arcade::marking
