#include "web/art/hands.h"

#include "web/art/materials.h"

namespace arcade::art {
namespace {

constexpr Material kSkin{Brush::vertical(kSymbolSquare, rgb(0xffd95e), rgb(0xffb636)), rgb(0xfff6c4),
                         rgb(0xdb7416), kInk, 1.9F};
constexpr Material kSteel{Brush::vertical(kSymbolSquare, rgb(0xeaf4ff), rgb(0xaec6ee)), kWhite, rgb(0x5a72bd),
                          kInk, 1.9F};
constexpr Color kRobotGlow = rgb(0x5ff2ff);
constexpr float kFinger = 6;

// Draws the parts that all the gestures share.
class HandPainter {
public:
    HandPainter(Canvas& canvas, Side side)
        : canvas_(canvas), robot_(side == Side::Computer), skin_(robot_ ? kSteel : kSkin) {}

    void rock() {
        flesh(palm({25, 34, 53, 47}));
        folded({71.5F, 38}, {70.5F, 52}, 5.8F);
        folded({59.5F, 31}, {59, 52}, 6.4F);
        folded({46.5F, 28}, {46.5F, 50}, 6.5F);
        folded({33, 31}, {33.5F, 48}, 6.5F);
        crease("M58 68Q62 71 63 75");
        flesh(Shape("M42 84C30 76 20 57 29 55L49 58", 6.6F).plus(Shape::circle({38, 70}, 9), 4));
        cuff();
    }

    void paper() {
        flesh(openPalm()
                  .plus(Shape::line({36.5F, 52}, {31, 17}, kFinger))
                  .plus(Shape::line({48, 50}, {47, 9.5F}, kFinger))
                  .plus(Shape::line({59, 50}, {63, 13}, kFinger))
                  .plus(Shape::line({68.5F, 56}, {78, 26}, 5.4F)));
        joints("M28.5 29L37 27.6M43 24L51.6 24M57.4 26L66 27M71 36L78.4 38.4");
        palmLines();
        cuff();
    }

    void scissors() {
        flesh(palm({28, 43, 47, 38})
                  .plus(Shape::line({38, 52}, {27, 13}, 6.3F), 2)
                  .plus(Shape::line({50, 50}, {58, 10}, 6.3F), 2));
        joints("M26.5 28L35.4 25.4M50.5 24L59.6 25.8");
        folded({72, 50}, {69, 62}, 5.4F);
        folded({62, 44}, {58.5F, 61}, 6);
        flesh(Shape("M42 84C32 76 24 59 32 57.5L50 59", 6.4F).plus(Shape::circle({39, 72}, 8.5F), 4));
        cuff();
    }

    void spock() {
        flesh(openPalm()
                  .plus(Shape::line({36, 52}, {24, 19}, kFinger))
                  .plus(Shape::line({46, 48}, {33, 11}, kFinger))
                  .plus(Shape::line({58, 48}, {70, 12}, kFinger))
                  .plus(Shape::line({68, 55}, {78.5F, 25}, 5.4F)));
        canvas_.fill(Shape("M28.4 15.5L38.6 44M74 20.5L65.6 46", 0.9F), kInk);
        joints("M23.5 31L30.6 28.5M34.6 26L42 23.4M61.4 24.4L69.6 27M72 34.6L78.6 37");
        palmLines();
        cuff();
    }

    // A glove puppet, seen from the side. The eye and tongue tell it from a pinch.
    void lizard() {
        const Shape tongue("M62 49C72 46 78 53 88 50M88 50L95 45.5M88 50L95.5 53", 1.3F);
        canvas_.solid(tongue, paintwork({}, rgb(0xff4f6e), rgb(0xff4f6e), 1.3F), 1);
        flesh(Shape("M38 25Q58 13 79 26", 5.6F));
        flesh(Shape("M36 30Q60 18 85 33", 5.8F));
        flesh(Shape("M32 84C32 70 22 60 22 44C22 32 28 23 39 23C48 23 54 30 52 40C49 47 50 52 56 57"
                    "C60 66 62 72 60 84Z")
                  .plus(Shape("M38 35Q60 25 80 38", 6.2F), 3)
                  .plus(Shape("M46 64Q62 67 77 60", 6.4F), 4));
        joints("M62 27L60.6 35M64 60.6L65 69");
        crease("M45 47Q42 55 47 61");
        canvas_.solid(Shape::circle({42, 22}, 8), {kWhite, {}, rgb(0xb9b4d6), kInk, 1.7F}, 4);
        canvas_.fill(Shape::circle({44.5F, 22}, 4), kInk);
        canvas_.fill(Shape::circle({43.4F, 20.4F}, 1.3F), kWhite);
        cuff(-5);
    }

private:
    static Shape palm(Rect area) { return Shape::box(area, 17).plus(Shape::box({37, 60, 28, 28}, 6), 4); }
    static Shape openPalm() { return palm({30, 42, 44.5F, 39}).plus(Shape("M40 71Q25 67 16 52", 6.4F), 4); }

