#pragma once

#include <deque>
#include <string>
#include <vector>

#include "games/game.h"
#include "web/app/app.h"
#include "web/app/workspace.h"

namespace arcade {

// The lobby's entries for a package: its games, the teacher's own among them, and the rest.
class Catalogue {
public:
    explicit Catalogue(const PackageConfig& config);
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    const std::vector<LobbyEntry>& entries() const { return entries_; }
    const LobbyEntry* find(std::string_view id) const;
    // Why one of the teacher's games could not be loaded, or empty.
    const std::string& problem() const { return problem_; }

private:
    std::deque<Game> ownGames_;
    std::vector<LobbyEntry> entries_;
    std::string problem_;
};

// The program that an entry opens with.
Draft firstDraft(const LobbyEntry& entry);

}  // namespace arcade
