#include "games/round.h"

#include <algorithm>

#include "text/utf8.h"

namespace arcade {
namespace {

std::uint64_t bitOf(int question) {
    return std::uint64_t{1} << question % 64;
}

bool sameAnswer(std::string_view left, std::string_view right) {
    return left == right || utf8::lower(utf8::trimmed(left)) == utf8::lower(utf8::trimmed(right));
}

}  // namespace

void RoundProgress::drew(int width) {
    if (played != 0 && draws < std::max(width, 1)) ++draws;
}

void RoundProgress::answer(bool plays, int question) {
    ++passed;
    if (!plays) return;
    played = 1;
    answered |= bitOf(question);
}

bool RoundProgress::stopsAt(Gate gate, int width, int question) const {
    if (played == 0 || gate == Gate::Never) return false;
    return gate == Gate::Always || draws >= width ||
           (gate == Gate::DrawnOrRepeated && (answered & bitOf(question)) != 0);
}

Gate gateOf(const PromptRule* rule) {
    const bool passing =
        rule != nullptr && (rule->kind == PromptKind::Name || rule->kind == PromptKind::Pause);
    return passing ? Gate::Never : Gate::Always;
}

std::optional<int> movePlayed(const PromptRule* rule, std::string_view answer) {
    if (rule == nullptr) return std::nullopt;
    if (rule->kind == PromptKind::Play && sameAnswer(answer, rule->play)) return kNoSymbol;
    // Two keys may differ only in their letter case, as s for scissors and S for Spock do.
    auto move = std::ranges::find(rule->moves, answer);
    if (move == rule->moves.end())
        move = std::ranges::find_if(rule->moves, [&](const auto& key) { return sameAnswer(answer, key); });
    if (move == rule->moves.end()) return std::nullopt;
    return static_cast<int>(move - rule->moves.begin());
}

bool leaves(const PromptRule* rule, std::string_view answer) {
    return rule != nullptr && rule->quit && sameAnswer(answer, *rule->quit);
}

std::string_view onwardAnswer(const PromptRule& rule, std::string_view name, std::size_t move) {
    if (rule.kind == PromptKind::Name && rule.play.empty()) return name;
    return move < rule.moves.size() ? rule.moves[move] : rule.play;
}

bool totalsDiffer(const Readings& before, const Readings& after) {
    return before.credit != after.credit || before.humanScore != after.humanScore ||
           before.computerScore != after.computerScore;
}

}  // namespace arcade
