#pragma once

// The histories that a comparison has reached, each with the way back to the start.

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "marking/behaviour.h"
#include "marking/report.h"
#include "marking/sentences.h"

namespace arcade::marking {

// Enough to have a Probe or a Tour play the same game.
struct Route {
    std::vector<std::uint64_t> draws;
    std::vector<int> moves;
};

// It stands for every history that leaves both programs with the same beliefs.
struct History {
    Belief student;
    int solution = kEnded;
    Totals totals;
    int rounds = 0;
    int wrongAnswers = 0;

    // How it was first reached.
    struct Link {
        std::size_t from;
        std::vector<std::uint32_t> draws;
        std::array<std::int8_t, kMaxReels> shown;  // The reels in order, or the computer's move.
    };
    const History* parent = nullptr;
    Act act;
    std::vector<Link> links;  // One for each of `student`.
};

// A place to point at: one of a history's states, and perhaps one result of an act from there.
struct Moment {
    const History* history = nullptr;  // Null for the start of the program.
    Way way{};
    Act act;
};

class Histories {
public:
    Histories(Behaviour& student, const Sentences& sentences) : student_(student), sentences_(sentences) {}

    // Adds the history that a branch leads to, unless it has one like it. Those of fewest rounds come out
    // first.
    void add(const History* parent, Act act, const Branch& branch, int solution);
    // Null when there are no more.
    const History* next();
    std::size_t size() const { return all_.size(); }

    Scene sceneOf(const Moment& moment) const;
    Route routeTo(const Moment& moment) const;
    Playthrough playthroughTo(const Moment& moment) const;
    Fault faultAt(const Moment& moment, std::string sentence) const;
    // Why a branch cannot be followed, if it cannot. If that is an unknown prompt, it also gives the way
    // there.
    std::optional<Fault> limitIn(const History* history, Act act, const Branch& branch,
                                 std::optional<Route>* newPrompt = nullptr) const;

private:
    std::vector<Leg> legsTo(const Moment& moment, std::vector<int>* moves = nullptr) const;

    Behaviour& student_;
    const Sentences& sentences_;
    std::deque<History> all_;
    std::deque<const History*> queue_;
    std::set<std::pair<int, int>> seen_;
};

}  // namespace arcade::marking
