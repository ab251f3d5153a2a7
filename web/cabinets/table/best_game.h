#pragma once

#include <optional>

#include "table/standing.h"
#include "table/table.h"
#include "web/cabinets/attendant.h"
#include "web/cabinets/run_cards.h"

namespace arcade::cabinets {

// The fewest guesses, or the most right calls, on the game's own program. Dice take no skill, so have none.
class BestGame {
public:
    explicit BestGame(table::Kind kind) : kind_(kind) {}

    // Takes a game that is over.
    void offer(Attendant& attendant, const table::Standing& standing);
    // Whether the game in progress has beaten an earlier one.
    bool isNew(const Attendant& attendant) const { return setIn_ == attendant.workspace.playRevision(); }
    std::optional<Tally> tally(const Attendant& attendant) const;

private:
    table::Kind kind_;
    int setIn_ = -1;
};

}  // namespace arcade::cabinets
