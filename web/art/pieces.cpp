#include "web/art/pieces.h"

#include "web/art/materials.h"
#include "web/art/symbols.h"

namespace arcade::art {

void paintDie(Canvas& canvas, int pips, Color body, Color ink) {
    constexpr Rect kBody{7, 7, 86, 86};
    // One bit for each place of a grid of three by three.
    constexpr unsigned kPatterns[] = {0, 0x010, 0x044, 0x054, 0x145, 0x155, 0x16d};
    canvas.solid(Shape::box(kBody, 19), paintwork(kBody, mix(body, kWhite, 0.3F), body, 3), 10, 0.35F);
    for (int place = 0; place < 9; ++place) {
        if ((kPatterns[pips] >> place & 1U) == 0) continue;
        const Vec2 centre = kBody.inset(11).row(place / 3, 3).column(place % 3, 3).centre();
        canvas.solid(Shape::circle(centre, pips == 1 ? 12 : 8),
                     {ink, kWhite.faded(0.3F), kBlack.faded(0.35F)}, -3);
    }
}

void paintSuit(Canvas& canvas, int suit) {
    constexpr std::string_view kOutlines[] = {
        "M50 4C72 28 92 40 92 57C92 78 63 81 54 66L63 94L37 94L46 66C37 81 8 78 8 57C8 40 28 28 50 4Z",
        "M50 92C22 66 6 50 6 33C6 9 40 3 50 29C60 3 94 9 94 33C94 50 78 66 50 92Z",
        "M44 44L56 44L54 68L63 94L37 94L46 68Z", "M50 4L87 50L50 96L13 50Z"};
    Shape shape(kOutlines[suit], 1);
    for (int leaf = 0; leaf < 3 && suit == 2; ++leaf)
        shape = shape.plus(Shape::circle(onCircle({50, 48}, 24, static_cast<float>(leaf) / 3), 20));
    canvas.fill(shape, suit % 2 == 1 ? Brush::vertical(kSymbolSquare, rgb(0xff4d62), kRedSuit)
                                     : Brush::vertical(kSymbolSquare, rgb(0x4a3670), kInk));
}

void paintBlankCard(Canvas& canvas) {
    canvas.solid(Shape::box(kCardFace.inset(2), 7), paintwork(kCardFace, kWhite, rgb(0xf6eedd), 1.5F), 1.5F);
}

void paintCardBack(Canvas& canvas) {
    paintBlankCard(canvas);
    const Rect panel = kCardFace.inset(7);
    canvas.solid(Shape::box(panel, 4), paintwork(panel, rgb(0x7a4af0), rgb(0x3a1c96), 0.8F), 1);
    canvas.fill(Shape("M36 13L60 50L36 87L12 50Z", 1).minus(Shape("M36 16L58 50L36 84L14 50Z")),
                rgb(0xffd84d));
    paintSparkle(canvas, panel.centre(), 14, rgb(0xffd84d));
    for (int corner = 0; corner < 4; ++corner)
        paintSparkle(canvas, {corner % 2 == 0 ? 16.0F : 56.0F, corner < 2 ? 18.0F : 82.0F}, 5, rgb(0xcfc4f5));
}

void paintPadlock(Canvas& canvas, bool open) {
    constexpr Rect kBody{11, 36, 78, 59};
    canvas.solid(Shape(open ? "M71 40L71 24C71 2 33 0 31 20" : "M71 40L71 29C71 3 29 3 29 29L29 40", 5.5F),
                 chrome({0, 0, 0, 44}), 5, 0.6F);
    canvas.solid(Shape::box(kBody, 15), gold(kBody), 7, 0.4F);
    const Rect face = kBody.inset(9, 9);
    canvas.solid(Shape::box(face, 9), recess(face, rgb(0x140a26), rgb(0x281548)), -3);
}

void paintTableEmblem(Canvas& canvas, Style style) {
    if (style == Style::Range) {
        paintPadlock(canvas, false);
        canvas.fill(
            Shape("M43 58C43 48 58 48 58 57C58 63 50 62 50 68", 2.6F).plus(Shape::circle({50, 77}, 3.2F)),
            rgb(0x62f0ff));
        return;
    }
    for (const int side : {0, 1}) {
        const Canvas::Saved saved(canvas);
        const auto across = static_cast<float>(side);
        if (style == Style::Dice) {
            canvas.turn({32 + 36 * across, 36 + 28 * across}, side == 0 ? -0.04F : 0.05F);
            canvas.place({3 + 36 * across, 7 + 28 * across, 58, 58});
            paintDie(canvas, 5 + side, side == 0 ? rgb(0xe6e0fa) : rgb(0xe8294a), side == 0 ? kInk : kWhite);
            continue;
        }
        canvas.turn({50, 92}, side == 0 ? -0.035F : 0.035F);
        canvas.place({14 + 18 * across, 11, 76, 76});
        paintBlankCard(canvas);
        canvas.place({13 - 3 * (1 - across), 27, 46, 46});
        paintSuit(canvas, side);
    }
}

}  // namespace arcade::art
