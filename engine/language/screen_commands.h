#pragma once

#include <string_view>

namespace arcade {

// Nothing reaches a real shell. A program may give it only these commands, which then do nothing.
bool onlyStylesScreen(std::string_view command);

}  // namespace arcade
