#include "design/match/words.h"

#include <algorithm>
#include <utility>

#include "language/pseudocode/tokens/characters.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

constexpr std::size_t kMostWords = 24;  // Enough to know a long message by.

constexpr std::string_view kFillers =
    "a an the of to is are was be it its in on at by for from with and or not than that this then there has "
    "have "
    "does do as into set get let make store input output print display show say tell ask prompt announce "
    "call "
    "return value variable equal equals user self s t p";

// The first of each stands for the rest.
constexpr std::string_view kSynonyms[] = {
    "add increase increment plus gain",
    "take subtract deduct decrease decrement minus reduce remove charge",
    "random randomly",
    "0 zero",
    "1 one first",
    "2 two second",
    "3 three third",
    "win won winner",
    "lose lost loser",
    "tie draw tied",
};

constexpr std::string_view kDenials = "not no isn't aren't doesn't don't hasn't haven't never";
// With any of these, a sentence may mean the opposite of the test whose words it has.
constexpr std::string_view kTwists =
    "wrong different differs differ incorrect invalid unequal other neither nor unless without except but "
    "more less "
    "fewer greater bigger smaller higher lower above below over under least most enough left remain remains "
    "remaining still high low positive negative exceeds false empty out until";

std::string stemOf(std::string word) {
    for (const std::string_view ending : {"ing", "ed", "s"}) {
        if (word.size() < ending.size() + 3 || !word.ends_with(ending) || word.ends_with("ss")) continue;
        return word.substr(0, word.size() - ending.size());
    }
    return word;
}

void addWord(std::vector<std::string>& words, std::string word) {
    if (word.empty() || isAmong(word, kFillers) || words.size() >= kMostWords) return;
    const std::string stem = stemOf(word);
    const auto* group = std::ranges::find_if(
        kSynonyms, [&](std::string_view list) { return isAmong(word, list) || isAmong(stem, list); });
    word = group == std::end(kSynonyms) ? stem : std::string(group->substr(0, group->find(' ')));
    if (std::ranges::count(words, word) == 0) words.push_back(std::move(word));
}

}  // namespace

std::vector<std::string> wordsOfSentence(std::string_view sentence) {
    std::vector<std::string> words;
    const std::string lower = utf8::lower(sentence);
    for (const std::string_view piece : piecesOf(lower)) {
        std::string word(piece.substr(0, piece.find_last_not_of("?.,:") + 1));
        std::erase(word, '"');
        if (!word.empty() && !isAmong(word, "the a an")) words.push_back(std::move(word));
    }
    return words;
}

std::string squashed(std::string_view name) {
    std::string text = utf8::lower(name);
    std::erase_if(text, [](char c) { return c == ' ' || c == '_' || c == '\n'; });
    return text;
}

void addTellingWords(std::vector<std::string>& words, std::string_view text) {
    std::string word;
    char32_t before = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t c = utf8::next(text, at);
        const bool digit = pseudocode::isDigit(c) || (c == '.' && pseudocode::isDigit(before) &&
                                                      pseudocode::isDigit(pseudocode::characterAt(text, at)));
        const bool letter = pseudocode::isLetter(c) && c != '_';
        const bool hump = c >= 'A' && c <= 'Z' && before >= 'a' && before <= 'z';
        const bool inNumber = !word.empty() && pseudocode::isDigit(word[0]);
        if (hump || (!digit && !letter) || digit != inNumber) {
            if (word.ends_with(".0")) word.resize(word.size() - 2);
            addWord(words, utf8::lower(word));
            word.clear();
        }
        if (digit || letter) utf8::append(word, c);
        before = c;
    }
    if (word.ends_with(".0")) word.resize(word.size() - 2);
    addWord(words, utf8::lower(word));
}

bool soundsLikeTalk(std::string_view sentence) {
    return std::ranges::any_of(wordsOfSentence(sentence), [](const std::string& word) {
        return isAmong(stemOf(word),
                       "get read enter type ask input see show tell print display output write greet welcome "
                       "inform report congratulate message");
    });
}

int rightnessOfSentence(std::string_view sentence) {
    int rightness = 0;
    int denials = 0;
    for (const std::string& word : wordsOfSentence(sentence)) {
        const int says = isAmong(word, "right correct same alike match matches") ? 1
                         : isAmong(word, "wrong incorrect different")            ? -1
                                                                                 : 0;
        if (isAmong(word, "and or") || (says != 0 && rightness != 0)) return 0;
        rightness += says;
        denials += isAmong(word, kDenials);
    }
    return denials % 2 == 0 ? rightness : -rightness;
}

int connectiveOfSentence(std::string_view sentence) {
    const std::vector<std::string> words = wordsOfSentence(sentence);
    const auto isJoin = [](const std::string& word) { return isAmong(word, "and or"); };
    const auto isVerb = [](const std::string& word) { return isAmong(word, "is are has have wants"); };
    const auto join = std::ranges::find_if(words, isJoin);
    // In "a and b are alike" it joins no tests.
    const bool joinsTests = std::ranges::count_if(words, isJoin) == 1 &&
                            std::any_of(words.begin(), join, isVerb) &&
                            std::any_of(join, words.end(), isVerb);
    return !joinsTests ? 0 : *join == "and" ? 1 : -1;
}

int senseOfSentence(std::string_view sentence) {
    const std::vector<std::string> words = wordsOfSentence(sentence);
    const auto count = [&](std::string_view list) {
        return std::ranges::count_if(words, [&](const std::string& word) { return isAmong(word, list); });
    };
    const bool signs = sentence.find_first_of("<>!") != std::string_view::npos;
    if (signs || count(kTwists) > 0 || count(kDenials) > 1) return 0;
    return count(kDenials) == 0 ? 1 : count("and or") == 0 ? -1 : 0;
}

}  // namespace arcade::design
