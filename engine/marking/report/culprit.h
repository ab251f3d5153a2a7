#pragma once

// Names the line that is to blame for a fault. Every outcome is known, so a small edit can be tried and
// checked.

#include <optional>
#include <set>
#include <vector>

#include "marking/compare/comparison.h"
#include "marking/report/edits.h"

namespace arcade::marking {

// A line that gives a value to a name that nothing reads, and so was probably meant for another. Its line is
// 0 if there is none.
Position wastedAssignment(const Tree& tree, const std::function<bool(int line)>& suspect);

class CulpritSearch {
public:
    // It looks for the cause of the findings' lead, among the lines that its playthrough runs. The first
    // three must outlive it.
    CulpritSearch(Reference& reference, const FactBinding& binding, const Findings& findings,
                  const std::set<int>& linesRun);

    // True once it has finished.
    bool advance(std::int64_t& budget);

    Position place;  // Its line is 0 if none could be named.
    std::optional<Findings>
        mended;  // What is found once the edit there is made, if it was an edit that named it.

private:
    void listEdits(const std::set<int>& linesRun);
    void tryEdit(bool onlyTheFault);
    bool mends(const Findings& found, bool onlyTheFault) const;

    Reference& reference_;
    const FactBinding& binding_;
    const Findings& findings_;
    std::size_t rule_;
    const Mismatch& mismatch_;
    std::vector<Edit> edits_;
    std::size_t tried_ = 0;
    bool confirming_ = false;
    std::optional<Comparison> comparison_;
    std::int64_t maxWork_ = 0;  // Of the comparison in hand.
    std::int64_t work_ = 0;
};

}  // namespace arcade::marking
