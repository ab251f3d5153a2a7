// The teachers' page is HTML (shell/teachers). This gives it its place, and answers its questions.

#include <optional>

#include "games/game.h"
#include "marking/self_check.h"
#include "packaging/package.h"
#include "steps/later_files.h"
#include "web/app/app.h"
#include "web/app/waiting.h"
#include "web/edit/editor_link.h"
#include "web/platform/bridge.h"
#include "web/teachers/marking_desk.h"
#include "web/teachers/messages.h"
#include "web/teachers/task_desk.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

std::string sendShippedFiles(const platform::Arguments& arguments) {
    if (const Game* game = findShippedGame(arguments.at(0))) {
        for (const auto& [name, text] : steps::wholeFolderOf(*game))
            platform::send(kTeachersRow, {name, text});
    }
    return "";
}

std::string checkTeachersGame(const platform::Arguments& arguments) {
    const LoadedGame loaded = gameFromArguments(arguments);
    if (loaded.game) {
        platform::send(kTeachersRow, {loaded.game->id, loaded.game->title, loaded.game->tagline});
        return "";
    }
    platform::send(kTeachersRow, {loaded.file, std::to_string(loaded.error.span.start.line)});
    return sentences(loaded.error);
}

// The page starts the check of a game's Challenge, and then asks for one slice of it at a time.
class ChallengeChecker {
public:
    std::string start(const platform::Arguments& arguments) {
        check_.reset();
        game_ = gameFromArguments(arguments).game;
        if (game_) check_.emplace(*game_);
        return "";
    }

    // Once it has finished, sends a row that has the place of any problem.
    std::string advance() {
        constexpr std::int64_t kSlice = 100'000;
        if (check_ && !check_->advance(kSlice)) return "";
        const SelfCheck::Problem problem =
            check_ ? check_->problem().value_or(SelfCheck::Problem{}) : SelfCheck::Problem{};
        platform::send(kTeachersRow, {problem.file, std::to_string(problem.line)});
        return problem.text;
    }

private:
    std::optional<Game> game_;
    std::optional<SelfCheck> check_;
};

std::string sendPackage(const platform::Arguments& arguments) {
    const auto [config, problem] = packaging::readConfig(arguments.at(0));
    if (!problem.empty()) return problem;
    const packaging::Format format =
        packaging::formatNamed(arguments.at(1)).value_or(packaging::Format::Html);
    const auto package =
        packaging::makePackage(config, format, filesFromArguments<packaging::Files>(arguments, 2));
    for (const auto& [name, text] : package.files) platform::send(kTeachersRow, {name, text});
    return package.problem;
}

class TeachersPanel : public Panel {
public:
    explicit TeachersPanel(App& app) {
        platform::on("teachers.entries", [&app](const platform::Arguments&) {
            for (const LobbyEntry& entry : app.entries()) {
                if (entry.kind == LobbyEntry::Kind::Teachers) continue;
                platform::send(kTeachersRow, {entry.id, entry.title, entry.blurb});
            }
            return std::string();
        });
        answerTaskForm();
        answerGrammarQuestions();
        platform::on("teachers.files", sendShippedFiles);
        platform::on("teachers.check", checkTeachersGame);
        // A download may still be checking when the teacher leaves the page.
        static ChallengeChecker checker;
        platform::on("teachers.challenge.start",
                     [](const platform::Arguments& files) { return checker.start(files); });
        platform::on("teachers.challenge.advance",
                     [](const platform::Arguments&) { return checker.advance(); });
        platform::on("teachers.package", sendPackage);
        answerMarkingPage();
        platform::send("slot.load", {"teachers"});
    }

    void draw(Rect area) override {
        const std::string problem = platform::send("slot.problem", {"teachers"});
        if (!platform::send("slot.here", {"teachers"}).empty()) return ui::htmlSlot(area, "teachers");
        if (problem.empty()) return drawLoading(area);
        if (drawFailedFetch(area, "The teachers' page could not be loaded. " + problem))
            platform::send("slot.load", {"teachers"});
    }
};

}  // namespace

std::unique_ptr<Panel> makeTeachersPanel(App& app) {
    return std::make_unique<TeachersPanel>(app);
}

}  // namespace arcade
