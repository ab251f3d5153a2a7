#pragma once

// Whether a game proves that two programs differ, however their draws are paired: the model could never tell
// what the program told, or the two tell the same with different chances.

#include <optional>

#include "marking/task/play/likelihood.h"

namespace arcade::tasks {

class Confirmation {
public:
    enum class Result : std::uint8_t { Impossible, OtherChance, SameChance, Unknown };

    static constexpr std::int64_t kUsualWork = 6'000'000;  // For each of its three stages.

    // `lockstep` must outlive it. With `chancesOnly`, the program's own part in the game is not looked at.
    Confirmation(const Lockstep& lockstep, Record played, bool chancesOnly,
                 std::int64_t mostWork = kUsualWork);
    Confirmation(const Confirmation&) = delete;
    Confirmation& operator=(const Confirmation&) = delete;

    // True once it has finished.
    bool advance(std::int64_t& budget);

    const Record game;
    Result result = Result::Unknown;
    Fraction due;
    Fraction found;

private:
    enum class Stage : std::uint8_t { Possible, Due, Found };
    void begin(Stage stage);

    const Lockstep& lockstep_;
    const std::int64_t mostWork_;
    TaskBinding student_;
    TaskBinding itself_;
    Stage stage_ = Stage::Possible;
    KeyTable known_;
    std::optional<Likelihood> likelihood_;
};

}  // namespace arcade::tasks
