#pragma once

#include <cstdint>
#include <string>

#include "flowchart/stepper.h"
#include "web/app/app.h"

namespace arcade::inside {

// What a teacher needs to step through a program in front of a class.
class Projector {
public:
    void open() { open_ = true; }
    void drawDialog(App& app, const Play& play);

    bool clicker() const { return clicker_; }

    // Takes a step. While predicting, one that sets a variable is first put as a question, and is taken on
    // the next call. Returns the question if it has just been put.
    std::string step(flowchart::Stepper& stepper, Play& play, const flowchart::Chart& chart);
    // While predicting, takes a strip from the bottom of `area` for the question or its answer.
    void drawPrediction(Rect& area, const Play& play) const;
    // The game has been replaced.
    void forget() { askedAt_ = answeredAt_ = -1; }

private:
    bool open_ = false;
    bool clicker_ = false;
    bool predicting_ = false;
    std::string question_;
    std::string answer_;
    std::int64_t askedAt_ = -1;  // As Play::stepCount().
    std::int64_t answeredAt_ = -1;
};

}  // namespace arcade::inside
