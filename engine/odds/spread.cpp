#include "odds/spread.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "machine/arithmetic.h"
#include "odds/wording.h"

namespace arcade {

std::vector<double> Bins::chances(const Outlook& outlook) const {
    std::vector<double> chances(count);
    for (const Outlook::Share& share : outlook.spread) {
        chances[std::clamp<std::int64_t>(floorQuotient(share.amount - lowest, width), 0, count - 1)] +=
            share.chance.value;
    }
    return chances;
}

std::string Bins::label(const Game& game, int bin) const {
    const std::string first = amountText(game, start(bin));
    const std::string last = amountText(game, start(bin + 1) - grain);
    if (bin == count - 1 && openAbove) return first + " or more";
    if (bin == 0 && openBelow) return last + " or less";
    return width == grain ? first : first + " to " + last;
}

Bins binsFor(const Outlook& outlook, int most) {
    const std::vector<Outlook::Share>& spread = outlook.spread;
    if (spread.empty()) return {};
    // The tails are judged among the games still going, which may be very few.
    const double tail = 0.004 * std::max(1 - outlook.out.value, 1e-6);
    const auto pastTail = [tail](auto share, auto end) {
        for (double passed = share->chance.value; passed < tail && share + 1 != end;
             passed += share->chance.value)
            ++share;
        return share->amount;
    };
    const std::int64_t opening = std::llround(outlook.opening.value);
    const std::int64_t low = std::min(opening, pastTail(spread.begin(), spread.end()));
    const std::int64_t high = std::max(opening, pastTail(spread.rbegin(), spread.rend()));

    Bins bins;
    bins.grain = std::abs(opening);
    for (const Outlook::Share& share : spread) bins.grain = std::gcd(bins.grain, share.amount);
    bins.width = bins.grain = std::max<std::int64_t>(bins.grain, 1);
    for (std::int64_t scale = bins.grain; (high - low) / bins.width >= most; scale *= 10) {
        for (const int factor : {2, 5, 10}) {
            if ((high - low) / bins.width >= most) bins.width = scale * factor;
        }
    }
    bins.lowest = floorQuotient(low, bins.width) * bins.width;
    bins.count = static_cast<int>((high - bins.lowest) / bins.width) + 1;
    bins.openBelow = spread.front().amount < bins.lowest;
    bins.openAbove = spread.back().amount >= bins.start(bins.count);
    return bins;
}

}  // namespace arcade
