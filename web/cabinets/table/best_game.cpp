#include "web/cabinets/table/best_game.h"

#include <string>

#include "text/numbers.h"

namespace arcade::cabinets {
namespace {

std::string bestKey(const Attendant& attendant) {
    return attendant.play().game().id + ".best";
}

std::optional<std::int64_t> savedBest(const Attendant& attendant) {
    return parseInteger(attendant.app.recall(bestKey(attendant)));
}

}  // namespace

void BestGame::offer(Attendant& attendant, const table::Standing& standing) {
    const Play& play = attendant.play();
    const bool fair =
        play.playthrough().source == play.game().solution && play.playthrough().forcedDraws.empty();
    const bool guessed = kind_ == table::Kind::Range && standing.found;
    if (!fair || (!guessed && kind_ != table::Kind::Cards)) return;
    const int figure = guessed ? standing.guessCount : standing.rightCalls;
    const std::optional<std::int64_t> best = savedBest(attendant);
    if (best && (guessed ? figure >= *best : figure <= *best)) return;
    attendant.app.remember(bestKey(attendant), std::to_string(figure));
    if (best) setIn_ = attendant.workspace.playRevision();
}

std::optional<Tally> BestGame::tally(const Attendant& attendant) const {
    const std::optional<std::int64_t> best = savedBest(attendant);
    if (!best) return std::nullopt;
    return Tally{kind_ == table::Kind::Range ? "Fewest guesses" : "Most right calls", std::to_string(*best)};
}

}  // namespace arcade::cabinets
