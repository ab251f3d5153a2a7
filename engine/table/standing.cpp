#include "table/standing.h"

#include <algorithm>
#include <cmath>

#include "marking/facts/phrases.h"
#include "text/numbers.h"

namespace arcade::table {
namespace {

using marking::hasWord;
using marking::Words;

constexpr std::size_t kMostKept = 60;
constexpr std::size_t kMostInThrow = 6;

template <typename Item>
void keepLatest(std::vector<Item>& items, Item item) {
    if (items.size() == kMostKept) items.erase(items.begin());
    items.push_back(std::move(item));
}

int playerCalled(const std::string& word, const std::vector<std::string>& names) {
    if (word == "player1") return 0;
    if (marking::isListed(word, "player2 computer computers cpu dealer")) return 1;
    for (std::size_t player = 0; player < std::min<std::size_t>(names.size(), 2); ++player) {
        const Words name = marking::wordsOf(names[player]);
        if (!name.empty() && (word == name[0] || word == name[0] + "s")) return static_cast<int>(player);
    }
    return kNobody;
}

// "Player 1: 12" and "Your score is 12" tell a score. "Player 1 rolled 12" and "Round score: 12" do not.
std::optional<int> scorerBy(const Words& label, const std::vector<std::string>& names) {
    int player = kPlayerInTurn;
    bool onlyNames = true;
    for (const std::string& word : tasks::contentOf(label)) {
        const int named = playerCalled(word, names);
        if (named != kNobody) player = named;
        if (named == kNobody && !marking::isListed(word, "now s has")) onlyNames = false;
    }
    const auto last = std::span(label).last(std::min<std::size_t>(label.size(), 4));
    if (hasWord(last, "round turn roll* dice die bonus extra add* lose gain* high* best top"))
        return std::nullopt;
    if (hasWord(last, "score scores points streak") || (player >= 0 && (onlyNames || hasWord(last, "total"))))
        return player;
    return std::nullopt;
}

}  // namespace

Beat beatOf(const tasks::Performer& program, int line, const std::vector<std::string>& names) {
    const tasks::Shape& shape = program.shapeOf(line);
    Beat beat{program.lines[line].text, shape.isPrompt, shape.wording.meaning};
    bool named[2] = {};
    for (const std::string& word : shape.wording.words) {
        if (const int player = playerCalled(word, names); player != kNobody) named[player] = true;
    }
    if (named[0] != named[1]) beat.player = named[0] ? 0 : 1;
    beat.namesComputer = hasWord(shape.wording.words, "computer computers cpu dealer");
    if (beat.player != kNobody && !names.empty() && marking::speaksOfWinning(shape.wording.words) &&
        !hasWord(shape.wording.words, "to if"))
        beat.meaning = beat.player == 0 ? Meaning::FirstWins : Meaning::SecondWins;
    for (const tasks::Item& item : program.lines[line].items) {
        const std::optional<int> scorer = scorerBy(shape.slots[item.slot].label, names);
        if (!scorer || item.position > 0 || shape.slots[item.slot].sort != tasks::Sort::Number) continue;
        const bool yours = hasWord(shape.slots[item.slot].label, "you your") && beat.namesComputer;
        beat.scores.push_back({*scorer == kPlayerInTurn && yours ? 0 : *scorer, item.value});
    }
    return beat;
}

void Standing::answer(const std::string& text, std::optional<Range> asked) {
    said.clear();
    prompt.clear();
    verdict = Meaning::None;
    throwIsOpen_ = false;
    // The program has offered another game.
    if (std::exchange(found, false) || guessCount == 0) {
        guesses.clear();
        guessCount = 0;
        left = whole = asked.value_or(whole);
    }
    guessed_ = asked ? parseReal(text) : std::nullopt;
    if (guessed_ && !(std::abs(*guessed_) < 1e9)) guessed_.reset();
}

void Standing::take(const Beat& beat) {
    againstComputer |= beat.namesComputer;
    twoPlayers |= beat.player == 1 || (beat.player == 0 && names.empty()) || names.size() > 1;
    if (beat.player != kNobody && std::exchange(player, beat.player) != beat.player) throwIsOpen_ = false;
    takePieces(beat);
    for (const ToldScore& score : beat.scores) {
        const int scorer = score.player != kPlayerInTurn ? score.player
                           : againstComputer             ? 0
                                                         : std::max(player, 0);
        scores[scorer] = score.value;
        twoPlayers |= scorer == 1;
        throwIsOpen_ = false;
    }
    takeHint(beat.meaning);
    if (beat.meaning != Meaning::None && !beat.isPrompt) verdict = beat.meaning;
    const bool judges = verdict == Meaning::Right || verdict == Meaning::Wrong;
    if (judges && throwCount > 1 && throws.back().call == Meaning::None) {
        throws.back().call = verdict;
        rightCalls += verdict == Meaning::Right ? 1 : 0;
    }
    if (beat.isPrompt) {
        prompt = beat.text;
    } else if (!twoPlayers || beat.scores.empty() || !beat.pieces.empty() || beat.meaning != Meaning::None) {
        keepLatest(said, beat.text);
    }
}

void Standing::takePieces(const Beat& beat) {
    if (beat.pieces.empty()) return;
    const bool dice = beat.pieces[0].sides > 0;
    // An extra die joins the two that earned it.
    if (dice && throwIsOpen_ && beat.pieces.size() == 1 && throws.back().pieces.size() < kMostInThrow) {
        throws.back().pieces.push_back(beat.pieces[0]);
        return;
    }
    if (dice && throwCount > 0) said.clear();
    const std::size_t together = dice ? kMostInThrow : 1;
    for (std::size_t first = 0; first < beat.pieces.size(); first += together) {
        const auto pieces =
            std::span(beat.pieces).subspan(first, std::min(together, beat.pieces.size() - first));
        keepLatest(throws, Throw{{pieces.begin(), pieces.end()},
                                 beat.player != kNobody || !againstComputer ? player : 0});
        ++throwCount;
    }
    throwIsOpen_ = true;
}

void Standing::takeHint(Meaning hint) {
    if (hint == Meaning::FirstWins) hint = Meaning::Right;
    if (hint == Meaning::Invalid) guessed_.reset();
    if (!guessed_ || (hint != Meaning::TooHigh && hint != Meaning::TooLow && hint != Meaning::Right)) return;
    const double number = *std::exchange(guessed_, std::nullopt);
    keepLatest(guesses, Guess{number, hint});
    ++guessCount;
    if (hint == Meaning::TooHigh) left.highest = std::min(left.highest, std::ceil(number) - 1);
    if (hint == Meaning::TooLow) left.lowest = std::max(left.lowest, std::floor(number) + 1);
    if (hint == Meaning::Right) left = {number, number};
    found = hint == Meaning::Right;
}

std::string Standing::nameOf(int who) const {
    if (std::cmp_less(who, names.size()) && !names[who].empty()) return names[who];
    if (againstComputer) return who == 0 ? "You" : "Computer";
    return twoPlayers ? "Player " + std::to_string(who + 1) : "You";
}

}  // namespace arcade::table
