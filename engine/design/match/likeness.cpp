#include "design/match/likeness.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "design/match/words.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

using Leaves = std::vector<std::string>;

std::size_t sharedWords(const Gist& a, const Gist& b) {
    return std::ranges::count_if(
        a.words, [&](const std::string& word) { return std::ranges::count(b.words, word) > 0; });
}

// The longest run of words that both have in the same order, with gaps allowed.
std::size_t wordsInOrder(const Gist& a, const Gist& b) {
    std::vector<std::size_t> longest(b.words.size() + 1);
    for (const std::string& word : a.words) {
        for (std::size_t at = 1, diagonal = 0; at < longest.size(); ++at) {
            const std::size_t best =
                word == b.words[at - 1] ? diagonal + 1 : std::max(longest[at], longest[at - 1]);
            diagonal = std::exchange(longest[at], best);
        }
    }
    return longest.back();
}

Leaves namesAmong(Leaves leaves) {
    std::erase_if(leaves, [](const std::string& leaf) { return parseReal(leaf).has_value(); });
    return leaves;
}

// English may count in pence where the code counts in pounds.
bool inOtherUnits(const Leaves& a, const Leaves& b) {
    for (const std::string& small : a) {
        for (const std::string& large : b) {
            const double ratio = parseReal(large).value_or(0) / parseReal(small).value_or(0);
            if (std::abs(ratio - 100) < 1e-6 || std::abs(ratio - 0.01) < 1e-10) return true;
        }
    }
    return false;
}

// A sum in English has to be somewhere in the code that stands for it.
bool getsSumWrong(const Sum& said, const Gist& code) {
    const auto agrees = [&](const Sum& done) {
        // Dividing by 2 is multiplying by 0.5.
        const bool scales = said.op >= Operator::Multiply && done.op >= Operator::Multiply;
        return done.key == said.key || (done.op == said.op && inOtherUnits(said.leaves, done.leaves)) ||
               (scales && done.op != said.op && done.leaves != said.leaves);
    };
    const auto nearlyAgrees = [&](const Sum& done) {
        const bool wholeStep = !code.leaves.empty();
        return namesAmong(done.leaves) == namesAmong(said.leaves) || (wholeStep && done.op != said.op);
    };
    return std::ranges::none_of(code.sums, agrees) && std::ranges::any_of(code.sums, nearlyAgrees);
}

}  // namespace

double likeness(const Gist& a, const Gist& b) {
    // Short of the same key, nothing is certain. The same shape alone is enough to count as a tie.
    constexpr double kCeiling = 0.95;
    constexpr double kSameShape = 0.5;
    if (!a.key.empty() && a.key == b.key) return 1;
    const std::size_t shared = sharedWords(a, b);
    const double byWords = shared == 0 ? 0
                                       : static_cast<double>(shared + wordsInOrder(a, b)) /
                                             static_cast<double>(a.words.size() + b.words.size());
    return std::clamp(byWords, !a.shape.empty() && a.shape == b.shape ? kSameShape : 0, kCeiling);
}

bool differsByASlip(const Gist& a, const Gist& b) {
    if (a.times && b.times) return a.times != b.times;
    if (a.english != b.english) {
        const Gist& english = a.english ? a : b;
        const Gist& code = a.english ? b : a;
        if (english.sums.size() == 1 && !code.sums.empty()) return getsSumWrong(english.sums[0], code);
        if (inOtherUnits(a.leaves, b.leaves)) return false;
    }
    if (a.key == b.key || a.leaves.empty() || a.leaves.size() != b.leaves.size()) return false;
    if (namesAmong(a.leaves) != namesAmong(b.leaves)) return false;
    // `x > 0` and `x != 0` may well mean the same to a program, and so may `x < 1` and `x == 0`.
    const auto orders = [](const Gist& gist) { return gist.key.find('<') != std::string::npos; };
    return orders(a) == orders(b);
}

Polarity polarityOf(const Gist& a, const Gist& b) {
    const auto polarity = [](bool same) { return same ? Polarity::Same : Polarity::Opposite; };
    if (!a.key.empty() && a.key == b.key) return polarity(a.negated == b.negated);
    // Under other names, `_ < 20` is still the same test. A flag or `_ < _` could be either way round.
    const bool compares = a.shape.find_first_of("<=") != std::string::npos && a.shape != "_<_";
    if (compares && a.shape == b.shape) return polarity(a.negated == b.negated);
    if (a.english == b.english) return Polarity::Unknown;
    const Gist& code = a.english ? b : a;
    // The opposite of "and" is "or", with each test the other way round.
    if (a.connective != 0 && b.connective != 0 && sharedWords(a, b) > 0)
        return polarity(a.connective == b.connective);
    // "The password is wrong" and `password != "cat"`, but not `wrong == 1`.
    if (a.rightness != 0 && b.rightness != 0 && sharedWords(a, b) > 0 &&
        rightnessOfSentence(joined(code.words, " ")) == 0)
        return polarity(a.rightness == b.rightness);
    if (a.sense == 0 || b.sense == 0) return Polarity::Unknown;
    return !code.words.empty() && sharedWords(a, b) == code.words.size() ? polarity(a.sense == b.sense)
                                                                         : Polarity::Unknown;
}

}  // namespace arcade::design
