#include "support/corpus.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "support/source_dir.h"

namespace arcade::test {
namespace {

CorpusProgram loadCorpusProgram(const std::filesystem::path& path) {
    CorpusProgram program;
    const std::string folder = path.parent_path().filename().string();
    program.name = folder + "/" + path.stem().string();
    std::getline(std::ifstream(path), program.source, '\0');
    program.language = folder == "outlines" ? Language::Outline : Language::Pseudocode;
    program.answers = linesAfter("// answer:", program.source);
    for (const std::string& line : linesAfter("// draws:", program.source)) {
        std::istringstream items(line);
        for (std::string item; std::getline(items, item, ',');) program.draws.push_back(std::stoull(item));
    }
    for (const std::string& line : linesAfter("// prints:", program.source)) program.output += line + "\n";
    program.fails = !linesAfter("// error ", program.source).empty();
    return program;
}

}  // namespace

std::vector<std::string> linesAfter(std::string_view prefix, std::string_view text) {
    std::vector<std::string> found;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(prefix))
            found.push_back(line.substr(prefix.size() + (line[prefix.size()] == ' ')));
    }
    return found;
}

const std::vector<CorpusProgram>& corpusPrograms() {
    static const std::vector<CorpusProgram> programs = [] {
        std::vector<CorpusProgram> found;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(sourceDir() + "/tests/programs")) {
            if (entry.path().extension() == ".txt") found.push_back(loadCorpusProgram(entry.path()));
        }
        std::ranges::sort(found, {}, &CorpusProgram::name);
        return found;
    }();
    return programs;
}

}  // namespace arcade::test
