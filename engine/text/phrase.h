#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace arcade {

// A message in pieces. Joining them takes far less code at each use than a chain of `+`.
using Wording = std::initializer_list<std::string_view>;
std::string phrase(Wording pieces);

}  // namespace arcade
