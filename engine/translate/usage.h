#pragma once

#include <optional>
#include <vector>

#include "language/tree.h"

namespace arcade::translation {

bool mentions(const Expr& expr, VariableId variable);
// Whether it calls a subroutine, draws, asks, prints or changes an array.
bool hasEffects(const Expr& expr);
// Whether it calls a subroutine or changes an array.
bool mayChangeVariables(const Expr& expr);
// Whether it is made only of literals.
bool isLiteral(const Expr& expr);
// The value of an integer literal, with or without a minus sign.
std::optional<std::int64_t> integerLiteral(const Expr& expr);
// Whether a `break` or `continue` in a loop's body belongs to that loop.
bool jumpsOut(const Block& body, StmtKind jump);
// Whether control can reach the end, by Java's rules.
bool completes(const Block& block);
bool completes(const Stmt& stmt);
// The variable that takes one of a call's operands.
VariableId parameterOf(const Tree& tree, const Expr& call, std::size_t position);

// How a program uses each of its variables.
class Usage {
public:
    struct Facts {
        int assignments = 0;
        bool sharedWithSubroutines = false;
        bool changedBySubroutines = false;
        // It is mentioned only in `for` loops that it counts, and nothing else assigns it.
        bool onlyInOwnLoops = true;
        // Neither language can pass a variable, so one that a byRef parameter may assign is kept in a
        // one-cell array.
        bool boxed = false;
        // An assignment that comes before every other mention, in a block that holds them all.
        const Stmt* declaration = nullptr;
    };

    explicit Usage(const Tree& tree);

    const Facts& operator[](VariableId variable) const { return facts_[variable]; }
    bool uses(std::string_view builtin) const;
    // Whether a block may assign a variable or change its cells.
    bool mayChange(const Block& block, VariableId variable) const;
    // Whether an expression gives the same value whenever a loop with this body tests it.
    bool staysFixed(const Expr& expr, const Block& body) const;

private:
    void visit(const Block& block, RoutineId routine);
    void mention(VariableId variable, RoutineId routine);
    void findBoxes();

    const Tree& tree_;
    std::vector<Facts> facts_;
    std::vector<std::string_view> builtins_;
    std::vector<bool> seen_;
    std::vector<bool> inScope_;
    std::vector<int> loopsOwned_;
};

}  // namespace arcade::translation
