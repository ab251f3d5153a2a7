#pragma once

#include <cstdint>

#include "web/widgets/geometry.h"

namespace arcade {
class Play;
}

namespace arcade::inside {

// The calls in progress, innermost first, each with its variables. The latest change is marked and kept in
// sight.
class VariablesView {
public:
    void draw(Rect area, const Play& play);

private:
    std::int64_t changeShown_ = -1;
};

}  // namespace arcade::inside
