#pragma once

// Plays a program a turn at a time, and notes all that it keeps and tells.

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "machine/machine.h"
#include "marking/facts/fact_binding.h"

namespace arcade::marking {

// Somewhere that a number appears: a variable, an item of one, or a slot in a printed line.
struct Figure {
    VariableId variable = -1;
    std::string item;
    Slot slot;

    bool isPrinted() const { return variable < 0; }
    auto operator<=>(const Figure&) const = default;
};

// Numbers the lines, faces and figures that the probes of one program meet.
class Notebook {
public:
    Notebook(const Exercise& exercise, std::shared_ptr<const Tree> tree);

    int lineOf(std::string_view text);
    const Line& line(int id) const { return lines_[id]; }
    int figureOf(const Figure& figure);  // A whole variable's is its VariableId.
    const std::vector<int>& figuresOfLine(int id) const { return lineFigures_[id]; }
    const std::vector<Figure>& figures() const { return figures_; }
    // As a Binding names it: with its routine only if `inScope`.
    std::string nameOf(VariableId variable, bool inScope) const;

    const Exercise& exercise;
    const std::shared_ptr<const Tree> tree;
    std::shared_ptr<const Code> code;  // Null if the program is too large.
    const bool mayDraw;
    const std::set<int> pauses;
    FaceTable faces;
    std::vector<bool> fieldsOfSeveral;  // See language/objects.h.
    PayingIn payingIn;
    std::int64_t spent = 0;  // By all its probes, in units of budget.

private:
    std::deque<Line> lines_;
    std::vector<std::vector<int>> lineFigures_;
    KeyTable lineIds_;
    std::vector<Figure> figures_;
    std::map<Figure, int> figureIds_;
};

struct Event {
    enum class Kind : std::uint8_t {
        Number,   // Figure `id` took `number`. If it was printed, that is in the last line printed.
        Faces,    // Variable `id` took `row`.
        Draw,     // At offset `id` in the source, one of `number` values was drawn. `row` is its face.
        Printed,  // Line `id` was printed by statement `node`, or by several if that is -1.
    };
    Kind kind;
    bool whole = false;
    int id = 0;
    NodeId node = -1;
    double number = 0;
    Row row;
};

// The run from one answer to the next question, or to the end.
struct Turn {
    Stop stop = Stop::Budget;  // Budget if it was given up as too long.
    Span span;                 // Of the `input`, or where it stopped.
    int prompt = -1;           // A line.
    int draws = 0;
    std::uint64_t path = 0;  // A hash of which steps were taken, however often.
    bool tallied = false;    // A variable went from one number to another, other than the answer.
    std::vector<Event> events;
    std::vector<Diagnostic> hints;  // The first few.
};

using Lines = std::vector<const Line*>;
Lines linesOf(const Notebook& notebook, std::span<const Event> events);

// Decides a probe's draws. In each turn they go up from `first` by `stride`, so that they can be repeated.
struct Luck {
    int first = -1;  // -1 for random draws.
    int stride = 1;

    auto operator<=>(const Luck&) const = default;
};

// A copy carries on independently.
class Probe {
public:
    Probe(Notebook& notebook, Luck luck, std::uint64_t seed = 0);

    Turn start();
    Turn answer(std::string_view text);
    // Makes these draws first.
    void force(std::vector<std::uint64_t> draws) { forced_.assign(draws.rbegin(), draws.rend()); }
    const Machine& machine() const { return machine_; }

    Luck luck;
    std::int64_t maxSteps = 100'000;  // In one turn.

private:
    class Notes;
    Turn run(std::string_view answer);
    std::uint64_t nextDraw(int drawsSoFar);

    Notebook* notebook_;
    Machine machine_;
    Generator generator_;
    std::vector<std::uint64_t> forced_;  // The next is last.
    std::size_t paidIn_ = 0;
    std::vector<double> numbers_;  // By figure.
};

}  // namespace arcade::marking
