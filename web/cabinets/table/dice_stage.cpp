// Dice that tumble in from their thrower's side.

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

// The second player's are red. A die with more than six sides has its number written on it.
void drawDie(Rect area, int value, int sides, int player, float turn = 0) {
    const int pips = sides <= 6 && value >= 0 && value <= 6 ? value : 0;
    const Color ink = player == 1 ? kWhite : art::kInk;
    {
        const paint::Transform tilt(area.centre(), 1, pips == 0 ? 0 : turn);
        art::drawSprite("die" + std::to_string(pips) + (player == 1 ? "red" : ""),
                        Rect::around({}, area.w, area.h), art::kSymbolSquare, [&](art::Canvas& canvas) {
                            art::paintDie(canvas, pips, player == 1 ? rgb(0xe8294a) : rgb(0xe6e0fa), ink);
                        });
    }
    if (pips == 0)
        paint::text(area, std::to_string(value),
                    {std::round(area.h * 0.46F), Typeface::Bold, ink, Align::Centre});
}

std::string facesOf(const std::vector<table::Piece>& dice) {
    std::string faces;
    for (const table::Piece& die : dice) faces += (faces.empty() ? "" : ", ") + die.face;
    return faces;
}

void drawWinner(Rect area, const StageView& view) {
    const Meaning verdict = view.standing.verdict;
    if (verdict != Meaning::FirstWins && verdict != Meaning::SecondWins) return;
    const std::string name = view.standing.nameOf(verdict == Meaning::FirstWins ? 0 : 1);
    art::drawLettering(area, name + (name == "You" ? " win!" : " wins!"), std::round(area.h * 0.72F),
                       art::kGoldInk);
    art::drawStarBurst(area.centre(), area.w * 0.3F, view.settled);
}

void drawDice(Rect felt, const StageView& view) {
    // What lies on the felt once the dice in the air have landed.
    table::Standing after;
    if (view.coming != nullptr) {
        after = view.standing;
        after.take(*view.coming);
    }
    const table::Standing& standing = view.coming != nullptr ? after : view.standing;
    const bool won =
        view.over && (standing.verdict == Meaning::FirstWins || standing.verdict == Meaning::SecondWins);
    Rect area = felt.inset(14, 8);
    const Rect banner = area.cutBottom(won ? std::round(std::min(62.0F, area.h * 0.34F)) : 0);
    const bool waiting = standing.throws.empty();
    const table::Throw thrown =
        waiting ? table::Throw{{{"5", 5, {}, 6}, {"6", 6, {}, 6}}} : standing.throws.back();
    const auto count = static_cast<float>(thrown.pieces.size());
    const float side =
        std::floor(std::min({area.h * 0.74F, area.w / (std::max(count, 3.0F) * 1.16F), 150.0F}));
    const std::size_t flying =
        view.coming == nullptr ? 0 : std::min(view.coming->pieces.size(), thrown.pieces.size());

    const paint::Clip clip(felt.inset(3));
    for (std::size_t index = 0; index < thrown.pieces.size(); ++index) {
        const table::Piece& die = thrown.pieces[index];
        const auto place = static_cast<float>(index);
        // Each throw lies a little differently.
        const float luck = std::sin(static_cast<float>(standing.throwCount) * 12.9F + place * 4.7F + 1);
        Vec2 centre =
            area.centre() + Vec2{(place - (count - 1) / 2) * side * 1.16F, luck * (area.h - side) * 0.14F};
        float turn = luck * 0.22F;
        int value = die.value;
        Vec2 ground = centre;
        if (index + flying >= thrown.pieces.size()) {
            const float rest = 1 - easedOut(view.reveal);
            const float from = thrown.player == 1 ? 1 : -1;
            centre.x += from * rest * felt.w * 0.75F;
            ground = centre;
            centre.y -= std::abs(std::sin((view.reveal * 3 + place * 0.2F) * art::kTurn / 2)) *
                        (1 - view.reveal) * side * 0.5F;
            turn += from * rest * 9;
            if (view.reveal < 0.7F)
                value =
                    1 + (static_cast<int>(view.reveal * 14) * 5 + static_cast<int>(index) * 3) % die.sides;
        }
        const paint::Opacity fade(waiting ? 0.35F : 1);
        paint::ellipse(Rect::around(ground + Vec2{side * 0.04F, side * 0.44F}, side * 0.96F, side * 0.26F),
                       art::kInk.faded(0.35F));
        drawDie(Rect::around(centre, side, side), value, die.sides, thrown.player, turn);
    }
    ui::describeImage(area, view.coming != nullptr ? "Dice: rolling"
                            : waiting              ? "Dice: not rolled yet"
                                                   : "Dice: " + facesOf(thrown.pieces));
    if (won) drawWinner(banner, view);
}

Plate dicePlate(int side, const StageView& view) {
    const table::Standing& standing = view.standing;
    const bool solo = !standing.twoPlayers;
    if (solo && side == 1) return {"Throws", std::to_string(standing.throwCount)};
    const Meaning wins = side == 0 ? Meaning::FirstWins : Meaning::SecondWins;
    return {solo ? "Score" : standing.nameOf(side), marking::plainNumber(standing.scores[side].value_or(0)),
            view.over ? standing.verdict == wins : standing.player == side};
}

void drawThrowRow(Rect row, std::size_t age, const table::Standing& standing) {
    const table::Throw& thrown = standing.throws[standing.throws.size() - 1 - age];
    const std::string who = thrown.player != table::kNobody
                                ? standing.nameOf(thrown.player)
                                : "Throw " + std::to_string(standing.throwCount - static_cast<int>(age));
    ui::describeListItem(row, who + ": " + facesOf(thrown.pieces));
    row = row.inset(10, 4);
    const float side = std::floor(std::min(row.h, (row.w - 60) / static_cast<float>(thrown.pieces.size())));
    for (auto die = thrown.pieces.rbegin(); die != thrown.pieces.rend(); ++die)
        drawDie(row.cutRight(side).centred(side, side), die->value, die->sides, thrown.player);
    paint::text(row, who, {15, Typeface::Bold});
}

}  // namespace

const Stage kDiceStage{drawDice, dicePlate, drawThrowRow, 0.8};

}  // namespace arcade::cabinets
