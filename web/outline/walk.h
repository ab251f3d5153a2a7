#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/play.h"

namespace arcade {

// A walk through an outline, which pauses at each step and at each question.
class Walk {
public:
    enum class Place : std::uint8_t { Start, Step, Question, End, Stuck };

    // `text` must read without errors.
    explicit Walk(const std::string& text);

    Place place() const { return place_; }
    const std::string& sentence() const { return sentence_; }
    const Play* play() const { return place_ == Place::Start ? nullptr : play_.get(); }

    void next();
    void answer(bool yes);
    void back();
    void restart();

private:
    // Sets the place from the step just taken. Returns false if that is nothing to pause at.
    bool lookAround();

    std::string text_;
    std::unique_ptr<Play> play_;
    std::vector<std::int64_t> pauses_;  // The play's step count at each place so far.
    Place place_ = Place::Start;
    std::string sentence_;
};

}  // namespace arcade
