#pragma once

// What a student does to a flowchart, as edits to its text. Each takes the tree that readPlan gives for
// pseudocode or an outline, and gives text that readPlan can chart again.

#include <cstdint>
#include <string>
#include <string_view>

#include "flowchart/chart.h"
#include "language/outline/plan.h"
#include "language/tree.h"

namespace arcade::design {

using flowchart::Slot;

// An Action's own first word may choose another: `if`, `while`, `function`.
enum class Form : std::uint8_t { Action, Input, Output, Decision, Loop, Subroutine };

struct Edit {
    std::string text;
    int line = 0;         // Of the box that was added, changed or moved.
    std::string refusal;  // Why there is no text, and what to try.
    outline::Plan plan;   // Of `text`, which had to be read to be sure that it charts.
};

// Why gestures cannot edit this program, or nothing.
std::string whyUndrawable(const Tree& tree);

// `words` are code or English. A call of a subroutine that does not exist yet also makes its chart.
Edit addBox(const Tree& tree, Slot slot, Form form, std::string_view words);

// A box is named by its Step's node. A loop takes its body with it, and a decision both its branches. A
// decision that follows another's No takes only its Yes.
std::string wordsOfBox(const Tree& tree, NodeId box);
Edit retypeBox(const Tree& tree, NodeId box, std::string_view words);
Edit deleteBox(const Tree& tree, NodeId box);
Edit moveBox(const Tree& tree, NodeId box, Slot slot);
Edit copyBox(const Tree& tree, NodeId box, Slot slot);
Edit swapYesAndNo(const Tree& tree, NodeId box);

struct Reach {
    int firstLine = 0;  // Of the box and all that it takes with it. 0 for Start and End.
    int lastLine = 0;
    bool movable = false;
    bool swappable = false;
};
Reach reachOfBox(const Tree& tree, NodeId box);

}  // namespace arcade::design
