#pragma once

#include <string>
#include <string_view>

namespace arcade::packaging {

// Without padding.
std::string toBase64(std::string_view bytes);
// Stops at the first character that is not a base-64 digit.
std::string fromBase64(std::string_view text);

}  // namespace arcade::packaging
