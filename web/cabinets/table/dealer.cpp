#include "web/cabinets/table/dealer.h"

#include <algorithm>
#include <utility>

namespace arcade::cabinets {

using table::Meaning;

void Dealer::follow() {
    const Play& play = attendant_.play();
    const bool resting = atRest(play);
    if (!resting && !attendant_.workspace.held) return;
    if (std::exchange(version_, attendant_.version()) == version_) return;
    const bool newGame = std::exchange(playRevision_, attendant_.workspace.playRevision()) != playRevision_;
    if (tree_ != attendant_.workspace.playing().tree) {
        tree_ = attendant_.workspace.playing().tree;
        onlooker_.emplace(kind_, tree_);
    }
    if (newGame) onlooker_->forget();

    // While it is being stepped through, the table shows the last turn that was whole.
    std::size_t answers = play.playthrough().answers.size();
    if (!resting || play.replaying()) {
        const auto given =
            std::ranges::count(play.transcript(), TranscriptEntry::Kind::Answer, &TranscriptEntry::kind);
        if (given == 0 && !resting) {
            onlooker_->forget();
            standing_ = {};
            offer_ = {};
            return;
        }
        answers = std::min(answers, static_cast<std::size_t>(given - (resting ? 0 : 1)));
    }
    const table::Onlooker::Change change = onlooker_->follow(play.playthrough(), answers);
    if (change == table::Onlooker::Change::None) return;
    standing_ = onlooker_->before;
    dealt_ = 0;
    sounded_ = false;
    skipping_ = change == table::Onlooker::Change::Jump || attendant_.workspace.held;
    startAt_ = ui::now();
    landedAt_ = -1e6;
}

bool Dealer::isStaged(const table::Beat& beat) const {
    if (kind_ != table::Kind::Range) return !beat.pieces.empty();
    return dealt_ == 0 && &beat == onlooker_->beats.data() && offer_.number &&
           beat.meaning != Meaning::Invalid && !attendant_.play().playthrough().answers.empty();
}

void Dealer::deal(double seconds) {
    follow();
    seconds_ = seconds;
    const bool wasBusy = busy();
    while (busy()) {
        const table::Beat& beat = onlooker_->beats[dealt_];
        const bool staged = isStaged(beat) && !skipping_;
        if (staged && ui::now() >= startAt_ && !std::exchange(sounded_, true)) attendant_.sound("lever");
        if (staged && seconds > 0 && ui::now() < startAt_ + seconds) return ui::requestFrame();
        standing_.take(beat);
        ++dealt_;
        if (!staged) continue;
        // The player needs time to read one throw before the next.
        landedAt_ = ui::now();
        startAt_ = landedAt_ + seconds;
        sounded_ = seconds == 0;
    }
    if (onlooker_) offer_ = onlooker_->offer;
    if (wasBusy && !skipping_ && !attendant_.play().playthrough().answers.empty()) soundVerdict();
}

void Dealer::soundVerdict() const {
    const Meaning verdict = standing_.verdict;
    const bool lost =
        verdict == Meaning::Wrong || (verdict == Meaning::SecondWins && standing_.againstComputer);
    const bool won =
        !lost && (verdict == Meaning::FirstWins || verdict == Meaning::SecondWins || standing_.found);
    attendant_.sound(won ? "jackpot" : lost ? "lose" : verdict == Meaning::Right ? "win" : "stop");
}

bool Dealer::hasMuchLeft() const {
    return busy() && std::ranges::count_if(std::span(onlooker_->beats).subspan(dealt_),
                                           [&](const table::Beat& beat) { return isStaged(beat); }) > 2;
}

StageView Dealer::view() const {
    const bool revealing = busy() && ui::now() >= startAt_ && seconds_ > 0;
    return {standing_, revealing ? &onlooker_->beats[dealt_] : nullptr,
            revealing ? std::min(1.0F, static_cast<float>((ui::now() - startAt_) / seconds_)) : 1,
            ui::progressSince(landedAt_, 0.8), !busy() && attendant_.phase() == Phase::Over};
}

}  // namespace arcade::cabinets
