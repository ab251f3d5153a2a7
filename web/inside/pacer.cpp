#include "web/inside/pacer.h"

#include <algorithm>
#include <cmath>

#include "web/widgets/frame.h"

namespace arcade::inside {
namespace {

constexpr std::int64_t kStepsInSlice = 400;

double stepsPerSecond(Speed speed, double secondsRunning) {
    if (speed == Speed::Slow) return 1;
    if (speed == Speed::Steady) return 4;
    return 14 * std::exp2(std::clamp(secondsRunning - 1.5, 0.0, 8.0) * 2);
}

}  // namespace

void Pacer::advance(flowchart::Stepper& stepper, Play& play, const flowchart::Chart& chart, Speed speed) {
    if (!stepper.canAdvance(play)) {
        startedAt_ = -1;
        return;
    }
    const double now = ui::now();
    const double rate = stepsPerSecond(speed, startedAt_ < 0 ? 0 : now - startedAt_);
    if (startedAt_ < 0) {
        startedAt_ = now;
        steppedAt_ = now - 1.001 / rate;
    }
    // Time spent in a hidden tab is not made up for.
    steppedAt_ = std::max(steppedAt_, now - 1.001 / rate - 0.25);
    const auto due = static_cast<std::int64_t>((now - steppedAt_) * rate);
    if (speed == Speed::Instant || stepper.steppingOver() || due > kStepsInSlice) {
        ui::work([&] { return !stepper.advance(play, chart, kStepsInSlice); });
        steppedAt_ = now;
    } else {
        stepper.advance(play, chart, due);
        steppedAt_ += static_cast<double>(due) / rate;
    }
    if (stepper.canAdvance(play)) ui::requestFrameIn(steppedAt_ + 1 / rate - now);
}

}  // namespace arcade::inside
