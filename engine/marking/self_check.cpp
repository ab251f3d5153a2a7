#include "marking/self_check.h"

#include "marking/quests.h"
#include "marking/task/task.h"
#include "text/word_lists.h"

namespace arcade {
namespace {

constexpr const char* kWayOut = "Mend it, or leave out the Challenge view.";

bool isGraded(const Game& game) {
    return game.cabinet != Cabinet::Console || game.files.contains(tasks::kTaskFile);
}

std::string warningOfUnfitRungs(const Game& game) {
    std::vector<std::string> titles = questsOf(game).unfitRungs;
    if (titles.empty()) return "";
    for (std::string& title : titles) title = quoted(title);
    return "The Challenge of " + game.title + " leaves out the " + (titles.size() == 1 ? "bug " : "bugs ") +
           listed(titles) + ". In challenge.json, each \"find\" must be found exactly once in the solution.";
}

}  // namespace

SelfCheck::SelfCheck(const Game& game) : marker_(game) {
    if (!isGraded(game)) return;
    if (const std::string mistake = questsOf(game).problem; !mistake.empty()) {
        problem_ = {
            "Students would see this in the Challenge of " + game.title + ": " + mistake + " " + kWayOut,
            "challenge.json"};
        return;
    }
    check_.emplace(marker_, game.solution, game.language);
}

bool SelfCheck::advance(std::int64_t budget) {
    if (!check_) return true;
    if (!check_->advance(budget)) return false;
    if (const Report& report = check_->report(); report.verdict != Verdict::Pass) {
        problem_ = {.text = "The program of " + marker_.game().title +
                            " does not pass its own challenge, so no student could. " +
                            (report.fault ? report.fault->sentence + " " : "") + kWayOut,
                    .line = report.fault ? report.fault->place.line : 0};
    }
    check_.reset();
    return true;
}

std::string challengeProblem(const Game& game) {
    SelfCheck check(game);
    while (!check.advance(1'000'000)) {
    }
    return check.problem() ? check.problem()->text : "";
}

std::string packagingWarning(const Game& game) {
    if (isGraded(game)) return warningOfUnfitRungs(game);
    const Marker marker(game);
    if (!marker.problem().empty())
        return game.title + " cannot be marked, so students get its brief and Hand in, but no score. " +
               marker.problem();
    return game.title +
           " has no task.json, so its score does not go to a gradebook. The task form and arcade new write "
           "one.";
}

}  // namespace arcade
