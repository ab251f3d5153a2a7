#include "web/cabinets/reel_machine.h"

#include <cmath>

#include "web/art/materials.h"
#include "web/art/sprites.h"

namespace arcade::cabinets {
namespace {

namespace plan = art::plan;

// The share of a spin that the last reel spends settling.
constexpr double kSettleShare = 0.1;
constexpr double kSymbolsPerSecond = 13;

int wrapped(int index, int count) {
    return (index % count + count) % count;
}

}  // namespace

double stopTime(int reel, int reelCount, double spinSeconds) {
    const double order = reelCount > 1 ? static_cast<double>(reel) / (reelCount - 1) : 1;
    return spinSeconds * (0.46 + (0.54 - kSettleShare) * order);
}

ReelPose spinningPose(int from, int to, int symbolCount, double time, double stop) {
    const double settle = std::min(0.3, stop * 0.11 + 0.04);
    if (time >= stop) {
        // It runs a little past the line and springs back.
        const auto late = static_cast<float>(std::min(1.0, (time - stop) / settle));
        const float overshoot = 0.3F * std::sin(late * art::kTurn * 0.75F) * (1 - late) * (1 - late);
        return {.position = static_cast<float>(std::max(to, 0)) + overshoot, .blank = to < 0};
    }
    const double windUp = std::min(0.14, stop * 0.2);
    if (time < windUp) {
        const float back = 0.12F * std::sin(static_cast<float>(time / windUp) * art::kTurn / 2);
        return {.position = static_cast<float>(from) - back};
    }
    // Measured back from where it will stop. The jump from where it started is lost in the blur.
    const double left = stop - time;
    const double slowing = 0.22;
    const double distance = left < slowing ? left * (0.35 + 0.325 * left / slowing) : left - 0.325 * slowing;
    const double position = std::max(to, 0) - distance * kSymbolsPerSecond;
    return {.position = static_cast<float>(std::fmod(position, symbolCount)), .blurred = left > slowing / 2};
}

Rect ReelMachine::place(Rect part) const {
    return {corner_.x + size(part.x), corner_.y + size(part.y), size(part.w), size(part.h)};
}

void ReelMachine::drawBody() const {
    const art::Style style = art::styleOf(game_);
    art::drawSprite("machine" + std::to_string(static_cast<int>(style)) + std::to_string(game_.reelCount),
                    place(plan::kWhole), plan::kWhole,
                    [&](art::Canvas& canvas) { art::paintMachine(canvas, style, game_.reelCount); });
    const bool vegas = style == art::Style::Vegas;
    art::drawLettering(place(plan::kTitle.moved(0, vegas ? 10 : 1)), game_.title, size(34),
                       vegas ? art::kGoldInk : art::kCreamInk);
}

void ReelMachine::drawReel(Rect drum, const ReelPose& pose) const {
    const paint::Clip clip(drum);
    const float side = std::round(std::min(drum.w * 0.86F, drum.h * 0.52F));
    const float pitch = side * 1.1F;
    const Rect cell = drum.centred(drum.w - size(4), pitch + size(4));
    if (pose.mark.a != 0) paint::box(cell, pose.mark.faded(0.3F), size(12));

    const int count = std::max(1, static_cast<int>(game_.symbols.size()));
    const int nearest = static_cast<int>(std::lround(pose.position));
    for (const int offset : {-2, 2, -1, 1, 0}) {
        const float below = pose.position - static_cast<float>(nearest + offset);
        const Rect square = drum.centred(side, side).moved(0, below * pitch);
        const int symbol = pose.blank ? kNoSymbol : wrapped(nearest + offset, count);
        if (pose.blurred) {
            art::drawSpinningSymbol(game_, symbol, square);
        } else if (offset == 0 && pose.swell != 1) {
            const paint::Transform swell(square.centre(), pose.swell);
            art::drawSymbol(game_, symbol, Rect::around({}, side, side));
        } else {
            // Only the pay line counts, so the others fade as they leave it.
            const paint::Opacity fade(std::clamp(1.35F - std::abs(below) * 0.85F, 0.5F, 1.0F));
            art::drawSymbol(game_, symbol, square);
        }
    }
    if (pose.mark.a != 0) paint::outline(cell, pose.mark, size(12), std::max(3.0F, size(4.5F)));
}

void ReelMachine::drawReels(std::span<const ReelPose> poses) const {
    for (int reel = 0; reel < game_.reelCount; ++reel)
        drawReel(place(plan::reel(reel, game_.reelCount)), poses[reel]);
    const Rect glass = plan::kWindow.inset(-14, 0);
    art::drawSprite("glass", place(glass), glass, art::paintGlass);
}

void ReelMachine::drawLever(float pull, bool hovered) const {
    // It swings towards the player, so it shortens, passes its pivot and grows again below.
    const float reach = plan::kLeverLength * std::cos(pull * art::kTurn * 0.37F);
    const Vec2 tip = plan::kLeverPivot - Vec2{0, reach};
    const Rect arm{tip.x - 6.5F, std::min(tip.y, plan::kLeverPivot.y) - 6, 13, std::abs(reach) + 12};
    paint::box(place(arm), art::kInk, size(6));
    paint::box(place(arm.inset(2.4F)), rgb(0xa9b2d0), size(4));
    paint::box(place({arm.x + 3.6F, arm.y + 4, 3, arm.h - 8}), kWhite);

    Color colour = art::styleOf(game_) == art::Style::Vegas ? rgb(0xff3d9e) : rgb(0xf5263f);
    if (hovered) colour = mix(colour, kWhite, 0.2F);
    const paint::Transform nearer(place({tip.x, tip.y}).topLeft(),
                                  1 + 0.2F * std::sin(pull * art::kTurn * 0.37F));
    art::drawSprite("knob" + std::to_string(colour.g), Rect::around({}, size(50), size(50)),
                    art::kSymbolSquare, [&](art::Canvas& canvas) { art::paintKnob(canvas, colour); });
}

void ReelMachine::drawBulbs(float chase) const {
    int index = static_cast<int>(chase);
    for (const Vec2 bulb : plan::bulbs(art::styleOf(game_))) {
        if (++index % 3 == 0) art::drawGlow(place(Rect::around(bulb, 34, 34)), rgb(0xfff2a0));
    }
}

}  // namespace arcade::cabinets
