// How two machines are compared: by a key that holds only what can still matter.

#include <algorithm>

#include "machine/code.h"
#include "machine/liveness.h"
#include "machine/machine.h"

namespace arcade {
namespace {

// Writes values by content. Lists are numbered as they are met, so that sharing and cycles are part of the
// key.
class KeyWriter {
public:
    explicit KeyWriter(std::string& key) : key_(key) {}
    KeyWriter(const KeyWriter&) = delete;
    KeyWriter& operator=(const KeyWriter&) = delete;
    ~KeyWriter() {
        for (List* list : lists_) list->mark = 0;
    }

    void number(std::uint64_t bits) {
        for (; bits >= 0x80; bits >>= 7) key_ += static_cast<char>(bits | 0x80);
        key_ += static_cast<char>(bits);
    }

    void value(Value value) {
        key_ += static_cast<char>(value.tag);
        if (value.tag <= Tag::None) return;
        if (value.isText()) {
            number(value.text->size);
            key_ += value.view();
        } else if (value.holdsList()) {
            if (value.list->mark == 0) {
                lists_.push_back(value.list);
                value.list->mark = static_cast<std::uint32_t>(lists_.size());
            }
            number(value.list->mark);
            if (value.tag == Tag::CellReference) number(value.extra);
        } else {
            number(static_cast<std::uint64_t>(value.integer));
        }
    }

    // Writes the cells of every list met, and returns those lists.
    std::span<List* const> finish() {
        for (std::size_t next = 0; next < lists_.size();) {
            const List& list = *lists_[next++];
            number(list.size);
            for (const Value& cell : std::span(list.cells, list.size)) value(cell);
        }
        return lists_;
    }

private:
    std::string& key_;
    std::vector<List*> lists_;
};

// The first instruction after a call that does anything. A call is followed by reports of its arguments, in
// case it changed their cells, and those that hold no list say nothing.
const Instruction* afterCall(const Instruction* call, const Value* registers, const Value* globals) {
    const Instruction* at = call + 1;
    while (true) {
        if (at->op == Op::Jump && at->jump > 0) {
            at += at->jump;
            continue;
        }
        const bool listsOnly = (at->op == Op::Report || at->op == Op::ReportGlobal) && at->c != 0;
        if (!listsOnly || (at->op == Op::Report && at->a == call->a)) return at;
        // The call may yet put a list in a global.
        const bool own = at->op == Op::Report && registers != globals;
        if (!own || registers[at->a].tag == Tag::Reference || registers[at->a].holdsList()) return at;
        at++;
    }
}

// If a subroutine has nothing left to do but return: its result, which is Unset if that is the call's own.
std::optional<Value> tailResult(const Code& code, const Instruction& call, const Instruction* next) {
    if (next->op == Op::Return && next->a == call.a) return Value{};
    if (next->op != Op::LoadConstant || next[1].op != Op::Return || next[1].a != next->a) return std::nullopt;
    return code.constants[next->k];
}

}  // namespace

void Machine::appendKey(std::string& key, const std::vector<bool>& ignored) const {
    KeyWriter writer(key);
    writer.number(static_cast<std::uint64_t>(stop_));
    if (stop_ == Stop::Failed) key += describe(failure(), {});
    if (hasEnded(stop_)) return;

    const Code& code = *code_;
    if (!code.liveness) code.liveness = std::make_shared<Liveness>(code);
    const Liveness& liveness = *code.liveness;
    writer.number(2 * draws_.size() + (inputClosed_ ? 1 : 0));
    for (const std::uint64_t offset : draws_) writer.number(offset);

    const auto isIgnored = [&](std::size_t id) { return id < ignored.size() && ignored[id]; };
    const auto write = [&](const RoutineCode& routine, int place, Value value) {
        const bool hide =
            place < static_cast<int>(routine.variables.size()) && isIgnored(routine.variables[place]);
        if (value.tag == Tag::Reference || value.tag == Tag::CellReference) writer.value(value);
        const Value held = referent(value);
        hide ? writer.number(static_cast<std::uint64_t>(held.tag)) : writer.value(held);
    };

    // Going from the outermost call inwards: the globals live after the next call returns, and those that an
    // `except` further out may read at any moment. They are kept between calls only to spare allocations.
    thread_local Slots afterReturn;
    thread_local Slots handled;
    thread_local Slots live;
    afterReturn.clear(code.globalCount());
    handled.clear(code.globalCount());

    bool resultDecided = false;
    for (const Frame& frame : frames_) {
        const RoutineCode& routine = code.routines[frame.routine];
        const bool calling = &frame != &frames_.back();
        const int index = code.indexOf(frame.at);
        const Instruction* next =
            calling ? afterCall(frame.at, &stack_[frame.base], stack_.data()) : frame.at;

        // A game that replays by calling itself would otherwise never be in the same state twice.
        const auto guards = [&](const Handler& handler) { return handler.guards(index); };
        const std::optional<Value> result = calling ? tailResult(code, *frame.at, next) : std::nullopt;
        if (result && !liveness.hasReferences() &&
            std::none_of(code.handlers.begin(), code.handlers.end(), guards)) {
            if (result->isSet() && !resultDecided) {
                writer.number(0);
                writer.value(*result);
                resultDecided = true;
            }
            continue;
        }
        resultDecided = false;
        writer.number(2 * static_cast<std::uint64_t>(index + 1) + (calling ? 1 : 0));
        writer.number(code.indexOf(next));

        const LiveSlots& slots = liveness.before(code.indexOf(next));
        live = slots.needed;
        live.addCommon(slots.surviving, afterReturn);
        if (calling) live.remove(liveness.slotOf(frame.routine, frame.at->a));
        for (const Handler& handler : code.handlers) {
            if (!calling || !handler.guards(index)) continue;
            const LiveSlots& there = liveness.before(handler.target);
            live.addAll(there.needed);
            live.remove(liveness.slotOf(frame.routine, handler.detailRegister));
            handled.addCommon(there.needed, liveness.globals());
            handled.addCommon(there.surviving, afterReturn);
        }

        const int end = calling ? frame.at->b : routine.registerCount;
        for (int place = frame.routine == kMainRoutine ? code.globalCount() : 0; place < end; place++) {
            if (live.has(liveness.slotOf(frame.routine, place)))
                write(routine, place, stack_[frame.base + place]);
        }
        afterReturn.clear(code.globalCount());
        afterReturn.addCommon(live, liveness.globals());
    }

    for (int place = 0; place < code.globalCount(); place++) {
        if (live.has(place) || handled.has(place)) write(code.routines[kMainRoutine], place, stack_[place]);
    }
    writer.finish();
}

bool Machine::forgetCells(VariableId variable) {
    const RoutineId routine = tree().variables[variable].routine;
    const auto frame =
        std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& f) { return f.routine == routine; });
    if (frame == frames_.rend()) return false;
    const Value held = referent(stack_[frame->base + code_->registerOf[variable]]);
    if (held.tag != Tag::List) return false;

    std::string unused;
    KeyWriter reachable(unused);
    for (const Value& value : std::span(stack_).first(stackInUse())) {
        if (value.holdsList()) reachable.value(value);
    }
    for (const List* list : reachable.finish()) {
        for (const Value& cell : std::span(list->cells, list->size)) {
            if (cell.holdsList() && (list == held.list || cell.list == held.list)) return false;
        }
    }
    for (Value& cell : held.items()) cell = {Tag::Forgotten};
    held.list->forgotten = held.list->size;
    return true;
}

}  // namespace arcade
