#include <fstream>
#include <iterator>

#include "playing.h"
#include "support/source_dir.h"

using namespace arcade;
using namespace arcade::test;

namespace {

// This sample must load, unchanged, in every release.
GameFiles versionOneFolder() {
    GameFiles files;
    for (const char* name : {"game.json", "solution.txt"}) {
        std::ifstream file(sourceDir() + "/tests/native/games/fixtures/game-version-1/" + name);
        files[name].assign(std::istreambuf_iterator<char>(file), {});
    }
    return files;
}

std::string complaintWith(const std::string& file, const std::string& before, const std::string& after) {
    GameFiles files = versionOneFolder();
    files[file].replace(files[file].find(before), before.size(), after);
    const LoadedGame loaded = loadGame(files);
    return loaded.game ? "" : describe(loaded.error, loaded.file);
}

}  // namespace

TEST_CASE("a version 1 folder loads and plays") {
    const LoadedGame loaded = loadGame(versionOneFolder());
    REQUIRE(loaded.game);
    const Game& game = *loaded.game;
    CHECK(game.symbols[1].art == "star");
    const auto play =
        Play::start(game, {.source = game.solution, .forcedDraws = {{0, 1}, {1, 1}}, .answers = {"t"}},
                    game.binding)
            .play;
    play->run(1000);
    REQUIRE(play->roundCount() == 1);
    CHECK(play->rounds()[0].after.credit == 400);
    CHECK(play->rounds()[0].after.reels[1] == 1);
}

TEST_CASE("a mistake in game.json names its field") {
    const std::string mistakes[][3] = {
        {"\"version\": 1", "\"version\": 2", "\"version\" says that this game was made for a later"},
        {"\"version\": 1,", "", "\"version\" is missing"},
        {"two-coins", "../coins", "\"id\" must be"},
        {"\"tagline\"", "\"tagLine\"", "\"tagLine\" is not one that the arcade knows"},
        {"\"cabinet\": \"reels\"", "\"cabinet\": \"wheel\"", "\"cabinet\" must be one of"},
        {"\"Heads\",", "7,", "\"symbols[0]\" must be text"},
        {"\"Heads\",", "\"tails\",", "\"symbols[1]\" repeats"},
        {"\"reels\": 2", "\"reels\": 99999999999999999999", "\"reels\" must be a whole number from 1 to 5"},
        {"\"purse\"", "\"Purse\"", "\"roles.credit\" names \"Purse\", but the solution has no such variable"},
        {"\"credit\": \"purse\", ", "", "\"roles.credit\" is missing"},
        {"\"play\": \"t\", ", "", "\"prompts[0].play\" is missing"},
        {"solution.txt", "answer.txt", "\"solution\" names \"answer.txt\", which is not in"},
        {"\"order\": 9,", "\"order\": 9", "game.json:7:11: error: This is not valid JSON"},
    };
    for (const auto& [before, after, complaint] : mistakes) {
        const std::string said = complaintWith("game.json", before, after);
        CHECK_MESSAGE(contains(said, complaint), said);
    }
    CHECK(complaintWith("solution.txt", "purse = 3", "purse = (3").starts_with("solution.txt:"));
    CHECK(loadGame({}).error.message == "This folder has no game.json.");
    CHECK_FALSE(loadGame({{"game.json", std::string(100'000, '[') + std::string(100'000, ']')}}).game);
}

TEST_CASE("game.json may come from a Windows editor") {
    CHECK(complaintWith("game.json", "{\n", "\xEF\xBB\xBF{\r\n").empty());
}
