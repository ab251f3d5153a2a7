#pragma once

#include <cstdint>
#include <string_view>

#include "web/widgets/ui.h"

namespace arcade {
class Play;
}

namespace arcade::inside {

// The latest rows of the trace table, and the download of all of it.
class TraceView {
public:
    void draw(Rect area, Play& play, std::string_view fileStem);
    void forget() { stepShown_ = -1; }

private:
    void read(const Play& play);

    ui::Table table_;
    float width_ = 0;
    bool partial_ = false;
    std::int64_t stepShown_ = -1;
    int stopShown_ = -1;
};

}  // namespace arcade::inside
