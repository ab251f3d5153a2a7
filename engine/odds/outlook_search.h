#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "odds/chain.h"

namespace arcade {

// Carries the exact chance of each state forward, a round at a time. The chances are kept as whole numbers of
// ways out of one total, since reducing long fractions would take nearly all the time.
class OutlookSearch {
public:
    OutlookSearch(Chain& chain, int rounds);

    // True once it is done. It never is if the chain is blocked.
    bool advance(std::int64_t& budget);
    Outlook outlook() const;
    int roundsDone() const { return round_; }

private:
    struct Held {
        StateId state;
        std::int64_t amount;
        Fraction ways;
        const Chain::Row* row = nullptr;
    };

    bool findRows(std::int64_t& budget);
    void beginRound();
    void play(const Held& held);
    void endRound();

    Chain& chain_;
    const int rounds_;
    int round_ = -1;  // The opening is a round before the first.
    bool playing_ = false;
    std::size_t cursor_ = 0;

    std::vector<Held> now_;
    std::vector<Held> next_;
    std::vector<int> placeInNext_;  // By StateId. It may be left over from an earlier round.
    Fraction scale_ = 1;            // What this round multiplies the total by.

    // All of these are out of `total_`.
    Fraction total_ = 1;
    std::map<std::int64_t, Fraction> over_;  // By amount.
    Fraction out_;
    Fraction failed_;
    Fraction played_;       // Summed over the rounds.
    Fraction verdicts_[3];  // Likewise: losses, ties and wins.

    Fraction opening_;
    std::vector<double> outByRound_;
};

}  // namespace arcade
