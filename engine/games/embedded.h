#pragma once

#include <span>
#include <string_view>

namespace arcade {

struct EmbeddedFile {
    std::string_view path;  // Relative to assets/, such as "games/fruit-machine/game.json".
    std::string_view text;
};

// The text files under assets/, sorted by path. They are compiled in, so the arcade needs no file system.
std::span<const EmbeddedFile> embeddedFiles();
// Those that a first spin does not need are here instead, which keeps them out of the first download.
std::span<const EmbeddedFile> laterFiles();

}  // namespace arcade
