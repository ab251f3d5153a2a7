#pragma once

#include "web/app/workspace.h"
#include "web/platform/files.h"

// Whole-program changes. Each tells the student what it did, and can be undone in the editor.
namespace arcade {

void tidyProgram(Workspace& workspace);
void resetProgram(Workspace& workspace);
void openProgramFile(Workspace& workspace, const platform::File& file);
void downloadProgram(const Workspace& workspace);

// Choosing Python translates a working pseudocode program, and choosing pseudocode again brings it back if
// the translation is untouched. Any other text is only read differently.
class LanguageSwitch {
public:
    void switchTo(Language language, Workspace& workspace, bool mayTranslate);

private:
    std::string pseudocode_;
    std::string python_;
};

}  // namespace arcade
