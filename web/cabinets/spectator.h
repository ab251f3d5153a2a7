#pragma once

#include <optional>

#include "games/play.h"

namespace arcade::cabinets {

// As much of a playthrough as the player has been shown.
struct Shown {
    Readings readings;
    int rounds = 0;
    std::int64_t step = 0;
    std::optional<Round> result;  // The round that has just ended, until the player goes on.
};

// A program plays a whole round in an instant. The spectator keeps that from the player until the cabinet has
// revealed it, so that nothing on the screen gives the result away.
class Spectator {
public:
    enum class Event : std::uint8_t {
        None,
        Jumped,    // What is shown has changed with no reveal: a new game, a step, a rewind.
        Began,     // A reveal has begun.
        Revealed,  // It has finished, and shown() has caught up.
    };

    // Call it before drawing. `stepping` means that someone is taking the steps one by one.
    Event watch(const Play& play, int revision, bool stepping, double now, double revealSeconds);

    const Shown& shown() const { return shown_; }
    bool revealing() const { return coming_.has_value(); }
    // While revealing.
    const Readings& coming() const { return coming_->readings; }
    double revealSeconds() const { return revealSeconds_; }

    double beganAt() const { return beganAt_; }
    // When the result that is shown was revealed. Long ago if it was reached in some other way.
    double revealedAt() const { return revealedAt_; }

private:
    static constexpr double kLongAgo = -1e6;

    Shown look(const Play& play, bool resting) const;
    Event jumpTo(Shown next);

    Shown shown_;
    std::optional<Shown> coming_;
    int revision_ = -1;
    Stop stop_ = Stop::Budget;
    bool started_ = false;      // This play has been seen at rest, so it is no longer being restored.
    bool symbolsSeen_ = false;  // The round in progress has already shown its symbols.
    double beganAt_ = kLongAgo;
    double revealedAt_ = kLongAgo;
    double revealSeconds_ = 0;
};

// Whether it can do no more without the player.
bool atRest(const Play& play);

}  // namespace arcade::cabinets
