#include "odds/chain.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace arcade {

std::int64_t amountOf(const Game& game, const Readings& readings) {
    // So that the difference of two amounts cannot overflow.
    constexpr std::int64_t kLargest = 1'000'000'000'000'000;
    if (game.cabinet != Cabinet::Hands) return std::clamp(readings.credit.value_or(0), -kLargest, kLargest);
    const double lead = (readings.humanScore.value_or(0) - readings.computerScore.value_or(0)) * 100;
    return std::isnan(lead) ? 0 : std::llround(std::clamp<double>(lead, -kLargest, kLargest));
}

std::vector<std::string_view> playingAnswers(const PromptRule* rule, int move) {
    if (!rule) return {""};
    if (rule->kind != PromptKind::Move || rule->moves.empty()) return {rule->play};
    if (move >= 0 && move < std::ssize(rule->moves)) return {rule->moves[move]};
    return {rule->moves.begin(), rule->moves.end()};
}

Diagnostic unknownPrompt(std::string_view prompt, const Span& input) {
    return {.span = input,
            .message = "The program asks " + quoted(prompt) + ", and the odds depend on what is answered.",
            .cause = Cause::Unsupported};
}

const Chain::Row* Chain::row(StateId id, std::int64_t& budget) {
    const auto place = static_cast<std::size_t>(id) + 1;
    if (place < rows_.size() && rows_[place]) return rows_[place].get();
    if (blocker_) return nullptr;

    const State* state = id == kNoState ? nullptr : &explorer_.state(id);
    if (state && !state->rule && !state->unasked) {
        blocker_ = std::make_shared<Diagnostic>(unknownPrompt(state->prompt, state->input));
        return nullptr;
    }
    if (gathering_ != id) gathered_.clear();
    gathering_ = id;
    const std::vector<std::string_view> answers = playingAnswers(state ? state->rule : nullptr, move_);
    while (gathered_.size() < answers.size()) {
        Results results =
            state ? explorer_.results(id, answers[gathered_.size()], budget) : explorer_.opening(budget);
        if (!results) return nullptr;
        budget -= 20 * std::ssize(*results);
        gathered_.push_back(std::move(results));
    }
    if (place >= rows_.size()) rows_.resize(place + 1);
    rows_[place] = makeRow(id);
    gathered_.clear();
    return rows_[place].get();
}

std::unique_ptr<Chain::Row> Chain::makeRow(StateId id) {
    const Game& game = explorer_.game();
    auto row = std::make_unique<Row>();
    const Readings* before = id == kNoState ? nullptr : &explorer_.state(id).readings;
    row->amount = before ? amountOf(game, *before) : 0;
    row->refuses = before && !isHandGame();

    std::map<std::tuple<StateId, bool, std::int64_t>, Fraction> chances;
    for (const Results& results : gathered_) {
        for (const Result& result : *results) {
            if (result.ending == Ending::Undecided) {
                blocker_ = result.problem;
                return nullptr;
            }
            if (!failure_) failure_ = result.problem;
            const std::int64_t amount = amountOf(game, result.after);
            chances[{result.next, result.problem != nullptr, amount}] += result.chance;
            row->refuses &= result.draws.empty() && amount == row->amount &&
                            (result.ending == Ending::Finished || result.next == id);
        }
    }
    for (const auto& [key, total] : chances) {
        const auto& [next, fails, amount] = key;
        const Fraction chance = total / std::ssize(gathered_);
        row->links.push_back({next, fails, amount, chance, chance.toDouble()});
        row->denominator = commonMultiple(row->denominator, chance.denominator());
    }
    for (Link& link : row->links) link.ways = link.chance * row->denominator;
    return row;
}

}  // namespace arcade
