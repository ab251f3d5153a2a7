#include "web/inside/pacer.h"

#include <algorithm>
#include <cmath>

#include "web/widgets/frame.h"

namespace arcade::inside {
namespace {

constexpr std::int64_t kStepsInSlice = 400;
constexpr double kFastStepsPerSecond = 9;
constexpr std::int64_t kStepsInUsualRound = 80;

}  // namespace

bool Pacer::holds(const flowchart::Stepper& stepper, Speed speed) {
    return stepper.paused() || speed < Speed::Fast || !stepper.breakpoints().empty();
}

void Pacer::restart(std::int64_t step) {
    echo_.reset();
    echo_.skipTo(step);
}

void Pacer::stopAtShown(Play& game) {
    if (echo_.catchUp(game) > 0) game.rewind(echo_.shown(game).stepCount());
}

std::int64_t Pacer::stepsDue(double stepsPerSecond) {
    const double now = ui::now();
    const double oneStepAgo = now - 1.001 / stepsPerSecond;
    // Time spent in a hidden tab is not made up for.
    steppedAt_ = startedAt_ < 0 ? oneStepAgo : std::max(steppedAt_, oneStepAgo - 0.25);
    if (startedAt_ < 0) startedAt_ = now;
    const auto due = static_cast<std::int64_t>((now - steppedAt_) * stepsPerSecond);
    steppedAt_ += static_cast<double>(due) / stepsPerSecond;
    ui::requestFrameIn(steppedAt_ + 1 / stepsPerSecond - now);
    return due;
}

void Pacer::runStepper(flowchart::Stepper& stepper, Play& game, const flowchart::Chart& chart, Speed speed) {
    std::int64_t due = kStepsInSlice;
    if (speed != Speed::Instant && !stepper.steppingOver()) {
        // Fast goes on speeding up, so that a long calculation still ends.
        const double seconds = startedAt_ < 0 ? 0 : ui::now() - startedAt_;
        const double fast = 2 * kFastStepsPerSecond * std::exp2(2 * std::clamp(seconds - 2, 0.0, 8.0));
        due = stepsDue(speed == Speed::Slow ? 1 : speed == Speed::Steady ? 4 : fast);
    }
    if (due < kStepsInSlice) {
        stepper.advance(game, chart, due);
    } else {
        ui::work([&] { return !stepper.advance(game, chart, kStepsInSlice); });
    }
}

Play& Pacer::advance(flowchart::Stepper& stepper, Play& game, const flowchart::Chart& chart, Speed speed) {
    bool running = false;
    if (!holds(stepper, speed) && speed == Speed::Fast) {
        if (const std::int64_t left = echo_.catchUp(game); left > 0) {
            const auto hurry = static_cast<double>(2 * std::max<std::int64_t>(0, left - kStepsInUsualRound));
            for (auto due = stepsDue(kFastStepsPerSecond + hurry); due > 0 && echo_.catchUp(game) > 0; --due)
                echo_.advance(game);
            running = echo_.catchUp(game) > 0;
        }
    } else {
        if (holds(stepper, speed) && stepper.canAdvance(game)) runStepper(stepper, game, chart, speed);
        running = stepper.canAdvance(game);
        echo_.skipTo(game.stepCount());
    }
    if (!running) startedAt_ = -1;
    return echo_.shown(game);
}

}  // namespace arcade::inside
