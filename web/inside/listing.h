#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/inside/code_colours.h"
#include "web/widgets/paint.h"

namespace arcade::inside {

// Lines are counted from 1, and 0 is none.
struct ListingMarks {
    int last = 0;
    int next = 0;
    bool failed = false;
    int selected = 0;
    std::vector<bool> visited;  // By line.
    std::span<const int> breakpoints;
    bool breakable = true;  // Otherwise it is only to be read.
};

// Code to read, coloured and numbered. Long lines wrap, and it scrolls to follow the marks.
class Listing {
public:
    struct Input {
        int selected = 0;
        int breakpointToggled = 0;
    };

    void show(std::string text, Language language);
    Input draw(Rect area, std::string_view label, const ListingMarks& marks);

    // Without its indentation.
    std::string_view line(int number) const;

private:
    // A line, or the part of one that fits the width.
    struct Row {
        int line;
        bool continued;
        float indent;
        std::size_t start;
        std::size_t end;
    };

    void wrap(float width);
    Rect areaOfLine(Rect content, int line) const;
    void paintRow(Rect area, const Row& row, const ListingMarks& marks) const;
    Input operate(Rect content, std::string_view label, const ListingMarks& marks) const;

    std::string text_;
    std::vector<Ink> inks_;  // One for each byte.
    std::vector<Row> rows_;
    std::vector<int> firstRows_;  // By line, with one more for the end.
    std::vector<std::size_t> lineStarts_;
    float gutter_ = 0;
    TextStyle style_;
    float wrappedTo_ = -1;
    int followed_ = 0;
    int selectionShown_ = 0;
};

}  // namespace arcade::inside
