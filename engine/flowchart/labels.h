#pragma once

// What each box says, in the student's own words wherever there are any, and which shape it takes.

#include <string>

#include "flowchart/chart.h"
#include "language/tree.h"

namespace arcade::flowchart {

struct Label {
    Shape shape = Shape::Process;
    std::string text;
    RoutineId callee = -1;
};

std::string signature(const Tree& tree, const Routine& routine);

Label statementLabel(const Tree& tree, const Stmt& stmt);
Label conditionLabel(const Tree& tree, const Expr& condition);
Label caseLabel(const Tree& tree, const Stmt& choice, const Clause& clause);
Label endlessLoopLabel(const Tree& tree, const Stmt& loop);
Label handlerLabel(const Tree& tree, const Clause& handler);
// One of the three boxes of a For or a ForEach.
Label loopLabel(const Tree& tree, const Stmt& loop, StepPart part);

}  // namespace arcade::flowchart
