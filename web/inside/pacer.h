#pragma once

#include <cstdint>

#include "flowchart/stepper.h"

namespace arcade::inside {

// Fast starts slowly enough to follow a round, and speeds up so that a long calculation still ends.
enum class Speed : std::uint8_t { Slow, Steady, Fast, Instant };

// Takes a stepper's steps as the clock comes round to them.
class Pacer {
public:
    void advance(flowchart::Stepper& stepper, Play& play, const flowchart::Chart& chart, Speed speed);

private:
    double startedAt_ = -1;  // Negative while nothing is running.
    double steppedAt_ = 0;
};

}  // namespace arcade::inside
