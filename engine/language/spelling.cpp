#include "language/spelling.h"

#include <algorithm>

#include "language/diagnostic.h"
#include "language/utf8.h"

namespace arcade {
namespace {

constexpr std::size_t kLongestCompared = 40;

// Case and underscores cost nothing, so that `total_score` finds `totalScore`.
std::string bareLetters(std::string_view word) {
    std::string letters = utf8::lower(word);
    std::erase(letters, '_');
    return letters;
}

// Letters added, dropped, changed, or swapped with a neighbour.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::size_t cost[kLongestCompared + 1][kLongestCompared + 1];
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min(std::min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                  cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string letters = bareLetters(word);
    if (letters.size() > kLongestCompared) return {};
    std::size_t tooMany = letters.size() < 3 ? 1 : letters.size() < 6 ? 2 : 3;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        const std::string other = bareLetters(candidate);
        if (candidate == word || other.size() > kLongestCompared) continue;
        const std::size_t slips = slipsBetween(letters, other);
        if (slips >= tooMany) continue;
        tooMany = slips;
        nearest = candidate;
    }
    return nearest;
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string_view nearest = nearestSpelling(word, candidates);
    return nearest.empty() ? "" : "Did you mean " + quoted(nearest) + "?";
}

}  // namespace arcade
