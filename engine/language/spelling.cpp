#include "language/spelling.h"

#include <algorithm>

#include "language/diagnostic.h"
#include "text/slips.h"
#include "text/utf8.h"

namespace arcade {
namespace {

constexpr std::string_view kSuggestion = "Did you mean ";

// Case and underscores cost nothing, so that `total_score` finds `totalScore`.
std::string bareLetters(std::string_view word) {
    std::string letters = utf8::lower(word);
    std::erase(letters, '_');
    return letters;
}

}  // namespace

std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string letters = bareLetters(word);
    std::size_t tooMany = letters.size() < 3 ? 1 : letters.size() < 6 ? 2 : 3;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        if (candidate == word) continue;
        const std::size_t slips = slipsBetween(letters, bareLetters(candidate));
        if (slips >= tooMany) continue;
        tooMany = slips;
        nearest = candidate;
    }
    return nearest;
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string_view nearest = nearestSpelling(word, candidates);
    return nearest.empty() ? "" : std::string(kSuggestion) + quoted(nearest) + "?";
}

std::string_view suggestionIn(std::string_view advice) {
    if (!advice.starts_with(kSuggestion)) return {};
    advice.remove_prefix(kSuggestion.size());
    if (advice.starts_with('"')) advice.remove_prefix(1);
    return advice.substr(0, advice.find_first_of("\"?"));
}

}  // namespace arcade
