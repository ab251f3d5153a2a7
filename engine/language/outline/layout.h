#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/editing.h"
#include "language/tree.h"

namespace arcade::outline {

std::vector<Highlight> highlight(std::string_view text);

// The writer's own sentences, evenly indented, with an `end` for each block.
std::string printOutline(const Tree& tree);

}  // namespace arcade::outline
