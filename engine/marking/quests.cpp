#include "marking/quests.h"

#include "games/json_fields.h"
#include "language/decode.h"
#include "language/limits.h"

namespace arcade {
namespace {

constexpr int kChallengeVersion = 1;
constexpr std::size_t kMostRungs = 24;

void readStarter(const JsonField& field, const Game& game, std::string& starter) {
    if (!field.exists()) return;
    const auto file = game.files.find(field.text());
    if (file == game.files.end()) return field.reject("names a file that is not in the game's folder.");
    starter = decodeSource(file->second);
}

std::optional<Rung> readRung(const JsonField& field, const Game& game) {
    field.allowOnly({"id", "title", "hint", "edits"});
    Rung rung{field["id"].text(), field["title"].text(), field["hint"].text(""), game.solution};
    for (const JsonField& edit : field["edits"].items(kMostRungs)) {
        edit.allowOnly({"find", "replace"});
        const std::string find = edit["find"].text();
        const std::size_t at = rung.program.find(find);
        if (at == std::string::npos || rung.program.find(find, at + 1) != std::string::npos) {
            edit["find"].reject("must be found exactly once in the solution.");
            return std::nullopt;
        }
        rung.program.replace(at, find.size(), edit["replace"].text());
    }
    return rung;
}

HouseTask readTask(const JsonField& field) {
    field.allowOnly({"title", "text", "houseKeepsFrom", "houseKeepsTo"});
    const auto lowest = static_cast<int>(field["houseKeepsFrom"].integer(-100, 100));
    return {field["title"].text(), field["text"].text(), lowest,
            static_cast<int>(field["houseKeepsTo"].integer(lowest, 100))};
}

}  // namespace

Quests questsOf(const Game& game) {
    Quests quests{"// " + game.title + "\n", "# " + game.title + "\nimport random\n"};
    const auto file = game.files.find("challenge.json");
    if (file == game.files.end()) return quests;
    if (file->second.size() > kMaxSourceBytes) {
        quests.problem = "challenge.json is too large.";
        return quests;
    }
    const JsonField root = JsonField::parse(decodeSource(file->second));
    if (root["version"].integer(1, INT32_MAX) > kChallengeVersion) {
        root["version"].reject("says that this file was made for a later Glass Arcade.",
                               "Update to open it.");
    }
    root.allowOnly({"version", "starters", "ladder", "task"});
    root["starters"].allowOnly({"pseudocode", "python"});
    readStarter(root["starters"]["pseudocode"], game, quests.pseudocodeStarter);
    readStarter(root["starters"]["python"], game, quests.pythonStarter);
    for (const JsonField& field : root["ladder"].items(kMostRungs)) {
        if (std::optional<Rung> rung = readRung(field, game)) quests.ladder.push_back(std::move(*rung));
    }
    if (root["task"].exists()) quests.task = readTask(root["task"]);
    if (root.error()) quests.problem = describe(*root.error(), "challenge.json");
    return quests;
}

}  // namespace arcade
