#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::packaging {

// Texts by file name.
using Files = std::map<std::string, std::string>;

inline constexpr std::string_view kViewNames[] = {"play", "inside", "edit", "odds", "challenge"};
// The lobby's entries that are not games, and so have no challenge.
inline constexpr std::string_view kActivities[] = {"blank-page", "everyday-algorithm"};

// What a teacher chose for a package. docs/embedding.md describes its JSON.
struct Config {
    std::string title;
    std::vector<std::string> games;  // ids of lobby entries; empty for all
    std::vector<std::string> views;  // empty for all
    std::optional<std::uint64_t> seed;
    int passMark = 70;
    // The solution plays, but its text, chart, trace and translations cannot be reached.
    bool assignment = false;
    bool translations = true;  // whether students may see their own program translated
    // The teacher's own games, by id. Each replaces any built-in game of that id.
    std::map<std::string, Files> ownGames;

    bool allowsView(std::string_view name) const;
    bool allowsGame(std::string_view id) const;
};

struct ReadConfig {
    Config config;
    std::string problem;  // names the field that is wrong, or is empty
};

ReadConfig readConfig(std::string_view json);

std::optional<std::uint64_t> readSeed(std::string_view digits);

// Why no package can be made from this, or an empty string.
std::string configProblem(const Config& config);

// The JSON for a package's page, safe inside a <script> element. `scormVersion` is "1.2", "2004" or empty.
std::string writeConfig(const Config& config, std::string_view scormVersion);

}  // namespace arcade::packaging
