#pragma once

// Sample games of a program whose roles are not known yet, and what its variables held in them.

#include <span>
#include <string>
#include <vector>

#include "marking/survey.h"

namespace arcade::marking {

// An answer and what followed. A session's first turn is the start of the program, and has no site.
struct Turn {
    int site = kNoSite;
    int move = kNoSymbol;
    Stretch stretch;
};
using Session = std::vector<Turn>;

// Turns some of the pauses into the prompts that start rounds: one between each round and the next.
void findPlayPrompts(const Survey& survey, std::span<const Session> sessions, std::vector<PromptRule>& rules);

// The turns from one play or move prompt to the next. Each session also has an opening, before the first.
struct Segment {
    std::span<const Turn> turns;
    bool opening = false;
    int move = kNoSymbol;
    int draws = 0;
    std::string printed;
    std::string shown;  // With the prompts.
};

// Somewhere that a role might be kept, and what it held at the end of each segment.
struct Slot {
    std::vector<std::string> names;  // As a Binding spells them. Several are alternatives.
    VariableId variable = -1;        // The first that it covers.
    std::string item;
    std::vector<const Datum*> held;  // Null while it is not set.
    // The values that it was given during each segment.
    std::vector<std::vector<const Datum*>> given;
    // The most that it held before anything was drawn, or else its first value, if every session agrees.
    std::optional<double> opening;

    std::optional<double> number(std::size_t segment) const;
};

// It points into the sessions.
struct Samples {
    Samples(const Tree& tree, std::span<const Session> sessions, std::span<const PromptRule> rules);

    std::vector<Segment> segments;
    std::vector<Slot> slots;

    bool anyDraws() const;
};

}  // namespace arcade::marking
