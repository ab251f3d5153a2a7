#include "web/challenge/building.h"

#include <algorithm>
#include <utility>

#include "steps/hidden_slips.h"
#include "steps/sections.h"
#include "table/onlooker.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "web/app/stars.h"
#include "web/edit/edit_status.h"
#include "web/platform/bridge.h"
#include "web/widgets/frame.h"

namespace arcade::challenge {
namespace {

constexpr std::size_t kAFewCharacters = 12;

// How much of `after` lies between the first place where the two differ and the last, but for indentation.
std::size_t lengthOfChange(std::string_view before, std::string_view after) {
    while (!before.empty() && after.starts_with(before.front())) {
        before.remove_prefix(1);
        after.remove_prefix(1);
    }
    while (!before.empty() && after.ends_with(before.back())) {
        before.remove_suffix(1);
        after.remove_suffix(1);
    }
    return utf8::trimmed(after).size();
}

}  // namespace

Building::Building(Desk& desk, Quest& quest)
    : desk_(desk),
      quest_(quest),
      guide_(desk.marker.game(), desk.marker.blankReport()),
      marks_(guide_.steps().size()) {
    // A program that was left with a mistake in it cannot be judged, but its writer was on some step.
    const std::int64_t reached = parseInteger(desk.app.recall(stepKey(guide_.game()))).value_or(1);
    for (std::size_t index = 0; index + 1 < count() && static_cast<std::int64_t>(index) + 1 < reached;
         ++index)
        marks_[index].finding.passed = true;
    reached_ = firstUndone();
}

void Building::noticeChange() {
    const Workspace& workspace = desk_.workspace;
    if (std::exchange(revision_, workspace.revision()) == revision_) return;
    typed_ = std::exchange(draft_, workspace.draft().id) == draft_;
    if (!typed_) chosen_.reset();
    const bool pasted =
        lengthOfChange(std::exchange(text_, workspace.text()), workspace.text()) > kAFewCharacters;
    pauseEnds_ = typed_ ? ui::now() + kPauseBeforeCheck : 0;
    checkAt_ = pasted ? 0 : pauseEnds_;
    due_ = true;
}

void Building::checkNow() {
    noticeChange();
    checkAt_ = pauseEnds_ = 0;
    ui::requestFrame();
}

void Building::update() {
    noticeChange();
    if (checkAt_ > ui::now()) return ui::requestFrameIn(checkAt_ - ui::now());
    if (std::exchange(due_, false)) startCheck();
    if (!check_) return;
    if (!tried_) {
        tried_ = ui::work([&] { return check_->advance(kWorkSlice); });
        if (!tried_) return;
        takeFindings(nullptr);
    }
    // The marker takes far longer, so it waits for the pause unless the trials had nothing to say.
    if (pauseEnds_ > ui::now() && marks_[judged()].settled) return ui::requestFrameIn(pauseEnds_ - ui::now());
    quest_.update(true);
    // The starter has a next step too.
    if (!quest_.report() && !quest_.checking()) quest_.check();
    if (!quest_.checking() && std::exchange(reportFrom_, quest_.checkedAt()) != reportFrom_)
        takeFindings(&*quest_.report());
}

void Building::startCheck() {
    const Workspace& workspace = desk_.workspace;
    const Diagnostic* error = firstError(workspace.diagnostics());
    mistake_ = error != nullptr ? std::optional(*error) : std::nullopt;
    plan_ = mistake_ && arcade::isPlan(workspace);
    copied_ = isGamesOwn(guide_.game(), workspace.text());
    questioned_ = tried_ = false;
    justDone_.reset();
    mishap_.reset();
    warning_.reset();
    reportFrom_ = -1;
    for (Mark& mark : marks_) mark.settled = false;
    check_.reset();
    if (!mistake_ && !copied_) check_ = std::make_unique<steps::StepCheck>(guide_, workspace.program().tree);
}

std::optional<steps::Finding> Building::findHiddenSlip() const {
    const Workspace& workspace = desk_.workspace;
    const std::optional<Diagnostic> slip =
        steps::hiddenSlipIn(*workspace.program().tree, desk_.quests.starterIn(workspace.language()));
    if (!slip) return std::nullopt;
    return steps::Finding{.fault = Fault{.sentence = located(*slip), .place = slip->span.start},
                          .blames = true,
                          .advice = sentences(*slip),
                          .elsewhere = true};
}

void Building::takeFindings(const Report* report) {
    const std::vector<steps::Finding>& findings = check_->findings();
    // The steps stay as they were until it is mended.
    const bool wasHeld = mishap_.has_value();
    mishap_ = check_->mishap(report);
    if (!mishap_ && (report == nullptr || report->verdict != Verdict::Pass)) mishap_ = findHiddenSlip();
    if (mishap_) {
        justDone_.reset();
        if (!wasHeld) ui::announce(mishap_->fault->sentence);
        return ui::requestFrame();
    }
    // Only the marker can undo a step, since it may accept a way of writing it that its trial cannot follow.
    for (std::size_t index = 0; index < count(); ++index) {
        if (report == nullptr && typed_ && done(index) && findings[index].fault) return;
    }
    const std::size_t before = current();
    const bool wasDone = done(before);
    for (std::size_t index = 0; index < count(); ++index) {
        Mark& mark = marks_[index];
        steps::Finding finding = findings[index];
        if (report != nullptr) finding = steps::withReport(step(index), std::move(finding), *report);
        if (report == nullptr && !finding.passed && !finding.fault) continue;
        if (finding.passed && !done(index) && typed_) mark.doneAt = ui::now();
        mark.finding = std::move(finding);
        mark.settled = true;
    }
    if (report != nullptr) questioned_ = report->question.has_value();
    moveOn();
    findWarning();
    if (typed_ && !wasDone && done(before) && (chosen_ || finished())) {
        celebrate(before);
    } else if (typed_ && current() > before) {
        celebrate(current() - 1);
    } else if (current() < before || judged() < current()) {
        justDone_.reset();
    }
    if (typed_) desk_.app.remember(stepKey(guide_.game()), reached_ > 0 ? std::to_string(reached_ + 1) : "");
    ui::requestFrame();
}

// A slip in new lines often breaks an earlier step, whose goal would only mislead. So the student goes back
// only if lines have been taken out.
void Building::moveOn() {
    const std::size_t first = firstUndone();
    const std::size_t size = desk_.workspace.text().size();
    const bool adding = size + kAFewCharacters >= sizeWhenReached_ && reached_ + 1 < count();
    if (typed_ && (first == reached_ || (first < reached_ && adding))) return;
    reached_ = first;
    sizeWhenReached_ = size;
}

// The lines of a later step may pass that step and yet break this one.
void Building::findWarning() {
    const Workspace& workspace = desk_.workspace;
    const std::string starter = desk_.quests.starterIn(workspace.language());
    warning_.reset();
    for (std::size_t index = current(); index < count() && !warning_; ++index) {
        if (index > current() && !done(index)) continue;
        if (const Diagnostic* found =
                steps::warningIn(workspace.text(), workspace.diagnostics(), step(index), starter))
            warning_ = *found;
    }
}

void Building::celebrate(std::size_t index) {
    justDone_ = index;
    if (chosen_ && done(*chosen_)) chosen_.reset();
    if (desk_.app.settings().sound) platform::send("sound", {finished() ? "jackpot" : "win"});
    const steps::BuildStep& next = step(current());
    ui::announce(finished() ? "Every step is done."
                            : "Done: " + step(index).title + ". Next: " + next.title + ". " + goalOf(next));
}

bool Building::finished() const {
    return !mishap_ && std::ranges::all_of(marks_, [](const Mark& mark) { return mark.finding.passed; });
}

// Word for word, since a program that is made from a chart has TODOs of its own, which may be much alike.
bool Building::followsStarter(const steps::BuildStep& step) const {
    const std::string starter = desk_.quests.starterIn(desk_.workspace.language());
    const int line = steps::sectionLine(starter, step);
    return line > 0 &&
           desk_.workspace.text().find(utf8::trimmed(piecesOf(starter, '\n')[line - 1])) != std::string::npos;
}

const std::string& Building::goalOf(const steps::BuildStep& step) const {
    return step.ownGoal.empty() || followsStarter(step) ? step.goal : step.ownGoal;
}

std::size_t Building::firstUndone() const {
    std::size_t index = 0;
    while (index + 1 < count() && done(index)) ++index;
    return index;
}

void Building::choose(std::size_t index) {
    chosen_ = index;
    findWarning();
    justDone_.reset();
    ui::requestFrame();
}

Building::Standing Building::standing() const {
    if (mistake_) return Standing::Mistake;
    if (copied_) return Standing::Copied;
    if (mishap_) return Standing::Mishap;
    const Mark& mark = marks_[judged()];
    const bool byTrial = check_ && tried_ && check_->findings()[judged()].fault;
    if (questioned_ && !mark.finding.passed && !byTrial) return Standing::Question;
    return mark.settled ? Standing::Judged : Standing::Checking;
}

void Building::replay() {
    const bool byTrial = !quest_.report() || (mishap_ ? check_->mishap(nullptr).has_value()
                                                      : check_->findings()[judged()].fault.has_value());
    desk_.workspace.replay(*finding().fault->playthrough,
                           byTrial ? &check_->binding() : &quest_.report()->binding);
}

const table::Standing& Building::tableAfter(std::size_t index) const {
    const auto [entry, isNew] = tables_.try_emplace(index);
    const std::vector<steps::Rehearsal>& plays = step(index).trial.rehearsals;
    if (!isNew || plays.empty()) return entry->second;
    const Game& game = guide_.game();
    const steps::Go& go = plays[0].due.go;
    Playthrough playthrough{.source = game.solution, .language = game.language, .answers = go.answers};
    for (std::size_t draw = 0; draw < go.script.draws.size(); ++draw)
        playthrough.forcedDraws[draw] = go.script.draws[draw];
    table::Onlooker onlooker(table::kindOf(game), readProgram(game.solution, game.language).tree);
    // The last answer may only have led to a draw that the play does not have.
    const bool cutShort = plays[0].due.end == steps::Performance::End::Draws && plays[0].answers.empty();
    onlooker.follow(playthrough, go.answers.size() - (cutShort && !go.answers.empty() ? 1 : 0));
    entry->second = onlooker.before;
    for (const table::Beat& beat : onlooker.beats) entry->second.take(beat);
    return entry->second;
}

steps::HelpTaken Building::helpTaken() const {
    return steps::readHelpTaken(desk_.app.recall(desk_.key("help")));
}

void Building::takeHelp(steps::Help help) {
    steps::HelpTaken taken = helpTaken();
    steps::Help& furthest = taken[step(current()).id];
    furthest = std::max(furthest, help);
    desk_.app.remember(desk_.key("help"), steps::writeHelpTaken(taken));
}

}  // namespace arcade::challenge
