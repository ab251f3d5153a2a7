#pragma once

#include <functional>

// What the app, and no panel, needs of the widget layer.
namespace arcade::ui {

// From now on `draw` is called whenever the shell wants a frame.
void start(std::function<void()> draw);

bool systemPrefersDark();
void useDarkTheme(bool dark);

}  // namespace arcade::ui
