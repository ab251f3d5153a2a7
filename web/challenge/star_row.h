#pragma once

#include "web/app/app.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

// The game's stars, each over a word for what earns it. A package of one game has no lobby to show them.
void starRow(Column& column, const App& app, const Game& game);

}  // namespace arcade::challenge
