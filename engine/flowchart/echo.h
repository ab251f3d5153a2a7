#pragma once

#include <cstdint>
#include <memory>

#include "games/play.h"

namespace arcade::flowchart {

// A game plays a whole round in an instant, and its cabinet then takes a while to reveal it. An echo is a
// second run of the same playthrough that goes through that round slowly, so that its steps can be watched
// meanwhile.
class Echo {
public:
    // Notes that this much of the game has been seen, by whatever means. It is where the echo takes up from.
    void skipTo(std::int64_t step) { seen_ = step; }
    // For when the game has been replaced.
    void reset();

    // How many of the game's steps are still to be seen. It skips to the end if they are too many to watch.
    std::int64_t catchUp(const Play& game);
    // Only when steps are left. A call of only a few steps is taken in one go, to save the eye the trip.
    void advance(const Play& game);
    // The game as far as it has been seen.
    Play& shown(Play& game) { return seen_ < game.stepCount() ? *copy_ : game; }

private:
    bool isCopyOf(const Play& game) const;
    void step(const Play& game);

    std::unique_ptr<Play> copy_;
    std::int64_t seen_ = 0;
};

}  // namespace arcade::flowchart
