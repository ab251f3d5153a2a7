#pragma once

#include <functional>
#include <string_view>

#include "web/widgets/geometry.h"

// Time, and the page as a whole. A frame is drawn only after input, or when one is asked for here.
namespace arcade::ui {

// Seconds. Animate from this and never by counting calls: a view can be drawn several times in one frame.
double now();

// Asks for one more frame. Call it on every frame of an animation.
void requestFrame();
// Asks for a frame later. It must be asked for again on each frame until then.
void requestFrameIn(double seconds);

// How far an animation is, from 0 to 1. It asks for frames until the end, and is 1 at once under reduced
// motion.
float progressSince(double start, double seconds);
// A value that glides to `target`, remembered by `key` within the current group.
float glide(std::string_view key, float target, float seconds = 0.18F);

// Calls `step`, which should take a millisecond or two, until it returns true for "finished" or this frame's
// share of time is spent. Returns whether it finished; if not, another frame follows.
bool work(const std::function<bool()>& step);

bool reducedMotion();
// True without WebGL, where large gradients and shadows are costly.
bool softwareRendering();
Rect screen();
// Device pixels for each CSS pixel.
float pixelRatio();

// Spoken by screen readers, without moving the focus.
void announce(std::string_view text);
// Shown for a few seconds, and announced.
void toast(std::string_view text);

}  // namespace arcade::ui
