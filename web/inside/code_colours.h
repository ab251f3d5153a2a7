#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "language/tree.h"
#include "web/widgets/paint.h"

namespace arcade::inside {

enum class Ink : std::uint8_t { Plain, Keyword, Text, Number, Comment, Function };

// One for each byte of the text.
std::vector<Ink> inksOf(std::string_view text, Language language);
// Paints `part`, which is one row's worth of `text`, in those inks.
void paintInked(Vec2 at, std::string_view part, std::string_view text, std::span<const Ink> inks,
                TextStyle style);

}  // namespace arcade::inside
