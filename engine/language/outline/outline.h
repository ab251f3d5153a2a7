#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "language/pseudocode/lines/line.h"
#include "language/tree.h"

// A plain-English outline has a program's blocks, but sentences for its steps and conditions.
namespace arcade::outline {

// Fills in a tree from its source. A step becomes the built-in "action", and a condition "question".
std::vector<Diagnostic> parse(Tree& tree);

// A Line for each header, branch, step, closer and comment. It never fails.
std::vector<pseudocode::Line> readLines(std::string_view source);

// Whether it is a loop round its own first words, as in "Keep stirring until it is thick".
inline bool isRepeatedStep(const Stmt& stmt) {
    return !stmt.body.empty() && stmt.body[0].kind == StmtKind::Evaluate &&
           stmt.body[0].span.start.offset < stmt.span.end.offset;
}

}  // namespace arcade::outline
