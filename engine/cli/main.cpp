#include <algorithm>
#include <cstdio>

#include "cli/command.h"

namespace arcade::cli {

Status runCommand(Words words);
Status translateCommand(Words words);
Status flowchartCommand(Words words);
Status matchCommand(Words words);
Status checkCommand(Words words);
Status newCommand(Words words);
Status oddsCommand(Words words);
Status packageCommand(Words words);

namespace {

struct Command {
    std::string_view name;
    Status (*run)(Words);
    std::string_view usage;
    std::string_view summary;
};

constexpr Command kCommands[] = {
    {"run", runCommand,
     "PROGRAM [--seed N] [--draws 0,5,5] [--no-prompts] [--outline] [--file PATH]... [--show-files]",
     "Plays in the terminal. A forced draw is an offset from the lowest possible value.\n"
     "      The program works on copies of the files that it is given, and never on the disk."},
    {"flowchart", flowchartCommand, "PROGRAM [--outline] [--textbook] [--format svg|drawio]",
     "Writes the flowchart on standard output. PROGRAM may be a plan in English."},
    {"match", matchCommand, "CHART CODE [--game GAME]",
     "Says whether a chart and its code match, or shows their first difference."},
    {"translate", translateCommand, "PROGRAM --to python|java|pseudocode",
     "Writes the same program in another language."},
    {"odds", oddsCommand, "GAME [FILE] [--rounds N] [--target X] [--json] [--bind ROLE=NAME]",
     "Gives the exact odds of the game's solution, or of FILE."},
    {"check", checkCommand,
     "GAME FILE|FOLDER|ZIP... [--bind ROLE=NAME] [--json|--csv] [--students] [--jobs N]\n"
     "          [--gradebook EXPORT.csv [--column NAME]] [--feedback FOLDER] [--any-version]",
     "Marks programs against every possible outcome. GAME may also be everyday-algorithm."},
    {"new", newCommand, "MODEL -o FOLDER [--title TEXT] [--brief FILE] [--slips]",
     "Makes a task's folder from a model answer, whose file check also takes as its GAME."},
    {"package", packageCommand,
     "GAME... --format html|scorm12|scorm2004 -o FILE [--title TEXT] [--views play,edit,...]\n"
     "          [--pass-mark N] [--seed N] [--assignment] [--no-translations] [--web FOLDER]",
     "Makes a file for a course page."},
};

std::string help() {
    std::string text = "Glass Arcade\n\n";
    for (const Command& command : kCommands) {
        text += "  arcade " + std::string(command.name) + " " + std::string(command.usage) + "\n      " +
                std::string(command.summary) + "\n";
    }
    text +=
        "\nPROGRAM is a file or a game's id; a .py file is read as Python, and a .java file as Java.\n"
        "GAME is an id or a game's folder.\nThe games:";
    for (const Game& game : shippedGames()) text += " " + game.id;
    return text +
           "\n\nExit status: 0 fine; 1 the program has an error or fails its check; 2 wrong usage or an\n"
           "unreadable file; 3 undecided within the limits.";
}

Status dispatch(Words words) {
    if (words.empty()) {
        writeError(help());
        return Status::Usage;
    }
    const auto asksForHelp = [](std::string_view word) { return word == "--help" || word == "-h"; };
    if (words[0] == "help" || std::any_of(words.begin(), words.end(), asksForHelp)) {
        writeOutput(help() + "\n");
        return Status::Fine;
    }
    for (const Command& command : kCommands) {
        if (command.name == words[0]) return command.run(words.subspan(1));
    }
    return usageError("There is no command " + quoted(words[0]) + ". See arcade --help.");
}

}  // namespace
}  // namespace arcade::cli

int main(int count, char** arguments) {
    using arcade::cli::Status;
    const std::vector<std::string_view> words(arguments + 1, arguments + count);
    Status status = arcade::cli::dispatch(words);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = arcade::cli::usageError("Cannot write the output.");
    return static_cast<int>(status);
}
