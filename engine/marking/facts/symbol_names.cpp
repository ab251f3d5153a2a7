#include "marking/facts/symbol_names.h"

#include <algorithm>

#include "games/roles.h"
#include "text/numbers.h"
#include "text/slips.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {

SymbolNames::SymbolNames(const Game& game) {
    const auto asWord = [](std::string_view text) { return joined(wordsOf(text), ""); };
    for (std::size_t symbol = 0; symbol < game.symbols.size(); ++symbol) {
        std::string name = asWord(game.symbols[symbol].name);
        if (name.empty()) name = game.symbols[symbol].name;
        const std::string stem = name.substr(0, name.size() - 1);
        Words& forms = forms_.emplace_back();
        forms = {name, name.ends_with('y') ? stem + "ies" : name.ends_with('s') ? stem : name + "s"};
        if (symbol >= game.binding.spellings.size()) continue;
        for (const std::string& spelling : game.binding.spellings[symbol]) {
            // A number or an initial means something only in the solution.
            const bool ownCode = parseInteger(spelling) || (spelling.size() == 1 && spelling != "$");
            if (!ownCode && !asWord(spelling).empty()) forms.push_back(asWord(spelling));
        }
    }
}

int SymbolNames::speltBy(std::string_view word) const {
    for (int symbol = 0; symbol < count(); ++symbol) {
        if (std::ranges::count(forms_[symbol], word) > 0) return symbol;
    }
    return kNoSymbol;
}

int SymbolNames::namedByWord(std::string_view word) const {
    if (const int exact = speltBy(word); exact != kNoSymbol) return exact;
    for (int symbol = 0; symbol < count() && !word.empty(); ++symbol) {
        // A slip in a short word makes another word.
        const std::string& name = forms_[symbol][0];
        const std::size_t slips = name.size() >= 7 ? 2 : name.size() >= 5 ? 1 : 0;
        if (slips > 0 && word[0] == name[0] && slipsBetween(word, name) <= slips) return symbol;
    }
    return kNoSymbol;
}

int SymbolNames::named(std::string_view text) const {
    const Words words = wordsOf(text);
    if (words.empty() || words.size() > 3) return kNoSymbol;
    if (const int whole = namedByWord(joined(words, "")); whole != kNoSymbol) return whole;
    const std::vector<int> found = mentions(words);
    return !found.empty() && std::ranges::count(found, found[0]) == std::ssize(found) ? found[0] : kNoSymbol;
}

int SymbolNames::abbreviated(std::string_view text) const {
    const std::string start = joined(wordsOf(text), "");
    int found = kNoSymbol;
    for (int symbol = 0; symbol < count() && !start.empty(); ++symbol) {
        if (!forms_[symbol][0].starts_with(start)) continue;
        if (found != kNoSymbol) return kNoSymbol;
        found = symbol;
    }
    return found;
}

std::vector<int> SymbolNames::mentions(const Words& words) const {
    std::vector<int> found;
    for (std::size_t at = 0; at < words.size(); ++at) {
        int symbol = namedByWord(words[at]);
        for (int other = 0; symbol == kNoSymbol && other < count() && at + 1 < words.size(); ++other) {
            // A name of two words.
            const std::string& name = forms_[other][0];
            if (!name.starts_with(words[at]) || name.substr(words[at].size()) != words[at + 1]) continue;
            symbol = other;
            ++at;
        }
        const std::vector<int> here = symbol == kNoSymbol ? runTogether(words[at]) : std::vector{symbol};
        found.insert(found.end(), here.begin(), here.end());
    }
    return found;
}

std::vector<int> SymbolNames::runTogether(std::string_view word) const {
    std::vector<int> found;
    while (!word.empty()) {
        const auto starts = [&](const Words& forms) { return word.starts_with(forms[0]); };
        const auto first = std::ranges::find_if(forms_, starts);
        if (first == forms_.end()) return {};
        found.push_back(static_cast<int>(first - forms_.begin()));
        word.remove_prefix((*first)[0].size());
    }
    return found;
}

}  // namespace arcade::marking
