#pragma once

// A Java program of several files is one text, in which each file follows a line such as `// File:
// Reel.java`. So it is edited, saved and marked like any other program.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::java {

struct SourceFile {
    std::string name;
    std::string text;
};

// Each `text` is a file's bytes. A single file is given back as it is. The first file that has a `main` is
// where the program starts.
std::string joinFiles(std::span<const SourceFile> files);

// The files that javac wants, with the one that has `main` first. Each is named after its public class, and
// files that were pasted together with no such line between them are parted again.
std::vector<SourceFile> splitFiles(std::string_view source);

struct FilePlace {
    std::string name;  // Empty if the line follows no file's name.
    int line = 0;
};
FilePlace placeInFiles(std::string_view source, int line);

// The name in a line that starts a file, or nothing for any other line.
std::string_view fileNamedBy(std::string_view line);

// The offset at which the text begins of the file that holds `offset`.
std::size_t startOfFile(std::string_view source, std::size_t offset);

// A file, then the files of the classes that it names, and of those that they name. `open` gives the bytes of
// a file such as "Reel.java", if there is one.
std::vector<SourceFile> withFilesNamed(
    SourceFile first, const std::function<std::optional<std::string>(const std::string&)>& open);

}  // namespace arcade::java
