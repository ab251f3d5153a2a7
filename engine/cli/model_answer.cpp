// A model answer as a game, and arcade new, which writes that game's folder.

#include "cli/model_answer.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "marking/check.h"
#include "marking/task/trial.h"
#include "steps/later_files.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::cli {
namespace {

using TaskJson = nlohmann::ordered_json;

std::string fileText(const TaskJson& json) {
    return json.dump(2, ' ', false, TaskJson::error_handler_t::replace) + "\n";
}

std::string idFrom(std::string_view title) {
    constexpr std::size_t kLongestId = 40;
    std::string id = joined(marking::wordsOf(title), "-");
    std::erase_if(id, [](char byte) { return byte < '-' || byte > 'z'; });
    return id.empty() ? "task" : id.substr(0, kLongestId);
}

std::optional<ProgramFile> openModel(std::string_view path) {
    FileContents contents = readProgramFile(path);
    if (contents.bytes)
        return ProgramFile{
            .name = std::string(path), .bytes = std::move(*contents.bytes), .isJoined = contents.isJoined};
    usageError(contents.problem);
    return std::nullopt;
}

std::optional<Game> gameOfModel(const ProgramFile& model, const std::string& title,
                                const std::optional<std::string>& brief) {
    const Submission submission = submissionOf(model.name, model.bytes);
    if (!submission.refusal.empty()) {
        usageError(model.name + ": " + submission.refusal);
        return std::nullopt;
    }
    const std::string solution = tasks::solutionFileFor(submission.language);
    TaskJson manifest = {{"version", 1},
                         {"id", idFrom(title)},
                         {"title", title},
                         {"cabinet", "console"},
                         {"solution", solution}};
    GameFiles files{{solution, model.bytes}};
    if (brief) {
        manifest["brief"] = "brief.txt";
        files["brief.txt"] = *brief;
    }
    files["game.json"] = fileText(manifest);
    LoadedGame loaded = loadGame(std::move(files));
    if (!loaded.game) writeError(describeIn(model, loaded.error));
    return std::move(loaded.game);
}

std::string settingsOf(const tasks::Task& task) {
    TaskJson rules = TaskJson::array();
    for (const tasks::Rule& rule : task.rules) {
        rules.push_back({{"about", rule.about},
                         {"text", rule.text},
                         {"weight", rule.weight},
                         {"need", tasks::needName(rule.need)}});
        if (rule.fact >= 0 && task.facts[rule.fact].sort == tasks::Sort::Saying)
            rules.back()["wordings"] = TaskJson::array();
    }
    return fileText({{"version", 1}, {"rules", rules}});
}

std::string summaryOf(const tasks::Task& task) {
    std::string text = "A sample game:\n";
    for (const std::string& line : task.sampleGame) text += "  " + line + "\n";
    const std::vector<std::string> questions = tasks::questionsOf(task);
    if (!questions.empty()) text += "\nThe answers that are tried:\n";
    for (const std::string& question : questions) text += "  " + question + "\n";
    if (!task.gap.empty()) text += "\nWarning: " + task.gap + "\n";
    text += "\nThe checklist:\n";
    for (const tasks::Rule& rule : task.rules) {
        if (rule.need == tasks::Need::Never) continue;
        text += "  " + rule.text + " (" +
                (rule.isListed() ? std::to_string(rule.weight) : "only if it is told") +
                (rule.need == tasks::Need::Ask
                     ? "; set its \"need\" to \"must\" or \"ifTold\", or students are asked"
                     : "") +
                ")\n";
    }
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return text;
}

void writeSlips(const Game& game) {
    tasks::SlipTrial trial(game);
    while (!trial.advance(INT32_MAX)) {
    }
    const auto caught =
        std::ranges::count(trial.outcomes, Verdict::Fail, &tasks::SlipTrial::Outcome::verdict);
    writeOutput("\nOf " + std::to_string(trial.count()) + " slips made in the model, " +
                std::to_string(caught) + " fail:\n");
    for (const auto& [line, edit, verdict, sentence] : trial.outcomes)
        writeOutput("  Line " + std::to_string(line) + ", " + edit + ": " +
                    std::string(verdictName(verdict)) + (sentence.empty() ? "" : ". " + sentence) + "\n");
}

bool writeFolder(const std::filesystem::path& folder, const GameFiles& files) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    return std::ranges::all_of(
        files, [&](const auto& file) { return writeFile((folder / file.first).string(), file.second); });
}

}  // namespace

std::optional<Game> openGameOrModel(std::string_view argument) {
    std::error_code ignored;
    if (findShippedGame(argument) != nullptr) return openGame(argument);
    if (!std::filesystem::is_regular_file(argument, ignored)) {
        std::optional<Game> shelved =
            std::filesystem::exists(argument, ignored)
                ? std::nullopt
                : loadGame(steps::laterFolder("shelf/" + std::string(argument) + "/")).game;
        return shelved ? shelved : openGame(argument);
    }
    const std::optional<ProgramFile> model = openModel(argument);
    return model ? gameOfModel(*model, std::filesystem::path(argument).stem().string(), std::nullopt)
                 : std::nullopt;
}

Status newCommand(Words words) {
    const std::optional<Options> options =
        parseOptions(words, {"--slips"}, {"-o", "--output", "--title", "--brief"});
    if (!options) return Status::Usage;
    const std::filesystem::path folder =
        options->value("-o").value_or(options->value("--output").value_or(""));
    if (options->operands.size() != 1 || folder.empty())
        return usageError("new needs a model answer and a folder to write: arcade new model.py -o my-task");
    std::error_code ignored;
    if (std::filesystem::exists(folder, ignored) &&
        !(std::filesystem::is_directory(folder, ignored) && std::filesystem::is_empty(folder, ignored)))
        return usageError(folder.string() + " is there already. Name a new or empty folder.");

    FileContents brief{"Write the brief here, as your students are to read it.\n"};
    if (const auto path = options->value("--brief")) brief = readFile(*path, kProgramReadLimit);
    if (!brief.bytes) return usageError(brief.problem);
    const std::optional<ProgramFile> model = openModel(options->operands[0]);
    if (!model) return Status::Usage;
    const std::string name = (folder.has_filename() ? folder : folder.parent_path()).filename().string();
    const std::optional<Game> game =
        gameOfModel(*model, std::string(options->value("--title").value_or(name)), brief.bytes);
    if (!game) return Status::Failed;
    const tasks::Task task = tasks::taskOf(*game);
    if (!task.problem.empty()) {
        writeError("arcade: " + task.problem);
        return Status::Failed;
    }
    GameFiles files = game->files;
    files.emplace(tasks::kTaskFile, settingsOf(task));
    if (!writeFolder(folder, files)) return usageError("Could not write " + folder.string() + ".");
    writeOutput(summaryOf(task));
    if (options->has("--slips")) writeSlips(*loadGame(std::move(files)).game);
    writeOutput("\nWrote " + folder.string() +
                ". Change the checklist in its task.json, and the brief in brief.txt.\n");
    return Status::Fine;
}

}  // namespace arcade::cli
