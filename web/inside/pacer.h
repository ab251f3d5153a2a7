#pragma once

#include <cstdint>

#include "flowchart/echo.h"
#include "flowchart/stepper.h"

namespace arcade::inside {

// At Fast the cabinet plays as it always does, and the steps are shown while it reveals the result.
enum class Speed : std::uint8_t { Slow, Steady, Fast, Instant };

// Decides when each step is shown.
class Pacer {
public:
    // Whether the game must be left for advance() to run.
    static bool holds(const flowchart::Stepper& stepper, Speed speed);

    // Call it on each frame. Gives the game as far as it has been shown.
    Play& advance(flowchart::Stepper& stepper, Play& game, const flowchart::Chart& chart, Speed speed);
    // Takes the game back to the step that is being shown, for the student to go on from there.
    void stopAtShown(Play& game);
    // A new game is shown from `step` on.
    void restart(std::int64_t step);

private:
    // How many steps have come due. It asks for a frame for the next.
    std::int64_t stepsDue(double stepsPerSecond);
    void runStepper(flowchart::Stepper& stepper, Play& game, const flowchart::Chart& chart, Speed speed);

    flowchart::Echo echo_;
    double startedAt_ = -1;  // Negative while nothing is running.
    double steppedAt_ = 0;
};

}  // namespace arcade::inside
