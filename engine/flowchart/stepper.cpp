#include "flowchart/stepper.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/play.h"

namespace arcade::flowchart {
namespace {

bool hasStepToTake(const Play& play) {
    return play.stop() != Stop::Answer && !hasEnded(play.stop());
}

bool isBetweenSteps(const Play& play) {
    return play.machine().stop() == Stop::Step;
}

// A `return` and the Leave after it share a box, so they are one step to whoever is watching.
bool isLeavingByReturn(const Play& play, const Chart& chart) {
    if (!isBetweenSteps(play) || play.machine().step().part != StepPart::Leave || play.trace().empty())
        return false;
    const TraceRow& last = play.trace().back();
    const int box = chart.boxOf(last.step);
    return last.depth == play.machine().callDepth() && last.step.part == StepPart::Main && box != kNoBox &&
           chart.boxes[box].shape == Shape::Terminator;
}

void takeStep(Play& play, const Chart& chart) {
    play.step();
    if (isLeavingByReturn(play, chart)) play.step();
}

}  // namespace

void Stepper::pause() {
    paused_ = true;
    atBreakpoint_ = false;
    overDepth_ = 0;
}

void Stepper::resume() {
    pause();
    paused_ = false;
}

void Stepper::step(Play& play, const Chart& chart) {
    pause();
    if (hasStepToTake(play)) takeStep(play, chart);
}

void Stepper::stepOver(Play& play, const Chart& chart) {
    const int depth = play.machine().callDepth();
    step(play, chart);
    if (hasEnded(play.stop()) || play.machine().callDepth() <= depth) return;
    atBreakpoint_ = isBetweenSteps(play) && breaksAt(chart, play.machine().step());
    if (!atBreakpoint_) overDepth_ = depth;
}

void Stepper::stepBack(Play& play, const Chart& chart) {
    pause();
    if (play.stepCount() > 0) play.rewind(play.stepCount() - 1);
    if (isLeavingByReturn(play, chart)) play.rewind(play.stepCount() - 1);
}

bool Stepper::canAdvance(const Play& play) const {
    return (!paused_ || steppingOver()) && hasStepToTake(play);
}

bool Stepper::advance(Play& play, const Chart& chart, std::int64_t steps) {
    for (; steps > 0 && canAdvance(play); --steps) {
        takeStep(play, chart);
        if (hasEnded(play.stop()) || play.machine().callDepth() <= overDepth_) overDepth_ = 0;
        if (isBetweenSteps(play) && breaksAt(chart, play.machine().step())) {
            pause();
            atBreakpoint_ = true;
        }
        // A step that is not over after one slice has had its share of the time.
        if (!isBetweenSteps(play)) break;
    }
    return canAdvance(play);
}

bool Stepper::breaksAt(const Chart& chart, Step step) const {
    const int box = breakpoints_.empty() ? kNoBox : chart.boxOf(step);
    // A `for` line stops once for each pass, at its test.
    return box != kNoBox && std::ranges::binary_search(breakpoints_, chart.boxes[box].firstLine) &&
           chart.boxOnLine(chart.boxes[box].firstLine) == box;
}

bool Stepper::hasBreakpoint(const Chart& chart, int line) const {
    const int box = chart.boxOnLine(line);
    return box != kNoBox && std::ranges::binary_search(breakpoints_, chart.boxes[box].firstLine);
}

bool Stepper::toggleBreakpoint(const Chart& chart, int line) {
    const int box = chart.boxOnLine(line);
    if (box == kNoBox) return false;
    const int first = chart.boxes[box].firstLine;
    if (std::erase(breakpoints_, first) == 0)
        breakpoints_.insert(std::ranges::lower_bound(breakpoints_, first), first);
    return true;
}

void Stepper::carryBreakpoints(const Chart& from, const Chart& to) {
    for (const int line : std::exchange(breakpoints_, {})) {
        const int old = from.boxOnLine(line);
        int nearest = 0;
        for (const Box& box : to.boxes) {
            if (old == kNoBox || box.text != from.boxes[old].text) continue;
            if (nearest == 0 || std::abs(box.firstLine - line) < std::abs(nearest - line))
                nearest = box.firstLine;
        }
        if (!hasBreakpoint(to, nearest)) toggleBreakpoint(to, nearest);
    }
}

}  // namespace arcade::flowchart
