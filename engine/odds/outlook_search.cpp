#include "odds/outlook_search.h"

#include <utility>

namespace arcade {

OutlookSearch::OutlookSearch(Chain& chain, int rounds) : chain_(chain), rounds_(rounds) {
    now_.push_back({kNoState, 0, 1});
}

bool OutlookSearch::advance(std::int64_t& budget) {
    while (budget > 0) {
        if (!playing_) {
            if (!findRows(budget)) return false;
            if (round_ >= 0) outByRound_.push_back(out_.shareOf(total_));
            if (round_ == rounds_) return true;
            beginRound();
            budget -= std::ssize(over_) * (4 + round_ / 8);
        }
        for (; cursor_ < now_.size(); ++cursor_) {
            if (budget <= 0) return false;
            if (!now_[cursor_].row) continue;
            play(now_[cursor_]);
            budget -= std::ssize(now_[cursor_].row->links) * (6 + round_ / 16);
        }
        endRound();
        budget -= 100 + round_;
    }
    return false;
}

// Also retires the states that will not play.
bool OutlookSearch::findRows(std::int64_t& budget) {
    if (round_ == rounds_ && chain_.isHandGame()) return true;
    for (; cursor_ < now_.size(); ++cursor_) {
        Held& held = now_[cursor_];
        const Chain::Row* row = budget > 0 ? chain_.row(held.state, budget) : nullptr;
        if (!row) return false;
        if (row->refuses) {
            out_ += held.ways;
            over_[held.amount] += std::exchange(held.ways, 0);
        } else {
            held.row = row;
            scale_ = commonMultiple(scale_, row->denominator);
        }
    }
    return true;
}

void OutlookSearch::beginRound() {
    if (round_ >= 0) played_ += total_ - out_ - failed_;
    for (Fraction* ways : {&total_, &out_, &failed_, &played_, &verdicts_[0], &verdicts_[1], &verdicts_[2]}) {
        *ways *= scale_;
    }
    for (auto& [amount, ways] : over_) ways *= scale_;
    playing_ = true;
    cursor_ = 0;
}

void OutlookSearch::play(const Held& held) {
    const bool sameScale = held.row->denominator == scale_;
    for (const Chain::Link& link : held.row->links) {
        const Fraction ways = sameScale ? link.ways : link.chance * scale_;
        if (round_ < 0) {
            opening_.addProduct(link.chance, link.amount);
        } else if (chain_.isHandGame() && !link.fails) {
            verdicts_[1 + (link.amount > held.amount) - (link.amount < held.amount)].addProduct(held.ways,
                                                                                                ways);
        }
        if (link.next == kNoState) {
            over_[link.amount].addProduct(held.ways, ways);
            (link.fails ? failed_ : out_).addProduct(held.ways, ways);
            continue;
        }
        if (link.next >= std::ssize(placeInNext_)) placeInNext_.resize(link.next + 1);
        int& place = placeInNext_[link.next];
        if (place >= std::ssize(next_) || next_[place].state != link.next) {
            place = static_cast<int>(next_.size());
            next_.push_back({link.next, link.amount, 0});
        }
        next_[place].ways.addProduct(held.ways, ways);
    }
}

void OutlookSearch::endRound() {
    now_.swap(next_);
    next_.clear();
    scale_ = 1;
    playing_ = false;
    cursor_ = 0;
    ++round_;
}

Outlook OutlookSearch::outlook() const {
    constexpr std::size_t kMostFractions = 64;
    std::map<std::int64_t, Fraction> spread = over_;
    for (const Held& held : now_) spread[held.amount] += held.ways;

    Outlook outlook{.rounds = rounds_, .opening = Figure::of(opening_), .outByRound = outByRound_};
    Fraction sum;
    Fraction sides[3];
    for (const auto& [amount, ways] : spread) {
        const bool brief = rounds_ == 1 || spread.size() <= kMostFractions;
        outlook.spread.push_back({amount, brief ? Figure::of(ways / total_) : Figure{ways.shareOf(total_)}});
        sum.addProduct(ways, amount);
        sides[1 + (Fraction(amount) - opening_).sign()] += ways;
    }
    outlook.mean = Figure::of(sum / total_);
    outlook.behind = Figure::of(sides[0] / total_);
    outlook.level = Figure::of(sides[1] / total_);
    outlook.ahead = Figure::of(sides[2] / total_);
    outlook.out = Figure::of(out_ / total_);
    outlook.fails = Figure::of(failed_ / total_);
    if (failed_.sign() > 0) outlook.failure = *chain_.firstFailure();

    const auto perRound = [&](const Fraction& ways) {
        return Figure::of(played_.sign() > 0 ? ways / played_ : 0);
    };
    outlook.changePerRound = perRound(sum - opening_ * total_);
    outlook.losses = perRound(verdicts_[0]);
    outlook.ties = perRound(verdicts_[1]);
    outlook.wins = perRound(verdicts_[2]);
    return outlook;
}

}  // namespace arcade
