#pragma once

// What the two programs have told in one turn, and where that differs.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "marking/task/play/binding.h"

namespace arcade::tasks {

constexpr int kModel = 0;
constexpr int kStudent = 1;

struct Told {
    int fact = 0;
    int line = 0;
    int item = -1;
    int places = 0;
    double value = 0;
};

enum class Slip : std::uint8_t {
    Stops,
    Fact,
    Rounding,
    StopsEarly,
    PlaysOn,
    OtherQuestion,
    Accepts,
    Refuses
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

// Calls `take` with each fact that a line tells. `odd` says whether it is the second, fourth… of its shape.
template <typename Take>
void tapLine(const std::vector<Tap>& taps, const Line& line, int id, bool odd, const Take& take) {
    const auto applies = [&](const Tap& tap) { return tap.parity < 0 || (tap.parity == 1) == odd; };
    for (const Tap& tap : taps) {
        if (tap.slot < 0 && applies(tap)) take(Told{tap.fact, id, -1, 0, static_cast<double>(tap.fact)});
    }
    for (int index = 0; index < std::ssize(line.items); ++index) {
        const Item& item = line.items[index];
        for (const Tap& tap : taps) {
            if (tap.slot == item.slot && (tap.position < 0 || tap.position == item.position) && applies(tap))
                take(Told{tap.fact, id, index, item.places, item.value});
        }
    }
}

// Each telling of one fact in these lines.
std::vector<Told> toldIn(const Performer& program, const Taps& taps, const std::vector<int>& lines, int fact);

class Ledger {
public:
    // Gives a difference if there is one already.
    std::optional<Difference> tell(const Task& task, int who, const Told& told);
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

    std::array<std::vector<Told>, 2> pending_;
    std::array<std::uint64_t, 2> told_{};
    std::vector<Told> standing_;  // What the student last told of each running number.
    bool negative_ = false;
};

}  // namespace arcade::tasks
