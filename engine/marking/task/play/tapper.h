#pragma once

// Takes the facts from one program's lines in one turn, as they are printed.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "marking/task/task.h"

namespace arcade::tasks {

struct Told {
    int fact = 0;
    int line = 0;
    int item = -1;
    int places = 0;
    double value = 0;
    bool repeats = false;  // It is a player's score, and has not changed.
    bool loose = false;    // As its tap is.
    int width = 0;         // As for an Item.
};

// Calls `take` with each fact that a line tells by the taps that apply.
template <typename Applies, typename Take>
void tapLine(const std::vector<Tap>& taps, const Line& line, int id, const Applies& applies,
             const Take& take) {
    for (const Tap& tap : taps) {
        if (tap.slot < 0 && applies(tap)) take(Told{tap.fact, id, -1, 0, static_cast<double>(tap.fact)});
    }
    for (int index = 0; index < std::ssize(line.items); ++index) {
        const Item& item = line.items[index];
        for (const Tap& tap : taps) {
            if (tap.slot == item.slot && (tap.position < 0 || tap.position == item.position) && applies(tap))
                take(Told{tap.fact, id, index, item.places, item.value, false, tap.loose, item.width});
        }
    }
}

// Calls `take` with each fact that the model tells in these lines.
template <typename Take>
void tapModel(const Task& task, const Performer& model, const std::vector<int>& lines, const Take& take) {
    const auto always = [](const Tap& /*tap*/) { return true; };
    for (const int id : lines) {
        const Line& line = model.lines[id];
        if (line.shape < std::ssize(task.taps)) tapLine(task.taps[line.shape], line, id, always, take);
    }
}

class Tapper {
public:
    // These add what is told to `tellings`. A loose telling is held back until the player's go is over.
    void hear(const Task& task, const Performer& program, const Taps& taps, int id,
              std::vector<Told>& tellings);
    void endGo(const Task& task, std::vector<Told>& tellings);
    void appendKey(std::string& key) const;

private:
    void give(const Task& task, Told told, std::vector<Told>& tellings);

    std::uint64_t odd_ = 0;  // The shapes that it has had an odd number of.
    int player_ = 0;         // Whose go it is: the one who was last named.
    std::vector<Told> held_;
    std::array<double, 2> scores_{};
};

// Each telling of one fact in a turn's lines.
std::vector<Told> toldIn(const Task& task, const Performer& program, const Taps& taps,
                         const std::vector<int>& lines, int fact);

}  // namespace arcade::tasks
