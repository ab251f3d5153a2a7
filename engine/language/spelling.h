#pragma once

#include <span>
#include <string>
#include <string_view>

namespace arcade {

// The candidate that `word` is most likely a slip for, or nothing if none is close. Ties go to the first.
std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> candidates);

// `Did you mean "…"?`, or nothing if no candidate is close.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

// The word that advice of that form offers, or nothing.
std::string_view suggestionIn(std::string_view advice);

}  // namespace arcade
