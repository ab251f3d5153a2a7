#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/hand_in_record.h"
#include "language/tree.h"
#include "packaging/config.h"
#include "web/app/app.h"

namespace arcade {

// What a student gives their teacher.
struct HandIn {
    struct Program {
        std::string text;
        Language language = Language::Pseudocode;
    };

    const LobbyEntry* entry = nullptr;
    // At most one in each language. The first is the one that was checked, and is charted and translated.
    std::vector<Program> programs;
    std::string report;
    std::vector<classroom::Answer> answers;
    std::vector<Correction> corrections;
    std::vector<std::string> hints;
    // More files for the folder of extras, by name. Marking lists them as attachments.
    packaging::Files extras;
    // A slice of whatever is still to be worked out and added. True once there is no more.
    std::function<bool(HandIn&)> finish;
};

// Adds the rest of what the student has written for this game: their solution in its other languages, and,
// among the extras, their other programs.
void addOtherPrograms(HandIn& work, const Workspace& workspace);

// Asks for the student's name, unless the LMS gives it, and downloads a zip: the programs, and beside them a
// folder with the flowchart, the check's report, the record and, if the package allows them, translations.
class HandInDialog {
public:
    explicit HandInDialog(const App& app) : app_(app) {}

    // Call it when a button is pressed.
    void open(HandIn work);
    // Call it on each frame.
    void draw();

private:
    void askName();

    const App& app_;
    std::optional<HandIn> waiting_;
    std::string name_;
    bool named_ = false;
    bool justOpened_ = false;
};

}  // namespace arcade
