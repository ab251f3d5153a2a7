#pragma once

#include <string_view>

#include "web/app/app.h"

namespace arcade {

// The title, the tabs and the buttons that every page has, and the settings that they open.
class TopBar {
public:
    explicit TopBar(App& app) : app_(app) {}

    // Takes its room from `page`. Returns where the tabs go, which on a phone is the bottom of the page.
    Rect draw(Rect& page, std::string_view title, std::string_view subtitle);
    void drawTabs(Rect area, bool outline);
    void drawSettings();

private:
    void drawButtons(Rect area, bool fullScreen);
    void drawClearing(Column& column);

    App& app_;
    bool settingsOpen_ = false;
    bool confirmingClear_ = false;
};

std::string_view tabName(View view, bool outline);

}  // namespace arcade
