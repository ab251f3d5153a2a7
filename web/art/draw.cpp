#include "web/art/draw.h"

#include <cmath>
#include <utility>

#include "machine/generator.h"
#include "table/table.h"
#include "text/utf8.h"
#include "web/art/materials.h"
#include "web/art/scenes.h"
#include "web/art/sprites.h"
#include "web/art/symbols.h"

namespace arcade::art {
namespace {

// The badge for a value that is none of the game's symbols.
constexpr int kMysteryBadge = 10;

std::string spriteKey(std::string_view name, int variant) {
    return std::string(name) + ":" + std::to_string(variant);
}

int packed(Color colour) {
    return colour.r << 16 | colour.g << 8 | colour.b;
}

const Symbol* symbolAt(const Game& game, int index) {
    return index >= 0 && std::cmp_less(index, game.symbols.size()) ? &game.symbols[index] : nullptr;
}

// The whole name if it can be read at this size, or else its first two letters.
void writeOnBadge(Rect area, std::string_view name) {
    const Rect face = area.inset(area.w * 0.2F);
    const float smallest = std::max(12.0F, area.w * 0.14F);
    const bool fits = paint::textWidth(name, {smallest, Typeface::Bold}) <= face.w;
    const TextStyle style{area.w * 0.44F, Typeface::Bold, kWhite, Align::Centre};
    if (!fits) name = name.substr(0, utf8::offsetOf(name, 2));
    paint::text(area, name, paint::shrunkToFit(name, face.w, style, 8));
}

void drawLeaningHand(std::string_view name, Rect area, Side side) {
    // A leaning hand reaches outside its square.
    drawSprite(spriteKey("throw " + std::string(name), static_cast<int>(side)), area.inset(-area.w * 0.1F),
               kSymbolSquare.inset(-10), [&](Canvas& canvas) {
                   if (side == Side::Computer) canvas.mirror(50);
                   canvas.turn({50, 54}, name == "lizard" ? 0.02F : 0.085F);
                   paintHand(canvas, name, side);
               });
}

float scattered(Generator& generator) {
    return static_cast<float>(generator.upTo(1000)) / 1000;
}

}  // namespace

Style styleOf(const Game& game) {
    if (game.cabinet == Cabinet::Reels) return game.theme == "vegas" ? Style::Vegas : Style::Fruit;
    constexpr Style kTables[] = {Style::Console, Style::Range, Style::Cards, Style::Dice};
    if (game.cabinet == Cabinet::Console) return kTables[static_cast<int>(table::kindOf(game))];
    if (game.theme == "mind") return Style::Mind;
    return game.theme == "space" ? Style::Space : Style::Classic;
}

void drawScene(Style style, Rect area, float radius, float focus) {
    const bool dark = theme().dark;
    const Rect view{0, 0, area.w, area.h};
    drawSprite(
        spriteKey(spriteKey(dark ? "night" : "day", static_cast<int>(style)), static_cast<int>(focus * 20)),
        area, view, [&](Canvas& canvas) { paintScene(canvas, style, dark, view, radius, focus); });
}

void drawSymbol(const Game& game, int symbol, Rect area, Side side) {
    const Symbol* known = symbolAt(game, symbol);
    if (known == nullptr) {
        drawSprite("mystery", area, kSymbolSquare,
                   [](Canvas& canvas) { paintSymbol(canvas, "", kMysteryBadge); });
        return writeOnBadge(area, "?");
    }
    if (isHand(known->art)) {
        return drawSprite(spriteKey("hand " + known->art, static_cast<int>(side)), area, kSymbolSquare,
                          [&](Canvas& canvas) { paintHand(canvas, known->art, side); });
    }
    drawSprite(spriteKey("symbol " + known->art, symbol), area, kSymbolSquare,
               [&](Canvas& canvas) { paintSymbol(canvas, known->art, symbol); });
    if (!hasDrawing(known->art)) writeOnBadge(area, known->name);
}

void drawSpinningSymbol(const Game& game, int symbol, Rect area) {
    const Symbol* known = symbolAt(game, symbol);
    if (known == nullptr) return drawSymbol(game, symbol, area);
    drawSprite(spriteKey("spinning " + known->art, symbol), area.inset(0, -area.h * 0.15F),
               kSymbolSquare.inset(0, -15), [&](Canvas& canvas) {
                   paintSymbol(canvas, known->art, symbol);
                   canvas.smear(12);
               });
}

void drawThrow(const Game& game, int symbol, Rect area, Side side) {
    const Symbol* known = symbolAt(game, symbol);
    if (known != nullptr && isHand(known->art)) return drawLeaningHand(known->art, area, side);
    drawSymbol(game, symbol, area.inset(area.w * 0.1F), side);
}

void drawFist(Rect area, Side side) {
    drawLeaningHand("rock", area, side);
}

void drawFace(Rect area, Side side) {
    drawSprite(spriteKey("face", static_cast<int>(side)), area, kSymbolSquare,
               [&](Canvas& canvas) { paintFace(canvas, side); });
}

void drawGlow(Rect area, Color colour) {
    drawSprite(spriteKey("glow", packed(colour)), area, kSymbolSquare,
               [&](Canvas& canvas) { paintGlow(canvas, colour); });
}

Rect drawMonitor(Rect area) {
    const Rect view{0, 0, area.w, area.h};
    const float rim = area.w < 500 ? 12 : 20;
    drawSprite("monitor", area, view, [&](Canvas& canvas) {
        const Rect casing = view.inset(3);
        canvas.solid(Shape::box(casing, rim + 12), paintwork(casing, rgb(0x4fd2ff), rgb(0x2a62e8), 2.5F),
                     rim * 0.6F, 0.6F);
        canvas.fill(Shape::box(view.inset(rim - 2), 16), kInk);
    });
    paint::box(area.inset(rim), theme().card, 14);
    return area.inset(rim);
}

void drawRibbon(Style style, Rect area, std::string_view title) {
    constexpr Color kColours[] = {rgb(0xdd2450), rgb(0xc21f8e), rgb(0xd2590a), rgb(0x7a45e8), rgb(0x0c8c8c),
                                  rgb(0x3f62ea), rgb(0x5a35c9), rgb(0xc4163f), rgb(0xd2590a)};
    const Color colour = kColours[static_cast<int>(style)];
    const Rect view{0, 0, area.w, area.h};
    drawSprite(spriteKey("ribbon", static_cast<int>(style)), area, view, [&](Canvas& canvas) {
        const Rect band{17, 2, view.w - 34, view.h - 9};
        const float low = view.h - 3;
        for (int side = 0; side < 2; ++side) {
            const Path::Contour tail{{{3, 11}, {30, 11}, {30, low}, {3, low}, {10, (11 + low) / 2}}, true};
            canvas.solid(Shape({tail}, 1),
                         paintwork(view, mix(colour, kInk, 0.2F), mix(colour, kInk, 0.4F), 1.8F), 2);
            canvas.mirror(view.w / 2);
        }
        canvas.solid(Shape::box(band, 7), paintwork(band, mix(colour, kWhite, 0.15F), colour, 1.8F), 4, 0.3F);
    });
    drawLettering({area.x + 24, area.y + 1, area.w - 48, area.h - 9}, title, 18, kWhite);
}

Rect drawKey(Rect area, Color colour, float radius, const ui::Interaction& state) {
    const float depth = std::round(std::clamp(area.h * 0.09F, 3.0F, 6.0F));
    const float sunk = state.held ? depth - 1 : 0;
    if (state.hovered) colour = mix(colour, kWhite, 0.14F);
    const Rect cap{0, sunk, area.w, area.h - depth};
    drawSprite(spriteKey(spriteKey(state.held ? "pressed" : "key", static_cast<int>(radius)), packed(colour)),
               area.inset(-3), Rect{0, 0, area.w, area.h}.inset(-3), [&](Canvas& canvas) {
                   const Shape base = Shape::box({0, depth, area.w, cap.h}, std::min(radius, cap.h / 2));
                   canvas.solid(base, {mix(colour, kInk, 0.45F), {}, {}, kInk}, 1);
                   paintKey(canvas, cap, colour, std::min(radius, cap.h / 2));
               });
    return cap.moved(area.x, area.y);
}

void drawLettering(Rect area, std::string_view text, float size, Color colour) {
    TextStyle style = paint::shrunkToFit(text, area.w, {size, Typeface::Bold, kInk, Align::Centre}, 12);
    const float weight = std::max(1.0F, std::round(style.size / 16));
    const int copies = weight > 1 ? 14 : 8;
    for (int copy = 0; copy < copies; ++copy) {
        const Vec2 offset = onCircle({}, weight, static_cast<float>(copy) / static_cast<float>(copies));
        paint::text(area.moved(offset.x, offset.y * 1.5F + weight / 2), text, style);
    }
    style.color = colour;
    paint::text(area, text, style);
}

void drawCoinShower(Vec2 source, float reach, int count, float time) {
    if (time <= 0 || time >= 1) return;
    Generator generator(3);
    const float size = std::round(reach * 0.16F);
    for (int coin = 0; coin < count; ++coin) {
        const float delay = scattered(generator) * 0.3F;
        const float across = scattered(generator) * 2 - 1;
        const float up = 2.6F + scattered(generator) * 2;
        const float age = (time - delay) / 0.7F;
        if (age <= 0 || age >= 1) continue;
        const paint::Opacity fade(std::min(1.0F, (1 - age) * 5));
        const paint::Transform flight(source + Vec2{across * age * 1.5F, age * (4.4F * age - up)} * reach,
                                      {0.3F + 0.7F * std::abs(std::cos(age * 9 + up * 7)), 1},
                                      across * age * 3);
        drawSprite("coin", Rect::around({}, size, size), kSymbolSquare, paintCoin);
    }
}

void drawStarBurst(Vec2 source, float reach, float time) {
    if (time <= 0 || time >= 1) return;
    constexpr int kStars = 10;
    const float size = std::round(reach * 0.26F);
    const float spread = 1 - (1 - time) * (1 - time) * (1 - time);
    for (int star = 0; star < kStars; ++star) {
        const float distance = reach * (0.4F + spread * (star % 2 == 0 ? 0.7F : 0.45F));
        const paint::Transform flight(onCircle(source, distance, static_cast<float>(star) / kStars + 0.03F),
                                      std::min(1.0F, (1 - time) * 2.5F), time * 3);
        drawSprite("burst", Rect::around({}, size, size), kSymbolSquare, [](Canvas& canvas) {
            canvas.solid(Shape::star({50, 52}, 5, 38, 19, 4), gold(kSymbolSquare, 5), 10);
        });
    }
}

}  // namespace arcade::art
