#include "web/odds/program_odds.h"

#include <utility>

namespace arcade {

ProgramOdds::ProgramOdds(const Game& game, std::shared_ptr<const Tree> tree, const OddsQuestion& question)
    : game_(game), tree_(std::move(tree)), question_(question) {
    if (tree_->source != game.solution) search_.emplace(game, tree_);
}

void ProgramOdds::ask(const OddsQuestion& question) {
    question_ = question;
    if (finder_) finder_->ask(question);
}

bool ProgramOdds::advance() {
    constexpr std::int64_t kBudget = 60'000;
    if (finder_) return finder_->advance(kBudget);
    if (!search_ || search_->advance(kBudget)) finder_.emplace(game_, binding(), tree_, question_);
    return false;
}

const Odds& ProgramOdds::odds() const {
    static const Odds kNoneYet;
    return finder_ ? finder_->odds() : kNoneYet;
}

bool ProgramOdds::hasFirstRound() const {
    return finder_ && odds().strategies.back().first;
}

}  // namespace arcade
