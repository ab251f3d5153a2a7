#pragma once

#include <cstdint>
#include <string_view>

namespace arcade {

enum class Typeface : std::uint8_t { Regular, Bold, Mono };

// The bytes of a TrueType file, which last as long as the program. tools/fonts.py lists the characters kept.
// Mono is empty until the second part (language/parts.h) has arrived.
std::string_view fontData(Typeface typeface);
std::string_view codeFontData();

}  // namespace arcade
