#include "web/art/symbols.h"

#include "web/art/hands.h"
#include "web/art/materials.h"

namespace arcade::art {
namespace {

constexpr Material kLeaf = paintwork({0, 5, 0, 30}, rgb(0x8be04a), rgb(0x2fa53c));
constexpr Color kVein = rgb(0x1f7a33);

void paintShine(Canvas& canvas, Vec2 centre, float size, float turns = -0.11F) {
    canvas.fill(Shape::ellipse(centre, size, size * 0.52F, turns), kWhite.faded(0.9F), 0.5F);
}

void paintPeel(Canvas& canvas, std::initializer_list<Vec2> pores, Color colour) {
    for (const Vec2 pore : pores) canvas.fill(Shape::circle(pore, 1.15F), colour);
}

void paintCherry(Canvas& canvas) {
    const auto berry = [&](Vec2 at, std::string_view stalk) {
        const Material skin{Brush::radial(at + Vec2{-6, -7}, 30, rgb(0xff5468), rgb(0xd40f35)), rgb(0xff9aa0),
                            rgb(0x7d0830), kInk};
        const Shape fruit(
            "M0 -17C8 -24 21 -17 21 -2C21 12 11 20 0 20C-11 20 -21 12 -21 -2C-21 -17 -8 -24 0 -17Z");
        canvas.solid(fruit.moved(at.x, at.y), skin, 13);
        canvas.fill(Shape("M-6 -12Q0 -8 6 -12", 1.1F).moved(at.x, at.y), rgb(0x8d0a2e));
        canvas.solid(Shape(stalk, 1.9F), paintwork({0, 10, 0, 50}, rgb(0x7fc93f), rgb(0x4d9a2c), 1.8F), 2);
        paintShine(canvas, at + Vec2{-11, -6}, 11, -0.17F);
        canvas.fill(Shape::circle(at + Vec2{-13, 4}, 1.6F), kWhite.faded(0.8F));
    };
    berry({71, 64}, "M71 52C71 38 66 24 57 12");
    berry({30, 72}, "M30 60C33 40 43 23 57 12");
    canvas.solid(Shape("M58 13C66 1 84 3 94 18C82 30 64 27 58 13Z"), kLeaf, 5);
    canvas.fill(Shape("M61 13Q74 12 86 18", 0.8F), kVein);
    canvas.solid(Shape::line({53, 10}, {60, 12}, 2.6F), paintwork({}, rgb(0xa86a32), rgb(0xa86a32), 1.8F), 2);
}

void paintBell(Canvas& canvas) {
    const Canvas::Saved saved(canvas);
    canvas.turn({50, 50}, 0.03F);
    const Material brass{Brush::horizontal({30, 0, 50, 0}, rgb(0xffdc4a), rgb(0xf59d0f)), rgb(0xfffbd0),
                         rgb(0xb85408), kInk};
    canvas.solid(Shape::circle({50, 14}, 8).minus(Shape::circle({50, 13}, 3.6F)), brass, 3);
    canvas.solid(Shape::circle({50, 84}, 9.5F), paintwork({0, 78, 0, 16}, rgb(0xb5560d), rgb(0xf09a1a)), 6);
    canvas.solid(
        Shape("M50 18C67 18 74 31 75 46C76 60 80 66 87 73L13 73C20 66 24 60 25 46C26 31 33 18 50 18Z"), brass,
        13);
    canvas.fill(Shape("M25 60Q50 66 75 60", 1), rgb(0xc9700c).faded(0.8F));
    canvas.solid(Shape("M14 74Q50 82 86 74", 5.2F), brass, 5, 0.7F);
    canvas.fill(Shape("M41 27C35 31 34 39 33.5 47", 2.6F), kWhite.faded(0.9F), 0.5F);
    canvas.fill(Shape::circle({33, 54.5F}, 2), kWhite.faded(0.85F));
}

void paintLemon(Canvas& canvas) {
    const Canvas::Saved saved(canvas);
    canvas.turn({50, 52}, -0.085F);
    const Material peel{Brush::radial({44, 42}, 48, rgb(0xfff85e), rgb(0xf7d512)), rgb(0xffffd8),
                        rgb(0xc79a06), kInk};
    canvas.solid(Shape("M76 36C72 22 58 12 42 17C46 30 60 38 76 36Z"), kLeaf, 5);
    canvas.solid(Shape("M4 54C4 50 8 48 11 46C18 32 33 25 50 25C67 25 82 32 89 46C92 48 96 50 96 54"
                       "C96 58 92 60 89 62C82 76 67 83 50 83C33 83 18 76 11 62C8 60 4 58 4 54Z"),
                 peel, 17);
    canvas.fill(Shape("M27 44Q36 34 51 33.5", 2.8F), kWhite.faded(0.92F), 0.5F);
    canvas.fill(Shape::circle({60, 34.5F}, 2.2F), kWhite.faded(0.9F));
    paintPeel(canvas, {{66, 62}, {73, 57}, {58, 69}, {68, 70}, {77, 63}, {49, 72}}, rgb(0xcfa308));
}

void paintOrange(Canvas& canvas) {
    const Material peel{Brush::radial({40, 44}, 50, rgb(0xffae2e), rgb(0xfa7410)), rgb(0xffdc8f),
                        rgb(0xc23d08), kInk};
    canvas.solid(Shape::ellipse({50, 57}, 77, 73), peel, 22);
    canvas.fill(Shape("M41 29Q50 35 59 29", 1.1F), rgb(0xc9500a));
    canvas.solid(Shape::line({50, 27}, {47, 14}, 2.4F), paintwork({}, rgb(0xa86a32), rgb(0xa86a32), 1.8F), 2);
    canvas.solid(Shape("M51 22C55 6 74 2 87 11C82 26 64 31 51 22Z"), kLeaf, 5);
    canvas.fill(Shape("M55 21Q66 14 79 12.5", 0.8F), kVein);
    paintShine(canvas, {29, 41}, 17, -0.14F);
    canvas.fill(Shape::circle({22.5F, 54}, 2.1F), kWhite.faded(0.8F));
    paintPeel(canvas, {{68, 66}, {75, 60}, {60, 75}, {70, 75}, {77, 68}, {52, 81}, {63, 82}}, rgb(0xcf5208));
}

// Blue, so that it is not taken for the bell or the lemon as it goes by.
void paintStar(Canvas& canvas) {
    constexpr Vec2 kMiddle{50, 54};
    canvas.solid(Shape::star(kMiddle, 5, 43, 21, 3.5F),
                 paintwork({0, 10, 0, 80}, rgb(0x4fd2ff), rgb(0x2a72f2)), 4);
    for (int arm = 0; arm < 5; ++arm) {
        const float turns = static_cast<float>(arm) / 5;
        for (const float side : {-0.1F, 0.1F}) {
            const Vec2 normal = onCircle({}, 1, turns + side * 2);
            const float light = -0.5F * normal.x - 0.866F * normal.y;
            const Path::Contour facet{
                {kMiddle, onCircle(kMiddle, 42, turns), onCircle(kMiddle, 20.5F, turns + side)}, true};
            canvas.fill(Shape({facet}),
                        light > 0 ? kWhite.faded(light * 0.6F) : rgb(0x1530b8).faded(-light * 0.5F));
        }
    }
    paintSparkle(canvas, {37, 38}, 11);
}

void paintSkull(Canvas& canvas) {
    const Material bone{Brush::vertical({0, 10, 0, 80}, kWhite, rgb(0xe4e0f2)), kWhite, rgb(0x8f86b8), kInk};
    const Shape head = Shape(
                           "M50 8C73 8 87 23 87 43C87 52 84 56 83 60C85 69 77 73 69 73L31 73"
                           "C23 73 15 69 17 60C16 56 13 52 13 43C13 23 27 8 50 8Z")
                           .plus(Shape::box({30, 50, 40, 42}, 9), 3);
    canvas.solid(head, bone, 10);
    const Brush socket = Brush::vertical({0, 38, 0, 26}, kInk, rgb(0x5a3a85));
    for (const float side : {-1.0F, 1.0F}) {
        canvas.fill(Shape::ellipse({50 + 16 * side, 49}, 22, 24, 0.05F * side), socket);
        canvas.fill(Shape::circle({47 + 16 * side, 45}, 2.7F), kWhite.faded(0.9F));
    }
    canvas.fill(Shape("M50 62L54.5 70L50 69L45.5 70Z", 1.5F), kInk);
    canvas.fill(Shape("M40.5 80L40.5 91M50 81L50 91M59.5 80L59.5 91", 1.1F), kInk);
    canvas.fill(Shape("M62 10L59 18L65 22L62 28", 0.9F), kInk.faded(0.75F));
}

void paintBar(Canvas& canvas) {
    constexpr Rect kPlate{4, 25, 92, 50};
    canvas.solid(Shape::box(kPlate, 10), gold(kPlate), 4, 0.6F);
    const Shape face = Shape::box(kPlate.inset(5), 6);
    canvas.solid(face, {Brush::vertical(kPlate, rgb(0x47307a), rgb(0x170c30)), {}, kBlack, kInk, 1}, -3);
    canvas.fill(Shape("M0 20L100 20L100 42Q50 52 0 48Z").within(face), kWhite.faded(0.13F));
    const Shape letters(
        "M19 39L19 61L27 61C35.5 61 35.5 49.5 27 49.5L19 49.5L26 49.5"
        "C33.5 49.5 33.5 39 26 39L19 39M41 61L49.5 39L58 61M44 55.5L55 55.5"
        "M67 61L67 39L74 39C83 39 83 51 74 51L67 51M74 51L81.5 61",
        2.9F);
    canvas.fill(letters.moved(0, 1.6F), kBlack.faded(0.7F), 0.6F);
    canvas.fill(letters, Brush::vertical({0, 40, 0, 24}, kWhite, rgb(0xffe7a0)));
}

void paintDollar(Canvas& canvas) {
    const Material green = paintwork({0, 10, 0, 80}, rgb(0x62e86a), rgb(0x12a34c), 2.4F);
    canvas.solid(Shape::line({50, 9}, {50, 91}, 4.6F), green, 4);
    canvas.solid(Shape("M69 31C63 20 31 18 30.5 35C30 53 70 45 70.5 64C71 83 36 82 28.5 68", 8), green, 8,
                 0.85F);
    paintSparkle(canvas, {76, 22}, 9, rgb(0xffd84a));
}

void paintBadge(Canvas& canvas, int index) {
    constexpr Color kColours[] = {rgb(0xd8285a), rgb(0x1f6fe0), rgb(0x128245), rgb(0x8a3ee0),
                                  rgb(0xbf5008), rgb(0x097d8d), rgb(0xb82ba8)};
    constexpr int kPoints[] = {12, 3, 8, 4, 16};
    const Color colour = kColours[index % 7];
    const int points = kPoints[index % 5];
    const Shape rim = Shape::star({50, 50}, points, 42, points < 8 ? 42 : 36, 4);
    canvas.solid(rim, gold(kSymbolSquare), 5, 0.6F);
    const Shape face = Shape::circle({50, 50}, 35);
    canvas.solid(face, paintwork(kSymbolSquare, colour, mix(colour, kInk, 0.35F), 1.4F), 7, 0.5F);
}

struct SymbolDrawing {
    std::string_view name;
    void (*paint)(Canvas&);
};

const SymbolDrawing* findSymbolDrawing(std::string_view name) {
    static constexpr SymbolDrawing kDrawings[] = {
        {"cherry", paintCherry}, {"bell", paintBell},   {"lemon", paintLemon}, {"orange", paintOrange},
        {"star", paintStar},     {"skull", paintSkull}, {"bar", paintBar},     {"dollar", paintDollar}};
    for (const SymbolDrawing& drawing : kDrawings) {
        if (drawing.name == name) return &drawing;
    }
    return nullptr;
}

}  // namespace

bool hasDrawing(std::string_view name) {
    return findSymbolDrawing(name) != nullptr || isHand(name);
}

void paintSymbol(Canvas& canvas, std::string_view name, int index) {
    if (const SymbolDrawing* drawing = findSymbolDrawing(name)) {
        drawing->paint(canvas);
    } else if (isHand(name)) {
        paintHand(canvas, name, Side::Human);
    } else {
        paintBadge(canvas, index);
    }
}

void paintCoin(Canvas& canvas) {
    canvas.solid(Shape::circle({50, 50}, 44), gold(kSymbolSquare, 4), 10, 0.7F);
    canvas.fill(Shape::circle({50, 50}, 31), rgb(0xe88f0e));
    canvas.fill(Shape::star({50, 52}, 5, 22, 10, 2), rgb(0xfff0a0));
}

void paintSparkle(Canvas& canvas, Vec2 centre, float radius, Color colour) {
    canvas.fill(Shape::star(centre, 4, radius, radius * 0.24F), colour);
}

}  // namespace arcade::art
