#pragma once

// What every command shares. Each is a function in a file of its own, listed in main.cpp.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/game.h"
#include "language/java/files.h"
#include "language/limits.h"
#include "language/tree.h"

namespace arcade::cli {

enum class Status : std::uint8_t {
    Fine = 0,
    Failed = 1,  // The program has an error or fails its check.
    Usage = 2,   // Or a file cannot be read.
    Undecided = 3,
};

using Words = std::span<const std::string_view>;  // Those after the command's name.

void writeOutput(std::string_view text);
void writeError(std::string_view line);  // Adds the line break.
// Writes "arcade: message", and gives Status::Usage.
Status usageError(std::string_view message);

// The functions below say what is wrong on standard error before giving nothing, which means Status::Usage.

struct Options {
    std::vector<std::string_view> operands;
    std::vector<std::pair<std::string_view, std::string_view>> given;

    bool has(std::string_view name) const;
    std::optional<std::string_view> value(std::string_view name) const;  // The last one given.
    std::vector<std::string_view> values(std::string_view name) const;
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t fallback, std::int64_t lowest,
                                        std::int64_t highest) const;
};

// Takes `--name value`, `--name=value` and `--`. Names include their dashes.
std::optional<Options> parseOptions(Words words, std::initializer_list<std::string_view> flags,
                                    std::initializer_list<std::string_view> valued);

// Enough for the reader to see that a program passes its limit, even in UTF-16.
constexpr std::size_t kProgramReadLimit = 4 * kMaxSourceBytes;

struct FileContents {
    std::optional<std::string> bytes;
    std::string problem;
    bool isJoined = false;  // It holds several Java files.
};
// Says nothing. It reads at most `limit` bytes, so that a huge file is refused quickly by whatever takes it.
FileContents readFile(std::string_view path, std::size_t limit);
// The same, but a Java file comes with the files beside it whose classes it names.
FileContents readProgramFile(std::string_view path);
// Says nothing. False if it could not be written.
bool writeFile(const std::string& path, std::string_view bytes);

struct ProgramFile {
    std::string name;  // For messages.
    std::string bytes;
    Language language = Language::Pseudocode;
    bool isJoined = false;
};
// For a Java program of several files, these name the file that the place is in.
java::FilePlace placeOf(const ProgramFile& program, int line);
std::string describeIn(const ProgramFile& program, Diagnostic diagnostic);
// Writes each as file:line:column. Gives Failed if one is an error.
Status report(std::span<const Diagnostic> diagnostics, const ProgramFile& program);

// A file, or the solution of a game given by its id or folder.
std::optional<ProgramFile> openProgram(std::string_view argument);
// A shipped game's id, or a game's folder.
std::optional<Game> openGame(std::string_view argument);

}  // namespace arcade::cli
