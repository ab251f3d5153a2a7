#pragma once

// What the two programs have told in one turn, and where that differs.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "marking/task/play/binding.h"
#include "marking/task/play/tapper.h"

namespace arcade::tasks {

constexpr int kModel = 0;
constexpr int kStudent = 1;

enum class Slip : std::uint8_t {
    Stops,
    Fact,
    Rounding,
    StopsEarly,
    PlaysOn,
    Redraws,
    OtherQuestion,
    Accepts,
    Refuses,
    Reveals,
    OutOfTurn,
    OtherBrief
};

struct Difference {
    Slip slip = Slip::Fact;
    std::optional<Told> due;
    std::optional<Told> found;
    int rule = -1;
};

enum class Agreement : std::uint8_t { Same, Unrounded, Different };
// A number that the model does not round may be shown to fewer places.
Agreement agreementOf(const Told& due, const Told& found);

class Ledger {
public:
    // Gives a difference if there is one already.
    std::optional<Difference> tell(const Task& task, int who, const Told& told);
    // The student has written a number as a word.
    void spell(std::uint32_t bit) { spelt_ |= bit; }
    // Something that `who` has told, and that the other will now never match.
    std::optional<Difference> overrun(const Task& task, const TaskBinding& binding, int who) const;
    // Whether `who` has told one of a list of values that the other has yet to.
    bool awaitsMatch(const Task& task, const TaskBinding& binding, int who) const;
    // As they stand at the end of a turn.
    std::vector<Difference> differences(const Task& task, const TaskBinding& binding) const;
    void closeTurn(const Task& task);
    void appendKey(std::string& key) const;

    std::uint64_t toldBy(int who) const { return told_[who]; }
    bool toldNegative() const { return negative_; }

private:
    const Told* pendingIn(const Task& task, int who, int lane) const;
    bool isAfterthought(const Task& task, const Told& told) const;

    std::array<std::vector<Told>, 2> pending_;
    std::array<std::uint64_t, 2> told_{};
    std::vector<Told> standing_;      // What the student last told of each running number.
    std::array<double, 2> scores_{};  // The players', as the model last told them in this turn.
    std::uint32_t spelt_ = 0;
    bool negative_ = false;
};

}  // namespace arcade::tasks
