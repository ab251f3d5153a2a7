#pragma once

// A paytable as text, so that the page's build can search for it and the first spin need not. The text is
// only for the build that wrote it.

#include <optional>
#include <string>
#include <string_view>

#include "odds/paytable.h"

namespace arcade {

// A hash of all that a paytable depends on. Empty unless the binding is the one in the game's game.json.
std::string paytableKey(const Game& game, const Binding& binding, const Tree& tree);

// Nothing if a chance is too fine to write.
std::optional<std::string> writePaytable(Paytable paytable);
// Nothing for a text that writePaytable did not give.
std::optional<Paytable> readPaytable(std::string_view text);

}  // namespace arcade
