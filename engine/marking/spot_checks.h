#pragma once

// The rules about what is printed, and about prompts that are answered in passing. The explorer merges states
// that print differently, so these are judged on real games: every outcome of a first round, then a few
// rounds more.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/checklist.h"
#include "marking/histories.h"
#include "marking/tour.h"
#include "marking/words.h"

namespace arcade::marking {

// Whether a prompt within a round lets the player leave.
bool offersWayOut(const Binding& binding);
// Leaves from the prompt that the tour is at, and says what went wrong, if anything did.
std::string leavingProblem(Tour& tour, const Sentences& sentences, const Behaviour& behaviour);

class SpotChecks {
public:
    SpotChecks(const Game& game, const Binding& binding, const std::shared_ptr<const Tree>& tree,
               const Sentences& sentences, const Behaviour& behaviour, Checklist& checklist);

    // Plays one game, and gives what that cost.
    std::int64_t play(const Route& route);
    // Judges what needs all the games.
    void finish();

private:
    void passPauses(Tour& tour, int round);
    void judgeName(const Tour& tour, int round);
    void judgePause(const Tour& tour, int round);
    void judgeRound(const Tour& tour, const Scene& scene, int round);
    void judgeSymbols(const Tour& tour, const Scene& scene, int round);
    void noteClaims(const Tour& tour, const Scene& scene, int round);
    static Fault faultIn(const Tour& tour, int round, std::string sentence);

    const Game& game_;
    BoundProgram program_;
    const Sentences& sentences_;
    const Behaviour& behaviour_;
    Checklist& checklist_;
    SymbolNames names_;
    bool hands_;
    std::uint64_t games_ = 0;
    bool askedName_ = false;

    // A symbol that is never printed by name may be drawn as a picture, so long as results can be told apart.
    std::vector<bool> everNamed_;
    std::vector<std::optional<Fault>> unnamed_;
    std::map<std::string, std::vector<int>> symbolsByText_;
    bool textsAmbiguous_ = false;

    // Lines that name a winner. One that is printed in every round is only part of the scenery.
    struct Claim {
        int rounds = 0;
        Topic topic = Topic::Ties;
        std::optional<Fault> contradiction;
    };
    std::map<std::string, Claim> claims_;
    int roundsHeard_ = 0;
};

}  // namespace arcade::marking
