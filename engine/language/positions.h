#pragma once

#include <cstddef>
#include <string_view>

#include "language/diagnostic.h"

namespace arcade {

// The place of a byte in UTF-8 text, counted on from an earlier place.
Position positionAt(std::string_view text, std::size_t offset, Position from = {0, 1, 1});

}  // namespace arcade
