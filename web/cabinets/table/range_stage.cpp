// A padlock that holds the secret, over a ruler whose shutters close in on it.

#include <algorithm>
#include <cmath>

#include "web/art/draw.h"
#include "web/art/materials.h"
#include "web/art/pieces.h"
#include "web/art/sprites.h"
#include "web/cabinets/table/stages.h"
#include "web/odds/charts.h"

namespace arcade::cabinets {
namespace {

using marking::plainNumber;
using table::Meaning;

constexpr Color kLowShutter = rgb(0x2f6fe4);
constexpr Color kHighShutter = rgb(0xe8294a);
constexpr Color kLockInk = rgb(0x62f0ff);

std::string_view hintWords(Meaning hint) {
    return hint == Meaning::TooHigh ? "Too high" : hint == Meaning::TooLow ? "Too low" : "Right";
}

std::string rangeWords(const table::Range& range) {
    if (range.lowest > range.highest) return "Nothing";
    return range.lowest == range.highest ? plainNumber(range.lowest)
                                         : plainNumber(range.lowest) + " to " + plainNumber(range.highest);
}

void drawShutter(Rect area, Color colour, bool low) {
    if (area.w < 1) return;
    const paint::Clip clip(area);
    paint::box(area, Brush::vertical(area, mix(colour, kWhite, 0.2F), mix(colour, art::kInk, 0.3F)));
    // The slats move with its edge.
    const float edge = low ? area.right() : area.x;
    const float back = low ? -1 : 1;
    const float reach = area.h * 0.16F;
    for (int slat = 1; static_cast<float>(slat) * 22 < area.w + 22; ++slat) {
        const float x = edge + back * (static_cast<float>(slat) * 22 - 6);
        const Vec2 chevron[] = {{x + back * reach, area.centre().y - reach * 1.3F},
                                {x, area.centre().y},
                                {x + back * reach, area.centre().y + reach * 1.3F}};
        paint::polyline(chevron, kWhite.faded(slat == 1 ? 0.9F : 0.22F), 3);
    }
    paint::box({low ? edge - 5 : edge, area.y, 5, area.h}, art::kGoldInk);
    paint::box({low ? edge - 1.5F : edge, area.y, 1.5F, area.h}, art::kInk);
}

void drawRuler(Rect ruler, const StageView& view) {
    const double lowest = view.standing.whole.lowest;
    const double highest = view.standing.whole.highest;
    const auto placeOf = [&](double number) {
        return static_cast<float>(std::clamp((number - lowest + 0.5) / (highest - lowest + 1), 0.0, 1.0));
    };
    paint::shadow(ruler, art::kGoldInk.faded(0.35F), 8, 14);
    paint::box(ruler.inset(-5), art::kInk, 10);
    paint::box(ruler.inset(-3), Brush::vertical(ruler, rgb(0xffdf4d), rgb(0xe08a10)), 8);
    paint::box(ruler, Brush::vertical(ruler, rgb(0xfffdf6), rgb(0xffe9a8)));
    const table::Range& left = view.standing.left;
    const float from = ui::glide("low shutter", placeOf(left.lowest - 0.5), 0.45F);
    const float to = ui::glide("high shutter", placeOf(left.highest + 0.5), 0.45F);
    const double step = std::max(1.0, charts::roundStep(highest - lowest + 1, ruler.w < 380 ? 5 : 10));
    const double fine = std::max(1.0, step / 5);
    const TextStyle figures{std::clamp(ruler.h * 0.3F, 12.0F, 16.0F), Typeface::Bold, art::kInk,
                            Align::Centre};
    for (int tick = 0; std::ceil(lowest / fine) * fine + tick * fine <= highest && tick < 100; ++tick) {
        const double number = std::ceil(lowest / fine) * fine + tick * fine;
        const float x = ruler.x + ruler.w * placeOf(number);
        const bool major = std::fmod(number, step) == 0;
        paint::box({x - 0.75F, ruler.y, 1.5F, ruler.h * (major ? 0.36F : 0.2F)},
                   art::kInk.faded(major ? 0.9F : 0.4F));
        const float half = paint::textWidth(plainNumber(number), figures) / 2 + 3;
        const Rect label = Rect::around(
            {std::clamp(x, ruler.x + half, ruler.right() - half), ruler.y + ruler.h * 0.68F}, 2 * half, 20);
        // Half a number would be misread.
        const bool uncovered =
            label.x + 1 >= ruler.x + ruler.w * from && label.right() - 1 <= ruler.x + ruler.w * to;
        if (major && uncovered) paint::text(label, plainNumber(number), figures);
    }
    drawShutter({ruler.x, ruler.y, ruler.w * from, ruler.h}, kLowShutter, true);
    drawShutter({ruler.x + ruler.w * to, ruler.y, ruler.w * (1 - to), ruler.h}, kHighShutter, false);
}

void drawLastGuess(Rect area, const StageView& view, Meaning hint) {
    const auto& guesses = view.standing.guesses;
    const auto last = std::find_if(guesses.rbegin(), guesses.rend(),
                                   [&](const table::Guess& guess) { return guess.hint == hint; });
    if (last == guesses.rend() || view.standing.found) return;
    const bool newest = last == guesses.rbegin();
    const float size = std::min(area.h * 0.42F, area.w * 0.5F) * (newest ? 1 : 0.72F);
    area = area.centred(area.w, size * 1.75F);
    if (newest)
        area = area.moved(0, (hint == Meaning::TooLow ? 14.0F : -14.0F) * (1 - easedOut(view.settled)));
    const Color ink = hint == Meaning::TooLow ? rgb(0x9cc8ff) : art::kRoseInk;
    art::drawLettering(area.cutTop(size * 1.15F), plainNumber(last->number), std::round(size),
                       newest ? kWhite : art::kLilacInk);
    art::drawLettering(area, hintWords(hint), std::round(std::max(13.0F, size * 0.44F)), ink);
}

void drawRange(Rect felt, const StageView& view) {
    const table::Standing& standing = view.standing;
    const Rect ruler = rulerIn(felt);
    Rect above{felt.x + 8, felt.y + 5, felt.w - 16, ruler.y - felt.y - 14};
    const float side = std::floor(std::min(above.h, above.w * 0.42F));
    const Rect lock = above.centred(side, side);
    art::drawGlow(lock.inset(-side * 0.2F), standing.found ? art::kGoldInk : rgb(0x4a5cf0));
    const float shake = view.coming != nullptr ? std::sin(view.reveal * art::kTurn * 3) * 0.07F : 0;
    {
        const paint::Transform rattle(lock.centre(), 1, shake);
        art::drawSprite(standing.found ? "open lock" : "lock", Rect::around({}, side, side),
                        art::kSymbolSquare,
                        [&](art::Canvas& canvas) { art::paintPadlock(canvas, standing.found); });
    }
    const Rect face = Rect::around({lock.centre().x, lock.y + side * 0.65F}, side * 0.54F, side * 0.4F);
    const std::string secret = standing.found ? plainNumber(standing.left.lowest) : "?";
    const TextStyle style{std::round(side * 0.32F), Typeface::Bold, standing.found ? art::kGoldInk : kLockInk,
                          Align::Centre};
    paint::text(face, secret, paint::shrunkToFit(secret, face.w, style, 8));

    const float wing = (above.w - side) / 2;
    drawLastGuess(above.cutLeft(wing), view, Meaning::TooLow);
    drawLastGuess(above.cutRight(wing), view, Meaning::TooHigh);
    drawRuler(ruler, view);
    ui::describeImage(lock, standing.found ? "The lock is open: " + secret : "The lock is shut");
    if (standing.found) art::drawStarBurst(face.centre(), side * 0.9F, view.settled);
}

Plate rangePlate(int side, const StageView& view) {
    if (side == 0) return {"Guesses", std::to_string(view.standing.guessCount)};
    return {view.standing.found ? "Found" : "Left", rangeWords(view.standing.left), view.standing.found};
}

void drawGuessRow(Rect row, std::size_t age, const table::Standing& standing) {
    const table::Guess& guess = standing.guesses[standing.guesses.size() - 1 - age];
    ui::describeListItem(row, plainNumber(guess.number) + ": " + std::string(hintWords(guess.hint)));
    const Color ink = guess.hint == Meaning::Right    ? theme().good
                      : guess.hint == Meaning::TooLow ? theme().info
                                                      : theme().bad;
    row = row.inset(12, 0);
    paint::text(row, plainNumber(guess.number), {19, Typeface::Bold});
    paint::text(row, hintWords(guess.hint), {15, Typeface::Bold, ink, Align::Right});
}

}  // namespace

const Stage kRangeStage{drawRange, rangePlate, drawGuessRow, 0.45};

Rect rulerIn(Rect felt) {
    const float margin = felt.h > 200 ? 22 : 12;
    Rect inner = felt.inset(margin + 4, margin);
    return inner.cutBottom(std::round(std::clamp(felt.h * 0.22F, 30.0F, 58.0F)));
}

}  // namespace arcade::cabinets
