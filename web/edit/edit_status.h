#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/app/workspace.h"
#include "web/widgets/ui.h"

namespace arcade {

// The one thing most worth saying under the editor.
struct EditStatus {
    enum class Action : std::uint8_t { GoToLine, UseLanguage, Stop, Pause, ChartIt, CodeIt };

    ui::Tone tone = ui::Tone::Good;
    std::string text;
    std::vector<Action> actions;
    Position place;
    std::vector<Diagnostic> underlined;
    Language language = Language::Pseudocode;  // The one that UseLanguage offers.
};

// Whether the text is meant as a plan in English, and is not a program with a mistake.
bool isPlan(const Workspace& workspace);
EditStatus statusOfPlan();

// What is wrong with the text, if anything. It reads the whole program, so keep the result.
EditStatus statusOfText(const Workspace& workspace);
// A run-time error at its line, with the variables as they were.
EditStatus statusOfFailure(const Play& play);

// Takes its room from the bottom of `area`, and returns the room.
Rect cutStatus(Rect& area, const EditStatus& status);
// Returns the action whose button was pressed.
std::optional<EditStatus::Action> drawStatus(Rect area, const EditStatus& status);

}  // namespace arcade
