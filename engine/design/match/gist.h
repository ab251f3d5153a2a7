#pragma once

// What a step or a test says, in a form that can be compared between languages and with English.

#include <optional>
#include <string>
#include <vector>

#include "design/match/english.h"
#include "language/tree.h"

namespace arcade::design {

// One `+`, `-`, `*` or `/` between two names or numbers.
struct Sum {
    std::string key;
    Operator op = Operator::None;
    std::vector<std::string> leaves;  // Sorted.
};

struct Gist {
    // Alike for the same code, however it is spelt: `x += 1` and `x = x + 1`, `a > b` and `b < a`. A test has
    // the same key as its opposite. English has one only if it plainly spells a test or a sum.
    std::string key;
    bool negated = false;  // The test is the opposite of what its key says.
    std::string shape;     // The key without the names of its variables.
    // Its names and values, sorted and each once, if it is only a short sum or comparisons.
    std::vector<std::string> leaves;
    std::vector<Sum> sums;
    bool computes = false;           // It has arithmetic or a call in it.
    std::vector<std::string> shown;  // The variables that an output shows.
    std::optional<double> times;     // How often a loop between fixed numbers goes round.
    std::vector<std::string> words;  // Those that tell it from others, each once.
    // 1 for a test that only says that things are so, and -1 if it only denies that. Otherwise 0.
    int sense = 0;
    // 1 for a test that only says that something is right, or that two things are equal. -1 for the opposite.
    int rightness = 0;
    int connective = 0;  // 1 for tests that are joined by "and", and -1 by "or".
    bool english = false;
};

class GistMaker {
public:
    // English in `tree` is read with the variables of `code`.
    GistMaker(const Tree& tree, const Tree& code);

    Gist ofStep(const Stmt& stmt) const;
    Gist ofTest(const Expr& condition) const;
    // Whether it is declared constant, or is named in capitals and set only once.
    bool isConstant(VariableId variable) const { return variable >= 0 && constants_[variable] != nullptr; }
    // The number that it is, or that it names as a constant.
    std::optional<double> fixedNumber(const Expr& expr) const;

private:
    Gist ofCode(const Stmt& stmt) const;
    Gist ofCode(const Expr& condition) const;

    const Tree& tree_;
    EnglishReader english_;
    std::vector<const Expr*> constants_;  // By VariableId: its value.
};

}  // namespace arcade::design
