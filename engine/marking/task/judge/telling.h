#pragma once

// Puts what a task's check found into words.

#include <optional>
#include <string>

#include "explore/fraction.h"
#include "marking/report/report.h"
#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

// Plays the game again on the program as it was written. Gives nothing if it does not go the same way there.
std::optional<Fault> faultIn(const Lockstep& lockstep, const Record& game, std::size_t turn,
                             Record::Moment moment, const Difference& difference);

// The game's last turn has one chance in the model and another in the program.
Fault chanceFault(const Lockstep& lockstep, const Record& game, const Fraction& due, const Fraction& found);
// If the draw has other values than the one that it is paired with.
std::optional<Fault> rangeFault(const Lockstep& lockstep, const DrawSite& site);

// Cut short if it is long.
std::string inQuotes(std::string_view text);

}  // namespace arcade::tasks
