#include "marking/task/bind/order_of_play.h"

#include <algorithm>
#include <map>

namespace arcade::tasks {
namespace {

// The players who have one line printed for each round before the other is named, in order.
std::vector<int> playersWhoRunOn(const Performer& program, const std::vector<int>& lines,
                                 std::size_t rounds) {
    std::vector<int> players;
    std::map<int, std::size_t> counts;
    int player = 0;
    for (const int id : lines) {
        const Shape& shape = program.shapeOf(id);
        if (shape.player > 0 && shape.player != player) counts.clear();
        if (shape.player > 0) player = shape.player;
        if (!shape.slots.empty() && ++counts[program.lines[id].shape] == rounds && player > 0 &&
            (players.empty() || players.back() != player))
            players.push_back(player);
    }
    return players;
}

}  // namespace

std::optional<Goes> goesOutOfTurn(Lockstep& lockstep, Repertoire& repertoire, std::int64_t& budget) {
    constexpr std::size_t kGames = 6;
    // One go may well print a line twice, for its two dice.
    constexpr std::size_t kFewestRounds = 4;
    const Task& task = lockstep.task;
    if (!task.twoPlayers || task.samples.size() < kGames) return std::nullopt;
    const int score = task.scoreOf(1);
    Goes goes{.draws = SIZE_MAX};
    for (const Script& script : std::span(task.samples).first(kGames)) {
        const Record game = replay(lockstep, repertoire, script, budget);
        const auto& [due, found] = game.turns[0].lines;
        goes.rounds = lockstep.toldIn(game.turns[0], kModel, score).size();
        if (goes.rounds < kFewestRounds ||
            playersWhoRunOn(lockstep.student, found, goes.rounds) != std::vector{1, 2} ||
            !playersWhoRunOn(lockstep.model, due, goes.rounds).empty())
            return std::nullopt;
        goes.draws = std::min(goes.draws, game.draws[kModel].size() / (2 * goes.rounds));
    }
    return goes.draws > 0 ? std::optional(goes) : std::nullopt;
}

}  // namespace arcade::tasks
