#include "steps/scene.h"

#include <algorithm>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::steps {

bool fits(const Outcome& outcome, const Pattern& pattern) {
    if (outcome.size() != pattern.size()) return false;
    for (std::size_t one = 0; one < pattern.size(); ++one) {
        if (pattern[one].symbol != kNoSymbol && pattern[one].symbol != outcome[one]) return false;
        for (std::size_t other = 0; other < one; ++other) {
            if (pattern[one].letter != 0 && pattern[other].letter != 0 &&
                (pattern[one].letter == pattern[other].letter) != (outcome[one] == outcome[other]))
                return false;
        }
    }
    return true;
}

int symbolCalled(std::string_view name, const Game& game) {
    const auto found = std::ranges::find_if(
        game.symbols, [&](const Symbol& symbol) { return utf8::lower(symbol.name) == utf8::lower(name); });
    return found == game.symbols.end() ? kNoSymbol : static_cast<int>(found - game.symbols.begin());
}

std::optional<Scene> readScene(std::string_view text, const Game& game) {
    constexpr std::size_t kMostGoes = 6;
    Scene scene;
    for (const std::string& go : trimmedPieces(text, ',')) {
        Pattern& pattern = scene.emplace_back();
        for (const std::string_view word : piecesOf(go)) {
            const int symbol = symbolCalled(word, game);
            if (symbol == kNoSymbol && word.size() != 1) return std::nullopt;
            pattern.push_back({symbol, symbol != kNoSymbol || word == "*" ? '\0' : word[0]});
        }
        if (pattern.size() != outcomeSizeOf(game)) return std::nullopt;
    }
    return scene.empty() || scene.size() > kMostGoes ? std::nullopt : std::optional(scene);
}

std::vector<const Go*> Stage::waysOn(Script script, const Pattern& pattern) {
    const int moves = hasMoves(game_) ? static_cast<int>(game_.symbols.size()) : 1;
    std::vector<const Go*> ways;
    script.moves.push_back(0);
    for (int move = 0; move < moves; ++move) {
        if (moves > 1 && pattern[0].symbol != kNoSymbol && pattern[0].symbol != move) continue;
        script.moves.back() = move;
        const auto [entry, isNew] = played_.try_emplace({script.moves, script.draws});
        if (isNew) entry->second = tester_.playEveryWay(script);
        if (entry->second.empty()) return {};
        for (const Go& go : entry->second) ways.push_back(&go);
    }
    return ways;
}

std::vector<const Go*> Stage::play(const Scene& scene) {
    Script script;
    for (const Pattern& pattern : std::span(scene).first(scene.size() - 1)) {
        const std::vector<const Go*> ways = waysOn(script, pattern);
        const auto way = std::ranges::find_if(ways, [&](const Go* go) { return fits(go->outcome, pattern); });
        if (way == ways.end()) return {};
        script = (*way)->script;
    }
    return waysOn(script, scene.back());
}

}  // namespace arcade::steps
