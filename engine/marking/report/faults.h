#pragma once

// Turns findings into faults that a student can read and watch.

#include <optional>

#include "marking/compare/standing.h"
#include "marking/report/checklist.h"

namespace arcade::marking {

struct ToldFault {
    Fault fault;
    std::set<int> linesRun;
};

// Plays the mismatch again on the program as it was written. Gives nothing if it does not happen there.
std::optional<ToldFault> tell(BoundProgram& program, const std::shared_ptr<const Tree>& written, Amount stake,
                              Mismatch mismatch);

}  // namespace arcade::marking
