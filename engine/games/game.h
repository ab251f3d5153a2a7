#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/binding.h"
#include "language/diagnostic.h"
#include "language/tree.h"

namespace arcade {

enum class Cabinet : std::uint8_t { Console, Reels, Hands };

// A reel's symbol or a hand's move.
struct Symbol {
    std::string name;  // As shown: "Bell", "rock", "Spock".
    std::string art;   // Which drawing to use: its name in small letters, unless game.json says otherwise.
};

struct Currency {
    std::string major;  // "£"
    std::string minor;  // "p". If empty, small amounts are written like large ones.
};

// 80p, £1, £1.30, €5, -20p. Money is always counted in hundredths.
std::string formatMoney(std::int64_t hundredths, const Currency& currency);

// One line of the Challenge's checklist. Marking knows what each `check` means.
struct ChecklistRule {
    std::string check;
    std::string text;
    int weight = 0;
    std::vector<std::string> symbols;  // For checks about particular outcomes.
    int count = 0;
};

// A folder's files by their paths within it.
using GameFiles = std::map<std::string, std::string, std::less<>>;

struct Game {
    std::string id;
    std::string title;
    std::string tagline;  // One line, for the lobby.
    int order = 0;        // Its place in the lobby.
    Cabinet cabinet = Cabinet::Console;
    std::string theme;  // The cabinet's look. One that is not known gets the default.
    std::vector<Symbol> symbols;
    int reelCount = 0;
    Currency currency;
    std::string playLabel;  // "Spin"
    std::string quitLabel;  // "Cash out"
    Binding binding;

    std::string brief;     // Plain paragraphs; a line that starts with "- " is a bullet.
    std::string solution;  // The program.
    Language language = Language::Pseudocode;
    std::vector<ChecklistRule> checklist;
    std::vector<std::string> leftToTeacher;
    GameFiles files;  // All of the folder, game.json and the starters included.
};

struct LoadedGame {
    std::optional<Game> game;
    std::string file;  // The file at fault, when there is no game.
    Diagnostic error;
};

// Reads a game's folder. A mistake in game.json gets a message that names the field.
LoadedGame loadGame(GameFiles files);

// The games in assets/games, in the lobby's order.
const std::vector<Game>& shippedGames();
const Game* findShippedGame(std::string_view id);

// A plain console with no program, for a blank page or a file.
const Game& consoleGame();

}  // namespace arcade
