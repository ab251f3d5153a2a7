#pragma once

// Plays on for a few questions from one prompt, to see what an answer does.

#include <cstdint>
#include <map>
#include <string>

#include "marking/task/read/question.h"

namespace arcade::tasks {

struct Sequel {
    std::string told;   // All that is printed and asked from then on, in small letters.
    std::string reply;  // The part of that before the next question.
    std::string state;  // At the next question, if it drew on the way there.
    std::uint64_t branches = 0;
    std::uint64_t luckyBranches = 0;  // With those that other draws would take.
    int next = -1;                    // The offset of the next `input`.
    bool crashes = false;
    bool ends = false;     // With no more draws or questions.
    bool repeats = false;  // The same answer again changes nothing.
};

class Trials {
public:
    Trials(const Machine& machine, const Source& source, MachineKeys& keys, std::int64_t& budget)
        : machine_(machine), source_(source), keys_(keys), budget_(budget) {}

    const Sequel& of(const std::string& answer);
    // The offset of the `input` that follows two answers.
    int nextAfter(const std::string& first, const std::string& second);

private:
    struct Run;
    struct Fillers {
        std::string onward;
        std::string closing;
    };

    Run after(const Run& from, const std::string& answer);
    std::string keyOf(const Run& run);
    const Fillers& fillersAt(const Run& run);
    const Sequel& rest(const Run& run, const std::string& key);

    const Machine& machine_;
    const Source& source_;
    MachineKeys& keys_;
    std::int64_t& budget_;
    std::map<std::string, Sequel> byAnswer_;
    std::map<std::string, Sequel> byState_;
    std::map<int, Fillers> fillers_;
};

}  // namespace arcade::tasks
