#pragma once

// The steps by which a game is built, read from steps.json in its folder. docs/steps.md describes the format.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/facts/exercise.h"
#include "steps/rehearsal.h"
#include "steps/scene.h"

namespace arcade::steps {

// How a step is judged before the marker could.
struct Trial {
    enum class Kind : std::uint8_t {
        None,
        Shows,         // `count` symbols are printed, each from a draw of its own.
        Pays,          // In `scenes`, the credit or the scores change as the solution's do.
        Picks,         // In `scenes`, each outcome has the solution's chance.
        Counts,        // Some variable says how often each of `moves` has been played.
        RefusesBlank,  // Blank answers never start a go.
        Plays,         // It does as the solution does in each of `rehearsals`.
    };
    Kind kind = Kind::None;
    int count = 0;
    std::vector<Scene> scenes;
    std::vector<int> moves;
    std::vector<Rehearsal> rehearsals;
};

template <typename Value>
using ByLanguage = std::map<Language, Value>;

// A way of programming, with a tiny example about something else.
struct Idea {
    std::string text;
    ByLanguage<std::string> examples;
};

// A step's lines, in the pieces that are shuffled.
struct Cards {
    std::string kept;  // Lines from earlier steps, which come first.
    std::vector<std::string> inOrder;
    std::vector<std::string> spare;  // Near misses, which are not needed.
};

struct BuildStep {
    std::string id;
    std::string title;
    std::string goal;
    std::string ownGoal;  // If there is one, for a program that lacks the comment over `section`.
    // It is done if its trial passes, or if the marker finds all of these rules met. One with none, such as
    // the last, is also done when the whole check passes.
    std::vector<std::size_t> rules;
    Trial trial;

    int reels = 0;       // How many spin once it is done. The computer's hand counts as one.
    Outcome example;     // One that it pays for, if it is about a prize.
    std::string reward;  // What that pays: "+50p".

    // It leaves the totals as they were, as a program that does nothing would. So it waits for the step
    // before.
    bool breaksEven = false;

    std::string section;  // Words from the starter's comment under which it is written.
    std::string tip;
    std::optional<Idea> idea;
    ByLanguage<Cards> cards;
};

class Guide {
public:
    // `game` must outlive it. One with no steps.json has a step for each rule of `checklist`, which is the
    // marker's blank report. A step that does not fit the game's rules is left out.
    Guide(const Game& game, const Report& checklist);

    const Game& game() const { return exercise_.game; }
    const marking::Exercise& exercise() const { return exercise_; }
    const std::vector<BuildStep>& steps() const { return steps_; }
    const std::string& problem() const { return problem_; }  // What is wrong with steps.json, if anything.

    // In hundredths. They are 0 in a game with no money.
    std::int64_t opening() const { return opening_; }
    std::int64_t stake() const { return stake_; }
    std::int64_t prizeIn(const Go& go) const { return go.after[0] - go.before[0] + stake_; }

    std::vector<const Go*> solutionIn(const Scene& scene) const { return solution_->play(scene); }
    // The solution's goes that the step's trial is about, in that scene.
    std::vector<const Go*> due(const BuildStep& step, const Scene& scene) const;

private:
    class Reader;
    bool belongsTo(const BuildStep& step, const Go& go) const;

    marking::Exercise exercise_;
    std::vector<BuildStep> steps_;
    std::string problem_;
    std::int64_t opening_ = 0;
    std::int64_t stake_ = 0;
    mutable std::optional<Stage> solution_;
};

}  // namespace arcade::steps
