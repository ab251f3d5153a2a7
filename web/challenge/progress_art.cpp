#include "web/challenge/progress_art.h"

#include <algorithm>
#include <cmath>

#include "web/art/draw.h"
#include "web/art/materials.h"
#include "web/art/pieces.h"
#include "web/art/sprites.h"
#include "web/art/table.h"
#include "web/cabinets/table/stages.h"
#include "web/challenge/parts.h"

namespace arcade::challenge {
namespace {

constexpr double kFirstSpinSeconds = 1.1;
constexpr double kBurstSeconds = 1.3;
constexpr float kLampHeight = 36;
constexpr float kLampGap = 5;
constexpr Color kUnlitReel = rgb(0x1b1233);

// What the machine shows.
struct MachineSoFar {
    int working = 0;  // Reels, or the computer's hand.
    int steps = 0;    // That are done.
    std::optional<std::size_t> latest;
    double litAt = -1e9;
    double lastStepAt = -1e9;
    steps::Outcome outcome;
};

MachineSoFar machineSoFar(const Building& building) {
    MachineSoFar machine;
    for (std::size_t index = 0; index < building.count(); ++index) {
        if (!building.done(index)) continue;
        const steps::BuildStep& step = building.step(index);
        ++machine.steps;
        machine.latest = index;
        machine.lastStepAt = std::max(machine.lastStepAt, building.doneAt(index));
        if (step.reels > machine.working) machine.litAt = building.doneAt(index);
        machine.working = std::max(machine.working, step.reels);
        // A finished machine shows off its best prize, and not its last penalty.
        if (!step.example.empty() && (!building.finished() || step.reward.starts_with('+')))
            machine.outcome = step.example;
    }
    // The prize that has just been earned, or else the go that the result tells of.
    if (building.justDone() && !building.step(*building.justDone()).example.empty()) {
        machine.outcome = building.step(*building.justDone()).example;
    } else if (!building.justDone() && !building.finding().outcome.empty()) {
        machine.outcome = building.finding().outcome;
    }
    return machine;
}

int symbolAt(const Game& game, const MachineSoFar& machine, std::size_t place) {
    const bool known = place < machine.outcome.size() && machine.outcome[place] != kNoSymbol;
    return known ? machine.outcome[place] : static_cast<int>(place % game.symbols.size());
}

std::string wordsFor(const Building& building, const MachineSoFar& machine) {
    const Game& game = building.guide().game();
    const std::string reels =
        game.cabinet != Cabinet::Reels
            ? ""
            : std::to_string(machine.working) + " of " + std::to_string(game.reelCount) + " reels spin. ";
    return reels + std::to_string(machine.steps) + " of " + std::to_string(building.count()) +
           " steps are done.";
}

void drawReelSoFar(Rect drum, const Game& game, const MachineSoFar& machine, int reel, float radius) {
    const float side = std::round(std::min(drum.w, drum.h) * 0.88F);
    const Rect square = drum.centred(side, side);
    if (reel >= machine.working) {
        paint::box(drum, kUnlitReel, radius);
        return paint::icon(Icon::Bolt, square.inset(side * 0.26F), kWhite.faded(side < 30 ? 0.6F : 0.16F));
    }
    const paint::Clip clip(drum);
    const float spun = ui::progressSince(machine.litAt, kFirstSpinSeconds + 0.2 * reel);
    const float left = (1 - spun) * (1 - spun) * 9;
    const auto count = static_cast<int>(game.symbols.size());
    for (int above = 0; above < (spun < 1 ? 2 : 1); ++above) {
        const int passing = static_cast<int>(left) + above;
        art::drawSymbol(game, (symbolAt(game, machine, reel) + passing) % count,
                        square.moved(0, (static_cast<float>(passing) - left) * drum.h * 0.8F));
    }
}

// As large a share of them is lit as of the steps is done.
void drawBulbs(std::span<const Vec2> bulbs, Vec2 corner, float scale, float size, const Building& building,
               const MachineSoFar& machine) {
    for (std::size_t bulb = 0; bulb < bulbs.size(); ++bulb) {
        const Rect glass = Rect::around(corner + bulbs[bulb] * scale, size * scale, size * scale);
        if (bulb * building.count() < bulbs.size() * machine.steps) {
            art::drawGlow(glass.inset(-glass.w * 0.8F), rgb(0xfff2a0));
        } else {
            paint::ellipse(glass, kUnlitReel);
        }
    }
}

void drawPlayKey(Rect key, const Building& building, float size) {
    const Rect face = art::drawKey(key, building.finished() ? art::kGoGreen : rgb(0x4a4266), key.h / 2);
    art::drawLettering(face, building.guide().game().playLabel, size,
                       building.finished() ? kWhite : art::kLilacInk);
}

void drawReelsSoFar(Rect area, const Building& building, const MachineSoFar& machine) {
    namespace plan = art::plan;
    const Game& game = building.guide().game();
    const float scale = std::min(area.w / plan::kWhole.w, area.h / plan::kWhole.h);
    const Vec2 corner{std::round(area.centre().x - plan::kMiddle * scale),
                      std::round(area.centre().y - plan::kWhole.h * scale / 2)};
    const auto place = [&](Rect part) {
        return Rect{corner.x + part.x * scale, corner.y + part.y * scale, part.w * scale, part.h * scale};
    };
    const art::Style style = art::styleOf(game);
    art::drawSprite("building" + std::to_string(static_cast<int>(style)) + std::to_string(game.reelCount),
                    place(plan::kWhole), plan::kWhole,
                    [&](art::Canvas& canvas) { art::paintMachine(canvas, style, game.reelCount); });
    art::drawLettering(place(plan::kTitle.moved(0, style == art::Style::Vegas ? 10 : 1)), game.title,
                       34 * scale, machine.steps > 0 ? art::kCreamInk : art::kLilacInk);
    for (int reel = 0; reel < game.reelCount; ++reel)
        drawReelSoFar(place(plan::reel(reel, game.reelCount)), game, machine, reel, 8 * scale);

    const Vec2 knob = plan::kLeverPivot - Vec2{0, plan::kLeverLength};
    paint::box(place({knob.x - 6, knob.y, 12, plan::kLeverLength + 6}), rgb(0xa9b2d0), 5 * scale);
    art::drawSprite("building knob", place(Rect::around(knob, 50, 50)), art::kSymbolSquare,
                    [](art::Canvas& canvas) { art::paintKnob(canvas, rgb(0xf5263f)); });

    drawBulbs(plan::bulbs(style), corner, scale, 13, building, machine);
    art::drawLettering(place(plan::kCredit.inset(8)),
                       std::to_string(machine.steps) + "/" + std::to_string(building.count()), 38 * scale,
                       art::kGoldInk);
    const std::size_t told = building.justDone().value_or(machine.latest.value_or(0));
    const std::string& reward = building.step(told).reward;
    art::drawLettering(place(plan::kMessage.inset(8)),
                       building.finished()                      ? "It works!"
                       : machine.steps == 0                     ? "No power"
                       : building.justDone() && !reward.empty() ? reward
                                                                : "Building…",
                       34 * scale, machine.steps > 0 ? art::kGoldInk : art::kLilacInk);
    drawPlayKey(place(plan::kDeck.inset(60, 0)), building, 32 * scale);
}

// What the latest step that is done puts on the table.
cabinets::StageView viewSoFar(const Building& building, const MachineSoFar& machine) {
    static const table::Standing kBare;
    const std::size_t shown = building.justDone().value_or(machine.latest.value_or(0));
    const table::Standing& standing =
        machine.latest ? building.tableAfter(std::min(shown, building.count() - 2)) : kBare;
    return {standing, nullptr, 1, ui::progressSince(machine.lastStepAt, 0.8), building.finished()};
}

void drawFeltSoFar(Rect felt, const Building& building, const MachineSoFar& machine) {
    cabinets::stageFor(table::kindOf(building.guide().game())).drawFelt(felt, viewSoFar(building, machine));
    const float left = 1 - static_cast<float>(machine.steps) / static_cast<float>(building.count());
    paint::box(felt, kUnlitReel.faded(machine.steps == 0 ? 0.62F : 0.3F * left), 16);
}

void drawTableSoFar(Rect area, const Building& building, const MachineSoFar& machine) {
    constexpr float kLowestWholeTable = 330;
    const Game& game = building.guide().game();
    const art::Style style = art::styleOf(game);
    const std::string key = std::to_string(static_cast<int>(style));
    area = area.centred(std::min(area.w, area.h * 2.4F), area.h);
    area = {std::round(area.x), std::round(area.y), std::round(area.w), std::round(area.h)};
    const Rect whole{0, 0, area.w, area.h};
    if (area.h < kLowestWholeTable) {
        art::drawSprite("felt" + key, area, whole,
                        [&](art::Canvas& canvas) { art::paintFelt(canvas, style, whole.inset(8)); });
        return drawFeltSoFar(area.inset(8), building, machine);
    }
    const art::TablePlan plan({area.w, area.h});
    const auto place = [&](Rect part) { return part.moved(area.x, area.y); };
    art::drawSprite("table" + key, area, whole,
                    [&](art::Canvas& canvas) { art::paintTable(canvas, style, plan); });
    drawBulbs(plan.bulbs, area.topLeft(), 1, plan.sign.h * 0.13F, building, machine);
    drawBulbs(plan.sideBulbs, area.topLeft(), 1, plan.sign.h * 0.13F, building, machine);
    art::drawLettering(place(plan.sign.inset(plan.sign.h * 0.42F, 0)), game.title,
                       std::round(plan.sign.h * 0.4F), machine.steps > 0 ? art::kCreamInk : art::kLilacInk);
    for (int side = 0; side < 2 && machine.steps > 0; ++side)
        cabinets::drawPlate(
            place(plan.plates[side]),
            cabinets::stageFor(table::kindOf(game)).plate(side, viewSoFar(building, machine)));
    drawFeltSoFar(place(plan.felt), building, machine);
    art::drawLettering(place(plan.screen.inset(8)),
                       building.finished()  ? "It works!"
                       : machine.steps == 0 ? "No power"
                                            : "Building… " + std::to_string(machine.steps) + "/" +
                                                  std::to_string(building.count()),
                       26, machine.steps > 0 ? art::kGoldInk : art::kLilacInk);
    drawPlayKey(place(plan.deck), building, std::round(plan.deck.h * 0.44F));
}

void drawHandsSoFar(Rect area, const Game& game, const MachineSoFar& machine) {
    const float side = std::floor(std::min(area.w * 0.42F, area.h * 0.92F));
    area = area.centred(std::min(area.w, side * 2.5F), side);
    art::drawThrow(game, symbolAt(game, machine, 0), area.cutLeft(side), art::Side::Human);
    const Rect other = area.cutRight(side);
    if (machine.working > 0)
        return art::drawThrow(game, symbolAt(game, machine, 1), other, art::Side::Computer);
    const paint::Opacity unlit(0.25F);
    art::drawFist(other, art::Side::Computer);
}

void drawFaceSoFar(Rect area, const Building& building, const MachineSoFar& machine) {
    const float side = std::floor(std::min(area.w, area.h) * 0.8F);
    const paint::Opacity waking(0.2F + 0.8F * static_cast<float>(machine.steps) /
                                           static_cast<float>(building.count()));
    art::drawFace(area.centred(side, side), art::Side::Computer);
}

int lampsAcross(const Building& building, float width) {
    // A rule's own words are too long for half a row.
    const bool brief = !building.step(0).goal.empty();
    return brief && width >= 380 ? 2 : 1;
}

bool drawLamp(Rect area, const Building& building, std::size_t index) {
    const steps::BuildStep& step = building.step(index);
    const Game& game = building.guide().game();
    const bool done = building.done(index);
    const bool current = index == building.current() && !building.finished();
    const ui::Interaction touch =
        ui::hotspot(area, "Step " + std::to_string(index + 1) + ": " + step.title,
                    {.radius = 9, .on = current, .description = done ? "Done" : "To do"});
    const float lit = done ? ui::progressSince(building.doneAt(index), 0.5) : 0;
    paint::box(area, mix(touch.hovered ? theme().raised : theme().sunken, theme().goodSoft, lit), 9);
    if (current) paint::outline(area, theme().accent, 9, 1.5F);
    area = area.inset(6, 0);
    badge(area.cutLeft(22, 6).centred(22, 22), done ? RuleState::Met : RuleState::NotReached,
          static_cast<int>(index) + 1, lit);

    const TextStyle style{.size = 13,
                          .face = done || current ? Typeface::Bold : Typeface::Regular,
                          .color = done || current ? theme().text : theme().muted};
    if (!step.example.empty() && area.w >= 150) {
        const paint::Opacity unlit(0.3F + 0.7F * lit);
        const float side = step.example.size() > 2 ? 17 : 21;
        Rect prize = area.cutRight(side * static_cast<float>(step.example.size()), 3);
        if (!step.reward.empty()) {
            paint::text(prize.cutBottom(16).moved(0, -1), step.reward,
                        {.size = 12,
                         .face = Typeface::Bold,
                         .color = done ? theme().good : theme().text,
                         .align = Align::Centre});
        }
        for (std::size_t place = 0; place < step.example.size(); ++place) {
            art::drawSymbol(
                game, step.example[place], prize.cutLeft(side).centred(side, side).moved(0, 1),
                game.cabinet == Cabinet::Hands && place == 1 ? art::Side::Computer : art::Side::Human);
        }
    }
    const float height = paint::textHeight(step.title, area.w, style);
    if (height <= area.h) {
        paint::wrappedText({area.x, area.centre().y - height / 2}, area.w, step.title, style);
    } else {
        paint::text(area, step.title, style);
    }
    return touch.clicked;
}

}  // namespace

void drawMachineSoFar(Rect area, const Building& building) {
    const Game& game = building.guide().game();
    const MachineSoFar machine = machineSoFar(building);
    art::drawScene(art::styleOf(game), area, 13);
    const paint::Clip clip(area);
    if (game.cabinet == Cabinet::Reels) {
        drawReelsSoFar(area.inset(6), building, machine);
    } else if (game.cabinet == Cabinet::Hands) {
        drawHandsSoFar(area.inset(12), game, machine);
    } else if (table::kindOf(game) != table::Kind::None) {
        drawTableSoFar(area.inset(6), building, machine);
    } else {
        drawFaceSoFar(area, building, machine);
    }
    const float burst = ui::progressSince(machine.lastStepAt, kBurstSeconds);
    art::drawStarBurst(area.centre(), std::min(area.w, area.h) * (building.finished() ? 0.6F : 0.4F), burst);
    ui::describeImage(area, "Your machine. " + wordsFor(building, machine));
}

bool drawSmallMachine(Rect area, const Building& building) {
    const Game& game = building.guide().game();
    const MachineSoFar machine = machineSoFar(building);
    const ui::Interaction touch =
        ui::hotspot(area, "All steps", {.radius = 9, .description = wordsFor(building, machine)});
    paint::box(area, touch.hovered ? rgb(0x5a3a9c) : rgb(0x3d2673), 9);
    paint::outline(area, machine.steps > 0 ? art::kGoldInk : rgb(0x8577b8), 9, 2);
    Rect window = area.inset(5, 3);
    paint::text(window.cutBottom(14), "All steps", {12, Typeface::Bold, kWhite, Align::Centre});
    window.cutTop(2);
    if (game.cabinet == Cabinet::Reels) {
        for (int reel = 0; reel < game.reelCount; ++reel) {
            const Rect drum = window.column(reel, game.reelCount, 2);
            paint::box(drum, art::kCreamInk, 4);
            drawReelSoFar(drum, game, machine, reel, 3);
        }
    } else if (game.cabinet == Cabinet::Hands) {
        drawHandsSoFar(window, game, machine);
    } else if (table::kindOf(game) != table::Kind::None) {
        const art::Style style = art::styleOf(game);
        art::drawSprite("small table" + std::to_string(static_cast<int>(style)),
                        window.centred(window.h, window.h), art::kSymbolSquare,
                        [&](art::Canvas& canvas) { art::paintTableEmblem(canvas, style); });
    } else {
        drawFaceSoFar(window, building, machine);
    }
    art::drawStarBurst(area.centre(), area.w * 0.6F, ui::progressSince(machine.lastStepAt, kBurstSeconds));
    return touch.clicked;
}

float lampsHeight(const Building& building, float width) {
    const int across = lampsAcross(building, width);
    const int rows = (static_cast<int>(building.count()) + across - 1) / across;
    return static_cast<float>(rows) * (kLampHeight + kLampGap) - kLampGap;
}

bool drawLamps(Column& column, Building& building) {
    const Rect area = column.next(lampsHeight(building, column.w));
    const ui::Group group(area, ui::Role::Group, "Steps");
    const int across = lampsAcross(building, column.w);
    const int count = static_cast<int>(building.count());
    const int rows = (count + across - 1) / across;
    bool pressed = false;
    for (int index = 0; index < count; ++index) {
        if (!drawLamp(area.column(index / rows, across, kLampGap).row(index % rows, rows, kLampGap), building,
                      index))
            continue;
        building.choose(index);
        pressed = true;
    }
    return pressed;
}

void drawTrail(Rect area, const Building& building) {
    for (std::size_t index = 0; index < building.count(); ++index) {
        paint::box(area.column(static_cast<int>(index), static_cast<int>(building.count()), 3),
                   building.done(index)          ? theme().good
                   : index == building.current() ? theme().accent
                                                 : theme().outline.faded(0.35F),
                   area.h / 2);
    }
}

}  // namespace arcade::challenge
