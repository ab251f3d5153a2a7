#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/tree.h"

namespace arcade::outline {

enum class Traffic : std::uint8_t { None, Input, Output };

// The word that a step starts with, in small letters, after any "then" or "next".
std::string verbOf(std::string_view sentence);

// Whether a step in English asks or tells, going by how it starts. In everyday life, asking and showing are
// steps like any other, so an outline has fewer such words than the plan of a program.
Traffic trafficOf(std::string_view sentence, bool ofProgram);
// None for anything but a step in English.
Traffic trafficOf(const Tree& tree, const Expr& step);

}  // namespace arcade::outline
