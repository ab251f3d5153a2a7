#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "cli/command.h"
#include "language/java/files.h"
#include "language/read.h"

namespace arcade::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostGameFiles = 200;

bool isFolder(std::string_view path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string shippedIds() {
    std::string ids;
    for (const Game& game : shippedGames()) ids += (ids.empty() ? "" : ", ") + game.id;
    return ids;
}

std::optional<GameFiles> readGameFolder(const fs::path& folder) {
    GameFiles files;
    std::error_code error;
    if (!fs::exists(folder / "game.json", error)) return files;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        std::error_code ignored;
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            FileContents contents = readFile(path.string(), kProgramReadLimit);
            if (!contents.bytes) {
                usageError(contents.problem);
                return std::nullopt;
            }
            files.emplace(path.lexically_relative(folder).generic_string(), std::move(*contents.bytes));
        }
        if (files.size() > kMostGameFiles) {
            usageError(folder.string() + " has more than " + std::to_string(kMostGameFiles) +
                       " files, which is the limit for a game.");
            return std::nullopt;
        }
    }
    if (!error) return files;
    usageError("Cannot read " + folder.string() + ": " + error.message() + ".");
    return std::nullopt;
}

}  // namespace

FileContents readFile(std::string_view path, std::size_t limit) {
    const auto failure = [&] {
        return FileContents{{}, "Cannot read " + std::string(path) + ": " + std::strerror(errno) + "."};
    };
    std::FILE* file = std::fopen(std::string(path).c_str(), "rb");
    if (file == nullptr) return failure();
    std::string bytes;
    char buffer[16384];
    while (const std::size_t count =
               std::fread(buffer, 1, std::min(sizeof buffer, limit - bytes.size()), file)) {
        bytes.append(buffer, count);
    }
    FileContents contents = std::ferror(file) != 0 ? failure() : FileContents{std::move(bytes)};
    std::fclose(file);
    return contents;
}

FileContents readProgramFile(std::string_view path) {
    FileContents contents = readFile(path, kProgramReadLimit);
    if (!contents.bytes || !isJavaFile(path)) return contents;
    const fs::path file(path);
    const auto beside = [&](const std::string& name) {
        return readFile((file.parent_path() / name).string(), kProgramReadLimit).bytes;
    };
    const auto files = java::withFilesNamed({file.filename().string(), std::move(*contents.bytes)}, beside);
    return {java::joinFiles(files), {}, files.size() > 1};
}

bool writeFile(const std::string& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (file == nullptr) return false;
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    return std::fclose(file) == 0 && written;
}

std::optional<Game> openGame(std::string_view argument) {
    if (const Game* shipped = findShippedGame(argument)) return *shipped;
    if (!isFolder(argument)) {
        usageError(quoted(argument) + " is neither a game's folder nor one of the games: " + shippedIds() +
                   ".");
        return std::nullopt;
    }
    std::optional<GameFiles> files = readGameFolder(argument);
    if (!files) return std::nullopt;
    LoadedGame loaded = loadGame(std::move(*files));
    if (!loaded.game) writeError(describe(loaded.error, (fs::path(argument) / loaded.file).string()));
    return std::move(loaded.game);
}

std::optional<ProgramFile> openProgram(std::string_view argument) {
    if (findShippedGame(argument) != nullptr || isFolder(argument)) {
        const std::optional<Game> game = openGame(argument);
        return game ? std::optional(ProgramFile{game->id, game->solution, game->language}) : std::nullopt;
    }
    FileContents contents = readProgramFile(argument);
    if (contents.bytes)
        return ProgramFile{std::string(argument), std::move(*contents.bytes), languageOfFile(argument),
                           contents.isJoined};
    usageError(contents.problem + " Give a file, or one of the games: " + shippedIds() + ".");
    return std::nullopt;
}

}  // namespace arcade::cli
