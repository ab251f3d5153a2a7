#pragma once

#include <optional>

#include "table/onlooker.h"
#include "web/cabinets/attendant.h"
#include "web/cabinets/table/stages.h"

namespace arcade::cabinets {

// A program plays a whole turn in an instant. The dealer lays it on the table at a player's pace.
class Dealer {
public:
    Dealer(Attendant& attendant, table::Kind kind) : attendant_(attendant), kind_(kind) {}

    // Call it before drawing. `seconds` is how long one reveal takes.
    void deal(double seconds);
    // Lays the rest of the turn down at once.
    void skip() { skipping_ = true; }

    bool busy() const { return onlooker_ && dealt_ < onlooker_->beats.size(); }
    // Whether more than one reveal is still to come.
    bool hasMuchLeft() const;
    StageView view() const;
    const table::Standing& standing() const { return standing_; }
    // While it is busy, the last one stands.
    const table::Offer& offer() const { return offer_; }

private:
    void follow();
    bool isStaged(const table::Beat& beat) const;
    void soundVerdict() const;

    Attendant& attendant_;
    const table::Kind kind_;
    std::shared_ptr<const Tree> tree_;
    std::optional<table::Onlooker> onlooker_;
    int version_ = -1;
    int playRevision_ = -1;

    table::Standing standing_;
    table::Offer offer_;
    std::size_t dealt_ = 0;
    bool skipping_ = false;
    bool sounded_ = false;
    double seconds_ = 0;
    double startAt_ = 0;
    double landedAt_ = -1e6;
};

}  // namespace arcade::cabinets
