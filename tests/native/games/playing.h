#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <vector>

#include "games/play.h"

namespace arcade::test {

inline const Game& shipped(std::string_view id) {
    const Game* game = findShippedGame(id);
    REQUIRE(game != nullptr);
    return *game;
}

// A shipped game played as far as these answers go. `source` replaces its solution.
inline std::unique_ptr<Play> played(std::string_view id, std::vector<std::string> answers,
                                    const std::vector<std::uint64_t>& draws = {},
                                    const std::string& source = {}) {
    const Game& game = shipped(id);
    Playthrough playthrough{
        .source = source.empty() ? game.solution : source, .seed = 1, .answers = std::move(answers)};
    for (std::size_t i = 0; i < draws.size(); i++) playthrough.forcedDraws[i] = draws[i];
    std::unique_ptr<Play> play = Play::start(game, playthrough, game.binding).play;
    REQUIRE(play);
    play->run(1'000'000);
    return play;
}

inline std::string transcriptOf(const Play& play) {
    std::string text;
    for (const TranscriptEntry& entry : play.transcript())
        text += entry.text + (entry.kind == TranscriptEntry::Kind::Answer ? "\n" : "");
    return text;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace arcade::test
