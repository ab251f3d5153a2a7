#pragma once

#include <string>

#include "table/standing.h"
#include "table/table.h"
#include "web/widgets/ui.h"

// What each kind of table has on its felt, on its two plates and in its history.
namespace arcade::cabinets {

struct StageView {
    const table::Standing& standing;
    const table::Beat* coming;  // What is being revealed, if anything is.
    float reveal;               // How far that has got, from 0 to 1.
    float settled;              // The same, since the last thing landed.
    bool over;
};

struct Plate {
    std::string label;
    std::string value;
    bool lit = false;
};

struct Stage {
    void (*drawFelt)(Rect felt, const StageView& view);
    Plate (*plate)(int side, const StageView& view);
    // A row of the history. The newest has age 0.
    void (*drawRow)(Rect row, std::size_t age, const table::Standing& standing);
    double seconds;  // Of one reveal.
};

extern const Stage kRangeStage;
extern const Stage kCardStage;
extern const Stage kDiceStage;
const Stage& stageFor(table::Kind kind);

void drawPlate(Rect area, const Plate& plate);

// The ruler within the range's felt, which can be pressed.
Rect rulerIn(Rect felt);

inline float easedOut(float time) {
    return 1 - (1 - time) * (1 - time) * (1 - time);
}

}  // namespace arcade::cabinets
