#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/panel.h"

namespace arcade {

// What a teacher chose for a package. It comes from the shell as JSON (shell/config.ts).
struct PackageConfig {
    std::vector<std::string> games;  // ids of lobby entries; empty for all
    std::vector<View> views;         // empty for all
    std::optional<std::uint64_t> seed;
    int passMark = 70;
    // The solution plays, but its text, chart, trace and translations cannot be reached.
    bool assignment = false;
    bool translations = true;  // whether students may see their own program translated

    bool allows(View view) const;
    bool allowsGame(std::string_view id) const;
};

}  // namespace arcade
