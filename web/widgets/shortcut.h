#pragma once

#include <string_view>

namespace arcade::ui {

// Lets a key press the next control from anywhere on the page. `key` is as for aria-keyshortcuts, and
// types nothing: "PageDown", or "Control+Z Meta+Z". The editor, and a text box that is being typed in, keep
// those with a modifier for themselves.
void shortcutForNext(std::string_view key);

}  // namespace arcade::ui
