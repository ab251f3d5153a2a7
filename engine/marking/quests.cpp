#include "marking/quests.h"

#include "games/json_fields.h"
#include "language/decode.h"
#include "language/limits.h"
#include "text/utf8.h"

namespace arcade {
namespace {

constexpr int kChallengeVersion = 1;
constexpr std::size_t kMostRungs = 24;
constexpr std::size_t kMostBanners = 8;

void readStarter(const JsonField& field, const Game& game, std::string& starter) {
    if (!field.exists()) return;
    const auto file = game.files.find(field.text());
    if (file == game.files.end()) return field.reject("names a file that is not in the game's folder.");
    starter = decodeSource(file->second);
}

void readRung(const JsonField& field, const Game& game, Quests& quests) {
    field.allowOnly({"id", "title", "hint", "edits"});
    Rung rung{field["id"].text(), field["title"].text(), field["hint"].text(""), game.solution};
    for (const JsonField& edit : field["edits"].items(kMostRungs)) {
        edit.allowOnly({"find", "replace"});
        const std::string find = edit["find"].text();
        const std::size_t at = rung.program.find(find);
        if (at == std::string::npos || rung.program.find(find, at + 1) != std::string::npos) {
            return quests.unfitRungs.push_back(rung.title);
        }
        rung.program.replace(at, find.size(), edit["replace"].text());
    }
    quests.ladder.push_back(std::move(rung));
}

HouseTask readTask(const JsonField& field) {
    field.allowOnly({"title", "text", "houseKeepsFrom", "houseKeepsTo"});
    const auto lowest = static_cast<int>(field["houseKeepsFrom"].integer(-100, 100));
    return {field["title"].text(), field["text"].text(), lowest,
            static_cast<int>(field["houseKeepsTo"].integer(lowest, 100))};
}

}  // namespace

const std::string& Quests::starterIn(Language wanted) const {
    return wanted == Language::Java     ? javaStarter
           : wanted == Language::Python ? pythonStarter
                                        : pseudocodeStarter;
}

std::string blankProgram(const std::string& title, Language language) {
    if (language == Language::Python) return "# " + title + "\nimport random\n";
    if (language != Language::Java) return "// " + title + "\n";
    return "// " + title + R"(
import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

    }
}
)";
}

Quests questsOf(const Game& game) {
    Quests quests{blankProgram(game.title, Language::Pseudocode), blankProgram(game.title, Language::Python),
                  blankProgram(game.title, Language::Java)};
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
    root.allowOnly({"version", "language", "starters", "banners", "ladder", "task"});
    root["starters"].allowOnly({"pseudocode", "python", "java"});
    readStarter(root["starters"]["pseudocode"], game, quests.pseudocodeStarter);
    readStarter(root["starters"]["python"], game, quests.pythonStarter);
    readStarter(root["starters"]["java"], game, quests.javaStarter);
    if (root["language"].exists()) {
        constexpr Language kOpenings[] = {Language::Pseudocode, Language::Python, Language::Java};
        quests.language = kOpenings[root["language"].choice({"pseudocode", "python", "java"})];
    }
    for (const JsonField& field : root["banners"].items(kMostBanners)) {
        field.allowOnly({"mark", "advice"});
        quests.banners.push_back({field["mark"].text(), field["advice"].text()});
        if (utf8::length(quests.banners.back().mark) != 1) field["mark"].reject("must be one character.");
    }
    for (const JsonField& field : root["ladder"].items(kMostRungs)) readRung(field, game, quests);
    if (root["task"].exists()) quests.task = readTask(root["task"]);
    if (root.error()) quests.problem = describe(*root.error(), "challenge.json");
    return quests;
}

}  // namespace arcade
