#pragma once

// Whether a flowchart and a program are the same algorithm. docs/drawing.md gives the definition.

#include <cstdint>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade::design {

enum class Finding : std::uint8_t {
    Same,
    SameStructure,  // But some boxes could not be tied to the code by what they say.
    OnlyInChart,
    OnlyInCode,
    OtherOrder,
    SwappedBranches,
    WrongShape,
    OtherWords,
    OtherBehaviour,
    Undecided,
};

struct MatchPlace {
    Step step;
    int line = 0;
};

struct Match {
    Finding finding = Finding::Undecided;
    std::string sentence;
    MatchPlace chart;  // Where the first difference is, or else a test that needs checking.
    MatchPlace code;
    std::vector<int> untiedLines;  // Of the chart, in order.
    bool comesRound = false;       // The chart's place is a loop's test, reached from the end of that loop.

    bool matches() const { return finding <= Finding::SameStructure; }
    bool differs() const { return !matches() && finding != Finding::Undecided; }
    bool hasPlace() const { return differs() || chart.line > 0; }
};

// Either may be a plan, an outline or a program in any language. Nothing is run.
Match matchStructure(const Tree& chart, const Tree& code);

}  // namespace arcade::design
