#pragma once

// A program as boxes joined by arrows, with no blocks. So `while true` with a `break` is the same flow as a
// loop with its test at the end, and `elseif` the same as an `if` inside an `else`.

#include <cstdint>
#include <string>
#include <vector>

#include "design/match/gist.h"
#include "language/tree.h"

namespace arcade::design {

enum class Deed : std::uint8_t { Action, Input, Output, Test, End };

// Whether the other side may leave a step out.
enum class Need : std::uint8_t {
    Always,
    IfShared,  // Only if it has that very step as often. A chart need not show `return x`, or `total = 0`.
    Never,
};

// A step or a test of the program. It stands at one node for each call that leads to it.
struct Item {
    Deed deed = Deed::Action;
    Need need = Need::Always;
    Gist gist;
    std::string label;
    Step step;
    int line = 0;
    bool loop = false;
    bool endsBranch = false;  // Or a loop's body.
    bool prompts = false;     // An input that may show a prompt.
    bool mayLackPrompt = false;
    bool mayWorkOut = false;   // "Get the average" is drawn as an input, but may be a sum.
    std::string sets;          // The variable that it assigns.
    bool accumulates = false;  // The new value depends on the old one, or on luck.
    // What the subroutines that it stands for do.
    bool asks = false;
    bool tells = false;
    bool decides = false;
    bool undrawn = false;  // It calls a subroutine whose steps are not given.
};

struct FlowNode {
    static constexpr int kFork =
        -1;  // Two accounts of the same steps: `next` in outline, and `otherwise` in detail.

    int item = kFork;
    int next = -1;  // Yes, for a test.
    int otherwise = -1;
    bool closesRing = false;  // It is on a way round that has no test, and so no way out.
};

struct Flow {
    std::vector<Item> items;
    std::vector<FlowNode> nodes;
    int start = 0;
    bool tooLarge = false;
};

// Subroutines are followed into. English is read with the variables of the code.
Flow flowOfChart(const Tree& chart, const Tree& code);
// A subroutine may also be left as one step, unless the chart has steps for it.
Flow flowOfCode(const Tree& code, const Tree& chart);

}  // namespace arcade::design
