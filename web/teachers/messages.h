#pragma once

// What the messages of the teachers' page have in common (shell/teachers/engine.ts).

#include <string_view>

#include "games/game.h"
#include "web/platform/bridge.h"

namespace arcade {

// An answer is sent as any number of these, before its reply.
inline constexpr std::string_view kTeachersRow = "teachers.row";

// The arguments from `first` on are names and texts in turn.
template <typename Files>
Files filesFromArguments(const platform::Arguments& arguments, std::size_t first) {
    Files files;
    for (std::size_t at = first; at + 1 < arguments.size(); at += 2) files[arguments[at]] = arguments[at + 1];
    return files;
}

inline LoadedGame gameFromArguments(const platform::Arguments& arguments) {
    return loadGame(filesFromArguments<GameFiles>(arguments, 0));
}

}  // namespace arcade
