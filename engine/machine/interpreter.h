#pragma once

#include "machine/code.h"
#include "machine/machine.h"
#include "machine/runtime.h"

namespace arcade {

// Runs a machine's instructions. interpreter.cpp has the loop, with each instruction's common case;
// general_case.cpp has the rest, and the errors.
class Interpreter {
public:
    explicit Interpreter(Machine& machine)
        : machine_(machine), code_(*machine.code_), rules_(*code_.rules), runtime_(machine) {}

    // Returns what is left of the budget.
    std::int64_t run(std::int64_t budget);

private:
    // Each gives the instruction to run next, or null if the machine has stopped.
    const Instruction* generalCase(const Instruction* at);
    const Instruction* unwind();
    // While a number is withheld: whether it has passed that on, and whether it must wait for it.
    bool passesWithheld(const Instruction& instruction, Value* registers);
    bool needsWithheld(const Instruction& instruction, const Value* registers) const;

    // Gives the instruction to run next, even if the machine has stopped.
    const Instruction* execute(const Instruction* at, Value* registers);

    // What gives a Value gives Unset if the machine has stopped.
    Value getReferent(const Value* registers, int place);
    void setReferent(Value& parameter, Value value);
    Value count(bool advancing, Value& counter, const Value* last);
    bool readable(const Value* registers, int first, int count = 1);
    bool intact(Value value);
    Value failUnset(RoutineId routine, int place);
    Value failForgotten();
    Value callBuiltin(const Instruction& instruction, const Value* registers);
    Value binary(const Instruction& instruction, Value left, Value right);
    Value referToCell(Value sequence, Value index);
    Value nextItem(Value* loop);
    void setItem(const Instruction& instruction, Value* registers);
    void prepareCount(Value* loop);
    void prepareEach(Value* loop);
    bool makeRoomForCall(const Instruction& call);
    void report(const Instruction& instruction, Value value);

    // members.cpp
    Value newObject(ClassId type);
    Value accessField(const Instruction& instruction, const Value* registers);
    Value failMethod(Value receiver, std::string_view name);
    Value failMember(Value holder, std::string_view name, Lack lack);
    void reportHolders(Value object);

    // exceptions.cpp, with unwind
    Value packedFailure();
    void reraise(Value packed);

    Machine& machine_;
    const Code& code_;
    const Rules& rules_;
    Runtime runtime_;
};

}  // namespace arcade
