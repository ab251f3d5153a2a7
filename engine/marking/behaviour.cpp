#include "marking/behaviour.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "marking/answers.h"

namespace arcade::marking {
namespace {

constexpr std::int64_t kResultCost = 8;

std::int64_t thousandths(std::optional<double> score) {
    const double value = score.value_or(0);
    return std::isnan(value) ? INT64_MIN : std::llround(std::clamp(value, -1e12, 1e12) * 1000);
}

ExplorerOptions markingOptions(bool stopAtRedraw) {
    ExplorerOptions options;
    options.stopAtRedraw = stopAtRedraw;
    options.playerName = kProbeName;
    options.quiet = true;
    options.anyOrder = true;
    // A Fruit Machine that draws before it asks has 216 states for each balance.
    options.maxStates = 300'000;
    options.maxBytes = std::size_t{128} << 20;
    return options;
}

}  // namespace

std::optional<std::string> answerTo(const PromptRule* rule, Act act) {
    if (act.kind == Act::Kind::Play) return std::string(rule == nullptr ? "" : answerFor(*rule, act.move));
    if (act.kind == Act::Kind::Wait) return "";
    if (rule == nullptr) return std::nullopt;
    if (act.kind == Act::Kind::Quit) return rule->quit;
    // A prompt that only waits for Enter has no wrong answers.
    if (rule->play.empty() && !rule->quit && rule->moves.empty()) return std::nullopt;
    if (act.kind == Act::Kind::Word) return "abc";
    const bool taken = rule->play == "3" || rule->quit == "3" || !rule->moves.empty();
    return taken ? "9" : "3";
}

Behaviour::Behaviour(const Game& game, const Binding& binding, std::shared_ptr<const Tree> tree,
                     std::optional<std::int64_t> openingCredit, bool stopAtRedraw)
    : explorer_(game, binding, std::move(tree), markingOptions(stopAtRedraw)),
      hands_(choosesMoves(game)),
      width_(hands_ ? (game.binding[Role::ComputerMove].empty() ? 0 : 1) : game.reelCount),
      hasCredit_(!game.binding[Role::Credit].empty()),
      hasHumanScore_(!game.binding[Role::HumanScore].empty()),
      hasComputerScore_(!game.binding[Role::ComputerScore].empty()),
      openingCredit_(openingCredit.value_or(0)) {}

Totals Behaviour::totalsOf(const Readings& readings) const {
    return {hasCredit_ ? std::max<std::int64_t>(readings.credit.value_or(openingCredit_), 0) : 0,
            hasHumanScore_ ? thousandths(readings.humanScore) : 0,
            hasComputerScore_ ? thousandths(readings.computerScore) : 0};
}

Outcome Behaviour::outcomeOf(const Result& result, const State* from, Act act) const {
    Outcome outcome{.totals = totalsOf(result.after)};
    if (result.ending > Ending::Finished) {
        outcome.kind = result.ending == Ending::Undecided ? Outcome::Kind::Undecided : Outcome::Kind::Broken;
        outcome.totals = {};
    }
    if (from == nullptr || (act.kind != Act::Kind::Play && explorer_.binding().symbolsAtStart))
        return outcome;

    bool shown = false;
    for (std::size_t i = 0; i < width_; ++i) {
        const int symbol = hands_ ? result.after.computerMove : result.after.reels[i];
        outcome.symbols[i] = static_cast<std::int8_t>(symbol);
        shown |= symbol != kNoSymbol;
    }
    std::sort(outcome.symbols.begin(), outcome.symbols.begin() + static_cast<std::ptrdiff_t>(width_));
    const bool unchanged = outcome.totals == totalsOf(from->readings);
    const bool idle =
        width_ == 0 ? unchanged && result.draws.empty() : !shown && (unchanged || result.draws.empty());
    if (outcome.kind == Outcome::Kind::Played && idle) outcome.kind = Outcome::Kind::NoRound;
    return outcome;
}

void Behaviour::lead(Gathering& gathering, const Share& to, const Way& way) {
    auto& [branch, places] = gathering;
    branch.chance += to.chance;
    if (to.state == kNoState) {
        if (branch.ways.empty()) branch.ways.push_back(way);
        return;
    }
    std::size_t place = 0;
    if (!branch.next.empty() && branch.next[0].state != to.state) {
        place = places.try_emplace(to.state, branch.next.size()).first->second;
    }
    if (place == branch.next.size()) {
        branch.next.push_back(to);
        branch.ways.push_back(way);
    } else {
        branch.next[place].chance += to.chance;
    }
}

void Behaviour::gather(const Results& results, std::size_t from, const Share& share, Act act) {
    const State* state = share.state < 0 ? nullptr : &explorer_.state(share.state);
    const bool certain = share.chance == Fraction(1);
    for (const Result& result : *results) {
        Outcome outcome = outcomeOf(result, state, act);
        if (act.kind == Act::Kind::Wait && result.ending != Ending::Undecided) {
            const auto drewAll = [&] {
                const std::span<const int> reels(explorer_.state(result.next).readings.reels, width_);
                return std::ranges::count(reels, kNoSymbol) == 0;
            };
            spread_.onlyDrew &= std::exchange(outcome, {}) == Outcome{.totals = totalsOf(state->readings)} &&
                                (result.ending == Ending::Finished || drewAll());
        }
        if (state != nullptr && act.kind == Act::Kind::Play && outcome.kind == Outcome::Kind::Played) {
            spread_.changesTotals |= result.after.credit.value_or(openingCredit_) !=
                                         state->readings.credit.value_or(openingCredit_) ||
                                     outcome.totals != totalsOf(state->readings);
        }
        const StateId next = result.ending == Ending::Finished ? kEnded : result.next;
        lead(gathered_[outcome], {next, certain ? result.chance : result.chance * share.chance},
             {from, &result});
    }
    spread_.keptAlive.push_back(results);
}

Spread Behaviour::finish() {
    for (auto& [outcome, gathering] : gathered_) {
        Branch& branch = gathering.branch;
        branch.outcome = outcome;
        for (Share& share : branch.next)
            share.chance = branch.next.size() == 1 ? 1 : share.chance / branch.chance;
        spread_.branches.push_back(std::move(branch));
    }
    gathered_.clear();
    asked_ = 0;
    return std::exchange(spread_, {});
}

std::optional<Spread> Behaviour::opening(std::int64_t& budget) {
    finish();
    const Results results = explorer_.opening(budget);
    if (!results) return std::nullopt;
    gather(results, 0, {kNoState, 1}, {});
    return finish();
}

std::optional<Spread> Behaviour::spread(const Belief& belief, Act act, std::int64_t& budget) {
    if (const std::pair question(identify(belief), act); question != question_) {
        finish();
        question_ = question;
    }
    const int generation = explorer_.generation();
    for (; asked_ < belief.size(); ++asked_) {
        const Share& share = belief[asked_];
        if (act.kind == Act::Kind::Wait && !drawing({share})) {
            lead(gathered_[{}], share, {asked_, nullptr});
            continue;
        }
        if (share.state == kEnded) {
            lead(gathered_[{.kind = Outcome::Kind::NoRound}], {kNoState, share.chance}, {asked_, nullptr});
            continue;
        }
        const std::optional<std::string> answer = answerTo(explorer_.state(share.state).rule, act);
        if (!answer) continue;
        const Results results = budget > 0 ? explorer_.results(share.state, *answer, budget) : nullptr;
        if (explorer_.generation() != generation) finish();
        if (!results) return std::nullopt;
        gather(results, asked_, share, act);
        budget -= kResultCost * std::ssize(*results);
    }
    return finish();
}

bool Behaviour::drawing(const Belief& belief) const {
    return std::ranges::any_of(
        belief, [&](const Share& one) { return one.state >= 0 && explorer_.state(one.state).drawing; });
}

int Behaviour::identify(const Belief& belief) {
    if (belief.size() == 1) return belief[0].state;
    std::vector<const Share*> ordered;
    for (const Share& share : belief) ordered.push_back(&share);
    std::ranges::sort(ordered, {}, &Share::state);
    std::string key;
    const Fraction* last = nullptr;
    for (const Share* share : ordered) {
        key.append(reinterpret_cast<const char*>(&share->state), sizeof share->state);
        key += last != nullptr && *last == share->chance ? "=" : share->chance.text() + ";";
        last = &share->chance;
    }
    return beliefs_.try_emplace(std::move(key), kEnded - 1 - static_cast<int>(beliefs_.size())).first->second;
}

}  // namespace arcade::marking
