#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "marking/check.h"
#include "marking/quests.h"
#include "steps/progress.h"

namespace arcade::steps {

// One game, with all that it takes to judge its steps.
struct Course {
    explicit Course(Game own);

    // The starter with the first `count` steps written as their cards have them.
    std::string builtTo(std::size_t count, Language language) const;
    // These two go by the trials alone.
    std::unique_ptr<StepCheck> checked(const std::string& program, Language language) const;
    std::vector<Finding> tried(const std::string& program, Language language) const;
    // The id of the first step that is not done, and what is said of it. Empty if all are, and "held" for a
    // crash or an endless loop. The marker is
    // slow, so unless told otherwise it is asked only where a trial cannot tell.
    std::string next(const std::string& program, Language language, bool alwaysMark = false);

    Game game;
    Marker marker;
    Guide guide;
};

// A shipped game's. The tests share it, so that its solution is explored once.
Course& courseOf(std::string_view id);

std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace arcade::steps
