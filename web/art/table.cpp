#include "web/art/table.h"

#include <algorithm>
#include <cmath>

#include "web/art/materials.h"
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
}

void paintTable(Canvas& canvas, Style style, const TablePlan& plan) {
    const TableColours colours = tableColoursOf(style);
    const auto trim = [&](Rect area) {
        return style == Style::Cards ? gold(area, 2.5F) : chrome(area, 2.5F);
    };
    canvas.solid(Shape::box(plan.body, 26), paintwork(plan.body, colours.bright, colours.deep, 3), 12, 0.35F);

    const float radius = plan.sign.h / 2;
    const float edge = plan.bulbs.back().y - plan.sign.y;
    canvas.fill(Shape::box(plan.sign.moved(0, 4), radius), kInk.faded(0.35F), 4);
    canvas.solid(Shape::box(plan.sign, radius), gold(plan.sign, 3), 6, 0.5F);
    const Rect panel = plan.sign.inset(2 * edge - 1);
    canvas.solid(Shape::box(panel, panel.h / 2),
                 paintwork(panel, mix(colours.sign, kWhite, 0.12F), mix(colours.sign, kInk, 0.25F), 1.6F),
                 -4);
    for (const Vec2 bulb : plan.bulbs)
        canvas.solid(Shape::circle(bulb, edge * 0.46F),
                     {rgb(0xfff6d8), kWhite, rgb(0xf0b050), rgb(0xa8520a), 1}, 2);

    canvas.solid(Shape::box(plan.felt.inset(-5), 21), trim(plan.felt), 4, 0.6F);
    const Brush cloth = Brush::radial(plan.felt.centre(), std::hypot(plan.felt.w, plan.felt.h) / 2,
                                      colours.feltMiddle, colours.feltEdge);
    canvas.solid(Shape::box(plan.felt, 16), {cloth, kWhite.faded(0.1F), kBlack.faded(0.6F), kInk, 2}, -9);
    if (style != Style::Range) {
        const Shape stitching =
            Shape::box(plan.felt.inset(9), 10).minus(Shape::box(plan.felt.inset(10.5F), 9));
        canvas.fill(stitching, rgb(0xffe27a).faded(0.35F));
    }
    for (const Rect screen : {plan.plates[0], plan.plates[1], plan.screen})
        paintTableScreen(canvas, screen, trim(screen));

    const Rect shelf = plan.deck.inset(plan.deck.h > 50 ? -12 : -7);
    canvas.solid(Shape::box(shelf, 20), paintwork(shelf, rgb(0xfff3d6), rgb(0xf0cd96), 2.5F), 6, 0.4F);
}

}  // namespace arcade::art
