#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "text/word_lists.h"

namespace arcade {

// From "zero" to "ten", in small letters.
inline std::optional<int> numberSpeltBy(std::string_view word) {
    const std::vector<std::string_view> names =
        piecesOf("zero one two three four five six seven eight nine ten");
    const auto name = std::ranges::find(names, word);
    return name == names.end() ? std::nullopt : std::optional(static_cast<int>(name - names.begin()));
}

}  // namespace arcade
