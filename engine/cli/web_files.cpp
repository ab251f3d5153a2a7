#include "cli/web_files.h"

#include <filesystem>

#include "cli/command.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace arcade::cli {
namespace {

constexpr std::size_t kMaxWebFileBytes = 64 << 20;

std::filesystem::path folderOfThisProgram() {
    char path[4096] = "/proc/self/exe";
#ifdef __APPLE__
    std::uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
#endif
    std::error_code error;
    return std::filesystem::canonical(path, error).parent_path();
}

bool holdsWebFiles(const std::filesystem::path& folder) {
    std::error_code error;
    const auto holds = [&](const char* name) { return std::filesystem::exists(folder / name, error); };
    return holds("index.html") && holds("engine.js") && holds("engine2.js") && holds("engine3.js");
}

std::filesystem::path usualWebFolder() {
    const std::filesystem::path above = folderOfThisProgram().parent_path();
    const std::filesystem::path installed = above / "share/glass-arcade/web";
    return holdsWebFiles(installed) ? installed : above.parent_path() / "dist";
}

}  // namespace

std::optional<packaging::Files> readWebFiles(std::optional<std::string_view> given) {
    const std::filesystem::path folder = given ? std::filesystem::path(*given) : usualWebFolder();
    if (!holdsWebFiles(folder)) {
        usageError("The arcade's web files are not in " + folder.string() +
                   ". Build them with `python3 serve.py --build-only`, or name their folder with --web.");
        return std::nullopt;
    }
    packaging::Files files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const std::string kind = path.extension().string();
        // The folder may also hold packages that were made earlier.
        if (kind != ".js" && kind != ".css" && path.filename() != "index.html" &&
            path.filename() != "notices.txt") {
            continue;
        }
        FileContents contents = readFile(path.string(), kMaxWebFileBytes);
        if (!contents.bytes) {
            usageError(contents.problem);
            return std::nullopt;
        }
        files[path.filename().string()] = std::move(*contents.bytes);
    }
    return files;
}

}  // namespace arcade::cli
