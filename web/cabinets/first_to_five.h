#pragma once

#include <algorithm>
#include <string_view>

#include "web/app/app.h"

// A match to five is the cabinet's own affair: the program is left waiting for a move.
namespace arcade::cabinets {

inline constexpr std::string_view kMatchNote = "first-to-five";

inline bool playsToFive(const App& app) {
    return app.recall(kMatchNote) == "on";
}

inline bool isMatchWon(const App& app, double oneScore, double otherScore) {
    return oneScore != otherScore && std::max(oneScore, otherScore) >= 5 && playsToFive(app);
}

}  // namespace arcade::cabinets
