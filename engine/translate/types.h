#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "language/tree.h"

namespace arcade::translation {

// The kinds of value that something may hold.
enum Kind : std::uint16_t {
    kNone = 1,
    kBoolean = 2,
    kInteger = 4,
    kReal = 8,
    kText = 16,
    kAnswer = 32,
    kArray = 64,
    kKinds = 127,
    // These only qualify the others.
    kGrowable = 128,      // An array that Java must keep in a List.
    kAnyCharacter = 256,  // Text that may hold characters, such as emoji, that Java counts as two.
    // Text that a translation cannot tell from a typed answer. That is all but what joining to one makes.
    kUnmarked = 512,

    kNumber = kInteger | kReal,
    kPlainText = kText | kUnmarked,
    kString = kText | kAnswer,
};

// Sixteen bits of Kinds for the value, the next sixteen for its cells if it is an array, and so on.
struct Type {
    static constexpr int kDeepestArray = 3;
    std::uint64_t bits = 0;

    int kinds() const { return static_cast<int>(bits & kKinds); }
    bool may(int some) const { return (bits & static_cast<std::uint64_t>(some)) != 0; }
    bool only(int some) const { return kinds() != 0 && (kinds() & ~some) == 0; }
    Type cell() const { return {bits >> 16}; }
    // Java cannot keep Lists in a fixed array.
    Type array(int qualifiers = 0) const {
        return {bits << 16 | kArray | (bits & kGrowable) | static_cast<std::uint64_t>(qualifiers)};
    }
    Type innermost() const { return may(kArray) ? cell().innermost() : *this; }
    Type operator|(Type other) const { return {bits | other.bits}; }
};

// What each variable, result and expression of a pseudocode program may hold, on any run.
// Arrays that flow into each other share one type, since Java cannot convert between them.
class Types {
public:
    explicit Types(const Tree& tree, bool answersAreText = false);

    // False if the program was too tangled to finish working them out.
    bool settled() const { return !changed_; }
    Type of(const Expr& expr) const;
    Type ofVariable(VariableId variable) const { return variables_[variable]; }
    Type ofResult(RoutineId routine) const { return results_[routine]; }

private:
    void widen(Type& type, Type more);
    void visit(const Stmt& stmt, RoutineId routine);
    Type infer(const Expr& expr);
    Type inferBuiltin(const Expr& expr);
    Type inferCall(const Expr& expr);
    void assign(const Expr& target, const Expr& value);
    void give(const Expr& place, Type type);
    void share(const Expr& expr, Type type);

    const Tree& tree_;
    bool answersAreText_;
    std::vector<Type> variables_;
    std::vector<Type> results_;
    std::map<const Expr*, Type> expressions_;
    bool changed_ = true;
};

// The type of `left op right`, for Add to Power.
Type arithmeticType(Operator op, Type left, Type right, const Expr& rightExpr);

}  // namespace arcade::translation
