#include "games/round_keeper.h"

#include <algorithm>

#include "text/utf8.h"

namespace arcade {
namespace {

constexpr std::size_t kKeptOutputCharacters = 1000;

}  // namespace

RoundKeeper::RoundKeeper(const Binding& binding)
    : symbolsAtStart_(binding.symbolsAtStart), progress_{.played = binding.firstRoundUnasked ? 1 : 0} {}

void RoundKeeper::changed(const RoleReader& roles, VariableId variable, Value value) {
    roles.read(variable, value, readings_);
    if (!readings_.credit) return;
    if (!openingCredit_) openingCredit_ = bestCredit_ = round_.before.credit = readings_.credit;
    round_.lowestCredit = std::min(round_.lowestCredit.value_or(*readings_.credit), *readings_.credit);
}

void RoundKeeper::printed(std::string_view text) {
    if (round_.output.size() < kKeptOutputCharacters)
        round_.output += text.substr(0, utf8::offsetOf(text, kKeptOutputCharacters));
}

void RoundKeeper::drew(bool forced) {
    everRigged_ = everRigged_ || forced;
    if (forced) (symbolsAtStart_ ? nextRigged_ : round_.rigged) = true;
    if (symbolsAtStart_) return;
    // After a prompt that the cabinet does not know, a draw is the only sign of a round.
    progress_.played = 1;
    progress_.drew(1);
}

void RoundKeeper::answered(const PromptRule* rule, std::string_view answer) {
    hasQuit_ = leaves(rule, answer);
    const std::optional<int> move = inRound() ? std::nullopt : movePlayed(rule, answer);
    if (!move) return;
    progress_.answer(true);
    if (*move != kNoSymbol) move_ = readings_.humanMove = *move;
}

std::optional<Round> RoundKeeper::paused(const PromptRule* rule) {
    if (inRound() && !progress_.stopsAt(gateOf(rule))) return std::nullopt;

    const Readings& before = round_.before;
    const bool happened = progress_.draws > 0 || symbolsAtStart_ || totalsDiffer(before, readings_);
    std::optional<Round> completed;
    if (inRound() && happened) {
        round_.number = ++roundCount_;
        round_.after = readings_;
        if (move_ != kNoSymbol) round_.after.humanMove = move_;
        if (symbolsAtStart_) {
            std::copy_n(before.reels, kMaxReels, round_.after.reels);
            round_.after.computerMove = before.computerMove;
        }
        completed = std::move(round_);
    }
    if (roundCount_ == 0) openingCredit_ = bestCredit_ = readings_.credit;
    if (!everRigged_) bestCredit_ = std::max(bestCredit_, readings_.credit);

    const bool rigged = nextRigged_ || (!completed && round_.rigged);
    round_ = {.before = readings_, .lowestCredit = readings_.credit, .rigged = rigged};
    progress_ = {};
    nextRigged_ = false;
    move_ = kNoSymbol;
    return completed;
}

}  // namespace arcade
