#pragma once

// The exercise that a model answer sets, with nothing preset: its questions, the facts that it tells, and the
// rules. docs/tasks.md says how each is worked out.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/game.h"
#include "marking/task/play/performer.h"

namespace arcade::tasks {

inline constexpr std::string_view kTaskFile = "task.json";

// task.json spells them with a small first letter.
enum class Need : std::uint8_t {
    Must,
    IfTold,  // It may be left out, but must be true.
    Ask,     // The model does not show whether the brief asks for it, so a verdict that turns on it is a
             // question.
    Never,
};
std::string_view needName(Need need);

enum class Topic : std::uint8_t {
    Tells,
    Chance,
    Refuses,
    RefusesWords,
    Decimals,
    Rounds,
    Leaves,
    Ends,
    Runs,
    Otherwise,
    Loop,
    Subroutine,
    Array
};

struct Rule {
    Topic topic = Topic::Tells;
    std::string about;  // Its name in task.json.
    std::string text;
    int weight = 0;
    Need need = Need::Must;
    bool settled = false;  // By the teacher.
    int fact = -1;

    bool isListed() const { return need == Need::Must || need == Need::Ask; }
};

constexpr std::size_t kMostFacts = 64;

struct Fact {
    Sort sort = Sort::Number;
    int shape = 0;  // The model's first line that tells it.
    int slot = -1;
    Wording wording;  // A saying's; or a value's label.
    int group = -1;   // Sayings of one group are alternatives.
    // A fact that is told once in a turn has a lane of its own. In a lane for many, the order must agree.
    int lane = 0;
    bool many = false;
    bool running = false;  // It is told while the game goes on.
    bool remark = false;   // It is said only of an answer that is asked for again.
    int rule = 0;
    int player = 0;  // 1 or 2, if it is that player's score in a game where two take turns.
};

// Takes a fact from the lines of one shape.
struct Tap {
    int fact = 0;
    int slot = -1;      // -1 for a saying, which is the line itself.
    int position = -1;  // One of the slot's values, or -1 for them all.
    int parity = -1;    // Every other such line of a turn, or -1 for them all.
    // A score may be shown as it is worked out, or shown again. Only the last in its player's go counts.
    bool loose = false;
};
using Taps = std::vector<std::vector<Tap>>;  // By shape.

// One choice in a game: a draw's value, or a way to answer with the number that it gave.
struct Choice {
    static constexpr int kDraw = -1;
    static constexpr int kExactNumber = -2;

    int recipe = kDraw;
    double value = 0;
    int question = -1;
};
using Script = std::vector<Choice>;

struct Task {
    std::optional<Performer> model;
    std::vector<Fact> facts;
    Taps taps;
    std::vector<Rule> rules;
    std::vector<Script> samples;  // Between them, they take every branch that was found.
    Script longGame;              // For a secret: many wrong guesses, which few sample games last for.
    std::set<std::uint64_t> drawSizes;
    std::vector<std::string> sampleGame;
    std::string gap;           // A sentence on what the study of the model never reached, if anything.
    bool namesMatter = false;  // A name is all that it asks for.
    bool loops = false;        // It may ask one question twice.
    bool twoPlayers = false;
    bool drawsOnce = false;  // It draws only before its first question, as for a secret.
    std::string problem;     // Why nothing can be marked against it.

    // It draws only before its first question, and then asks for a number.
    bool hasSecret() const;
    // Whether any answer will do at one of the model's questions.
    bool passes(const Question& question) const {
        return question.asks == Asks::Pause || (question.asks == Asks::Name && !namesMatter);
    }
    // The fact that is a player's score, in a game for two.
    int scoreOf(int player) const;
    // -1 if it has none.
    int ruleOn(Topic topic) const;
    // Its place in a report's checklist. What may be left out shares one rule there.
    int listedAs(int rule) const;
};

// Whether the game is marked from its solution alone, as one is whose game.json presets no roles to compare.
bool isTask(const Game& game);

// The name of a model answer's file in a task's folder.
std::string solutionFileFor(Language language);

// Plays the solution until it is known, and then applies the teacher's task.json. It takes a few hundredths
// of a second.
Task taskOf(const Game& game);

}  // namespace arcade::tasks
