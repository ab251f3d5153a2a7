#pragma once

#include <string_view>

#include "language/tree.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

// A few lines of coloured code. One that is too long goes on underneath, a little further in. It is only
// drawn.
float codeHeight(std::string_view code, float width);
void paintCode(Rect area, std::string_view code, Language language);

// The same in a well, and described.
void codeBlock(Column& column, std::string_view code, Language language);

}  // namespace arcade::challenge
