#include "packaging/config.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "packaging/base64.h"

namespace arcade::packaging {
namespace {

using Json = nlohmann::json;

constexpr int kConfigVersion = 1;
constexpr std::size_t kMaxTitleBytes = 200;  // the schema of SCORM 1.2 allows 200 characters
constexpr std::size_t kMaxGames = 20;        // their scores must fit in the saved data of SCORM 1.2

bool listed(const auto& names, std::string_view name) {
    return std::find(std::begin(names), std::end(names), name) != std::end(names);
}

// Each of these returns false if the value is of the wrong kind.
bool readValue(const Json& json, std::string& text) {
    if (json.is_string()) text = json.get_ref<const std::string&>();
    return json.is_string();
}

bool readValue(const Json& json, bool& flag) {
    if (json.is_boolean()) flag = json.get<bool>();
    return json.is_boolean();
}

bool readValue(const Json& json, int& percentage) {
    if (!json.is_number_unsigned() || json.get<std::uint64_t>() > 100) return false;
    percentage = json.get<int>();
    return true;
}

// A seed is text, since a JavaScript number cannot hold 64 bits.
bool readValue(const Json& json, std::optional<std::uint64_t>& seed) {
    std::string digits;
    if (readValue(json, digits)) seed = readSeed(digits);
    return seed.has_value();
}

bool readValue(const Json& json, std::vector<std::string>& names) {
    if (!json.is_array()) return false;
    for (const Json& item : json) {
        if (!readValue(item, names.emplace_back())) return false;
    }
    return true;
}

template <typename Value>
bool readValue(const Json& json, std::map<std::string, Value>& values) {
    if (!json.is_object()) return false;
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (!readValue(item.value(), values[item.key()])) return false;
    }
    return true;
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Saved work is kept under this. It leaves out the games' text, so that mending a game keeps students' work.
std::string packageId(const Config& config) {
    std::string identity = config.title + (config.assignment ? "\n1" : "\n0");
    for (const std::string& game : config.games) identity += "\n" + game;
    std::uint32_t hash = 2166136261U;  // FNV-1a
    for (const unsigned char byte : identity) hash = (hash ^ byte) * 16777619U;
    return std::to_string(hash);
}

std::vector<std::string> gradedGames(const Config& config) {
    std::vector<std::string> games;
    for (const std::string& id : config.games) {
        if (config.allowsView("challenge") && !listed(kActivities, id)) games.push_back(id);
    }
    return games;
}

}  // namespace

bool Config::allowsView(std::string_view name) const {
    return views.empty() || listed(views, name);
}

bool Config::allowsGame(std::string_view id) const {
    return games.empty() || listed(games, id);
}

std::optional<std::uint64_t> readSeed(std::string_view digits) {
    std::uint64_t seed = 0;
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, seed);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return seed;
}

ReadConfig readConfig(std::string_view text) {
    ReadConfig result;
    const Json json = Json::parse(text, nullptr, false);
    const auto field = [&](const char* name, auto& value, const char* kind) {
        const auto found = json.find(name);
        if (found != json.end() && !found->is_null() && !readValue(*found, value) && result.problem.empty()) {
            result.problem = std::string("The package's \"") + name + "\" must be " + kind + ".";
        }
    };

    int version = 0;
    field("version", version, "a number");
    if (version != kConfigVersion) {
        return {{}, "The package's settings are damaged, or are from a later version of Glass Arcade."};
    }
    Config& config = result.config;
    field("title", config.title, "text");
    field("games", config.games, "a list of ids");
    field("views", config.views, "a list of views");
    field("seed", config.seed, "a whole number from 0 to 18446744073709551615");
    field("passMark", config.passMark, "a whole number from 0 to 100");
    field("assignment", config.assignment, "true or false");
    field("translations", config.translations, "true or false");
    field("files", config.ownGames, "the text of each file, by game");
    std::string packed;
    field("packedFiles", packed, "text");
    if (!packed.empty() && !readValue(Json::parse(fromBase64(packed), nullptr, false), config.ownGames)) {
        result.problem = "The package's \"packedFiles\" are damaged.";
    }
    return result;
}

std::string configProblem(const Config& config) {
    if (config.games.empty()) return "Choose at least one game.";
    if (config.games.size() > kMaxGames) {
        return "A package holds at most " + std::to_string(kMaxGames) + " games.";
    }
    for (const std::string& id : config.games) {
        if (std::count(config.games.begin(), config.games.end(), id) > 1) {
            return "Two of the games are called \"" + id + "\". Leave one out, or rename its folder.";
        }
    }
    for (const std::string& view : config.views) {
        if (!listed(kViewNames, view)) {
            return "There is no view called \"" + view +
                   "\". The views are play, inside, edit, odds and challenge.";
        }
    }
    if (!config.allowsView("play")) return "Every package needs the play view.";
    if (config.allowsView("challenge") && !config.allowsView("edit")) {
        return "The challenge view needs the edit view, where students write their solution.";
    }
    if (config.title.size() > kMaxTitleBytes) return "The title is too long. Keep it to one short line.";
    if (config.passMark < 0 || config.passMark > 100) return "The pass mark must be from 0 to 100.";
    return "";
}

std::string writeConfig(const Config& config, std::string_view scormVersion) {
    Json json;
    json["version"] = kConfigVersion;
    json["id"] = packageId(config);
    json["title"] = config.title;
    json["games"] = config.games;
    json["graded"] = gradedGames(config);
    json["views"] = config.views;
    json["passMark"] = config.passMark;
    json["assignment"] = config.assignment;
    json["translations"] = config.translations;
    if (config.seed) json["seed"] = std::to_string(*config.seed);
    if (!scormVersion.empty()) json["scorm"] = scormVersion;
    // This is no secret, but it keeps a solution out of plain sight in the page's source.
    if (!config.ownGames.empty()) json["packedFiles"] = toBase64(dump(config.ownGames));

    std::string safe;
    for (const char c : dump(json)) safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
    return safe;
}

}  // namespace arcade::packaging
