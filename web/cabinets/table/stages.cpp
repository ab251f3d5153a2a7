#include "web/cabinets/table/stages.h"

#include <cmath>

#include "web/art/draw.h"

namespace arcade::cabinets {

const Stage& stageFor(table::Kind kind) {
    return kind == table::Kind::Range ? kRangeStage : kind == table::Kind::Cards ? kCardStage : kDiceStage;
}

void drawPlate(Rect area, const Plate& plate) {
    ui::describeText(area, plate.label + ": " + plate.value);
    if (plate.lit) paint::outline(area.inset(-4), art::kGoldInk, 14, 4);
    area = area.inset(area.h > 40 ? 14 : 9, 0);
    const TextStyle large =
        paint::shrunkToFit(plate.value, area.w * 0.64F,
                           {std::round(area.h * 0.58F), Typeface::Bold, art::kGoldInk, Align::Right}, 12);
    paint::text(area.cutRight(paint::textWidth(plate.value, large) + 1, 4), plate.value, large);
    paint::text(area, plate.label,
                {area.h > 40 ? 18.0F : 14.0F, Typeface::Bold, plate.lit ? kWhite : art::kLilacInk});
}

}  // namespace arcade::cabinets
