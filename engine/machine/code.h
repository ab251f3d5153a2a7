#pragma once

// The bytecode. Each call has a window of registers on one stack: its parameters, its other variables, then
// temporaries. The main program's window is at the bottom, so its variables are the globals.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "language/builtins.h"
#include "language/tree.h"
#include "machine/heap.h"
#include "machine/opcodes.h"
#include "machine/runtime.h"

namespace arcade {

// opcodes.h says what each field means to each instruction.
struct Instruction {
    Op op = Op::Finish;
    Operator oper = Operator::None;
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
    std::int32_t k = 0;
    std::int32_t jump = 0;
};

struct Registers {
    int first = 0;
    int count = 0;
};

// The registers and globals that an instruction touches.
struct Access {
    Registers reads[3];
    Registers writes;
    int writesOnJump = -1;
    int readsGlobal = -1;
    int writesGlobal = -1;
};
Access accessOf(const Instruction& instruction);

struct BoundBuiltin {
    Value (*call)(Runtime&, Arguments);
    const BuiltinFacts* facts;
};

// Where an instruction came from.
struct Site {
    const Span* span = nullptr;
    const Expr* expr = nullptr;  // May be null.
    Step step;
};

// Whose question it is when a routine waits for an answer: its own, or that of its one or several callers.
enum class Asking : std::uint8_t { Own, ForOne, ForSeveral };

struct RoutineCode {
    int entry = 0;
    int end = 0;
    int parameterCount = 0;
    int registerCount = 0;
    std::vector<VariableId> variables;  // By register. -1 for a global that only the compiler uses.
    Asking asking = Asking::Own;
};

// Which routine a Method runs.
struct Dispatch {
    std::string_view name;
    std::vector<RoutineId> routines;  // By ClassId. -1 where the class has none that fits.

    bool operator==(const Dispatch&) const = default;
};

// An `except` or a `finally`. Inner ones come first.
struct Handler {
    int from = 0;  // It guards the instructions from here up to `to`.
    int to = 0;
    int target = 0;
    int detailRegister = 0;
    const Clause* clause = nullptr;  // Null for a `finally`, which is given the whole exception.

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
    std::vector<BoundBuiltin> builtins;
    std::vector<Layout> layouts;  // By ClassId.
    std::vector<Dispatch> dispatches;
    // By VariableId. A field has a global that is never set, which stands for it in Liveness.
    std::vector<int> registerOf;
    int filesRegister = -1;     // Likewise for the files, if it uses any.
    std::vector<bool> watched;  // By VariableId.
    int widestWindow = 0;
    mutable std::shared_ptr<const Liveness> liveness;  // Worked out for the first key, since play needs none.

    int indexOf(const Instruction* instruction) const {
        return static_cast<int>(instruction - instructions.data());
    }
    int globalCount() const { return static_cast<int>(routines[kMainRoutine].variables.size()); }
};

}  // namespace arcade
