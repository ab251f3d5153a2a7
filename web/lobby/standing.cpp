#include "web/lobby/standing.h"

#include <algorithm>

#include "games/play.h"
#include "web/app/storage.h"
#include "web/app/workspace.h"
#include "web/cabinets/first_to_five.h"
#include "web/cabinets/narration.h"

namespace arcade::lobby {
namespace {

// Some hundreds of rounds. A longer game is offered without its figure.
constexpr std::int64_t kStepsToRecall = 10'000;

std::string resumptionOf(const App& app, const Game& game) {
    const std::string program = game.id + "/" + std::string(kGameDraft);
    // The card opens whichever program was open last, and only the game's own is played here.
    if (storage::loadDraft("play/" + game.id)) return "Continue";
    const std::optional<SavedPlay> saved = storage::loadPlay("play/" + program);
    if (!saved || saved->playthrough.answers.empty()) return {};
    if (app.config().seed && app.config().seed != saved->playthrough.seed) return {};
    if (storage::loadDraft("draft/" + program) || game.language != Language::Pseudocode) return "Continue";
    if (!saved->source.refersTo(game.solution)) return {};

    Playthrough playthrough = saved->playthrough;
    playthrough.source = game.solution;
    const std::unique_ptr<Play> play = Play::start(game, std::move(playthrough), game.binding).play;
    if (!play || hasEnded(play->run(kStepsToRecall))) return {};
    const Readings& now = play->readings();
    if (play->stop() != Stop::Answer) return "Continue";
    if (now.credit) return "Continue, " + formatMoney(*now.credit, game.currency);
    if (!now.humanScore || !now.computerScore) return "Continue";
    if (cabinets::isMatchWon(app, *now.humanScore, *now.computerScore)) return {};
    return "Continue, " + cabinets::formatScore(*now.humanScore) + "–" +
           cabinets::formatScore(*now.computerScore);
}

std::ptrdiff_t starsEarned(const Standing& game) {
    return std::ranges::count(game.stars, true, &StarStanding::earned);
}

}  // namespace

Standing standingOf(const App& app, const LobbyEntry& entry) {
    Standing standing{&entry, starsOf(app, *entry.game), resumptionOf(app, *entry.game)};
    if (starsEarned(standing) == 0) standing.stars.clear();
    return standing;
}

std::optional<Suggestion> nextThingToTry(const App& app, std::span<const Standing> games) {
    const Standing* furthest = nullptr;
    for (const Standing& game : games) {
        const std::string step = app.recall(stepKey(*game.entry->game));
        const bool built = !game.stars.empty() && game.stars.back().earned;
        if (!step.empty() && !built)
            return Suggestion{"Carry on with step " + step + " of " + game.entry->title, game.entry,
                              Star::Build};
        const bool unfinished = starsEarned(game) < std::ssize(game.stars);
        if (unfinished && (furthest == nullptr || starsEarned(game) > starsEarned(*furthest)))
            furthest = &game;
    }
    if (furthest != nullptr) {
        const Star star = std::ranges::find(furthest->stars, false, &StarStanding::earned)->star;
        return Suggestion{std::string(starTask(star)) + " " + furthest->entry->title, furthest->entry, star};
    }
    const auto begun = [](const Standing& game) { return !game.stars.empty(); };
    const auto fresh = std::ranges::find_if_not(games, begun);
    if (fresh == games.end() || std::ranges::none_of(games, begun)) return std::nullopt;
    return Suggestion{"Play " + fresh->entry->title, fresh->entry, Star::Play};
}

}  // namespace arcade::lobby
