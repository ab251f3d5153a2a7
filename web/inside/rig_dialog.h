#pragma once

#include <string>
#include <vector>

#include "web/widgets/geometry.h"

namespace arcade {
class Play;
}

namespace arcade::inside {

// Lets the student choose the next draws: by symbol where the game has symbols, and otherwise by number.
class RigDialog {
public:
    void open(const Play& play);
    void draw(Play& play);

private:
    void chooseSymbols(Column& column, const Play& play);
    bool rigSymbols(Play& play);
    bool rigNumbers(Play& play);

    bool open_ = false;
    int byNumber_ = 0;
    std::vector<int> symbols_;  // One for each reel, or the computer's move. Empty if there are none.
    std::string numbers_;
    std::string problem_;
};

}  // namespace arcade::inside
