#pragma once

// Keeps the tally of a game's checklist while a program is examined.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/game.h"
#include "marking/report.h"

namespace arcade::marking {

// The values of `check` in game.json. docs/marking.md says what each asks.
enum class Topic : std::uint8_t {
    Start,
    Symbols,
    Pays,
    Wins,
    Losses,
    Ties,
    Ends,
    EndsUnasked,
    Runs,
    Quit,
    Validates,
    Name,
    ShowsSymbols,
    ShowsTotal,
};

// What is wrong with the game's checklist, or nothing.
std::string checklistProblem(const Game& game);

class Checklist {
public:
    // A game that lists no rules gets a plain list of those that every game has.
    explicit Checklist(const Game& game);

    bool asks(Topic topic) const;
    // The line that answers for a topic, and for a round that showed these symbols: the most particular that
    // fits. Where none does it is an unlisted line, which is worth nothing but still has to be met.
    std::size_t lineFor(Topic topic, std::span<const int> symbols = {}) const;

    void reach(std::size_t line) { lines_[line].reached = true; }
    void reach(Topic topic) { reach(lineFor(topic)); }
    // Only a line's first fault is kept, so `describe` may not be called.
    void fail(std::size_t line, const std::function<Fault()>& describe);
    void fail(Topic topic, const std::function<Fault()>& describe) { fail(lineFor(topic), describe); }
    bool failed(Topic topic) const { return lines_[lineFor(topic)].fault.has_value(); }

    // The one that takes fewest rounds to show; of equals, the first found.
    const std::optional<Fault>& shortestFault() const { return shortest_; }

    // Sets the verdict, score, fault and rules. With a `doubt` the verdict is undecided.
    void writeTo(Report& report, const std::optional<Fault>& doubt) const;

private:
    struct Line {
        ChecklistRule rule;
        std::optional<Topic> topic;
        std::vector<int> symbols;
        bool reached = false;
        std::optional<Fault> fault;
    };
    static bool fits(const Line& line, Topic topic, std::span<const int> symbols);

    std::vector<Line> lines_;  // The unlisted one is last.
    std::optional<Fault> shortest_;
};

}  // namespace arcade::marking
