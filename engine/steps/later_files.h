#pragma once

// The steps' files. They are among laterFiles(), so a shipped game's `files` may lack them.

#include <optional>
#include <string_view>

#include "games/embedded.h"
#include "games/game.h"

namespace arcade::steps {

// These paths are relative to assets/. A folder's ends in a slash.
std::optional<std::string_view> laterFile(std::string_view path);
GameFiles laterFolder(std::string_view folder);

// The steps.json in the game's folder, or else that of the shipped game that it stands in for.
std::optional<std::string_view> stepsFileOf(const Game& game);

// The game written without subroutines, in its solution's language: plain.txt in its folder. A changed copy
// of a shipped game has none, since the shipped one would follow other rules.
std::optional<std::string_view> plainVersionOf(const Game& game);

// A shipped game's folder as it is on disk.
GameFiles wholeFolderOf(const Game& shipped);

}  // namespace arcade::steps
