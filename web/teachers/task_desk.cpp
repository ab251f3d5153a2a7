#include "web/teachers/task_desk.h"

#include <optional>

#include "games/embedded.h"
#include "marking/check.h"
#include "marking/self_check.h"
#include "marking/task/trial.h"
#include "web/platform/bridge.h"
#include "web/teachers/messages.h"

namespace arcade {
namespace {

std::string sendShelf(const platform::Arguments& /*arguments*/) {
    constexpr std::string_view kShelf = "shelf/";
    for (const EmbeddedFile& file : laterFiles()) {
        if (file.path.starts_with(kShelf))
            platform::send(kTeachersRow, {file.path.substr(kShelf.size()), file.text});
    }
    return "";
}

std::string sendModelName(const platform::Arguments& arguments) {
    const Submission submission = submissionOf("model.txt", arguments.at(0));
    platform::send(kTeachersRow, {tasks::solutionFileFor(submission.language)});
    return submission.refusal;
}

std::string sendStudy(const platform::Arguments& arguments) {
    const LoadedGame loaded = gameFromArguments(arguments);
    if (!loaded.game) return sentences(loaded.error);
    const tasks::Task task = tasks::taskOf(*loaded.game);
    if (!task.problem.empty()) return task.problem;
    for (const std::string& line : task.sampleGame) platform::send(kTeachersRow, {"line", line});
    for (const std::string& question : tasks::questionsOf(task))
        platform::send(kTeachersRow, {"question", question});
    if (!task.gap.empty()) platform::send(kTeachersRow, {"warning", task.gap});
    for (const tasks::Rule& rule : task.rules) {
        const std::string_view kind = rule.fact < 0                                       ? "rule"
                                      : task.facts[rule.fact].sort == tasks::Sort::Saying ? "saying"
                                                                                          : "value";
        platform::send(kTeachersRow, {kind, rule.about, rule.text, std::to_string(rule.weight),
                                      tasks::needName(rule.need)});
    }
    return "";
}

class SlipDesk {
public:
    std::string start(const platform::Arguments& arguments) {
        trial_.reset();
        game_ = gameFromArguments(arguments).game;
        if (game_) trial_.emplace(*game_);
        return "";
    }

    // Sends each outcome that is new, and then how many slips there are in all.
    std::string advance() {
        constexpr std::int64_t kSlice = 300'000;
        if (!trial_) return "0";
        const std::size_t sent = trial_->outcomes.size();
        trial_->advance(kSlice);
        for (const auto& [line, edit, verdict, sentence] : std::span(trial_->outcomes).subspan(sent))
            platform::send(kTeachersRow, {std::to_string(line), edit, verdictName(verdict), sentence});
        return std::to_string(trial_->count());
    }

private:
    std::optional<Game> game_;
    std::optional<tasks::SlipTrial> trial_;
};

}  // namespace

void answerTaskForm() {
    static SlipDesk desk;
    platform::on("teachers.shelf", sendShelf);
    platform::on("teachers.task.name", sendModelName);
    platform::on("teachers.task.study", sendStudy);
    platform::on("teachers.task.warning", [](const platform::Arguments& files) {
        const LoadedGame loaded = gameFromArguments(files);
        return loaded.game ? packagingWarning(*loaded.game) : "";
    });
    platform::on("teachers.slips.start", [](const platform::Arguments& files) { return desk.start(files); });
    platform::on("teachers.slips.advance", [](const platform::Arguments&) { return desk.advance(); });
}

}  // namespace arcade
