#pragma once

#include <string>

#include "language/tree.h"

namespace arcade::design {

// A pseudocode program's text, with `int(…)` round each input that is used as a number, or `float(…)` if it
// meets a real. An answer that is also used as text is converted where it is used. No line moves.
std::string withNumberInputs(const Tree& tree);

}  // namespace arcade::design
