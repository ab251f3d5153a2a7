#pragma once

#include <span>

#include "language/tree.h"

namespace arcade::marking {

// Whether these lines only print a banner or clear the screen, and so can be left out without asking.
bool onlyShowBanners(const Tree& tree, std::span<const int> lines);

}  // namespace arcade::marking
