#pragma once

// What the lobby remembers of each game.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/app/stars.h"

namespace arcade::lobby {

struct Standing {
    const LobbyEntry* entry = nullptr;
    std::vector<StarStanding> stars;  // Empty until one is earned.
    std::string resumption;           // "Continue, £2.50". Empty if no game is in progress.
};

Standing standingOf(const App& app, const LobbyEntry& entry);

struct Suggestion {
    std::string text;
    const LobbyEntry* entry;
    Star star;
};

// The next star of the game that is furthest on, or else a game not yet played. Nothing for a newcomer.
std::optional<Suggestion> nextThingToTry(const App& app, std::span<const Standing> games);

}  // namespace arcade::lobby
