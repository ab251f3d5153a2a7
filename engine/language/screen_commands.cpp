#include "language/screen_commands.h"

#include <algorithm>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade {

bool onlyStylesScreen(std::string_view command) {
    // An empty command is a trick to switch colours on in Windows.
    while (!command.empty()) {
        const std::string_view part = command.substr(0, command.find_first_of("|&;\n"));
        const std::string lowered = utf8::lower(utf8::trimmed(part));
        std::vector<std::string_view> words = piecesOf(lowered);
        // As in `cmd /c cls`.
        if (words.size() > 2 && isAmong(words[0], "cmd cmd.exe sh bash") && isAmong(words[1], "/c -c"))
            words.erase(words.begin(), words.begin() + 2);
        if (!words.empty() && !isAmong(words[0], "cls clear color title mode chcp pause")) return false;
        command.remove_prefix(std::min(part.size() + 1, command.size()));
    }
    return true;
}

}  // namespace arcade
