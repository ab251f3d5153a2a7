#include "web/cabinets/move_diagram.h"

#include <cmath>

#include "web/art/materials.h"
#include "web/art/sprites.h"
#include "web/cabinets/narration.h"
#include "web/widgets/ui.h"

namespace arcade::cabinets {
namespace {

struct Victory {
    int winner = kNoSymbol;
    int loser = kNoSymbol;
    bool operator==(const Victory&) const = default;
};

// In either player's hand. A faulty program can have two moves beat each other, and then both are drawn.
bool beats(const Paytable& paytable, int winner, int loser) {
    return winner != loser && (paytable.verdicts[winner][loser] == HandResult::Win ||
                               paytable.verdicts[loser][winner] == HandResult::Loss);
}

Victory decidingVictory(const Round* round) {
    if (round == nullptr) return {};
    const int human = round->after.humanMove;
    const int computer = round->after.computerMove;
    if (human < 0 || computer < 0 || human == computer) return {};
    if (verdictOf(*round) == HandResult::Win) return {human, computer};
    return verdictOf(*round) == HandResult::Loss ? Victory{computer, human} : Victory{};
}

art::Shape arrowBetween(Vec2 from, Vec2 to, float clearance, float weight) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const Vec2 along = (to - from) * (1 / std::max(length, 1.0F));
    const Vec2 across{-along.y, along.x};
    const float head = std::min(weight * 2.2F + 6, (length - 2 * clearance) * 0.8F);
    const Vec2 tip = to - along * clearance;
    const Vec2 neck = tip - along * head;
    const Path::Contour point{{tip, neck + across * (head * 0.55F), neck - across * (head * 0.55F)}, true};
    return art::Shape::line(from + along * clearance, neck, weight).plus(art::Shape({point}, 0.8F));
}

}  // namespace

MoveDiagram::MoveDiagram(const Game& game, Rect area, float nodeSize)
    : game_(game), area_(area), nodeSize_(nodeSize) {}

Rect MoveDiagram::node(int move) const {
    const auto count = static_cast<float>(game_.symbols.size());
    // Anticlockwise, so that in the usual order of moves the outer arrows run clockwise.
    const Vec2 unit = art::onCircle({}, 1, -static_cast<float>(move) / count);
    // An odd ring has a flat base, so it is stretched to reach the bottom and sides of its area.
    const float lowest = art::onCircle({}, 1, std::floor(count / 2) / count).y;
    const float widest = std::max(0.1F, art::onCircle({}, 1, std::round(count / 4) / count).x);
    const Rect ring = area_.inset(nodeSize_ / 2);
    const Vec2 centre{ring.centre().x + unit.x / widest * ring.w / 2,
                      ring.y + (unit.y + 1) / std::max(0.1F, lowest + 1) * ring.h};
    return Rect::around(centre, nodeSize_, nodeSize_);
}

void MoveDiagram::drawArrows(const Paytable* paytable, const Round* round, Color ink, Color litInk) const {
    const Victory lit = decidingVictory(round);
    const int count = paytable != nullptr ? static_cast<int>(paytable->verdicts.size()) : 0;
    std::vector<Victory> victories;
    std::string key = "arrows " + std::to_string(ink.r) + " " + std::to_string(game_.symbols.size()) + " " +
                      std::to_string(lit.winner) + " " + std::to_string(lit.loser) + " ";
    for (int winner = 0; winner < count; ++winner) {
        for (int loser = 0; loser < count; ++loser) {
            key += beats(*paytable, winner, loser) ? '1' : '0';
            if (key.back() == '1' && lit != Victory{winner, loser}) victories.push_back({winner, loser});
        }
    }
    art::drawSprite(key, area_, area_, [&](art::Canvas& canvas) {
        const auto arrow = [&](Victory victory, float weight) {
            return arrowBetween(node(victory.winner).centre(), node(victory.loser).centre(),
                                nodeSize_ * 0.55F + 2, weight);
        };
        for (const Victory victory : victories)
            canvas.fill(arrow(victory, count > 5 ? 0.7F : count > 3 ? 1.3F : 2), ink);
        if (lit.winner == kNoSymbol) return;
        canvas.fill(arrow(lit, 4), litInk.faded(0.6F), 7);
        canvas.solid(arrow(lit, 3.4F), {litInk, kWhite, {}, art::kInk, 1.5F}, 2);
    });

    std::string words = "Who beats whom.";
    if (paytable != nullptr) {
        for (const std::string& sentence : listVictories(game_, *paytable)) words += " " + sentence;
    }
    if (lit.winner != kNoSymbol) {
        words += " Lit: " + symbolName(game_, lit.winner) + " to " + symbolName(game_, lit.loser) + ".";
    }
    ui::describeImage(area_, words);
}

std::vector<std::string> listVictories(const Game& game, const Paytable& paytable) {
    std::vector<std::string> sentences;
    const int count = static_cast<int>(paytable.verdicts.size());
    for (int winner = 0; winner < count; ++winner) {
        std::string losers;
        for (int loser = 0; loser < count; ++loser) {
            if (beats(paytable, winner, loser))
                losers += (losers.empty() ? "" : " and ") + symbolName(game, loser);
        }
        if (!losers.empty()) sentences.push_back(symbolName(game, winner) + " beats " + losers + ".");
    }
    return sentences;
}

}  // namespace arcade::cabinets
