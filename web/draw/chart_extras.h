#pragma once

#include "marking/check.h"
#include "web/app/workspace.h"
#include "web/hand_in/hand_in.h"

namespace arcade {

// Adds the chart that the student drew, if there is one, and whether it matches the program that was checked.
// `report` is that program's, from `marker`, which must outlive `work`.
void addOwnChart(HandIn& work, const Workspace& workspace, Marker& marker, const Report& report);

}  // namespace arcade
