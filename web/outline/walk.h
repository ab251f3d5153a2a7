#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "games/play.h"

namespace arcade {

// A walk through an outline. It pauses just before each step and in each question, so that what it shows is
// what the chart marks as coming next.
class Walk {
public:
    enum class Place : std::uint8_t { Start, Step, Question, End, Stuck };

    // `text` must read without errors.
    explicit Walk(std::string text);

    Place place() const { return place_; }
    const std::string& sentence() const { return sentence_; }
    const Play* play() const { return place_ == Place::Start ? nullptr : play_.get(); }

    // `yes` matters only at a question.
    void goOn(bool yes);
    void back();
    void restart();

private:
    // Sets the place from where the play is. Returns false if that is nothing to pause at.
    bool lookAround();

    std::string text_;
    std::unique_ptr<Play> play_;
    std::vector<std::string> steps_;  // By NodeId: a step's sentence, or nothing.
    std::vector<bool> moves_;
    Place place_ = Place::Start;
    std::string sentence_;
};

}  // namespace arcade
