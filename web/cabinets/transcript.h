#pragma once

#include <string>
#include <vector>

#include "games/play.h"
#include "web/widgets/ui.h"

namespace arcade::cabinets {

// A program's text as a terminal would show it, kept scrolled to the end.
class TranscriptView {
public:
    // Shows nothing from after `step`. The lines are laid out again only when `version` changes.
    void draw(Rect area, const Play& play, std::int64_t step, int version);

private:
    struct Line {
        std::string text;
        std::size_t answerAt = std::string::npos;  // Where the player's own words start.
        float height = 0;
    };

    void gather(const Play& play, std::int64_t step);
    static void drawLine(Rect area, const Line& line);

    std::vector<Line> lines_;
    int version_ = -1;
    Vec2 size_;
    float width_ = 0;
};

}  // namespace arcade::cabinets
