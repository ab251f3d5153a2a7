#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "games/playthrough.h"
#include "language/tree.h"

namespace arcade::marking {

// A game that a search found, run on the program just as it was written, until its draws and answers run out.
struct PlainPlay {
    Playthrough playthrough;
    std::vector<std::string> transcript;  // Its last lines, with each answer after its prompt.
    bool tookEverything = false;          // Every draw and answer was asked for.
    bool crashed = false;
    std::string lastQuestion;  // The last line that was showing when an answer was wanted.
    std::set<int> linesRun;
};

PlainPlay playPlainly(const std::shared_ptr<const Tree>& tree, std::span<const std::uint64_t> draws,
                      std::span<const std::string> answers, const ProgramFiles& files = {});

}  // namespace arcade::marking
