#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade::test {

// One of tests/programs, whose README describes the comments that these come from.
struct CorpusProgram {
    std::string name;  // "standard/for"
    std::string source;
    Language language = Language::Pseudocode;
    std::vector<std::string> answers;
    std::vector<std::uint64_t> draws;
    std::string output;  // Without prompts.
    bool fails = false;  // When it is read, or when it runs.
};

const std::vector<CorpusProgram>& corpusPrograms();

// What follows `prefix` on each line that starts with it.
std::vector<std::string> linesAfter(std::string_view prefix, std::string_view text);

}  // namespace arcade::test