    void flesh(const Shape& shape) { canvas_.solid(shape, skin_, 6, robot_ ? 0.7F : 0.35F); }
    void crease(std::string_view path) { canvas_.fill(Shape(path, 0.8F), skin_.shade.faded(0.85F)); }
    void joints(std::string_view path) {
        if (robot_) crease(path);
    }

    void palmLines() {
        if (!robot_) return crease("M38 58Q48 62 48 73M46 55Q56 60 66 56");
        canvas_.solid(Shape::circle({53, 62}, 6), {kRobotGlow, kWhite, rgb(0x168fd0), skin_.shade, 1.4F}, 4);
    }

    void folded(Vec2 knuckle, Vec2 tip, float radius) {
        const Shape finger = Shape::line(knuckle, tip, radius);
        canvas_.fill(finger.moved(0.6F, 3.4F), skin_.shade.faded(0.7F), 2);
        flesh(finger);
    }

    void cuff(float shift = 0) {
        const Rect band{32 + shift, 82, 38, 13};
        const Material cloth = robot_ ? paintwork(band, rgb(0x5f7dff), rgb(0x3a44c9), 1.9F)
                                      : paintwork(band, rgb(0xff5d6c), rgb(0xdd2450), 1.9F);
        canvas_.solid(Shape::box(band, 5), cloth, 4, 0.4F);
        canvas_.fill(Shape::circle({band.right() - 8, band.centre().y}, 2.2F), robot_ ? kRobotGlow : kWhite);
    }

    Canvas& canvas_;
    bool robot_;
    Material skin_;
};

using Gesture = void (HandPainter::*)();

Gesture findGesture(std::string_view name) {
    if (name == "rock") return &HandPainter::rock;
    if (name == "paper") return &HandPainter::paper;
    if (name == "scissors") return &HandPainter::scissors;
    if (name == "lizard") return &HandPainter::lizard;
    if (name == "spock") return &HandPainter::spock;
    return nullptr;
}

}  // namespace

bool isHand(std::string_view name) {
    return findGesture(name) != nullptr;
}

void paintHand(Canvas& canvas, std::string_view name, Side side) {
    HandPainter painter(canvas, side);
    if (const Gesture gesture = findGesture(name)) (painter.*gesture)();
}

void paintFace(Canvas& canvas, Side side) {
    Material skin = side == Side::Human ? kSkin : kSteel;
    skin.inkWidth = 3.5F;
    if (side == Side::Human) {
        canvas.solid(Shape::circle({50, 52}, 41), skin, 16, 0.5F);
        canvas.fill(Shape("M36 41L36 48M64 41L64 48", 4.6F), kInk);
        canvas.fill(Shape("M33 64Q50 80 67 64", 3), kInk);
        canvas.fill(Shape("M23 59L25 59M75 59L77 59", 5), rgb(0xff6b5a).faded(0.5F), 2);
        return;
    }
    canvas.fill(Shape::line({50, 12}, {50, 26}, 3), kInk);
    canvas.solid(Shape::circle({50, 11}, 6), paintwork({}, rgb(0xff5d6c), rgb(0xff5d6c), 3), 4);
    canvas.solid(Shape::box({4, 46, 92, 24}, 6), paintwork({}, rgb(0x5f7dff), rgb(0x5f7dff), 3), 4);
    canvas.solid(Shape::box({13, 25, 74, 66}, 20), skin, 10, 0.6F);
    canvas.fill(Shape::box({22, 37, 56, 42}, 13), rgb(0x1c1a4a));
    canvas.fill(Shape("M38 50L38 56M62 50L62 56", 4.8F), kRobotGlow);
    canvas.fill(Shape("M42 68Q50 73 58 68", 2), kRobotGlow);
}

}  // namespace arcade::art
