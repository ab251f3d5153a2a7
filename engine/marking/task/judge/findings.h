#pragma once

// What a check has found so far.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "marking/report/report.h"
#include "marking/task/play/binding.h"

namespace arcade::tasks {

struct Finding {
    int rule = 0;
    Fault fault;
    Script script;          // The game that showed it, if the search found it.
    bool foremost = false;  // It matters more than whatever was found before it.
};

struct Findings {
    std::vector<Finding> faults;
    std::vector<Doubt> doubts;
    std::optional<Fault> limit;  // What kept the check from being sure.
    int chancesAgreed = 0;       // In whole games, where draws could not be paired.
    bool followsOtherBrief = false;
    bool rangeIsWrong = false;  // Plainly so, with no need to weigh it.

    void addFirst(Finding finding) { faults.insert(faults.begin(), std::move(finding)); }
    bool breaks(int rule) const { return std::ranges::count(faults, rule, &Finding::rule) > 0; }
    // Whatever the brief turns out to ask for.
    bool fail(const TaskBinding& binding) const {
        return std::ranges::any_of(
            faults, [&](const Finding& fault) { return binding.needs[fault.rule] != Need::Ask; });
    }
};

}  // namespace arcade::tasks
