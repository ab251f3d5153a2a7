#include "marking/facts/line.h"

#include "games/roles.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace arcade::marking {
namespace {

// "Bell: 2, Star: 1, Lemon: 0" shows two Bells and a Star.
std::optional<std::vector<int>> tallied(const Words& words, const Exercise& exercise) {
    std::vector<int> shown;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const int symbol = exercise.names.namedByWord(words[at]);
        if (symbol == kNoSymbol) continue;
        const std::optional<std::int64_t> count =
            at + 1 < words.size() ? parseInteger(words[at + 1]) : std::nullopt;
        if (!count || *count > exercise.width) return std::nullopt;
        shown.insert(shown.end(), static_cast<std::size_t>(*count), symbol);
    }
    return exercise.width > 1 && std::ssize(shown) == exercise.width ? std::optional(shown) : std::nullopt;
}

// Scores may be written "you 2, CPU 1", "2 to you, 1 to the CPU" or "you 2 - 1 CPU".
void putOwnersFirst(std::vector<PrintedNumber>& numbers, bool claimsWinner) {
    PrintedNumber& last = numbers.back();
    // In "It's a tie 2 1" the words are about the round.
    if (claimsWinner && numbers.size() > 1 && numbers[1].before.empty()) numbers[0].before.clear();
    // In "You v Computer: 2 - 1" they follow in the order named.
    Words sides = numbers[0].before;
    std::erase_if(sides, [](const std::string& word) { return !ownerOf({word}, false); });
    if (numbers.size() == 2 && last.before.empty() && sides.size() == 2 &&
        ownerOf({sides[0]}, false) != ownerOf({sides[1]}, false)) {
        numbers[0].before = {sides[0]};
        last.before = {sides[1]};
    }
    // "2 - 1 to you" says who leads, and not whose either is.
    if (!ownerOf(last.after, false) || (numbers.size() == 2 && last.before.empty() && last.after[0] == "to"))
        return;
    const bool allFollow = !ownerOf(numbers[0].before, false);
    for (PrintedNumber& number : numbers) {
        if (allFollow || (&number == &last && !ownerOf(last.before, false))) number.before = number.after;
    }
}

// "1½" is 1.5.
std::string withDecimalHalves(std::string text) {
    constexpr std::string_view kHalf = "½";
    for (std::size_t at = text.find(kHalf); at != text.npos; at = text.find(kHalf, at))
        text.replace(at, kHalf.size(), at > 0 && isNumeral(text.substr(at - 1, 1)) ? ".5" : "0.5");
    return text;
}

}  // namespace

Line::Line(std::string_view printed, const Exercise& exercise)
    : text(utf8::trimmed(printed)),
      words(wordsOf(withDecimalHalves(text))),
      mentions(exercise.names.mentions(words)),
      numbers(numbersIn(withDecimalHalves(text))) {
    if (!mentions.empty() && !numbers.empty()) mentions = tallied(words, exercise).value_or(mentions);
    if (!exercise.money) winner = winnerClaimed(text, exercise.names);

    for (const std::string& word : words) {
        const std::string blanked = isNumeral(word)                                 ? "#"
                                    : exercise.names.namedByWord(word) != kNoSymbol ? "@"
                                                                                    : word;
        if (blanked != "#" || !shape.ends_with("# ")) shape += blanked + " ";
    }
    // In "Player 1: 3, Player 2: 0" only the 3 and the 0 are told.
    for (std::size_t at = 0; at + 1 < numbers.size(); ++at) {
        const PrintedNumber& number = numbers[at];
        const bool namesPlayer = !number.before.empty() && number.before.back() == "player" &&
                                 (number.value == 1 || number.value == 2) &&
                                 text.find(plainNumber(number.value) + ":") != text.npos;
        if (!namesPlayer || !numbers[at + 1].before.empty()) continue;
        numbers[at + 1].before = {"player", plainNumber(number.value)};
        numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(at));
    }
    // "Ann wins: 2/5" counts her wins.
    if (!exercise.money && !numbers.empty()) putOwnersFirst(numbers, winner && text.find('/') == text.npos);
}

}  // namespace arcade::marking
