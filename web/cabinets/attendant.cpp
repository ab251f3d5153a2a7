#include "web/cabinets/attendant.h"

#include <algorithm>
#include <utility>

#include "language/parts.h"
#include "text/numbers.h"
#include "web/edit/edit_status.h"
#include "web/platform/bridge.h"
#include "web/widgets/ui.h"

namespace arcade::cabinets {
namespace {

constexpr int kStoppedOffer = -1;  // Unlike any Phase: Start again has taken the place of Stop.
constexpr double kSecondsUntilStuck = 1.5;
// Pauses within a round are passed over, but a loop of nothing else must not run for ever.
constexpr int kMostPausesPassed = 8;

}  // namespace

Attendant::News Attendant::watch(double revealSeconds) {
    if (std::exchange(playRevision_, workspace.playRevision()) != playRevision_) {
        reportedRounds_ = 0;
        restedAt_ = ui::now();
        ++version_;
    }
    const PromptRule* rule = play().stop() == Stop::Answer ? play().promptRule() : nullptr;
    // A first round that starts by itself is the player's to let go on.
    const bool askedFor =
        play().inRound() && (play().roundCount() > 0 || !play().binding().firstRoundUnasked);
    if (rule != nullptr && rule->kind == PromptKind::Pause && askedFor && !workspace.held &&
        pausesPassed_ < kMostPausesPassed) {
        ++pausesPassed_;
        workspace.play()->answer(rule->play);
        ui::requestFrame();
    }
    if (const std::string name = atRest(play()) ? std::exchange(keptName_, {}) : "";
        !name.empty() && rule != nullptr && rule->kind == PromptKind::Name) {
        workspace.play()->answer(name);
        ui::requestFrame();
    }
    if (atRest(play()) || workspace.held) restedAt_ = ui::now();

    using Event = Spectator::Event;
    const auto look = [&] {
        return spectator_.watch(play(), playRevision_, workspace.held || phase_ == Phase::Stuck, ui::now(),
                                ui::reducedMotion() ? 0 : revealSeconds);
    };
    Event event = look();
    if (event == Event::Began) {
        cuesPlayed_ = 0;
        event = look();
    }
    if (spectator_.revealing()) ui::requestFrame();
    const Phase before = std::exchange(phase_, findPhase());
    if (phase_ != Phase::Busy) guard_.offer(workspace.stopped() ? kStoppedOffer : static_cast<int>(phase_));
    if (phase_ == Phase::Stuck && before != phase_ && !workspace.stopped()) {
        ui::announce("The program is still running. It may be in an endless loop.");
    }
    if (event == Event::None) return {};

    ++version_;
    const bool newResult =
        shown().result && shown().rounds > reportedRounds_ && (awaitingReply_ || event == Event::Revealed);
    if (newResult) app.reportRound(shown().rounds);
    reportedRounds_ = shown().rounds;
    const bool due = phase_ != Phase::Busy &&
                     (std::exchange(awaitingReply_, false) || newResult || phase_ == Phase::Failed);
    return {newResult, newResult && event == Event::Revealed, due};
}

Phase Attendant::findPhase() const {
    if (spectator_.revealing()) return Phase::Busy;
    if (play().stop() == Stop::Failed) return Phase::Failed;
    if (hasEnded(play().stop())) return Phase::Over;
    if (play().stop() != Stop::Answer)
        return workspace.stopped() || ui::now() > restedAt_ + kSecondsUntilStuck ? Phase::Stuck : Phase::Busy;
    const PromptRule* rule = play().promptRule();
    if (rule == nullptr || rule->kind == PromptKind::Name) return Phase::Question;
    if (rule->kind == PromptKind::Pause) return Phase::Pause;
    return (rule->kind == PromptKind::Move) == (play().game().cabinet == Cabinet::Hands) ? Phase::Ready
                                                                                         : Phase::Question;
}

void Attendant::carryOut() {
    if (!answer_ && !restart_) return;
    if (std::exchange(restart_, false)) {
        workspace.restart();
    } else {
        workspace.play()->answer(*answer_);
    }
    answer_.reset();
    typed.clear();
    pausesPassed_ = 0;
    restedAt_ = ui::now();
    awaitingReply_ = true;
    if (!workspace.held) focusLeft_ = phase_;
    ui::requestFrame();
}

void Attendant::offerFocus() {
    if (!focusLeft_ || phase_ == Phase::Busy) return;
    // After an ordinary round the control is still there, and the player may have moved on from it.
    const bool stayed = phase_ == Phase::Ready && focusLeft_ == Phase::Ready;
    if (!stayed && !workspace.held) ui::focusNext();
    focusLeft_.reset();
}

std::string_view Attendant::stateNote() const {
    if (shown().result && shown().result->rigged) return "Rigged round";
    if (!play().drawsStillForced().empty()) return "Next round is rigged";
    return workspace.held && !atRest(play()) && !spectator_.revealing() ? "Stepping" : "";
}

std::vector<const Round*> Attendant::recentRounds(std::size_t most) const {
    std::vector<const Round*> rounds;
    for (auto round = play().rounds().rbegin(); round != play().rounds().rend() && rounds.size() < most;
         ++round) {
        if (round->number <= shown().rounds) rounds.push_back(&*round);
    }
    return rounds;
}

std::optional<std::int64_t> Attendant::record() const {
    return parseInteger(app.recall(recordKey()));
}

std::optional<std::int64_t> Attendant::keepRecord(std::int64_t figure, Best best) {
    if (workspace.playing().text != play().game().solution) return std::nullopt;
    const std::optional<std::int64_t> saved = record();
    const bool better = best == Best::Highest ? figure > saved.value_or(0) : !saved || figure < *saved;
    if (!better || !play().playthrough().forcedDraws.empty()) return saved.value_or(0);
    app.remember(recordKey(), std::to_string(figure));
    return figure;
}

bool Attendant::showsPlan() {
    const auto readsAsPlan = fromPart<PagePart::Writing, isPlan>();
    if (readsAsPlan != nullptr && std::exchange(planRevision_, workspace.revision()) != workspace.revision())
        plan_ = readsAsPlan(workspace);
    return plan_;
}

void Attendant::sound(std::string_view name) const {
    if (app.settings().sound) platform::send("sound", {name});
}

void Attendant::cue(int index, double time, std::string_view name) {
    if (index < cuesPlayed_ || ui::now() < spectator_.beganAt() + time) return;
    cuesPlayed_ = index + 1;
    sound(name);
}

}  // namespace arcade::cabinets
