#pragma once

// A program's text, cut into a row for each statement, header, closer and comment. What is not changed is
// written back byte for byte, except that every row gets a line of its own and every block its closer. So
// indentation never decides what a block holds.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "language/tree.h"

namespace arcade::design {

struct Row {
    std::string margin;
    std::string text;  // From its first word to the end of its last line. Empty once it has been removed.
    int offset = -1;   // Of its first word in the source. -1 for a blank line or an added closer.
    int line = 0;
    bool comment = false;
    std::string added;  // Whole lines to go before it.
};

// The rows of a routine, a statement or a clause. The main program and an implied statement have none, and a
// repeated step has its loop's.
struct Extent {
    std::size_t first = 0;
    std::size_t end = 0;
    const Routine* routine = nullptr;
    const Stmt* stmt = nullptr;
    const Clause* clause = nullptr;  // Of `stmt`.
    NodeId owner = -1;               // Whose body a statement is in.

    bool empty() const { return first == end; }
};

struct Script {
    explicit Script(const Tree& tree);

    // The rows as lines of text, moved from the margin of the first to this one.
    std::string linesOf(std::size_t first, std::size_t end, std::string_view margin) const;
    void remove(std::size_t first, std::size_t end);
    // Puts other words in place of a part of the source, which must lie within one row.
    void replace(int start, int end, std::string_view words);
    std::string text() const;

    std::vector<Row> rows;        // The last is empty, so that lines can be added at the end.
    std::vector<Extent> extents;  // By NodeId.
};

// Each line but a blank one is given the margin.
std::string withMargin(std::string_view lines, std::string_view margin);

// `endif`, `next i` and so on, or `end` for English.
std::string closerFor(const Tree& tree, const Stmt& block);

}  // namespace arcade::design
