#include "marking/task/play/tapper.h"

#include <algorithm>
#include <utility>

namespace arcade::tasks {

void Tapper::hear(const Task& task, const Performer& program, const Taps& taps, int id,
                  std::vector<Told>& tellings) {
    const Line& line = program.lines[id];
    const Shape& shape = program.shapes[line.shape];
    if (task.twoPlayers && shape.player > 0) {
        if (shape.player != player_ || shape.namesBoth) endGo(task, tellings);
        player_ = shape.player;
    }
    if (line.shape >= std::ssize(taps) || taps[line.shape].empty()) return;
    const bool odd = (odd_ & bitOf(line.shape)) != 0;
    if (std::ranges::any_of(taps[line.shape], [](const Tap& tap) { return tap.parity >= 0; }))
        odd_ ^= bitOf(line.shape);
    const auto applies = [&](const Tap& tap) {
        if (tap.loose) return shape.player > 0 || player_ == task.facts[tap.fact].player;
        return tap.parity < 0 || (tap.parity == 1) == odd;
    };
    tapLine(taps[line.shape], line, id, applies, [&](const Told& told) {
        if (!told.loose) return give(task, told, tellings);
        std::erase_if(held_, [&](const Told& old) { return old.fact == told.fact; });
        held_.push_back(told);
    });
}

void Tapper::endGo(const Task& task, std::vector<Told>& tellings) {
    for (const Told& told : held_) give(task, told, tellings);
    held_.clear();
}

void Tapper::give(const Task& task, Told told, std::vector<Told>& tellings) {
    if (const int player = task.facts[told.fact].player; player > 0)
        told.repeats = std::exchange(scores_[player - 1], told.value) == told.value;
    tellings.push_back(told);
}

void Tapper::appendKey(std::string& key) const {
    key += bytesOf(odd_);
    if (player_ == 0 && held_.empty() && scores_ == std::array<double, 2>{}) {
        key += '\0';
        return;
    }
    key.append(1, static_cast<char>(1 + player_)).append(bytesOf(scores_));
    key += static_cast<char>(held_.size());
    for (const Told& told : held_) key.append(1, static_cast<char>(told.fact)).append(bytesOf(told.value));
}

std::vector<Told> toldIn(const Task& task, const Performer& program, const Taps& taps,
                         const std::vector<int>& lines, int fact) {
    std::vector<Told> tellings;
    Tapper tapper;
    for (const int id : lines) tapper.hear(task, program, taps, id, tellings);
    tapper.endGo(task, tellings);
    std::erase_if(tellings, [&](const Told& told) { return told.fact != fact; });
    return tellings;
}

}  // namespace arcade::tasks
