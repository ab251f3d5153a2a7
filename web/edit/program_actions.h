#pragma once

#include "web/app/workspace.h"
#include "web/platform/files.h"

// Whole-program changes. Each tells the student what it did, and can be undone in the editor.
namespace arcade {

void tidyProgram(Workspace& workspace);
void resetProgram(Workspace& workspace);
void openProgramFile(Workspace& workspace, const platform::File& file);
void downloadProgram(const Workspace& workspace);

}  // namespace arcade
