#pragma once

#include <cstdint>

namespace arcade::python {

// Unicode's full tables would be a large part of the download, so some characters are Unknown.
enum class CharacterClass : std::uint8_t { Upper, Lower, Uncased, Digit, Space, Symbol, Unknown };

CharacterClass classOf(char32_t character);

// Whether `repr` shows it as it is.
bool isPrintable(char32_t character);

}  // namespace arcade::python
