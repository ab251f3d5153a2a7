#pragma once

#include "games/play.h"
#include "web/art/draw.h"

// The parts of the hands cabinet that only show things.
namespace arcade::cabinets {

// `flash` runs from 0 to 1 after the scores have changed in `round`, which may be null.
void drawScoreboard(Rect area, const Readings& readings, const Round* round, float flash);

// Two fists beating time. `beats` counts up from 0, and `total` is when they will open.
void drawCountdown(Rect area, float beats, int total);

// Both moves, or a fist for one not yet made. `time` runs from 0 to 1 after they have opened.
void drawThrows(Rect area, const Game& game, const Readings& readings, const Round* round, float time);

enum class Mood : std::uint8_t { Calm, Thinking, Smug, Startled };
// The computer's face, and beside it what it says.
void drawSpeaker(Rect area, Mood mood, std::string_view text);

}  // namespace arcade::cabinets
