#pragma once

// Names the line where one small edit mends a fault and every sample game.

#include <vector>

#include "marking/task/judge/slips.h"
#include "marking/task/play/search.h"

namespace arcade::tasks {

class Blame {
public:
    // The first two must outlive it. It leaves the student's program edited.
    Blame(Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts);

    // Tries one edit. True once it has finished.
    bool advance(std::int64_t& budget);

    Position place;  // Its line is 0 if none could be named.

private:
    Lockstep& lockstep_;
    Repertoire& repertoire_;
    const std::vector<Script> scripts_;
    const std::vector<Edit> edits_;
    std::size_t tried_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace arcade::tasks
