#pragma once

// How one step or test compares with another.

#include <cstdint>

#include "design/match/gist.h"

namespace arcade::design {

// From 0, for nothing in common, to 1 for the same key.
double likeness(const Gist& a, const Gist& b);

// Whether both are plainly meant as the same step or test, but one has another number, sign or variable.
bool differsByASlip(const Gist& a, const Gist& b);

// Whether Yes goes with Yes, with No, or with either for all that their words say.
enum class Polarity : std::uint8_t { Same, Opposite, Unknown };
Polarity polarityOf(const Gist& a, const Gist& b);

}  // namespace arcade::design
