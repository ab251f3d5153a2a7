#include "table/offer.h"

#include <algorithm>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::table {
namespace {

// The key for "h" says Higher if the prompt has that word.
std::string keyLabel(const tasks::Question& question, const tasks::Option& option) {
    std::string label = utf8::lower(option.text);
    for (const std::string& name : option.names) {
        if (name.size() > label.size()) label = name;
    }
    if (label == "y" || label == "n") label = label == "y" ? "yes" : "no";
    for (const std::string& word : tasks::contentOf(question.words)) {
        if (label.size() == 1 && word.size() > 2 && word.starts_with(label)) label = word;
    }
    const std::size_t first = utf8::offsetOf(label, 1);
    return utf8::upper(label.substr(0, first)) + label.substr(first);
}

// The answers that a prompt lists, as in "(h/l)".
std::vector<tasks::Option> optionsListed(std::string_view prompt) {
    const std::size_t opening = prompt.find_last_of("([");
    const std::size_t closing = prompt.find_first_of(")]", opening);
    if (closing == prompt.npos) return {};
    std::vector<tasks::Option> options;
    for (const std::string& word : trimmedPieces(prompt.substr(opening + 1, closing - opening - 1), '/')) {
        if (marking::wordsOf(word).size() != 1) return {};
        options.push_back({word});
    }
    return options.size() > 1 ? options : std::vector<tasks::Option>();
}

}  // namespace

Offer offerAt(const tasks::Performer& program, const tasks::Side& side) {
    constexpr std::size_t kMostKeys = 4;
    using tasks::Asks;
    const tasks::Question& question = program.questions[side.question];
    Offer offer;
    // In a game that is half built, or with the cards that were tried, the answer may make no difference.
    const bool pauses = question.asks == Asks::Pause;
    const std::vector<tasks::Option> options = pauses ? optionsListed(question.shown) : question.options;
    if (pauses && options.empty()) return {.keys = {{"", question.usual}}};
    if (question.asks == Asks::Number)
        offer.number = question.stated.value_or(program.source.drawn.value_or(tasks::Range{1, 100}));
    if (!pauses && question.asks != Asks::Gate && question.asks != Asks::Choice) return offer;

    for (const tasks::Option& option : options) {
        const Key key{option.text.empty() ? "" : keyLabel(question, option), option.text};
        if (std::ranges::count(offer.keys, key.label, &Key::label) == 0) offer.keys.push_back(key);
    }
    // A lone option is a password, which a key would give away.
    if (offer.keys.size() < 2 || offer.keys.size() > kMostKeys) offer.keys.clear();
    return offer;
}

}  // namespace arcade::table
