#include "machine/liveness.h"

#include <algorithm>

namespace arcade {
namespace {

struct Registers {
    int first = 0;
    int count = 0;
};

// What an instruction does with registers and control, as code.h describes it.
struct Access {
    Registers reads[3];
    Registers writes;
    bool carriesOn = true;
    bool jumps = false;
};

Access accessOf(const Instruction& instruction) {
    const Registers a{instruction.a, 1};
    const Registers b{instruction.b, 1};
    const Registers c{instruction.c, 1};
    const Op op = instruction.op;
    if (op >= Op::Add && op <= Op::Binary) return {{b, c}, a};
    if (op >= Op::AddInteger && op <= Op::Unary) return {{b}, a};
    if (op >= Op::JumpIfEqual && op <= Op::JumpIfGreaterEqual) return {{a, b}, {}, true, true};
    if (op >= Op::JumpIf && op <= Op::JumpIfGreaterEqualInteger) return {{a}, {}, true, true};
    switch (op) {
        case Op::Move:
        case Op::GetReferent:
        case Op::Refer: return {{b}, a};
        case Op::LoadInteger:
        case Op::LoadConstant:
        case Op::GetGlobal:
        case Op::ReferToGlobal: return {{}, a};
        case Op::ReferToCell:
        case Op::GetItem: return {{b, c}, a};
        case Op::SetGlobal:
        case Op::Report: return {{a}};
        case Op::SetReferent:
        case Op::Append: return {{a, b}};
        case Op::SetItem: return {{a, b, c}};
        case Op::Jump: return {{}, {}, false, true};
        case Op::CountPrepare: return {{{a.first, 3}}};
        case Op::CountTest:
        case Op::CountLoop: return {{a, {b.first, 2}}, {}, true, true};
        case Op::EachPrepare: return {{a}, {a.first, 2}};
        case Op::EachLoop: return {{{b.first, 2}}, {}, true, true};
        case Op::NewList:
        case Op::CallBuiltin:
        case Op::Call: return {{{b.first, instruction.c}}, a};
        case Op::Unpack: return {{b}, {a.first, instruction.c}};
        case Op::Return: return {{a}, {}, false};
        case Op::Finish: return {{}, {}, false};
        default: return {};
    }
}

}  // namespace

void Slots::addAll(const Slots& other) {
    addCommon(other, other);
}

void Slots::addCommon(const Slots& first, const Slots& second) {
    const std::size_t count = std::min({words_.size(), first.words_.size(), second.words_.size()});
    for (std::size_t i = 0; i < count; i++) words_[i] |= first.words_[i] & second.words_[i];
}

Liveness::Liveness(const Code& code) : globalCount_(code.globalCount()), globals_(globalCount_) {
    for (int slot = 0; slot < globalCount_; slot++) globals_.add(slot);
    for (const Variable& variable : code.tree->variables)
        hasReferences_ = hasReferences_ || variable.byReference;
    const auto routineCount = static_cast<RoutineId>(code.routines.size());
    for (RoutineId id = 0; id < routineCount; id++) {
        const RoutineCode& routine = code.routines[id];
        before_.resize(routine.end, {Slots(slotOf(id, routine.registerCount)), Slots(globalCount_)});
    }

    for (bool changed = true; changed;) {
        changed = false;
        for (RoutineId id = routineCount; id-- > 0;) {
            for (int index = code.routines[id].end; index-- > code.routines[id].entry;) {
                LiveSlots live = flowInto(code, id, index);
                if (live == before_[index]) continue;
                before_[index] = std::move(live);
                changed = true;
            }
        }
    }
}

LiveSlots Liveness::flowInto(const Code& code, RoutineId routine, int index) const {
    const Instruction& instruction = code.instructions[index];
    const Access access = accessOf(instruction);
    const LiveSlots none{Slots(slotOf(routine, code.routines[routine].registerCount)), Slots(globalCount_)};
    LiveSlots live = access.carriesOn ? before_[index + 1] : none;

    const auto assign = [&](LiveSlots& slots, int slot) {
        slots.needed.remove(slot);
        if (slot < globalCount_) slots.surviving.remove(slot);
    };
    // `assigned` is a register that is given a value on the way, or -1.
    const auto alsoReaches = [&](int target, int assigned) {
        LiveSlots there = before_[target];
        if (assigned >= 0) assign(there, slotOf(routine, assigned));
        live.needed.addAll(there.needed);
        live.surviving.addAll(there.surviving);
    };

    if (access.jumps)
        alsoReaches(index + instruction.jump, instruction.op == Op::EachLoop ? instruction.a : -1);
    if (instruction.op == Op::Return) live.surviving = globals_;
    if (instruction.op == Op::SetGlobal) assign(live, instruction.b);
    for (int i = 0; i < access.writes.count; i++) assign(live, slotOf(routine, access.writes.first + i));

    if (instruction.op == Op::Call) {
        const LiveSlots& callee = before_[code.routines[instruction.k].entry];
        for (int slot = 0; slot < globalCount_; slot++) {
            if (!callee.surviving.has(slot)) assign(live, slot);
        }
        live.needed.addCommon(callee.needed, globals_);
    }
    if (instruction.op == Op::GetGlobal || instruction.op == Op::ReferToGlobal ||
        instruction.op == Op::ReportGlobal) {
        live.needed.add(instruction.b);
    }
    for (const Registers& read : access.reads) {
        for (int i = 0; i < read.count; i++) live.needed.add(slotOf(routine, read.first + i));
    }
    for (const Handler& handler : code.handlers) {
        if (handler.guards(index)) alsoReaches(handler.target, handler.detailRegister);
    }
    return live;
}

}  // namespace arcade
