#include "games/game.h"

#include <algorithm>

#include "games/embedded.h"

namespace arcade {
namespace {

std::vector<Game> loadShippedGames() {
    constexpr std::string_view kFolder = "games/";
    std::map<std::string_view, GameFiles> folders;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with(kFolder)) continue;
        const std::string_view path = file.path.substr(kFolder.size());
        const std::size_t slash = path.find('/');
        if (slash != std::string_view::npos)
            folders[path.substr(0, slash)].emplace(path.substr(slash + 1), file.text);
    }
    std::vector<Game> games;
    for (auto& [id, files] : folders) {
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
    static const std::vector<Game> games = loadShippedGames();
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
