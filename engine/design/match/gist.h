#pragma once

// What a step or a test says, in a form that can be compared between languages and with English.

#include <cstdint>
#include <string>
#include <vector>

#include "language/tree.h"

namespace arcade::design {

struct Gist {
    // Alike for the same code, however it is spelt: `x += 1` and `x = x + 1`, `a > b` and `b < a`. A test has
    // the same key as its opposite. English has one only if it plainly spells a comparison.
    std::string key;
    bool negated = false;  // The test is the opposite of what its key says.
    std::string shape;     // The key without the names of its variables.
    std::vector<std::string>
        leaves;  // Its names and values, in sorted order, if it is only a short sum or comparisons.
    std::vector<std::string> words;  // Those that tell it from others, each once.
    // 1 for a test that only says that things are so, and -1 if it only denies that. Otherwise 0.
    int sense = 0;
    bool english = false;
};

class GistMaker {
public:
    explicit GistMaker(const Tree& tree);

    Gist ofStep(const Stmt& stmt) const;
    Gist ofTest(const Expr& condition) const;
    // Whether it is declared constant, or is named in capitals and set only once.
    bool isConstant(VariableId variable) const { return variable >= 0 && constants_[variable] != nullptr; }

private:
    const Tree& tree_;
    std::vector<const Expr*> constants_;  // By VariableId: its value.
};

// From 0, for nothing in common, to 1 for the same key.
double likeness(const Gist& a, const Gist& b);

// Whether both are plainly meant as the same step or test, but one has another number or another sign.
bool differsByASlip(const Gist& a, const Gist& b);

// Whether Yes goes with Yes, with No, or with either for all that their words say.
enum class Polarity : std::uint8_t { Same, Opposite, Unknown };
Polarity polarityOf(const Gist& a, const Gist& b);

}  // namespace arcade::design
