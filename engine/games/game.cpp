#include "games/game.h"

#include <algorithm>

#include "games/embedded.h"
#include "language/parts.h"

namespace arcade {
namespace {

std::map<std::string_view, GameFiles> foldersIn(std::span<const EmbeddedFile> files) {
    constexpr std::string_view kFolder = "games/";
    std::map<std::string_view, GameFiles> folders;
    for (const EmbeddedFile& file : files) {
        if (!file.path.starts_with(kFolder)) continue;
        const std::string_view path = file.path.substr(kFolder.size());
        const std::size_t slash = path.find('/');
        if (slash != std::string_view::npos)
            folders[path.substr(0, slash)].emplace(path.substr(slash + 1), file.text);
    }
    return folders;
}

// In place, since the lobby already points at the games.
bool addLaterFiles(std::vector<Game>& games) {
    auto folders = foldersIn(laterFiles());
    for (Game& game : games) {
        if (!game.solution.empty()) continue;
        GameFiles& files = folders[game.id];
        files.merge(game.files);
        if (std::optional<Game> whole = loadGame(std::move(files)).game) game = std::move(*whole);
    }
    return true;
}

std::vector<Game> loadShippedGames() {
    std::vector<Game> games;
    for (auto& [id, files] : foldersIn(embeddedFiles())) {
        // Where these come later, blanks stand in for them until then.
        const bool onlyManifest = files.size() == 1;
        for (const char* name : {"solution.txt", "brief.txt"}) {
            if (onlyManifest) files.emplace(name, "");
        }
        std::optional<Game> game = loadGame(std::move(files)).game;
        if (!game) continue;
        const auto later = std::find_if(games.begin(), games.end(),
                                        [&](const Game& other) { return other.order > game->order; });
        games.insert(later, std::move(*game));
    }
    return games;
}

}  // namespace

std::string formatMoney(std::int64_t hundredths, const Currency& currency) {
    const std::string sign = hundredths < 0 ? "-" : "";
    const auto bits = static_cast<std::uint64_t>(hundredths);
    const std::uint64_t amount = hundredths < 0 ? 0 - bits : bits;
    if (amount < 100 && !currency.minor.empty()) return sign + std::to_string(amount) + currency.minor;
    const std::string whole = sign + currency.major + std::to_string(amount / 100);
    return amount % 100 == 0 ? whole : whole + "." + std::to_string(100 + amount % 100).substr(1);
}

const std::vector<Game>& shippedGames() {
    static std::vector<Game> games = loadShippedGames();
    if (const auto add = fromPart<PagePart::Looking, addLaterFiles>()) {
        [[maybe_unused]] static const bool once = add(games);
    }
    return games;
}

const Game* findShippedGame(std::string_view id) {
    for (const Game& game : shippedGames()) {
        if (game.id == id) return &game;
    }
    return nullptr;
}

const Game& consoleGame() {
    static const Game game{.id = "blank", .title = "Blank page", .tagline = "Write any program and run it."};
    return game;
}

}  // namespace arcade
