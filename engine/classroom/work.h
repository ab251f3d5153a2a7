#pragma once

// Picks the program to mark from among a student's files.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/student.h"
#include "games/game.h"

namespace arcade::classroom {

// What the class was set.
struct Task {
    // With no game, it is the everyday algorithm. `game` must outlive it.
    explicit Task(const Game* game);

    const Game* game;
    std::string id;
    std::string title;
    std::string rules;  // From rulesVersion.
    struct Text {
        std::string text;
        Language language = Language::Pseudocode;
    };
    std::vector<Text> starters;
};

struct Work {
    std::string path;  // Of the program's file, or of the student's place if there is none.
    std::string name;
    std::string text;
    Language language = Language::Pseudocode;
    std::string refusal;              // Why there is nothing to check.
    std::vector<std::string> parts;   // The paths of all the files that `text` was made from.
    std::vector<std::string> others;  // The names of the student's other programs.
    std::optional<FoundHandIn> handIn;
    std::optional<std::string> chart;  // The one that they drew, from Hand in.
    bool isJoined = false;             // `text` was made from several Java files.
};

// `chosen` is the name of the teacher's choice, if they have made one.
Work pickWork(const Student& student, const Task& task, std::string_view chosen);

// Their files but for the program's own, and Hand in's record.
std::vector<const HandedFile*> attachmentsOf(const Student& student, const Work& work);

// Whether a file is a program, or the main file of one.
bool startsProgram(const HandedFile& file);

}  // namespace arcade::classroom
