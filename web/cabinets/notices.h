#pragma once

#include <string_view>

#include "web/cabinets/attendant.h"

// What any cabinet shows when the program wants typing, or has gone wrong.
namespace arcade::cabinets {

// In the cabinet's place, while the workspace has no game in progress.
void drawNoProgram(Attendant& attendant, Rect area);
// An error or an endless loop, and the ways out. It draws nothing if all is well.
void drawTrouble(Attendant& attendant, Rect area);
// A text box and its button, side by side.
void drawAnswerBox(Attendant& attendant, Rect area);
// Where to go when a game is over: the odds and the inside, if they are on offer and not already open.
void drawWaysOn(Attendant& attendant, Rect row);
// A small label, centred on a point.
void drawTag(Vec2 centre, std::string_view text);

// What was last printed, with the prompt.
class QuestionCard {
public:
    // It stands at the top of `area`.
    void draw(const Attendant& attendant, Rect area);

private:
    int version_ = -1;
};

}  // namespace arcade::cabinets
