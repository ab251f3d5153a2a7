#include "cli/class_files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "classroom/intake/layouts.h"
#include "classroom/intake/lms_names.h"
#include "classroom/intake/unpacker.h"
#include "classroom/names.h"
#include "packaging/package.h"

namespace arcade::cli {
namespace {

using classroom::HandedFile;
using classroom::Input;
using classroom::Student;

std::vector<std::filesystem::directory_entry> entriesOf(const std::filesystem::path& folder,
                                                        std::error_code& error) {
    std::vector<std::filesystem::directory_entry> entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!classroom::isClutter(entry->path().filename().string())) entries.push_back(*entry);
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

void addFolder(const std::filesystem::path& folder, bool withExtras, std::deque<Input>& inputs) {
    std::error_code error;
    const std::vector<std::filesystem::directory_entry> entries = entriesOf(folder, error);
    if (error) {
        inputs.push_back(
            {folder.string(), {}, "Cannot read " + folder.string() + ": " + error.message() + "."});
    } else {
        inputs.push_back({(folder / "").generic_string()});
    }
    for (const std::filesystem::directory_entry& entry : entries) {
        if (!withExtras && entry.path().filename() == packaging::kHandInExtras) continue;
        if (entry.is_directory(error) && !entry.is_symlink(error)) {
            addFolder(entry.path(), withExtras, inputs);
        } else {
            inputs.push_back({entry.path().generic_string(),
                              {},
                              entry.is_regular_file(error) ? "" : "This is not an ordinary file.",
                              true});
        }
    }
}

// Their bytes are not yet attached.
std::deque<Input> inputsIn(Words operands, bool withExtras) {
    std::deque<Input> inputs;
    for (const std::string_view operand : operands) {
        std::error_code ignored;
        if (std::filesystem::is_directory(operand, ignored)) {
            addFolder(operand, withExtras, inputs);
        } else {
            inputs.push_back({std::string(operand)});
        }
    }
    return inputs;
}

void attachBytes(Input& input) {
    if (!input.problem.empty() || input.path.ends_with('/')) return;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(input.path, error);
    input.problem =
        error ? "Cannot read " + input.path + ": " + error.message() + "." : readFile(input.path, 0).problem;
    input.bytes = {error ? 0 : size, [path = input.path](std::uint64_t offset, std::size_t count) {
                       std::ifstream file(path, std::ios::binary);
                       std::string bytes(count, '\0');
                       file.seekg(static_cast<std::streamoff>(offset))
                           .read(bytes.data(), static_cast<std::streamsize>(count));
                       bytes.resize(file.gcount());
                       return bytes;
                   }};
}

// The folder that holds them all says nothing of whose they are.
std::string sharedFolder(const std::deque<Input>& inputs) {
    const auto parentOf = [](const std::string& path) {
        return path.substr(0, path.substr(0, path.size() - 1).rfind('/') + 1);
    };
    std::string shared = parentOf(inputs.front().path);
    for (const Input& input : inputs) {
        while (!input.path.starts_with(shared)) shared = parentOf(shared);
    }
    return shared;
}

void addStudents(std::deque<Input> inputs, GivenWork& work) {
    const std::string shared = sharedFolder(inputs);
    std::vector<std::string> givenZips;
    for (Input& input : inputs) {
        attachBytes(input);
        if (!input.problem.empty()) work.problems.push_back(input.problem);
        input.path.erase(0, shared.size());
        if (!input.inFolder && input.problem.empty() && classroom::endingOf(input.path) == "zip")
            givenZips.push_back(input.path);
    }
    std::vector<HandedFile> files = classroom::unpack(std::move(inputs));
    for (const HandedFile& file : files) {
        if (!file.problem.empty() && std::ranges::count(givenZips, file.path) > 0)
            work.problems.push_back(shared + file.path + ": " + file.problem);
    }
    for (Student& student : classroom::studentsAmong(std::move(files))) {
        student.place.insert(0, shared);
        for (HandedFile& file : student.files) file.path.insert(0, shared);
        work.students.push_back(std::move(student));
    }
}

}  // namespace

bool isDownload(std::string_view operand) {
    std::error_code error;
    if (!std::filesystem::is_directory(operand, error)) return classroom::endingOf(operand) == "zip";
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry : entriesOf(operand, error))
        names.push_back(entry.path().filename().string());
    return classroom::isLmsDownload(std::vector<std::string_view>(names.begin(), names.end()));
}

GivenWork workByFile(Words operands) {
    GivenWork work;
    for (Input& input : inputsIn(operands, false)) {
        if (input.path.ends_with('/') && input.problem.empty()) continue;
        const std::string ending = classroom::endingOf(input.path);
        const std::size_t before = work.students.size();
        if (ending == "zip" || ending == "ipynb") {
            addStudents({input}, work);
            if (work.students.size() == before) work.students.emplace_back();
            if (work.students.size() == before + 1) work.students.back().place = input.path;
            continue;
        }
        FileContents contents =
            input.problem.empty() ? readProgramFile(input.path) : FileContents{{}, input.problem};
        if (!contents.bytes) work.problems.push_back(contents.problem);
        const HandedFile file{.path = input.path,
                              .name = std::string(classroom::baseName(input.path)),
                              .text = std::move(contents.bytes),
                              .problem = contents.problem,
                              .isJoined = contents.isJoined};
        work.students.push_back({.place = input.path, .files = {file}});
    }
    return work;
}

GivenWork workByStudent(Words operands) {
    GivenWork work;
    addStudents(inputsIn(operands, true), work);
    return work;
}

}  // namespace arcade::cli
