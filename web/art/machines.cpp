#include "web/art/machines.h"

#include "web/art/materials.h"
#include "web/art/symbols.h"

namespace arcade::art {
namespace {

constexpr float kMachineInk = 3;
constexpr Rect kBody{16, 110, 388, 400};
constexpr Rect kSign{62, 30, 296, 90};

void paintSymbolAt(Canvas& canvas, std::string_view name, Vec2 centre, float size, float turns) {
    const Canvas::Saved saved(canvas);
    canvas.turn(centre, turns);
    canvas.place(Rect::around(centre, size, size));
    paintSymbol(canvas, name);
}

// A market stall: a striped awning under a painted sign, with fruit piled behind.
void paintStallTop(Canvas& canvas) {
    paintSymbolAt(canvas, "orange", {44, 76}, 70, -0.05F);
    paintSymbolAt(canvas, "lemon", {378, 78}, 72, -0.04F);
    constexpr int kStripes = 9;
    canvas.fill(Shape::box({20, 130, 380, 26}, 8), kInk.faded(0.45F), 7);
    for (int order = 0; order < kStripes; ++order) {
        // From the outside in, so that the overlaps are the same on both sides.
        const int stripe = order % 2 == 0 ? order / 2 : kStripes - 1 - order / 2;
        const Rect top = Rect{26, 98, 368, 0}.column(stripe, kStripes);
        const Rect hem = Rect{6, 128, 408, 0}.column(stripe, kStripes);
        Path cloth;
        cloth.moveTo(top.topLeft()).lineTo({top.right(), top.y}).lineTo({hem.right(), hem.y});
        cloth.cubicTo({hem.right(), 157}, {hem.x, 157}, hem.topLeft()).close();
        const Rect drop{0, 98, 0, 50};
        canvas.solid(Shape(cloth.contours()),
                     stripe % 2 == 0 ? paintwork(drop, rgb(0x1c9a58), rgb(0x43d17a))
                                     : paintwork(drop, rgb(0xf0dcb8), rgb(0xfffdf2)),
                     5);
    }
    canvas.fill(Shape::box(kSign.moved(0, 6), 30), kInk.faded(0.4F), 5);
    canvas.solid(Shape::box(kSign, 32), gold(kSign, kMachineInk), 7, 0.6F);
    canvas.solid(Shape::box(kSign.inset(17), 17), recess(kSign, rgb(0xe0224a), rgb(0x9c0f3a)), -6);
    paintSymbolAt(canvas, "cherry", {plan::kMiddle, 25}, 50, 0);
}

// A theatre front: a gold arch with a fan of rays, under a star.
void paintArchTop(Canvas& canvas) {
    for (const float side : {-1.0F, 1.0F}) {
        const Rect wing = Rect::around({plan::kMiddle + side * 180, 118}, 40, 70);
        canvas.solid(Shape::box(wing, 9), gold(wing, kMachineInk), 7, 0.6F);
    }
    const Shape arch("M38 140L38 92C80 36 150 22 210 22C270 22 340 36 382 92L382 140Z", 6);
    canvas.solid(arch, gold({0, 16, 0, 130}, kMachineInk), 7, 0.6F);
    const Shape panel = arch.grown(-19);
    canvas.solid(panel, recess({0, 30, 0, 100}, rgb(0x3a1185), rgb(0xb01d8c)), -6);
    std::vector<Path::Contour> rays;
    for (int ray = -7; ray <= 7; ++ray) {
        const float turns = static_cast<float>(ray) * 0.03F;
        constexpr Vec2 kSource{plan::kMiddle, 150};
        rays.push_back(
            {{kSource, onCircle(kSource, 190, turns - 0.007F), onCircle(kSource, 190, turns + 0.007F)},
             true});
    }
    canvas.fill(Shape(rays).within(panel), kWhite.faded(0.1F));
    canvas.solid(Shape::star({plan::kMiddle, 27}, 5, 21, 10, 2),
                 paintwork({0, 4, 0, 44}, rgb(0xff7ad0), rgb(0xf0288f)), 9, 0.4F);
    for (const float x : {-34.0F, 0.0F, 34.0F})
        paintSparkle(canvas, {plan::kMiddle + x, 114}, 7, rgb(0xffe27a));
}

void paintReelWindow(Canvas& canvas, const Material& trim, int reelCount) {
    canvas.fill(Shape::box(plan::kWindow.inset(-11).moved(0, 4), 24), kInk.faded(0.4F), 4);
    canvas.solid(Shape::box(plan::kWindow.inset(-11), 22), trim, 6, 0.7F);
    canvas.fill(Shape::box(plan::kWindow.inset(-3), 8), kInk);
    for (int index = 0; index < reelCount; ++index) {
        const Rect drum = plan::reel(index, reelCount);
        canvas.solid(Shape::box(drum, 4), {rgb(0xfffdf6), {}, rgb(0xcdbfb0)}, 7);
    }
}

}  // namespace

Rect plan::reel(int index, int count) {
    return kWindow.column(index, count, 5);
}

std::vector<Vec2> plan::bulbs(Style style) {
    std::vector<Vec2> places;
    if (style == Style::Vegas) {
        for (const Vec2 left : {Vec2{42, 130},
                                {42, 110},
                                {45, 90},
                                {62, 72},
                                {83, 57},
                                {106, 45},
                                {130, 36.5F},
                                {154, 31},
                                {177, 27.5F}}) {
            places.insert(places.begin(), {2 * kMiddle - left.x, left.y});
            places.push_back(left);
        }
        for (int i = 1; i < 14; ++i) places.push_back({42 + 24 * static_cast<float>(i), 137});
        return places;
    }
    for (int i = 0; i < 10; ++i) {
        const float x = 102 + 24 * static_cast<float>(i);
        if (i != 4 && i != 5) places.push_back({x, kSign.y + 8.5F});
        places.insert(places.begin(), {x, kSign.bottom() - 8.5F});
    }
    for (const Vec2 left : {Vec2{79, 46}, {70.5F, 65}, {70.5F, 85}, {79, 104}}) {
        places.push_back({2 * kMiddle - left.x, left.y});
        places.insert(places.begin(), left);
    }
    return places;
}

void paintMachine(Canvas& canvas, Style style, int reelCount) {
    const bool vegas = style == Style::Vegas;
    const Color bright = vegas ? rgb(0x7a4af0) : rgb(0xff4d55);
    const Color deep = vegas ? rgb(0x3a1c96) : rgb(0xc4163f);
    const auto trim = [vegas](Rect area) { return vegas ? gold(area, 2.5F) : chrome(area, 2.5F); };

    canvas.fill(Shape::line({36, 534}, {384, 534}, 7), kInk.faded(0.5F), 8);
    const Rect mount = Rect::around({418, plan::kLeverPivot.y}, 50, 62);
    canvas.solid(Shape::box(mount, 14), trim(mount), 10, 0.7F);
    canvas.fill(Shape::line(plan::kLeverPivot + Vec2{0, -17}, plan::kLeverPivot + Vec2{0, 17}, 5), kInk);

    canvas.solid(Shape::box(kBody, 24), paintwork(kBody, bright, deep, kMachineInk), 14, 0.35F);
    if (vegas) canvas.fill(Shape("M26 164L26 430M394 164L394 430", 1.6F), rgb(0x62f0ff));
    vegas ? paintArchTop(canvas) : paintStallTop(canvas);
    for (const Vec2 bulb : plan::bulbs(style)) {
        canvas.solid(Shape::circle(bulb, 4.2F), {rgb(0xfff6d8), kWhite, rgb(0xf0b050), rgb(0xa8520a), 1.1F},
                     3);
    }

    paintReelWindow(canvas, trim(plan::kWindow), reelCount);
    for (const Rect screen : {plan::kCredit, plan::kMessage}) {
        canvas.solid(Shape::box(screen.inset(-4.5F), 15), Material{trim(screen).brush}, 3);
        canvas.solid(Shape::box(screen, 11), recess(screen, rgb(0x140a26), rgb(0x281548)), -5);
    }

    constexpr Rect kShelf{6, 450, 408, 86};
    canvas.fill(Shape::box({20, 444, 380, 20}, 6), kInk.faded(0.35F), 5);
    canvas.solid(
        Shape::box(kShelf, 22),
        vegas ? gold(kShelf, kMachineInk) : paintwork(kShelf, rgb(0xfff3d6), rgb(0xf0cd96), kMachineInk), 9,
        0.4F);
    if (vegas)
        canvas.solid(Shape::box(kShelf.inset(6), 17), paintwork(kShelf, rgb(0x4a28b4), rgb(0x24125e), 1.5F),
                     -4);
}

void paintGlass(Canvas& canvas) {
    constexpr Color kShadow = rgb(0x2a1230).faded(0.66F);
    Rect window = plan::kWindow;
    const Rect top = window.cutTop(44);
    const Rect bottom = window.cutBottom(44);
    canvas.fill(Shape::box(top, 0), Brush::vertical(top, kShadow, kShadow.faded(0)));
    canvas.fill(Shape::box(bottom, 0), Brush::vertical(bottom, kShadow.faded(0), kShadow));
    canvas.fill(Shape::line({top.x + 8, top.y + 13}, {top.right() - 8, top.y + 13}, 3), kWhite.faded(0.28F),
                3);
    // The pay line's two pointers.
    const float level = plan::kWindow.centre().y;
    const Canvas::Saved saved(canvas);
    for (int side = 0; side < 2; ++side) {
        canvas.solid(Shape("M-9 -9L5 0L-9 9Z", 1).moved(plan::kWindow.x, level),
                     paintwork({}, rgb(0xff3d5e), rgb(0xff3d5e), 2), 4);
        canvas.mirror(plan::kMiddle);
    }
}

void paintKnob(Canvas& canvas, Color colour) {
    const Brush ball = Brush::radial({38, 36}, 60, mix(colour, kWhite, 0.25F), mix(colour, kInk, 0.2F));
    canvas.solid(Shape::circle({50, 50}, 42), {ball, {}, mix(colour, kInk, 0.6F), kInk, 6}, 22);
    canvas.fill(Shape::ellipse({36, 30}, 28, 16, -0.1F), kWhite.faded(0.85F), 1.5F);
}

void paintGlow(Canvas& canvas, Color colour) {
    canvas.fill(Shape::circle({50, 50}, 22), colour.faded(0.85F), 27);
    canvas.fill(Shape::circle({50, 50}, 15), mix(colour, kWhite, 0.8F), 6);
}

void paintKey(Canvas& canvas, Rect area, Color colour, float radius) {
    const Shape cap = Shape::box(area, radius);
    canvas.solid(cap, paintwork(area, mix(colour, kWhite, 0.22F), colour), 5);
    const Rect sheen{area.x + 5, area.y + 3.5F, area.w - 10, area.h * 0.44F};
    canvas.fill(Shape::box(sheen, std::min(radius - 4, sheen.h / 2)).within(cap.grown(-3.5F)),
                Brush::vertical(sheen, kWhite.faded(0.42F), kWhite.faded(0.06F)));
}

}  // namespace arcade::art
