#include "web/outline/walk.h"

#include "language/utf8.h"

namespace arcade {
namespace {

// Far more than lie between two sentences, unless a loop has none in it.
constexpr int kMostSilentSteps = 10'000;

std::string asQuestion(std::string_view prompt) {
    std::string_view condition = utf8::trimmed(prompt.substr(0, prompt.rfind(" (yes or no)")));
    if (condition.ends_with('?')) condition.remove_suffix(1);
    const std::size_t second = utf8::offsetOf(condition, 1);
    return utf8::upper(condition.substr(0, second)) + std::string(condition.substr(second)) + "?";
}

}  // namespace

Walk::Walk(const std::string& text) : text_(text) {
    restart();
}

void Walk::restart() {
    play_ = Play::start(consoleGame(), {text_, Language::Outline}, {}).play;
    pauses_.clear();
    place_ = Place::Start;
    sentence_ = "Follow it one step at a time.";
}

bool Walk::lookAround() {
    if (play_->stop() == Stop::Answer) {
        place_ = Place::Question;
        sentence_ = asQuestion(play_->machine().prompt());
    } else if (!play_->trace().empty() && !play_->trace().back().output.empty() &&
               play_->stop() == Stop::Step) {
        place_ = Place::Step;
        sentence_ = utf8::trimmed(play_->trace().back().output);
    } else if (hasEnded(play_->stop())) {
        place_ = Place::End;
        sentence_ = "That is the end of the algorithm.";
    } else {
        return false;
    }
    return true;
}

void Walk::next() {
    if (!play_) return;
    bool paused = false;
    for (int silent = 0; silent < kMostSilentSteps && !paused; ++silent) {
        play_->step();
        paused = lookAround();
    }
    pauses_.push_back(play_->stepCount());
    if (paused) return;
    place_ = Place::Stuck;
    sentence_ = "This loop goes round for ever, with no step in it.";
}

void Walk::answer(bool yes) {
    play_->answer(yes ? "yes" : "no");
    next();
}

void Walk::back() {
    if (pauses_.size() < 2) return restart();
    pauses_.pop_back();
    // A question is gone back to from just before it, so that it is asked afresh.
    play_->rewind(pauses_.back() - 1);
    play_->dropFuture();
    pauses_.pop_back();
    next();
}

}  // namespace arcade
