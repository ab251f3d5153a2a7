#pragma once

// Every small edit of a program. They name the line to blame in a student's, and show a teacher what the
// check would catch.

#include <string>
#include <vector>

#include "marking/report/edits.h"

namespace arcade::tasks {

struct Edit : marking::Edit {
    std::string words;  // As in `< in place of <=`.
};

std::vector<Edit> editsOf(const Tree& tree);

}  // namespace arcade::tasks
