#pragma once

// A choice or a loop may stand on one line with its step: "If it is wet, dry it. Otherwise, wear it."

#include <string_view>
#include <vector>

#include "language/pseudocode/lines/line.h"

namespace arcade::outline {

// Cuts each such sentence into a header or branch, and a step that shares its line.
void cutOneLineBlocks(std::vector<pseudocode::Line>& lines, std::string_view source);

// Adds the closers that they imply, which have no place in the source, so that the other blocks' closers
// still balance.
void closeOneLineBlocks(std::vector<pseudocode::Line>& lines, std::string_view source);

// How many more closers there are than the other blocks need.
int closersToSpare(const std::vector<pseudocode::Line>& lines);

// As a last line, "End" may close the whole outline even where there is no "Start".
inline bool isCapitalEnd(const pseudocode::Line& line, std::string_view source) {
    return line.keyword == "end" && source[line.stmt.span.start.offset] == 'E';
}

}  // namespace arcade::outline
