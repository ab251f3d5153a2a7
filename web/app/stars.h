#pragma once

// A game's five stars. Each is for something done with its program, and none depends on luck.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"
#include "web/app/app.h"

namespace arcade {

// In the order in which they are suggested.
enum class Star : std::uint8_t { Play, Look, Change, Mend, Build };

struct StarStanding {
    Star star;
    bool earned;
};

// For the first three. The others follow from the Challenge's best scores.
void awardStar(App& app, const Game& game, Star star);
// Only those that the package lets the student earn.
std::vector<StarStanding> starsOf(const App& app, const Game& game);

// The star that the student has followed the lobby's suggestion for, until the view that it is in takes it.
inline std::optional<Star> soughtStar;

// "Look inside"
std::string_view starTask(Star star);
View viewFor(Star star);
// "2 of 5 stars"
std::string starsText(const std::vector<StarStanding>& stars);
void paintStar(Rect square, bool earned);

// The note that says which step of building the game the student has reached, from 2.
std::string stepKey(const Game& game);

}  // namespace arcade
