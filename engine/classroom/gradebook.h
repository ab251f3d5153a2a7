#pragma once

// Fills the marks into Moodle's grading worksheet or Canvas's gradebook export.

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/classroom.h"

namespace arcade::classroom {

constexpr std::size_t kLargestGradebook = std::size_t{8} * 1024 * 1024;

struct FilledGradebook {
    std::string problem;  // If there is one, nothing was filled in.
    std::string csv;
    Source lms = Source::Moodle;
    std::vector<std::string> columns;  // Canvas's assignments, of which one is to be chosen.
    std::string summary;
    std::vector<std::string> notes;            // Name every student who has no new mark, and say why.
    std::map<std::size_t, std::string> names;  // As the gradebook writes them, by row of the class.
};

// `column` is an assignment's heading, name or number. It may be empty where only one could be meant.
FilledGradebook fillGradebook(std::string_view bytes, const Classroom& classroom, std::string_view column);

}  // namespace arcade::classroom
