#include "web/cabinets/spectator.h"

#include <algorithm>
#include <utility>

namespace arcade::cabinets {
namespace {

bool sameDrawnSymbols(const Readings& first, const Readings& second) {
    return std::ranges::equal(first.reels, second.reels) && first.computerMove == second.computerMove;
}

void copySymbols(const Readings& from, Readings& to) {
    std::ranges::copy(from.reels, to.reels);
    to.humanMove = from.humanMove;
    to.computerMove = from.computerMove;
}

}  // namespace

bool atRest(const Play& play) {
    return play.stop() == Stop::Answer || hasEnded(play.stop());
}

Shown Spectator::look(const Play& play, bool resting) const {
    Shown next{play.readings(), play.roundCount(), play.stepCount()};
    const Round* last = play.rounds().empty() ? nullptr : &play.rounds().back();
    // Some programs draw the next round's symbols before they ask for a move. Those are a secret.
    const bool secret = play.binding().symbolsAtStart;
    if (secret || (last != nullptr && !play.inRound())) {
        copySymbols(last != nullptr ? last->after : Readings{}, next.readings);
    }
    if (last != nullptr && !play.inRound() && !(resting && play.hasQuit())) next.result = *last;
    return next;
}

Spectator::Event Spectator::jumpTo(Shown next) {
    if (!next.result || next.rounds != shown_.rounds) revealedAt_ = kLongAgo;
    shown_ = std::move(next);
    coming_.reset();
    return Event::Jumped;
}

Spectator::Event Spectator::watch(const Play& play, int revision, bool stepping, double now,
                                  double revealSeconds) {
    if (revision != revision_) {
        *this = {};
        revision_ = revision;
    }
    const bool resting = atRest(play);
    const std::int64_t latestStep = coming_ ? coming_->step : shown_.step;
    const bool rewound = play.stepCount() < latestStep;
    if (coming_ && !rewound) {
        if (now < beganAt_ + revealSeconds_) return Event::None;
        shown_ = *std::exchange(coming_, std::nullopt);
        revealedAt_ = now;
        return Event::Revealed;
    }
    if (!resting && !stepping && !rewound) {
        stop_ = play.stop();
        return Event::None;
    }
    if (std::exchange(stop_, play.stop()) == stop_ && play.stepCount() == latestStep) return Event::None;

    Shown next = look(play, resting);
    const bool finishedRound = next.rounds > shown_.rounds;
    const bool newSymbols = !sameDrawnSymbols(next.readings, shown_.readings);
    const bool unasked = play.playthrough().answers.empty();
    const bool reveal = (started_ || unasked) && resting && !rewound && !symbolsSeen_ &&
                        play.stop() != Stop::Failed && (finishedRound || newSymbols);
    started_ = true;
    symbolsSeen_ = play.inRound() && (symbolsSeen_ || newSymbols || !resting);
    if (!reveal) return jumpTo(std::move(next));

    coming_ = std::move(next);
    shown_.result.reset();
    beganAt_ = now;
    revealedAt_ = kLongAgo;
    revealSeconds_ = revealSeconds;
    return Event::Began;
}

}  // namespace arcade::cabinets
