// arcade package: a file for a course page.

#include "packaging/package.h"
#include "steps/later_files.h"

#include <algorithm>

#include "cli/command.h"
#include "cli/model_answer.h"
#include "cli/web_files.h"
#include "cli/zip_file.h"
#include "marking/self_check.h"
#include "text/word_lists.h"

namespace arcade::cli {
namespace {

bool addToPackage(packaging::Config& config, std::string_view argument, bool alone) {
    if (std::ranges::count(packaging::kActivities, argument) > 0) {
        config.games.emplace_back(argument);
        return true;
    }
    const std::optional<Game> game = openGameOrModel(argument);
    if (!game) return false;
    config.games.push_back(game->id);
    if (alone && config.title.empty()) config.title = game->title;
    const Game* shipped = findShippedGame(game->id);
    if (!shipped || (shipped->files != game->files && steps::wholeFolderOf(*shipped) != game->files)) {
        const std::string problem = config.allowsView("challenge") ? challengeProblem(*game) : "";
        if (!problem.empty()) {
            usageError(problem);
            return false;
        }
        if (const std::string warning = config.allowsView("challenge") ? packagingWarning(*game) : "";
            !warning.empty())
            writeError("arcade: " + warning);
        config.ownGames[game->id] = {game->files.begin(), game->files.end()};
    }
    return true;
}

std::optional<packaging::Config> packageConfig(const Options& options) {
    packaging::Config config;
    config.title = options.value("--title").value_or("");
    config.assignment = options.has("--assignment");
    config.translations = !options.has("--no-translations");
    if (const auto views = options.value("--views")) config.views = trimmedPieces(*views, ',');

    const auto passMark = options.integer("--pass-mark", config.passMark, 0, 100);
    if (!passMark) return std::nullopt;
    config.passMark = static_cast<int>(*passMark);

    if (const auto seed = options.value("--seed")) {
        config.seed = packaging::readSeed(*seed);
        if (!config.seed) {
            usageError("--seed must be a whole number from 0 to 18446744073709551615.");
            return std::nullopt;
        }
    }
    for (const std::string_view argument : options.operands) {
        if (!addToPackage(config, argument, options.operands.size() == 1)) return std::nullopt;
    }
    return config;
}

}  // namespace

Status packageCommand(Words words) {
    const auto options =
        parseOptions(words, {"--assignment", "--no-translations"},
                     {"--format", "-o", "--output", "--title", "--views", "--pass-mark", "--seed", "--web"});
    if (!options) return Status::Usage;
    if (options->operands.empty()) return usageError("Name at least one game to package.");
    const auto format = packaging::formatNamed(options->value("--format").value_or(""));
    if (!format) return usageError("Choose --format html, scorm12 or scorm2004.");
    const std::string path(options->value("-o").value_or(options->value("--output").value_or("")));
    if (path.empty()) return usageError("Name the file to write with -o FILE.");

    const auto config = packageConfig(*options);
    if (!config) return Status::Usage;
    if (const std::string problem = packaging::configProblem(*config); !problem.empty())
        return usageError(problem);
    const auto site = readWebFiles(options->value("--web"));
    if (!site) return Status::Usage;
    const packaging::Package package = packaging::makePackage(*config, *format, *site);
    if (!package.problem.empty()) return usageError(package.problem);

    const bool written = *format == packaging::Format::Html ? writeFile(path, package.files.begin()->second)
                                                            : writeZip(path, package.files);
    if (!written)
        return usageError("Could not write " + path + ". Check that its folder exists and has room.");
    return Status::Fine;
}

}  // namespace arcade::cli
