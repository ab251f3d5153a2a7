#include "web/art/table.h"

#include <algorithm>
#include <cmath>

#include "web/art/materials.h"
#include "web/art/pieces.h"
#include "web/art/symbols.h"

namespace arcade::art {
namespace {

struct TableColours {
    Color bright;
    Color deep;
    Color sign;
    Color feltMiddle;
    Color feltEdge;
};

TableColours tableColoursOf(Style style) {
    if (style == Style::Range)
        return {rgb(0x2fc4d6), rgb(0x146a9e), rgb(0x5a35c9), rgb(0x3a2f9a), rgb(0x150f45)};
    if (style == Style::Cards)
        return {rgb(0xf0405e), rgb(0x9c1238), rgb(0x3a1c96), rgb(0x1fa866), rgb(0x09583f)};
    return {rgb(0xffa53a), rgb(0xd2500a), rgb(0xc4163f), rgb(0x1c8fb0), rgb(0x0c3f6b)};
}

void paintTableScreen(Canvas& canvas, Rect screen, const Material& trim) {
    canvas.solid(Shape::box(screen.inset(-3.5F), 14), Material{trim.brush}, 3);
    canvas.solid(Shape::box(screen, 11), recess(screen, rgb(0x140a26), rgb(0x281548)), -5);
}

Material trimOf(Style style, Rect area) {
    return style == Style::Cards ? gold(area, 2.5F) : chrome(area, 2.5F);
}

// The game's pieces lean out from behind each end of the sign, as the reels' fruit do.
void paintCrests(Canvas& canvas, Style style, const TablePlan& plan) {
    const float side = std::min(plan.sign.h * 1.12F, (plan.sign.x - plan.whole.x) * 1.25F);
    if (side < 40) return;
    for (const float way : {-1.0F, 1.0F}) {
        const Canvas::Saved saved(canvas);
        const Vec2 centre{plan.sign.centre().x + way * (plan.sign.w / 2 + side * 0.27F),
                          plan.sign.y + side * 0.48F};
        canvas.turn(centre, way * 0.035F);
        canvas.place(Rect::around(centre, side, side));
        paintTableEmblem(canvas, style);
    }
}

void paintBulb(Canvas& canvas, Vec2 centre, float radius) {
    canvas.solid(Shape::circle(centre, radius), {rgb(0xfff6d8), kWhite, rgb(0xf0b050), rgb(0xa8520a), 1}, 2);
}

// A fan of light from the middle of the felt.
void paintRays(Canvas& canvas, Rect felt) {
    constexpr int kRays = 12;
    const float reach = std::hypot(felt.w, felt.h);
    const Brush fading = Brush::radial(felt.centre(), reach / 2, kWhite.faded(0.1F), kWhite.faded(0.01F));
    std::vector<Path::Contour> rays;
    for (int ray = 0; ray < kRays; ++ray) {
        const float turn = (static_cast<float>(ray) + 0.25F) / kRays;
        rays.push_back({{felt.centre(), onCircle(felt.centre(), reach, turn),
                         onCircle(felt.centre(), reach, turn + 0.5F / kRays)},
                        true});
    }
    canvas.fill(Shape(std::move(rays)).within(Shape::box(felt.inset(4), 13)), fading);
}

}  // namespace

TablePlan::TablePlan(Vec2 size) : whole{0, 0, size.x, size.y} {
    // On a phone held sideways, the screen and the keys stand beside the felt.
    const bool low = size.y < 370 && size.x > 480;
    const bool grand = size.y >= 540 && size.x >= 420;
    const float rim = grand ? 26 : 16;
    Rect rest = whole.inset(3);
    const float signHeight = grand ? 78 : low ? 44 : 54;
    body = {rest.x, rest.y + signHeight * 0.45F, rest.w, rest.h - signHeight * 0.45F};
    const Rect top = rest.cutTop(signHeight, grand ? 16 : 10);
    sign = top.centred(std::min(top.w - 44, grand ? 400.0F : 320.0F), top.h);
    if (low) sign = {top.x + rim, top.y, std::min(320.0F, top.w - 280), top.h};
    rest = rest.inset(rim, 0);
    rest.cutBottom(grand ? 20 : 14);

    Rect controls = low ? rest.cutRight(std::min(270.0F, rest.w * 0.46F), 16) : Rect{};
    Rect& stack = low ? controls : rest;
    deck = stack.cutBottom(grand ? 60 : 46, grand ? 24 : 17);
    screen = low ? stack : stack.cutBottom(grand ? 86 : size.y > 440 ? 74 : 58, grand ? 20 : 13);
    const Rect row = rest.cutTop(grand ? 52 : 34, grand ? 18 : 12);
    for (const int side : {0, 1}) plates[side] = row.column(side, 2, grand ? 20 : 14);
    felt = rest;

    const float pitch = grand ? 24 : 19;
    const int count = static_cast<int>((sign.w - sign.h * 0.7F) / pitch);
    const float edge = grand ? 9 : 6.5F;
    for (int bulb = 0; bulb <= count; ++bulb) {
        const float x = sign.centre().x + pitch * (static_cast<float>(bulb) - static_cast<float>(count) / 2);
        bulbs.push_back({x, sign.y + edge});
        bulbs.insert(bulbs.begin(), {x, sign.bottom() - edge});
    }
    const int down = static_cast<int>((deck.y - 16 - row.y) / (pitch * 1.3F));
    for (const float x : {body.x + rim * 0.42F, body.right() - rim * 0.42F}) {
        for (int bulb = 0; bulb < down; ++bulb)
            sideBulbs.push_back({x, row.y + pitch * (1.3F * static_cast<float>(bulb) + 0.6F)});
    }
}

void paintFelt(Canvas& canvas, Style style, Rect felt) {
    const TableColours colours = tableColoursOf(style);
    canvas.solid(Shape::box(felt.inset(-5), 21), trimOf(style, felt), 4, 0.6F);
    const Brush cloth =
        Brush::radial(felt.centre(), std::hypot(felt.w, felt.h) / 2, colours.feltMiddle, colours.feltEdge);
    canvas.solid(Shape::box(felt, 16), {cloth, kWhite.faded(0.1F), kBlack.faded(0.6F), kInk, 2}, -9);
    paintRays(canvas, felt);
    if (style != Style::Range) {
        const Shape stitching = Shape::box(felt.inset(9), 10).minus(Shape::box(felt.inset(10.5F), 9));
        canvas.fill(stitching, rgb(0xffe27a).faded(0.35F));
    }
}

void paintTable(Canvas& canvas, Style style, const TablePlan& plan) {
    const TableColours colours = tableColoursOf(style);
    canvas.solid(Shape::box(plan.body, 26), paintwork(plan.body, colours.bright, colours.deep, 3), 12, 0.35F);

    for (const Vec2 bulb : plan.sideBulbs) paintBulb(canvas, bulb, (plan.felt.x - plan.body.x) * 0.18F);
    paintCrests(canvas, style, plan);
    const float radius = plan.sign.h / 2;
    const float edge = plan.bulbs.back().y - plan.sign.y;
    canvas.fill(Shape::box(plan.sign.moved(0, 4), radius), kInk.faded(0.35F), 4);
    canvas.solid(Shape::box(plan.sign, radius), gold(plan.sign, 3), 6, 0.5F);
    const Rect panel = plan.sign.inset(2 * edge - 1);
    canvas.solid(Shape::box(panel, panel.h / 2),
                 paintwork(panel, mix(colours.sign, kWhite, 0.12F), mix(colours.sign, kInk, 0.25F), 1.6F),
                 -4);
    for (const Vec2 bulb : plan.bulbs) paintBulb(canvas, bulb, edge * 0.46F);

    paintFelt(canvas, style, plan.felt);
    for (const Rect screen : {plan.plates[0], plan.plates[1], plan.screen})
        paintTableScreen(canvas, screen, trimOf(style, screen));

    const Rect shelf = plan.deck.inset(plan.deck.h > 50 ? -12 : -7);
    canvas.solid(Shape::box(shelf, 20), paintwork(shelf, rgb(0xfff3d6), rgb(0xf0cd96), 2.5F), 6, 0.4F);
}

}  // namespace arcade::art
