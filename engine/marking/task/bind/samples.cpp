#include "marking/task/bind/samples.h"

#include <map>
#include <utility>

namespace arcade::tasks {

Evidence::Evidence(const Lockstep& played, std::span<const Record> samples)
    : lockstep(played), games(samples) {
    constexpr int kMostOfOneKind = 24;
    const Task& task = played.task;
    constexpr int kMostLater = 6;
    struct Quota {
        std::size_t first = 0;  // The earliest turn of its kind.
        std::array<int, 3> left{kMostOfOneKind, kMostLater, kMostLater};

        // Some room is kept for later turns, since a total and its first part differ only there.
        bool take(std::size_t index) {
            const auto open = std::span(left).first(index == first ? 1 : index < first + 3 ? 2 : 3);
            const auto room = std::ranges::find_if(open, [](int count) { return count > 0; });
            return room != open.end() && (*room)-- > 0;
        }
    };
    std::map<std::array<std::set<int>, 2>, Quota> kinds;
    // Early turns first, since a slip may put all the later ones out.
    for (std::size_t index = 0, taken = 1; std::exchange(taken, 0) > 0; ++index) {
        for (const Record& game : games) {
            if (index + 1 >= game.turns.size()) continue;
            ++taken;
            const Record::Turn& turn = game.turns[index];
            std::array<std::set<int>, 2> kind;
            for (const int id : turn.lines[kModel]) kind[kModel].insert(played.model.lines[id].shape);
            for (const int id : turn.lines[kStudent]) kind[kStudent].insert(played.student.lines[id].shape);
            if (turn.excused || !kinds.try_emplace(kind, Quota{index}).first->second.take(index)) continue;
            shapes.insert(kind[kStudent].begin(), kind[kStudent].end());
            SampleTurn& sample = turns.emplace_back(
                SampleTurn{&game, index, std::vector<std::vector<Told>>(task.facts.size())});
            tapModel(task, played.model, turn.lines[kModel],
                     [&](const Told& told) { sample.due[told.fact].push_back(told); });
        }
    }
}

std::uint32_t Evidence::speltIn(const SampleTurn& turn) const {
    std::uint32_t spelt = 0;
    for (const int id : turn.lines()) {
        if (const Shape& shape = lockstep.student.shapeOf(id); !shape.isPrompt) spelt |= shape.spelt;
    }
    return spelt;
}

}  // namespace arcade::tasks
