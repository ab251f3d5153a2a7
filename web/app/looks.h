#pragma once

#include "web/app/app.h"

// How the student wants the page to look, beyond its theme.
namespace arcade {

// The least width at which the cabinet stands beside another view.
inline constexpr float kNarrowestWide = 1000;

struct Looks {
    int textPercent = 100;  // Of the browser's own font size.
    bool wideSpacing = false;
    bool highContrast = false;
    bool cabinetFolded = false;  // In Inside.

    static Looks of(const App& app);
    void save(App& app) const;
};

// Call it before anything is drawn.
void applyLooks(const App& app);
// For the settings dialog.
void drawLooks(App& app, Column& column);

}  // namespace arcade
