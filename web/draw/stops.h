#pragma once

// The places on a chart at which the drawing cursor stops: each slot, and each box that can be changed.

#include <string>

#include "flowchart/chart.h"

namespace arcade::draw {

bool isStop(const flowchart::Box& box);

// The next stop in reading order, up (-1) or down (1), or `from` if there is none.
int nextStop(const flowchart::Chart& chart, int from, int direction, bool slotsOnly);

// The box that was written on a line, or else the last one above it.
int stopOnLine(const flowchart::Chart& chart, const Tree& tree, int line);
// Where the next box would usually go after one on this line: under it, or inside it.
int slotFollowing(const flowchart::Chart& chart, const Tree& tree, int line);

// The slot that leads into a box: from above or, if it is a loop's test that has come round, from below.
int slotInto(const flowchart::Chart& chart, int box, bool comesRound);

// "Decision: credit < 20?" or "Add under Yes of credit < 20?"
std::string describeStop(const flowchart::Chart& chart, int stop);

}  // namespace arcade::draw
