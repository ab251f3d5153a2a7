#pragma once

#include <vector>

#include "language/tree.h"

namespace arcade::translation {

// How large each whole number in a program can get. Pseudocode's have 64 bits, so Java's `int` will do only
// where the number provably stays small, as a loop's counter or a draw does.
class Magnitudes {
public:
    // If `trusting`, a number is taken to be small unless it is written large or is a power.
    Magnitudes(const Tree& tree, bool trusting);

    // Infinite where nothing is known.
    double of(const Expr& expr) const;
    double ofVariable(VariableId variable) const { return variables_[variable]; }
    double ofResult(RoutineId routine) const { return results_[routine]; }

    static bool fitsInt(double magnitude) { return magnitude < 2e9; }
    static double combined(Operator op, double left, double right);

private:
    void visit(const Stmt& stmt, RoutineId routine);
    void give(const Expr& target, double magnitude);
    void raise(double& known, double magnitude);
    double ofBuiltin(const Expr& expr) const;

    const Tree& tree_;
    bool trusting_;
    std::vector<double> variables_;
    std::vector<double> results_;
    int pass_ = 0;
    bool changed_ = true;
};

}  // namespace arcade::translation
