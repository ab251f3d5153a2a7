#pragma once

#include <string_view>

namespace arcade::ui {

// Lets a key press the next control from anywhere on the page. `key` is a KeyboardEvent.key name that types
// nothing, such as "PageDown".
void shortcutForNext(std::string_view key);

}  // namespace arcade::ui
