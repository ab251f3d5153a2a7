#pragma once

// For a program whose draws cannot be paired with the model's: whether it comes to each of some whole games
// with the chance that the model does.

#include <optional>
#include <vector>

#include "marking/task/judge/confirmation.h"
#include "marking/task/judge/findings.h"

namespace arcade::tasks {

class Weighing {
public:
    // The first two must outlive it.
    Weighing(const Lockstep& lockstep, Repertoire& repertoire, std::vector<Script> scripts);

    // One step. True once it has finished.
    bool advance(Findings& findings, std::int64_t& budget);

private:
    void begin(const Script& script, std::int64_t& budget);
    void note(Findings& findings);

    const Lockstep& lockstep_;
    Repertoire& repertoire_;
    std::vector<Script> scripts_;
    std::optional<Confirmation> confirmation_;
    std::size_t weighed_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace arcade::tasks
