#pragma once

// Whether an edit mends a fault in a game of rounds: first on the way to the fault, and then after every
// history.

#include <optional>
#include <set>
#include <vector>

#include "marking/compare/comparison.h"
#include "marking/report/blame.h"

namespace arcade::marking {

class CulpritSearch final : public BlameSearch {
public:
    // It looks for the cause of the findings' lead, among the lines that its playthrough runs. The first
    // three must outlive it.
    CulpritSearch(Reference& reference, const FactBinding& binding, const Findings& findings,
                  const std::set<int>& linesRun);

    // What is found once the edit at `place` is made, if it was an edit that named it.
    std::optional<Findings> mended;

private:
    void begin(std::shared_ptr<const Tree> edited) override;
    std::optional<Trial> judge(std::int64_t& budget) override;
    void keep() override { mended = comparison_->findings(); }

    void listEdits(const std::set<int>& linesRun);
    void tryEdit(bool onlyTheFault);
    bool mends(const Findings& found, bool onlyTheFault) const;

    Reference& reference_;
    const FactBinding& binding_;
    const Findings& findings_;
    std::size_t rule_;
    const Mismatch& mismatch_;
    std::shared_ptr<const Tree> edited_;
    bool confirming_ = false;
    std::optional<Comparison> comparison_;
    std::int64_t maxWork_ = 0;  // Of the comparison in hand.
    std::int64_t work_ = 0;     // On the edit in hand.
};

}  // namespace arcade::marking
