#include "web/cabinets/narration.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::cabinets {
namespace {

constexpr std::string_view kDecoration = " \t-=#*_~+|.!";

std::string capitalised(const std::string& text) {
    const std::size_t rest = utf8::offsetOf(text, 1);
    return utf8::upper(text.substr(0, rest)) + text.substr(rest);
}

std::vector<std::string_view> wordedLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.find_first_not_of(kDecoration) != std::string_view::npos)
            lines.push_back(utf8::trimmed(line));
    }
    return lines;
}

// A table's "Any other two alike" is just "Two alike" when it has come up.
std::string combinationName(const PayLine& line) {
    for (const std::string_view start : {"Any other ", "Any "}) {
        if (line.label.starts_with(start)) return capitalised(line.label.substr(start.size()));
    }
    return line.label;
}

// Whether the round's change in credit is what this line of the table says.
bool paidAsListed(const Pay& pay, double prize, std::int64_t credit) {
    if (pay.kind == Pay::Kind::LoseAll) return credit <= 0;
    if (pay.kind == Pay::Kind::Amount)
        return prize == pay.exactAmount() || (pay.exactAmount() < prize && prize <= 0 && credit <= 0);
    return false;
}

}  // namespace

std::string symbolName(const Game& game, int symbol) {
    if (symbol < 0 || std::cmp_greater_equal(symbol, game.symbols.size())) return "unknown";
    return capitalised(game.symbols[symbol].name);
}

std::string listReels(const Game& game, const Readings& readings) {
    std::string list;
    for (int reel = 0; reel < game.reelCount; ++reel) {
        list += (reel == 0 ? "" : ", ") + symbolName(game, readings.reels[reel]);
    }
    return list;
}

std::int64_t creditChange(const Play& play, const Round& round) {
    const std::int64_t after = round.after.credit.value_or(0);
    return after - round.before.credit.value_or(play.openingCredit().value_or(after));
}

SpinSummary summariseSpin(const Play& play, const Round& round, const Paytable* paytable) {
    const Game& game = play.game();
    const auto money = [&](auto amount) {
        return formatExactMoney(std::abs(static_cast<double>(amount)), game.currency);
    };
    SpinSummary summary{.change = creditChange(play, round)};
    if (!round.after.credit) return summary;
    summary.outcome =
        summary.change == 0 ? "No change" : (summary.change > 0 ? "Up " : "Down ") + money(summary.change);

    if (paytable == nullptr) return summary;
    const auto match = paytable->match(std::span(round.after.reels).first(game.reelCount));
    if (!match) return summary;
    const PayLine& line = paytable->lines[match->line];
    if (match->reels != 0) summary.combination = combinationName(line);
    double prize = static_cast<double>(summary.change) + paytable->exactStake;
    // The balance is rounded, so its change may be out by one.
    if (paytable->rounded && std::abs(prize - line.pay.exactAmount()) <= 1) prize = line.pay.exactAmount();
    if (!paidAsListed(line.pay, prize, *round.after.credit)) return summary;

    // A long name would push the amount off the machine's screen.
    const std::string name = utf8::length(round.after.name) <= 8 ? round.after.name : "";
    summary.penalty = line.pay.kind == Pay::Kind::LoseAll || line.pay.amount < 0;
    if (prize != 0 || summary.penalty) summary.marked = match->reels;
    if (line.pay.kind == Pay::Kind::LoseAll) {
        summary.outcome = "You lose everything";
    } else if (prize < 0) {
        summary.outcome = "You lose " + money(prize);
    } else if (prize == 0) {
        summary.outcome = summary.penalty ? "Nothing left to lose" : "No win";
    } else if (summary.change <= 0) {
        summary.outcome = money(prize) + " back";
    } else {
        summary.outcome = (name.empty() ? "You win " : name + " wins ") + money(prize);
        const auto anyPrize = [&](auto test) {
            return std::ranges::any_of(paytable->lines, [&](const PayLine& other) {
                return other.pay.kind == Pay::Kind::Amount && test(other.pay.amount);
            });
        };
        summary.jackpot = !anyPrize([&](auto amount) { return amount > line.pay.amount; }) &&
                          anyPrize([&](auto amount) { return amount > 0 && amount < line.pay.amount; });
    }
    return summary;
}

HandResult verdictOf(const Round& round) {
    const double human = round.after.humanScore.value_or(0) - round.before.humanScore.value_or(0);
    const double computer = round.after.computerScore.value_or(0) - round.before.computerScore.value_or(0);
    if (human != computer) return human > computer ? HandResult::Win : HandResult::Loss;
    return round.after.humanScore || round.after.computerScore ? HandResult::Tie : HandResult::Unknown;
}

std::string_view verdictWords(HandResult verdict) {
    constexpr std::string_view kWords[] = {"Round over", "You win", "Tie", "Computer wins"};
    return kWords[static_cast<int>(verdict)];
}

std::string_view verbSentence(const Game& game, const Round& round) {
    const std::string human = utf8::lower(symbolName(game, round.after.humanMove));
    const std::string computer = utf8::lower(symbolName(game, round.after.computerMove));
    if (human == computer) return {};
    std::string_view best;
    for (const std::string_view line : wordedLines(round.output)) {
        const std::string small = utf8::lower(line);
        const bool fits = (small.starts_with(human) && small.find(computer) != std::string::npos) ||
                          (small.starts_with(computer) && small.find(human) != std::string::npos);
        if (fits && (best.empty() || line.size() < best.size())) best = line;
    }
    return best;
}

std::string remarks(const Game& game, const Round& round) {
    const std::string_view verb = verbSentence(game, round);
    std::string text;
    for (const std::string_view line : wordedLines(round.output)) {
        if (line == verb || std::ranges::count(line, ' ') < 3 || utf8::lower(line).starts_with("score"))
            continue;
        text.append(text.empty() ? "" : " ").append(line);
    }
    // A program that counts moves seldom has a singular. The transcript keeps what it printed.
    constexpr std::string_view kOneMoves = " 1 moves";
    if (const std::size_t at = text.find(kOneMoves); at != std::string::npos)
        text.erase(at + kOneMoves.size() - 1, 1);
    return text;
}

std::string formatScore(double score, bool fraction) {
    if (std::abs(score) >= 1e9) return formatReal(score);
    if (score == std::floor(score)) return formatFixed(score, 0);
    if (score * 2 != std::floor(score * 2)) return formatFixed(score, 2);
    if (!fraction || score < 0) return formatFixed(score, 1);
    return (score < 1 ? "" : formatFixed(std::floor(score), 0)) + "½";
}

std::string latestOutput(const Play& play, std::int64_t step) {
    constexpr std::size_t kMostLines = 8;
    constexpr std::size_t kMostCharacters = 160;
    const auto& entries = play.transcript();
    auto first = entries.end();
    while (first != entries.begin() &&
           (std::prev(first)->kind != TranscriptEntry::Kind::Answer || std::prev(first)->step > step)) {
        --first;
    }
    std::string printed;
    for (; first != entries.end() && first->step <= step; ++first) {
        if (first->kind == TranscriptEntry::Kind::Output) printed += first->text;
    }
    const std::vector<std::string_view> lines = wordedLines(printed);
    std::string text;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), kMostLines))) {
        text.append(text.empty() ? "" : "\n").append(line.substr(0, utf8::offsetOf(line, kMostCharacters)));
    }
    return text;
}

}  // namespace arcade::cabinets
