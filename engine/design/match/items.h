#pragma once

#include <optional>
#include <set>
#include <vector>

#include "design/match/flow.h"

namespace arcade::design {

// Says what each statement and test of a program is, for its flow.
class ItemMaker {
public:
    // English in `tree` is read with the variables of `code`.
    ItemMaker(const Tree& tree, const Tree& code);

    // With `whole`, it also stands for the subroutines that it calls.
    Item ofStep(const Stmt& stmt, bool whole) const;
    Item ofTest(const Expr& condition, Step step, int line, bool whole) const;
    // How often a counting loop goes round, if that is fixed.
    std::optional<double> timesRound(const Stmt& loop) const;

    // The routine that a part of an expression calls, or -1.
    RoutineId calleeOf(const Expr& expr) const;

private:
    void noteCallees(const Expr& part, Item& item, std::vector<bool>& seen) const;
    Need needOf(const Stmt& stmt, const Item& item) const;

    const Tree& tree_;
    GistMaker gists_;
    std::vector<Span> forHeaders_;  // Of Java's, which are read as `while` loops.
    std::vector<const Stmt*> settings_;
    std::set<NodeId> branchEnds_;
    std::vector<NodeId> firstSettings_;  // By VariableId.
};

bool hasSteps(const Routine& routine);

}  // namespace arcade::design
