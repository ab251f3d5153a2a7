#pragma once

// A program made ready to be played many times. It reads each line and tries each prompt only once.

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "explore/key_table.h"
#include "marking/task/read/log_in.h"
#include "marking/task/read/printed.h"
#include "marking/task/read/question.h"

namespace arcade::tasks {

enum class Halt : std::uint8_t { Running, Draws, Asks, Finished, Crashed, Endless, Limit };

struct DrawSite {
    int offset = 0;
    std::uint64_t size = 0;

    auto operator<=>(const DrawSite&) const = default;
};

inline constexpr std::uint64_t kMostDrawValues = 1'000;

// One program's part in a game.
struct Side {
    Machine machine;
    std::uint64_t mostDrawValues = kMostDrawValues;
    Halt halt = Halt::Running;
    int question = -1;
    int lastShape = -1;
    std::uint64_t asked = 0;  // By Question::site.
    std::uint64_t branches = 0;
    std::uint32_t drawsInAll = 0;
    std::uint32_t plainDraws =
        0;  // Those outside any `if`. They are counted only for TaskBinding::outOfTurn.
    DrawSite firstDraw;
    DrawSite secretDraw;  // The last that was paired with the model's secret, and its value.
    std::uint64_t secret = 0;
    int names = 0;
    bool announced = false;  // It has spoken of a winner since its last draw.
    std::shared_ptr<const Diagnostic> problem;

    // In this turn.
    int draws = 0;
    int passes = 0;  // Questions that were answered in passing.
    int lines = 0;
    bool shown = false;  // It has drawn, and then printed a value.
    bool complained = false;
    bool offeredGame = false;  // It has asked whether to play again.
    bool drewPaired = false;   // It has made a draw of the kind that the model makes.
    bool redrew = false;       // It has made the game's first draw again.

    // Stops it where it stands.
    void giveUp(std::string message, Cause cause);
};

inline std::uint64_t bitOf(std::size_t index) {
    return std::uint64_t{1} << (index & 63);
}

// What all the lines have in common that differ only in their values.
struct Shape {
    std::string key;
    std::string blanked;
    Wording wording;
    std::vector<Slot> slots;
    int offset = 0;  // Of the print that first made it.
    int player = 0;  // The last that it names: 1, 2 or none.
    bool namesBoth = false;
    bool announces = false;  // It speaks of a winner, and not of a round's.
    bool isPrompt = false;
    std::uint32_t spelt = 0;  // From numberSpelt.
};

struct Line {
    std::string text;
    int shape = 0;
    std::vector<Item> items;
};

class Performer : private Observer {
public:
    Performer(std::shared_ptr<const Tree> program, Alphabet values);

    // From now on it runs this instead, which has the same prompts in the same places.
    void useEdited(const Tree& edited);
    bool runs() const { return code_ != nullptr; }
    // From now on each game begins once these have been answered.
    void passLogIn(LogIn found);
    Side start() const { return {*opening_, mostDrawValues}; }

    // Runs to the next choice or the end, and leaves what it printed in `heard`.
    void run(Side& side, std::int64_t mostSteps, std::int64_t& budget);
    void answer(Side& side, std::string_view text) const;
    // The offset of the draw that it waits at or, if a routine merely wraps that, of the call.
    int placeOfDraw(const Side& side) const;
    // Whether the draw that it waits at seems to be thrown away, as one of a pair is when a single die is
    // wanted.
    bool isDiscarded(const Side& side);

    // A draw with very many values is taken at a few hundred, evenly spread.
    static std::uint64_t valuesOf(const Side& side);
    static DrawSite siteOf(const Side& side) { return {side.machine.span().start.offset, valuesOf(side)}; }
    static bool isThinned(const Side& side);
    static std::uint64_t offsetOf(const Side& side, std::uint64_t value);
    // Whether that answer would only have the question asked again.
    // A round that is tied changes nothing either, so `mayDraw` says whether one that draws can count.
    bool refuses(const Side& side, std::string_view text, bool mayDraw, std::int64_t& budget);
    void appendKey(std::string& key, const Side& side);

    // Settles its questions, once some games have been played: `revisions` take the place of their pauses.
    void revise();

    bool asks(Asks what) const { return std::ranges::count(questions, what, &Question::asks) > 0; }
    bool givesHints() const;
    const Shape& shapeOf(int line) const { return shapes[lines[line].shape]; }

    std::shared_ptr<const Tree> tree;
    Source source;
    Alphabet alphabet;
    Diagnostic error;  // Why it does not run.
    std::deque<Shape> shapes;
    std::deque<Line> lines;
    std::deque<Question> questions;
    // By offset: questions that proved to matter only in some games, as a discount does not when there is
    // nothing to pay.
    std::map<int, Question> revisions;
    std::vector<bool> entered;  // By line: a branch that starts there has been taken.
    std::vector<int> heard;
    LogIn logIn;
    std::uint64_t mostDrawValues = kMostDrawValues;
    // If it has the model's wording, its questions are the model's, whatever its mistakes make them look
    // like.
    const Performer* copied = nullptr;
    const Performer* model = nullptr;  // Whose questions it is meant to ask.
    bool hearsPieces = false;          // A print that ends in a space is a line of its own.

private:
    void printed(std::string_view text) override;
    void changed(VariableId variable, Value value) override;
    void open();
    std::string withUsualNames(std::string_view line) const;
    Meaning meaningIn(const Printed& line) const;
    std::string markOf(std::string_view text) const;
    int shapeFor(Printed& line, const std::string& mark);
    void hear(std::string_view text);
    const Question* meantAs(const Question& question) const;
    std::string sequelOf(Machine machine, std::uint64_t value);
    Question probe(std::int64_t& budget);
    void meetQuestion(std::int64_t& budget);
    void doubtPause(const Question& question);

    std::shared_ptr<const Code> code_;
    std::optional<Machine> opening_;
    MachineKeys keys_;
    KeyTable lineIds_;
    std::map<std::string, int> shapeIds_;
    std::map<std::pair<int, int>, int> questionIds_;
    std::map<std::vector<int>, bool> discarded_;   // By the places of the draw and its latest calls.
    std::map<int, std::pair<int, int>> meetings_;  // By a pause's offset: so far, and when it is next tried.
    bool revised_ = false;
    marking::LineSplitter splitter_;
    Side* side_ = nullptr;
    std::int64_t spent_ = 0;
};

}  // namespace arcade::tasks
