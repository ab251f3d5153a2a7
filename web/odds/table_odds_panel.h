#pragma once

#include "web/app/panel.h"

namespace arcade {

// The Odds view of a game that is played on a table.
std::unique_ptr<Panel> makeTableOddsPanel(Workspace& workspace);

}  // namespace arcade
