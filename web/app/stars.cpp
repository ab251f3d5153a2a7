#include "web/app/stars.h"

#include <algorithm>

#include "web/app/storage.h"
#include "web/art/materials.h"
#include "web/art/sprites.h"

namespace arcade {
namespace {

struct StarFacts {
    std::string_view task;
    View view;
    char letter;  // In the note, after its version.
};

constexpr StarFacts kStarFacts[] = {{"Play", View::Play, 'p'},
                                    {"Look inside", View::Inside, 'l'},
                                    {"Change the code of", View::Edit, 'c'},
                                    {"Mend a bug in", View::Challenge, 0},
                                    {"Build", View::Challenge, 0}};

const StarFacts& factsOf(Star star) {
    return kStarFacts[static_cast<int>(star)];
}

bool hasStar(const App& app, const Game& game, Star star) {
    const std::string scores = game.id + "/challenge/";
    if (star == Star::Build) return app.recall(scores + "challenge") == "100";
    if (star != Star::Mend)
        return app.recall(game.id + "/stars").find(factsOf(star).letter) != std::string::npos;
    return std::ranges::any_of(storage::keysUnder("note/" + scores + "bug-"),
                               [](const std::string& key) { return storage::loadNote(key) == "100"; });
}

bool canEarn(const App& app, const Game& game, Star star) {
    const PackageConfig& config = app.config();
    if (!config.allows(viewFor(star))) return false;
    if (star == Star::Play) return true;
    if (star >= Star::Mend && !config.allows(View::Edit)) return false;
    // A shipped game whose files have yet to arrive has them all.
    if (game.solution.empty()) return star == Star::Build || !config.assignment;
    if (star == Star::Build) return game.cabinet != Cabinet::Console || game.files.contains("task.json");
    if (config.assignment) return false;
    // The Challenge's own reader is not in the first download.
    const auto challenge = game.files.find("challenge.json");
    return star != Star::Mend ||
           (challenge != game.files.end() && challenge->second.find("\"edits\"") != std::string::npos);
}

}  // namespace

void awardStar(App& app, const Game& game, Star star) {
    const std::string key = game.id + "/stars";
    const std::string note = app.recall(key);
    const char letter = factsOf(star).letter;
    if (note.find(letter) == std::string::npos) app.remember(key, (note.empty() ? "1 " : note) + letter);
}

std::vector<StarStanding> starsOf(const App& app, const Game& game) {
    std::vector<StarStanding> stars;
    for (const Star star : {Star::Play, Star::Look, Star::Change, Star::Mend, Star::Build}) {
        if (canEarn(app, game, star)) stars.push_back({star, hasStar(app, game, star)});
    }
    return stars;
}

std::string_view starTask(Star star) {
    return factsOf(star).task;
}

View viewFor(Star star) {
    return factsOf(star).view;
}

std::string starsText(const std::vector<StarStanding>& stars) {
    return std::to_string(std::ranges::count(stars, true, &StarStanding::earned)) + " of " +
           std::to_string(stars.size()) + " stars";
}

void paintStar(Rect square, bool earned) {
    art::drawSprite(
        earned ? "earned" : "unearned", square, art::kSymbolSquare, [earned](art::Canvas& canvas) {
            const art::Material unlit = art::paintwork(art::kSymbolSquare, rgb(0x6a5c9c), rgb(0x4a3f78), 5);
            canvas.solid(art::Shape::star({50, 53}, 5, 40, 20, 4),
                         earned ? art::gold(art::kSymbolSquare, 5) : unlit, 10);
        });
}

std::string stepKey(const Game& game) {
    return game.id + "/challenge/step";
}

}  // namespace arcade
