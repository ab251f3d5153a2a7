#pragma once

// What a game's Challenge offers besides its checklist. It is read from challenge.json in the game's folder.

#include <optional>
#include <string>
#include <vector>

#include "games/game.h"

namespace arcade {

// A faulty program to mend: the game's solution with a few edits.
struct Rung {
    std::string id;
    std::string title;
    std::string hint;
    std::string program;  // In the solution's language.
};

// Change the solution until the house keeps a share of the stakes within these percentages.
struct HouseTask {
    std::string title;
    std::string text;
    int lowest = 0;
    int highest = 0;
};

// A line of one mark that the brief asks to have printed, and the advice for a program that has none.
struct Banner {
    std::string mark;
    std::string advice;
};

struct Quests {
    std::string pseudocodeStarter;
    std::string pythonStarter;
    std::string javaStarter;
    Language language = Language::Pseudocode;  // The one that the Challenge opens in.
    std::vector<Banner> banners;
    std::vector<Rung> ladder;
    std::vector<std::string>
        unfitRungs;  // The titles of those that are left out, as their edits no longer fit.
    std::optional<HouseTask> task;
    std::string problem;  // What is wrong with challenge.json, if anything.

    const std::string& starterIn(Language wanted) const;
};

// A program that does nothing yet, under a comment with its title.
std::string blankProgram(const std::string& title, Language language);

// A game without the file gets blank starters.
Quests questsOf(const Game& game);

}  // namespace arcade
