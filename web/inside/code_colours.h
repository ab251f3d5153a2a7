#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "language/tree.h"
#include "web/widgets/color.h"

namespace arcade::inside {

using Syntax = Language;
enum class Ink : std::uint8_t { Plain, Keyword, Text, Number, Comment, Function };

// One for each byte of the text.
std::vector<Ink> inksOf(std::string_view text, Syntax syntax);
Color colourOf(Ink ink);

}  // namespace arcade::inside
