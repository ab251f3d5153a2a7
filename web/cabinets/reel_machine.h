#pragma once

#include "games/roles.h"
#include "web/art/draw.h"

namespace arcade::cabinets {

// Where a reel has got to, in symbols. Its strip holds each of the game's symbols once, in order, so what
// lies beside the pay line is never chosen to tease.
struct ReelPose {
    float position = 0;
    bool blurred = false;
    bool blank = false;  // The program has given it no symbol that the cabinet knows.
    Color mark{};        // The frame around a symbol that counts.
    float swell = 1;
};

// The seconds from the start of a spin to when a reel stops. They do not depend on the symbols.
double stopTime(int reel, int reelCount, double spinSeconds);
ReelPose spinningPose(int from, int to, int symbolCount, double time, double stop);

// Draws a reel machine, which is placed by its top left corner and scaled as a whole.
class ReelMachine {
public:
    ReelMachine(const Game& game, Vec2 corner, float scale) : game_(game), corner_(corner), scale_(scale) {}

    // From the plan's units to the screen's.
    Rect place(Rect part) const;
    float size(float units) const { return units * scale_; }

    void drawBody() const;
    void drawReels(std::span<const ReelPose> poses) const;
    // `pull` is 0 when it stands up and 1 when it is right down.
    void drawLever(float pull, bool hovered) const;
    // Lights every third bulb, moving on by one for each whole `chase`.
    void drawBulbs(float chase) const;

private:
    void drawReel(Rect drum, const ReelPose& pose) const;

    const Game& game_;
    Vec2 corner_;
    float scale_;
};

}  // namespace arcade::cabinets
