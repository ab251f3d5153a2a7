#include "web/cabinets/table/best_game.h"

#include <string>

namespace arcade::cabinets {

void BestGame::offer(Attendant& attendant, const table::Standing& standing) {
    const std::optional<std::int64_t> before = attendant.record();
    if (kind_ == table::Kind::Cards) attendant.keepRecord(standing.rightCalls);
    if (kind_ == table::Kind::Range && standing.found)
        attendant.keepRecord(standing.guessCount, Attendant::Best::Lowest);
    if (before && attendant.record() != before) setIn_ = attendant.workspace.playRevision();
}

std::optional<Tally> BestGame::tally(const Attendant& attendant) const {
    const std::optional<std::int64_t> best = attendant.record();
    if (!best) return std::nullopt;
    return Tally{kind_ == table::Kind::Range ? "Fewest guesses" : "Most right calls", std::to_string(*best)};
}

}  // namespace arcade::cabinets
