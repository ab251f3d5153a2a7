// The card to beat in the middle, the earlier ones fanned out to its left, and the pack to its right.

#include <algorithm>
#include <cmath>

#include "web/art/draw.h"
#include "web/art/materials.h"
#include "web/art/pieces.h"
#include "web/art/sprites.h"
#include "web/cabinets/table/stages.h"

namespace arcade::cabinets {
namespace {

using table::Meaning;

constexpr float kCardAspect = art::kCardFace.w / art::kCardFace.h;

std::string cardName(const table::Piece& card) {
    constexpr std::string_view kSuits[] = {"", " of spades", " of hearts", " of clubs", " of diamonds"};
    return card.face + std::string(kSuits[static_cast<int>(card.suit)]);
}

void drawCardBack(Rect area) {
    art::drawSprite("card back", area, art::kCardFace, art::paintCardBack);
}

// A card of a game with no suits takes one from its place in the deal, only to look like a card.
void drawCardFace(Rect area, const table::Piece& card, int dealt) {
    const int suit = card.suit != table::Suit::None ? static_cast<int>(card.suit) - 1 : dealt % 4;
    const auto drawSuit = [&](Vec2 centre, float size) {
        art::drawSprite("suit" + std::to_string(suit),
                        Rect::around(centre, std::round(size), std::round(size)), art::kSymbolSquare,
                        [&](art::Canvas& canvas) { art::paintSuit(canvas, suit); });
    };
    art::drawSprite("card", area, art::kCardFace, art::paintBlankCard);
    const Color ink = suit % 2 == 1 ? art::kRedSuit : art::kInk;
    const TextStyle large{std::round(area.h * 0.4F), Typeface::Bold, ink, Align::Centre};
    const bool indexed = area.h >= 110;
    paint::text(area.moved(0, -area.h * (indexed ? 0.06F : 0.16F)), card.face,
                paint::shrunkToFit(card.face, area.w * 0.76F, large, 8));
    drawSuit(area.centre() + Vec2{0, area.h * (indexed ? 0.26F : 0.22F)}, area.h * (indexed ? 0.22F : 0.3F));
    if (!indexed) return;
    const Vec2 corner = area.topLeft() + Vec2{area.w * 0.17F, area.h * 0.12F};
    paint::text(Rect::around(corner, area.w * 0.3F, 24), card.face,
                {std::round(area.h * 0.11F), Typeface::Bold, ink, Align::Centre});
    drawSuit({area.right() - area.w * 0.17F, corner.y}, area.h * 0.1F);
}

void drawCall(Rect card, Meaning call, float size) {
    if (call == Meaning::None) return;
    const Vec2 centre{card.right() - size * 0.2F, card.bottom() - size * 0.3F};
    paint::circle(centre, size / 2 + 2, art::kInk);
    paint::circle(centre, size / 2, call == Meaning::Right ? art::kGoGreen : art::kRedSuit);
    paint::icon(call == Meaning::Right ? Icon::Check : Icon::Close,
                Rect::around(centre, size * 0.7F, size * 0.7F), kWhite);
}

void drawCards(Rect felt, const StageView& view) {
    constexpr int kMostFanned = 4;
    const table::Standing& standing = view.standing;
    const float height = std::floor(std::min(felt.h - (felt.h > 180 ? 48 : 20), felt.w * 0.46F));
    const Rect top = felt.centred(std::floor(height * kCardAspect), height);
    const float wing = (felt.w - top.w) / 2;
    const float smallHeight = std::floor(std::min(height * 0.68F, (wing - 34) / kCardAspect));
    const Vec2 small{std::floor(smallHeight * kCardAspect), smallHeight};
    const Rect pack = Rect::around({top.right() + wing / 2 - 4, top.centre().y}, small.x, small.y);
    for (int layer = 3; layer >= 0; --layer)
        drawCardBack(pack.moved(static_cast<float>(layer) * 2.5F, static_cast<float>(layer) * 2.5F));
    paint::outline(top.inset(-5), art::kGoldInk.faded(0.5F), height * 0.1F, 2);

    const bool dealing = view.coming != nullptr;
    const int count = static_cast<int>(standing.throws.size());
    const int fanned = dealing ? count : count - 1;
    const float nearest = top.x - 16 - small.x / 2;
    const float pitch =
        std::clamp((nearest - small.x / 2 - felt.x - 16) / (kMostFanned - 1), 2.0F, small.x * 0.6F);
    for (int index = std::max(0, fanned - kMostFanned); index < fanned; ++index) {
        const int age = fanned - 1 - index;
        const Rect place =
            Rect::around({nearest - pitch * static_cast<float>(age), top.centre().y}, small.x, small.y);
        drawCardFace(place, standing.throws[index].pieces[0], standing.throwCount - count + index);
        if (age > 0)
            paint::box(place.inset(1), art::kInk.faded(0.13F * static_cast<float>(age)), small.y * 0.07F);
    }

    if (dealing) {
        // It slides from the pack, turning over on the way.
        const float travel = easedOut(view.reveal);
        const float turn = std::cos(std::clamp(view.reveal * 1.5F - 0.4F, 0.0F, 1.0F) * art::kTurn / 2);
        const float scale = (small.y + (height - small.y) * travel) / height;
        const paint::Transform flight(pack.centre() + (top.centre() - pack.centre()) * travel,
                                      {scale * std::max(0.02F, std::abs(turn)), scale});
        const Rect card = Rect::around({}, top.w, top.h);
        turn > 0 ? drawCardBack(card) : art::drawSprite("card", card, art::kCardFace, art::paintBlankCard);
    } else if (count > 0) {
        const table::Throw& last = standing.throws.back();
        paint::shadow(top.moved(0, 4), art::kInk.faded(0.5F), height * 0.08F, 10);
        drawCardFace(top, last.pieces[0], standing.throwCount - 1);
        drawCall(top, last.call, std::round(std::max(24.0F, height * 0.22F)));
        if (last.call == Meaning::Right) art::drawStarBurst(top.centre(), height * 0.7F, view.settled);
    }
    ui::describeImage(top, dealing      ? "Card: being dealt"
                           : count == 0 ? "Card: none yet"
                                        : "Card: " + cardName(standing.throws.back().pieces[0]));
}

Plate cardPlate(int side, const StageView& view) {
    const table::Standing& standing = view.standing;
    if (standing.twoPlayers)
        return {standing.nameOf(side), marking::plainNumber(standing.scores[side].value_or(0))};
    if (side == 1) return {"Cards", std::to_string(standing.throwCount)};
    return {"Score", marking::plainNumber(standing.scores[0].value_or(standing.rightCalls)), view.over};
}

void drawCardRow(Rect row, std::size_t age, const table::Standing& standing) {
    const table::Throw& dealt = standing.throws[standing.throws.size() - 1 - age];
    const int number = standing.throwCount - static_cast<int>(age);
    const std::string_view call = dealt.call == Meaning::Right   ? "Right"
                                  : dealt.call == Meaning::Wrong ? "Wrong"
                                                                 : "";
    ui::describeListItem(row, cardName(dealt.pieces[0]) + (call.empty() ? "" : ": ") + std::string(call));
    row = row.inset(10, 2);
    drawCardFace(row.cutLeft(std::round(row.h * kCardAspect), 10), dealt.pieces[0], number - 1);
    paint::text(row, "Card " + std::to_string(number), {.size = 14, .color = theme().muted});
    paint::text(
        row, call,
        {15, Typeface::Bold, dealt.call == Meaning::Right ? theme().good : theme().bad, Align::Right});
}

}  // namespace

const Stage kCardStage{drawCards, cardPlate, drawCardRow, 0.6};

}  // namespace arcade::cabinets
