#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"
#include "marking/facts/words.h"

namespace arcade::marking {

// Knows a game's symbols by name, with their plurals, the game's other spellings and small slips.
class SymbolNames {
public:
    explicit SymbolNames(const Game& game);

    int count() const { return static_cast<int>(forms_.size()); }
    // These give kNoSymbol if there is none.
    int speltBy(std::string_view word) const;  // With no slip.
    int namedByWord(std::string_view word) const;
    // The one symbol that a short text such as "Cherries", "-BAR-" or "a big rock" names.
    int named(std::string_view text) const;
    // The only symbol whose name starts like this.
    int abbreviated(std::string_view text) const;

    // The symbols that the words name, in order. Names may be run together, as in "bellbellstar".
    std::vector<int> mentions(const Words& words) const;

private:
    std::vector<int> runTogether(std::string_view word) const;

    std::vector<Words> forms_;  // By symbol, its name first.
};

}  // namespace arcade::marking
