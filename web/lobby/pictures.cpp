#include "web/lobby/pictures.h"

#include <array>
#include <cmath>

#include "games/roles.h"
#include "web/art/materials.h"
#include "web/art/pieces.h"
#include "web/art/sprites.h"
#include "web/art/symbols.h"
#include "web/cabinets/reel_machine.h"

namespace arcade::lobby {
namespace {

using art::Shape;

void drawMachinePicture(const Game& game, Rect area, float lively) {
    // A low picture shows the machine only down to its reels.
    constexpr float kDownToReels = 360;
    const Rect whole = art::plan::kWhole;
    const float largest = std::min((area.w - 12) / whole.w, (area.h - 6) / kDownToReels);
    const float uncut = (area.h - 10) / whole.h;
    const float scale = uncut > 0.8F * largest ? std::min(uncut, largest) : largest;
    const float top = std::max(6.0F, (area.h - whole.h * scale) / 2);
    const cabinets::ReelMachine machine(
        game, {std::round(area.centre().x - (whole.w - 10) * scale / 2), std::round(area.y + top)}, scale);
    const paint::Clip clip(area);
    machine.drawBody();
    std::array<cabinets::ReelPose, kMaxReels> poses;
    for (int reel = 0; reel < kMaxReels; ++reel) poses[reel].position = static_cast<float>(reel) + lively;
    machine.drawReels(poses);
    machine.drawLever(lively * 0.3F, false);
    machine.drawBulbs(lively * 2);
    for (int coin = 0; coin < 3; ++coin) {
        const Rect slot = machine.place(art::plan::kCredit.inset(8, 0).column(coin, 3));
        art::drawSprite("coin", slot.centred(slot.w, slot.w), art::kSymbolSquare, art::paintCoin);
    }
    art::drawLettering(machine.place(art::plan::kMessage.inset(8)), "Play money", machine.size(30),
                       art::kGoldInk);
    const Rect key = machine.place(art::plan::kDeck.inset(60, 0));
    art::drawLettering(art::drawKey(key, art::kGoGreen, key.h / 2), game.playLabel, machine.size(32), kWhite);
}

void drawHandsPicture(const Game& game, Rect area, float lively) {
    const int count = std::min(7, static_cast<int>(game.symbols.size()));
    const float span = std::min(area.w, area.h * 1.08F);
    const bool host = art::styleOf(game) == art::Style::Mind;
    const float size = std::floor(span * (host ? 0.36F : count <= 3 ? 0.5F : 0.37F));
    const float radius = span * (host ? 0.33F : count <= 3 ? 0.29F : 0.31F);
    const Vec2 centre = area.centre() + Vec2{0, radius * (host ? 0.3F : count <= 3 ? 0.22F : 0.08F)};
    if (host)
        art::drawFace(Rect::around(centre + Vec2{0, span * 0.08F}, span * 0.46F, span * 0.46F),
                      art::Side::Computer);
    for (int move = 0; move < count; ++move) {
        const float place = static_cast<float>(move) / static_cast<float>(count);
        const float turns = host ? (place - 0.5F + 0.5F / static_cast<float>(count)) * 0.5F : -place;
        const Vec2 at = art::onCircle(centre, radius * (1 + lively * 0.05F), turns + lively * 0.015F);
        art::drawSymbol(game, move, Rect::around(at, size, size));
    }
}

void paintBlankPage(art::Canvas& canvas) {
    canvas.solid(Shape("M20 12L58 12L76 30L76 88L20 88Z", 4),
                 art::paintwork({0, 0, 0, 100}, kWhite, rgb(0xe6e0fa), 3), 5);
    canvas.fill(Shape("M30 32L48 32M38 46L60 46", 3), rgb(0x8a55e8));
    canvas.fill(Shape("M38 60L50 60M30 74L40 74", 3), rgb(0x1fae6a));
    canvas.solid(Shape("M57 83L60 68L71 77Z", 1), art::paintwork({}, rgb(0xffe0b0), rgb(0xffe0b0), 3), 2);
    canvas.solid(Shape("M60 68L84 38L95 47L71 77Z", 1), art::gold(art::kSymbolSquare, 3), 5);
}

void paintMug(art::Canvas& canvas) {
    const art::Material china = art::paintwork({0, 36, 0, 56}, rgb(0x4fd2ff), rgb(0x2a72f2), 3);
    canvas.fill(Shape("M34 28C26 20 42 16 34 7M52 28C44 20 60 16 52 7", 2.6F), rgb(0xa79be0));
    canvas.solid(Shape("M68 50C94 44 94 80 64 76", 4.5F), china, 4);
    canvas.solid(Shape("M15 42L71 42L71 66C71 84 60 90 43 90C26 90 15 84 15 66Z", 2), china, 10, 0.6F);
    canvas.solid(Shape::ellipse({43, 42}, 56, 12), {rgb(0x9a5424), {}, rgb(0x5a2a10), art::kInk, 3}, -4);
    art::paintSparkle(canvas, {43, 68}, 11);
}

void paintMortarboard(art::Canvas& canvas) {
    const art::Material cloth = art::paintwork({0, 20, 0, 60}, rgb(0x9a6bff), rgb(0x5a35c9), 3);
    canvas.solid(Shape("M26 48L74 48L74 70C62 82 38 82 26 70Z", 2), cloth, 8);
    canvas.solid(Shape("M50 19L93 39L50 59L7 39Z", 2), cloth, 5, 0.5F);
    canvas.solid(Shape("M50 38L82 47L82 66", 1.6F).plus(Shape("M82 66L86 80L78 80Z", 2)),
                 art::gold(art::kSymbolSquare, 2.4F), 2);
}

}  // namespace

void drawGamePicture(const Game& game, Rect area, float lively) {
    art::drawScene(art::styleOf(game), area, 13);
    if (game.cabinet == Cabinet::Reels) return drawMachinePicture(game, area, lively);
    if (game.cabinet == Cabinet::Hands) return drawHandsPicture(game, area, lively);
    if (const art::Style style = art::styleOf(game); style != art::Style::Console) {
        const float side = std::floor(std::min(area.w, area.h) * 0.86F);
        return art::drawSprite("table sign" + game.theme, area.centred(side, side).moved(0, -3 * lively),
                               art::kSymbolSquare,
                               [&](art::Canvas& canvas) { art::paintTableEmblem(canvas, style); });
    }
    const float size = std::min(area.w, area.h) * 0.6F;
    art::drawFace(area.centred(size, size).moved(0, -4 * lively), art::Side::Computer);
}

void drawEmblem(LobbyEntry::Kind kind, Rect area) {
    using Kind = LobbyEntry::Kind;
    art::drawSprite("emblem" + std::to_string(static_cast<int>(kind)), area, art::kSymbolSquare,
                    kind == Kind::Teachers  ? paintMortarboard
                    : kind == Kind::Outline ? paintMug
                                            : paintBlankPage);
}

}  // namespace arcade::lobby
