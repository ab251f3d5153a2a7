#include "table/pieces.h"

#include <algorithm>

#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::table {
namespace {

Suit suitAt(const marking::Words& words, std::size_t place) {
    constexpr std::string_view kSuits[] = {"spades spade ♠ ♤", "hearts heart ♥ ♡ ❤", "clubs club ♣ ♧",
                                           "diamonds diamond ♦ ♢"};
    for (int suit = 0; suit < 4 && place < words.size(); ++suit) {
        if (isAmong(words[place], kSuits[suit])) return static_cast<Suit>(suit + 1);
    }
    return Suit::None;
}

std::optional<Piece> rankAt(const marking::Words& words, std::size_t place) {
    constexpr std::string_view kRanks[] = {"ace a", "two",  "three", "four",   "five",    "six",   "seven",
                                           "eight", "nine", "ten",   "jack j", "queen q", "king k"};
    constexpr std::size_t kMostDigits = 3;
    const std::string& word = words[place];
    const Suit suit = std::max(suitAt(words, place + 1), suitAt(words, place + 2));
    if (const std::optional<std::int64_t> number = parseInteger(word); number && word.size() <= kMostDigits)
        return Piece{word, static_cast<int>(*number), suit};
    const bool article = word == "a" && place + 1 < words.size() && words[place + 1] != "of" &&
                         suitAt(words, place + 1) == Suit::None;
    for (int value = 1; value <= 13 && !article; ++value) {
        if (!isAmong(word, kRanks[value - 1])) continue;
        const bool lettered = value == 1 || value > 10;
        return Piece{lettered ? std::string(1, "AJQK"[std::max(0, value - 10)]) : std::to_string(value),
                     value, suit};
    }
    return std::nullopt;
}

}  // namespace

std::optional<CardInLine> cardAt(const marking::Words& words, std::size_t place) {
    if (place >= words.size()) return std::nullopt;
    if (suitAt(words, place) != Suit::None && place > 0) {
        place -= place > 1 && words[place - 1] == "of" ? 2 : 1;
    } else if (isAmong(words[place], "a an") && !rankAt(words, place) && place + 1 < words.size()) {
        ++place;
    }
    const std::optional<Piece> card = rankAt(words, place);
    const auto before = std::span(words).first(place).last(std::min<std::size_t>(place, 3));
    if (!card || marking::hasWord(before, "score* point* streak total round lives")) return std::nullopt;
    return CardInLine{place, *card};
}

}  // namespace arcade::table
