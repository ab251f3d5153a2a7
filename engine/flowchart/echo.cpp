#include "flowchart/echo.h"

#include <algorithm>

namespace arcade::flowchart {
namespace {

constexpr std::int64_t kMostStepsEchoed = 1000;
// A new copy has to be played from the start, in one frame.
constexpr std::int64_t kMostStepsToCopy = 30'000;
constexpr std::int64_t kStepsInShortCall = 4;

// How many steps the call lasts that begins after `step`, if it is a short one, and otherwise 0.
std::int64_t shortCallAfter(const Play& game, std::int64_t step) {
    const std::deque<TraceRow>& trace = game.trace();
    const std::int64_t first = trace.empty() ? -1 : step + 1 - trace.front().number;
    const auto size = static_cast<std::int64_t>(trace.size());
    if (first < 0 || first >= size || trace[first].step.part != StepPart::Enter) return 0;
    for (std::int64_t index = first; index < std::min(size, first + kStepsInShortCall); ++index) {
        if (trace[index].step.part == StepPart::Leave && trace[index].depth == trace[first].depth)
            return index - first + 1;
    }
    return 0;
}

}  // namespace

void Echo::reset() {
    copy_.reset();
    seen_ = 0;
}

bool Echo::isCopyOf(const Play& game) const {
    const Playthrough& own = copy_->playthrough();
    const Playthrough& real = game.playthrough();
    return own.forcedDraws == real.forcedDraws && own.answers.size() <= real.answers.size() &&
           std::equal(own.answers.begin(), own.answers.end(), real.answers.begin());
}

void Echo::step(const Play& game) {
    const std::size_t given = copy_->playthrough().answers.size();
    if (copy_->stop() == Stop::Answer && given < game.playthrough().answers.size()) {
        copy_->answer(game.playthrough().answers[given]);
    }
    copy_->step();
}

std::int64_t Echo::catchUp(const Play& game) {
    if (seen_ >= game.stepCount() || game.stepCount() - seen_ > kMostStepsEchoed) {
        seen_ = game.stepCount();
        return 0;
    }
    if (copy_ && !isCopyOf(game)) copy_.reset();
    if (!copy_ && seen_ <= kMostStepsToCopy)
        copy_ = Play::start(game.game(), game.playthrough(), game.binding()).play;
    if (copy_) {
        copy_->rewind(seen_);
        // A step that does a great deal takes several calls, and counts against the limit for each.
        for (std::int64_t left = kMostStepsToCopy;
             left > 0 && (copy_->stepCount() < seen_ || copy_->stop() == Stop::Answer); --left) {
            step(game);
            if (copy_->machine().stop() == Stop::Budget) left -= kMostStepsEchoed;
        }
    }
    if (!copy_ || copy_->stepCount() != seen_) seen_ = game.stepCount();
    return game.stepCount() - seen_;
}

void Echo::advance(const Play& game) {
    step(game);
    while (const std::int64_t steps = shortCallAfter(game, copy_->stepCount())) {
        const std::int64_t end = copy_->stepCount() + steps;
        for (std::int64_t count = 0; count < steps; ++count) step(game);
        if (copy_->stepCount() != end) break;
    }
    seen_ = copy_->stepCount();
}

}  // namespace arcade::flowchart
