#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "flowchart/chart.h"

namespace arcade {
class Play;
}

namespace arcade::flowchart {

// Moves a game on, or back, as a debugger does. Each chart must be of the program that is being played.
class Stepper {
public:
    bool paused() const { return paused_; }
    bool atBreakpoint() const { return atBreakpoint_; }
    // A call that is being stepped over runs at full speed, whatever speed has been chosen.
    bool steppingOver() const { return overDepth_ > 0; }

    void pause();
    void resume();
    // Each of these leaves it paused: stepOver, once advance() has finished any call that the step makes.
    void step(Play& play, const Chart& chart);
    void stepOver(Play& play, const Chart& chart);
    void stepBack(Play& play, const Chart& chart);

    // Takes up to `steps` steps, unless paused. Returns whether it could go on.
    bool advance(Play& play, const Chart& chart, std::int64_t steps);
    bool canAdvance(const Play& play) const;

    // Lines, in order. Each is the first line of a box.
    std::span<const int> breakpoints() const { return breakpoints_; }
    bool hasBreakpoint(const Chart& chart, int line) const;
    // Returns false if nothing runs on that line.
    bool toggleBreakpoint(const Chart& chart, int line);
    // Moves each breakpoint to the box of a changed program that says the same, or drops it.
    void carryBreakpoints(const Chart& from, const Chart& to);

private:
    bool breaksAt(const Chart& chart, Step step) const;

    std::vector<int> breakpoints_;
    int overDepth_ = 0;
    bool paused_ = false;
    bool atBreakpoint_ = false;
};

}  // namespace arcade::flowchart
