#pragma once

#include <span>
#include <string_view>

namespace arcade {

struct EmbeddedFile {
    std::string_view path;  // Relative to assets/, such as "games/fruit-machine/game.json".
    std::string_view text;
};

// Every text file under assets/, sorted by path. They are compiled in, so the arcade needs no file system.
std::span<const EmbeddedFile> embeddedFiles();

}  // namespace arcade
