#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/challenge/building.h"
#include "web/challenge/line_puzzle.h"

namespace arcade::challenge {

// Help with the current step. Each stage is given only when it is asked for, and that is recorded.
class HintView {
public:
    explicit HintView(Building& building) : building_(building) {}

    // Turns to the furthest stage that has been taken, or takes the first.
    void open();
    // True when the student has been sent back to the program.
    bool draw(Column& column);

private:
    std::vector<steps::Help> stagesOnOffer() const;
    void turnTo(steps::Help stage);
    void drawWatch(Column& column);
    bool drawLine(Column& column);
    void drawIdea(Column& column) const;
    bool drawCards(Column& column);

    Building& building_;
    steps::Help stage_ = steps::Help::Watch;
    std::optional<LinePuzzle> puzzle_;
    float transcriptHeight_ = 0;
    // The program with the step's lines put in, if that reads.
    std::optional<std::string> written_;
    int writtenAt_ = -1;
};

}  // namespace arcade::challenge
