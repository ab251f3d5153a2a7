#pragma once

// The bytecode. Each call has a window of registers on one stack: its parameters, its other variables, then
// temporaries. The main program's window is at the bottom, so its variables are the globals.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "language/tree.h"
#include "machine/heap.h"
#include "machine/runtime.h"

namespace arcade {

// a, b and c are registers unless said otherwise. Reading a register that is Unset is an error.
// "Copies" means that an array is duplicated, as pseudocode does when it stores one.
enum class Op : std::uint8_t {
    Move,           // a = b, copying if k
    LoadInteger,    // a = k
    LoadConstant,   // a = constants[k]
    GetGlobal,      // a = global b
    SetGlobal,      // global b = a
    GetReferent,    // a = what the byRef parameter b refers to
    SetReferent,    // what the byRef parameter b refers to = a
    Refer,          // a = a reference to b, which is variable k
    ReferToGlobal,  // a = a reference to global b, which is variable k
    ReferToCell,    // a = a reference to b[c]

    // a = b `oper` c. `jump` is 1 for `+=` and the like.
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Binary,  // Any other operator.
    // a = b `oper` k, where k is above 0.
    AddInteger,
    SubtractInteger,
    MultiplyInteger,
    QuotientInteger,
    RemainderInteger,
    Unary,  // a = `oper` b

    // Each goes `jump` instructions on. The conditional ones do so if their test equals c, which is 0 or 1.
    Jump,
    JumpIf,  // a
    // a `oper` b
    JumpIfEqual,
    JumpIfLess,
    JumpIfLessEqual,
    JumpIfGreater,
    JumpIfGreaterEqual,
    // a `oper` k
    JumpIfEqualInteger,
    JumpIfLessInteger,
    JumpIfLessEqualInteger,
    JumpIfGreaterInteger,
    JumpIfGreaterEqualInteger,

    CountPrepare,  // Makes integers of a, a + 1 and a + 2: the first value, the last and the step.
    CountTest,     // Tests that a has not passed the last value b, going by the step b + 1.
    CountLoop,     // Adds the step to a, and then is CountTest.
    EachPrepare,   // a = something to loop over, from a; a + 1 = the place in it
    EachLoop,      // If b has another item: a = that, copying if k, and jump.

    NewList,  // a = the c registers from b, with tag k
    Append,   // Adds b to the list a.
    GetItem,  // a = b[c], copying if k
    SetItem,  // a[b] = c, copying if k
    Unpack,   // The c registers from a = the items of b

    CallBuiltin,  // a = builtins[k] of the c registers from b
    Call,         // a = routine k, whose window starts at b with its c arguments
    Return,       // a
    Finish,

    Step,          // Stops.
    Report,        // Tells the observer that variable k changed: a. If c, only where that holds a list.
    ReportGlobal,  // Likewise for global b.
};

struct Instruction {
    Op op = Op::Finish;
    Operator oper = Operator::None;
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
    std::int32_t k = 0;
    std::int32_t jump = 0;
};

// Where an instruction came from.
struct Site {
    const Span* span = nullptr;
    const Expr* expr = nullptr;  // May be null.
    Step step;
};

struct RoutineCode {
    int entry = 0;
    int end = 0;
    int parameterCount = 0;
    int registerCount = 0;
    std::vector<VariableId> variables;  // By register. -1 for a global that only the compiler uses.
};

// An `except` clause. Inner ones come first.
struct Handler {
    int from = 0;  // It guards the instructions from here up to `to`.
    int to = 0;
    int target = 0;
    int detailRegister = 0;
    const Clause* clause = nullptr;

    bool guards(int instruction) const { return instruction >= from && instruction < to; }
};

class Liveness;

struct Code {
    std::shared_ptr<const Tree> tree;
    const Rules* rules = nullptr;
    std::vector<Instruction> instructions;
    std::vector<Site> sites;  // One for each instruction.
    std::vector<RoutineCode> routines;
    std::vector<Handler> handlers;
    std::vector<Value> constants;
    Heap constantTexts;
    std::vector<const Builtin*> builtins;
    std::vector<int> registerOf;  // By VariableId.
    std::vector<bool> watched;    // By VariableId.
    int widestWindow = 0;
    mutable std::shared_ptr<const Liveness> liveness;  // Worked out for the first key, since play needs none.

    int indexOf(const Instruction* instruction) const {
        return static_cast<int>(instruction - instructions.data());
    }
    int globalCount() const { return static_cast<int>(routines[kMainRoutine].variables.size()); }
};

}  // namespace arcade
