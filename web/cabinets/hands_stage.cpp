#include "web/cabinets/hands_stage.h"

#include <cmath>

#include "web/art/materials.h"
#include "web/art/sprites.h"
#include "web/cabinets/narration.h"

namespace arcade::cabinets {
namespace {

using art::Side;

constexpr Side kSides[] = {Side::Human, Side::Computer};

float towardsEdge(Side side) {
    return side == Side::Human ? -1 : 1;
}

Rect handSquare(Rect area, Side side) {
    const float size = std::floor(std::min(area.h, area.w * 0.45F));
    const float apart = std::min(area.w / 2 - size * 0.54F, size * 0.68F);
    return area.centred(size, size).moved(towardsEdge(side) * apart, 0);
}

void drawMiddleWord(Rect area, std::string_view word, float size, Color ink) {
    art::drawLettering(area, word, std::round(handSquare(area, Side::Human).h * size), ink);
}

void paintScorePlates(art::Canvas& canvas, Rect view) {
    for (const Side side : kSides) {
        const Rect plate = view.inset(3).column(side == Side::Human ? 0 : 1, 2, 10);
        const art::Material colours = side == Side::Human
                                          ? art::paintwork(plate, rgb(0xd82c53), rgb(0xa81443))
                                          : art::paintwork(plate, rgb(0x3f62ea), rgb(0x2734a8));
        canvas.solid(art::Shape::box(plate, plate.h * 0.36F), colours, 5, 0.3F);
    }
}

void paintMood(art::Canvas& canvas, Mood mood) {
    constexpr const char* kEyes[] = {"M38 50L38 56M62 50L62 56", "M42 46L42 50M66 46L66 50",
                                     "M33 54Q38 46 43 54M57 54Q62 46 67 54", "M37 46L37 57M63 46L63 57"};
    constexpr const char* kMouths[] = {"M42 68Q50 73 58 68", "M44 70L58 67", "M36 65Q52 78 66 63",
                                       "M50 65Q43 70 50 75Q57 70 50 65"};
    constexpr Color kGlow = rgb(0x7ff5e0);
    art::paintFace(canvas, Side::Computer);
    canvas.fill(art::Shape::box({22, 37, 56, 42}, 13), rgb(0x1c1a4a));
    canvas.fill(art::Shape(kEyes[static_cast<int>(mood)], mood == Mood::Smug ? 2.6F : 4.8F), kGlow);
    canvas.fill(art::Shape(kMouths[static_cast<int>(mood)], 2), kGlow);
}

}  // namespace

void drawScoreboard(Rect area, const Readings& readings, const Round* round, float flash) {
    const Rect view{0, 0, area.w, area.h};
    art::drawSprite("scoreboard", area, view, [&](art::Canvas& canvas) { paintScorePlates(canvas, view); });
    std::string words = "Score:";
    for (const Side side : kSides) {
        const bool human = side == Side::Human;
        const auto role = human ? &Readings::humanScore : &Readings::computerScore;
        const std::string name = !human ? "Computer" : readings.name.empty() ? "You" : readings.name;
        const std::optional<double> score = readings.*role;
        words += (human ? " " : ", ") + name + " " + (score ? formatScore(*score) : "none");

        Rect plate = area.inset(3).column(human ? 0 : 1, 2, 10).inset(7, 4);
        const auto fromOutside = [&](float width) {
            return human ? plate.cutLeft(width, 4) : plate.cutRight(width, 4);
        };
        art::drawFace(fromOutside(plate.h), side);
        const std::string figure = score ? formatScore(*score, true) : "–";
        const TextStyle style{plate.h * 0.78F, Typeface::Bold};
        const float figureWidth =
            std::min(plate.w, std::max(plate.h * 0.7F, paint::textWidth(figure, style) + 6));
        const Rect label = fromOutside(plate.w - figureWidth - 4);
        const TextStyle small{16, Typeface::Bold, kWhite, human ? Align::Left : Align::Right};
        const TextStyle fitted = paint::shrunkToFit(name, label.w, small, 12);
        if (human || paint::textWidth(name, fitted) <= label.w) paint::text(label, name, fitted);
        const bool rose = round != nullptr && round->after.*role > round->before.*role;
        const float hop = rose ? std::sin(flash * art::kTurn / 2) * 7 : 0;
        art::drawLettering(plate.moved(0, -hop), figure, style.size, rose ? art::kGoldInk : kWhite);
    }
    ui::describeText(area, words);
}

void drawCountdown(Rect area, float beats, int total) {
    const float lift = std::abs(std::sin(beats * art::kTurn / 2));
    for (const Side side : kSides) {
        const Rect square = handSquare(area, side);
        const Vec2 wrist = square.centre() + Vec2{towardsEdge(side) * square.w * 0.2F, square.h * 0.4F};
        const paint::Transform swing(wrist - Vec2{0, lift * square.h * 0.16F}, 1,
                                     towardsEdge(side) * (lift * 0.42F - 0.08F));
        art::drawFist(square.moved(-wrist.x, -wrist.y), side);
    }
    const int left = total - static_cast<int>(beats);
    if (total > 1 && left > 0)
        drawMiddleWord(area.moved(0, -lift * 6), std::to_string(left), 0.42F, art::kGoldInk);
    ui::describeImage(area, "Counting down");
}

void drawThrows(Rect area, const Game& game, const Readings& readings, const Round* round, float time) {
    const HandResult verdict = round != nullptr ? verdictOf(*round) : HandResult::Unknown;
    const bool decided = verdict == HandResult::Win || verdict == HandResult::Loss;
    const float punch = std::sin(std::min(1.0F, time * 3) * art::kTurn / 2);
    const float settled = std::clamp(time * 3 - 0.6F, 0.0F, 1.0F);
    drawMiddleWord(area, verdict == HandResult::Tie ? "=" : "vs", verdict == HandResult::Tie ? 0.3F : 0.17F,
                   art::kCreamInk);
    for (const Side side : kSides) {
        const int move = side == Side::Human ? readings.humanMove : readings.computerMove;
        const bool won = decided && (verdict == HandResult::Win) == (side == Side::Human);
        const Rect square = handSquare(area, side);
        if (won) {
            const paint::Opacity fade(settled);
            art::drawSprite(
                "halo", square.inset(-square.w * 0.08F), art::kSymbolSquare, [](art::Canvas& canvas) {
                    const Brush light = Brush::radial({50, 50}, 52, rgb(0xfff3b0), rgb(0xffc53d).faded(0));
                    canvas.fill(art::Shape::circle({50, 50}, 26), rgb(0xffd84d).faded(0.7F), 22);
                    canvas.fill(art::Shape::star({50, 50}, 14, 52, 26), light);
                });
        }
        const float beaten = decided && !won ? settled : 0;
        const Vec2 shift{-towardsEdge(side) * punch * square.w * 0.1F, beaten * square.h * 0.06F};
        {
            const paint::Transform pose(square.centre() + shift, 1 + 0.14F * punch - 0.16F * beaten);
            const Rect hand = Rect::around({}, square.w, square.h);
            move < 0 && round == nullptr ? art::drawFist(hand, side) : art::drawThrow(game, move, hand, side);
        }
        if (won && side == Side::Human) art::drawStarBurst(square.centre(), square.w * 0.6F, time);
    }
    const bool thrown = round != nullptr || readings.humanMove >= 0;
    ui::describeImage(area, thrown ? "You: " + symbolName(game, readings.humanMove) +
                                         ". Computer: " + symbolName(game, readings.computerMove) + "."
                                   : "Two fists, ready to play");
}

void drawSpeaker(Rect area, Mood mood, std::string_view text) {
    constexpr Color kPaper = rgb(0xfffaf0);
    const float side = std::round(std::min(area.h + 6, area.w * 0.2F));
    art::drawSprite("mood" + std::to_string(static_cast<int>(mood)),
                    area.cutRight(side, 9).centred(side, side), art::kSymbolSquare,
                    [&](art::Canvas& canvas) { paintMood(canvas, mood); });
    TextStyle style{.size = 16, .color = art::kInk, .align = Align::Centre};
    const float width = area.w - 20;
    while (style.size > 12 && paint::textHeight(text, width, style) > area.h - 10) style.size -= 1;
    const Vec2 root{area.right() - 1, area.centre().y};
    const Vec2 tail[] = {root - Vec2{0, 7}, root + Vec2{10, 4}, root + Vec2{0, 7}};
    paint::polygon(tail, kPaper);
    paint::box(area, kPaper, 14);
    const paint::Clip clip(area.inset(2));
    const float spare = std::max(3.0F, (area.h - paint::textHeight(text, width, style)) / 2);
    paint::wrappedText({area.x + 10, area.y + spare}, width, text, style);
    ui::describeText(area, text);
}

}  // namespace arcade::cabinets
