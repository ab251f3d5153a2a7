#pragma once

// Leads a program to a given outcome, however it makes its draws.

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "steps/go.h"

namespace arcade::steps {

// One place in an outcome: a symbol, or any symbol. Places with the same letter hold the same symbol, and
// those with different letters different ones.
struct Place {
    int symbol = kNoSymbol;
    char letter = 0;
};
using Pattern = std::vector<Place>;
bool fits(const Outcome& outcome, const Pattern& pattern);

// Goes in turn. The last is the one that is judged, every way that fits it.
using Scene = std::vector<Pattern>;

// Reads "Bell Bell Bell, a a *". Gives nothing if it names a symbol that the game lacks, or has the wrong
// number of them.
std::optional<Scene> readScene(std::string_view text, const Game& game);
int symbolCalled(std::string_view name, const Game& game);

// One program, with the goes that it has played so far.
class Stage {
public:
    Stage(const Game& game, Tester tester) : game_(game), tester_(std::move(tester)) {}

    const Tester& tester() const { return tester_; }
    // Every way through the scene's last go, fitting or not, after the first ways that fit the others. Empty
    // if the program cannot be led there. They last as long as the stage.
    std::vector<const Go*> play(const Scene& scene);

private:
    std::vector<const Go*> waysOn(Script script, const Pattern& pattern);

    const Game& game_;
    Tester tester_;
    std::map<std::pair<std::vector<int>, std::vector<std::uint64_t>>, std::vector<Go>> played_;
};

}  // namespace arcade::steps
