#pragma once

#include <memory>
#include <optional>

#include "marking/infer.h"
#include "odds/odds.h"

namespace arcade {

// The odds of one program, which may first need its roles working out.
class ProgramOdds {
public:
    ProgramOdds(const Game& game, std::shared_ptr<const Tree> tree, const OddsQuestion& question);

    void ask(const OddsQuestion& question);
    bool advance();  // Works for a millisecond or two. True once it is done.
    float progress() const { return finder_ ? finder_->progress() : 0; }

    const Odds& odds() const;
    // Whether every strategy's first round is known. The binding is known by then.
    bool hasFirstRound() const;
    const Binding& binding() const { return search_ ? search_->binding() : game_.binding; }
    const std::shared_ptr<const Tree>& tree() const { return tree_; }

private:
    const Game& game_;
    std::shared_ptr<const Tree> tree_;
    OddsQuestion question_;
    std::optional<BindingSearch> search_;
    std::optional<OddsFinder> finder_;
};

}  // namespace arcade
