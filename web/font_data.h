#pragma once

#include <cstdint>
#include <string_view>

namespace arcade {

enum class Typeface : std::uint8_t { Regular, Bold, Mono };

// The bytes of a TrueType file, which last as long as the program. tools/fonts.py lists the characters kept.
std::string_view fontData(Typeface typeface);

}  // namespace arcade
