#include "steps/later_files.h"

#include <algorithm>

namespace arcade::steps {
namespace {

std::string folderOf(const Game& game) {
    return "games/" + game.id + "/";
}

}  // namespace

std::optional<std::string_view> laterFile(std::string_view path) {
    const std::span<const EmbeddedFile> files = laterFiles();
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    return file == files.end() ? std::nullopt : std::optional(file->text);
}

GameFiles laterFolder(std::string_view folder) {
    GameFiles files;
    for (const EmbeddedFile& file : laterFiles()) {
        if (file.path.starts_with(folder)) files.emplace(file.path.substr(folder.size()), file.text);
    }
    return files;
}

std::optional<std::string_view> stepsFileOf(const Game& game) {
    if (const auto own = game.files.find("steps.json"); own != game.files.end()) return own->second;
    return laterFile(folderOf(game) + "steps.json");
}

std::optional<std::string_view> plainVersionOf(const Game& game) {
    const std::optional<std::string_view> plain = laterFile(folderOf(game) + "plain.txt");
    const auto own = game.files.find("plain.txt");
    if (own != game.files.end() && own->second != plain) return own->second;
    const Game* shipped = findShippedGame(game.id);
    return shipped != nullptr && shipped->solution == game.solution ? plain : std::nullopt;
}

GameFiles wholeFolderOf(const Game& shipped) {
    GameFiles files = shipped.files;
    files.merge(laterFolder(folderOf(shipped)));
    return files;
}

}  // namespace arcade::steps
