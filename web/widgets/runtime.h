#pragma once

#include <functional>
#include <string>

// What the app, and no panel, needs of the widget layer.
namespace arcade::ui {

// From now on `draw` is called whenever the shell wants a frame.
void start(std::function<void()> draw);

bool systemPrefersDark();
// Colours that the system forces outweigh both.
void useTheme(bool dark, bool highContrast);
// Opens up the lines, words and letters of wrapped text.
void useWideSpacing(bool wide);
// The lines that have been cut short with "…" since the last call, for the tests.
std::string takeShortenedLines();

}  // namespace arcade::ui
