#include "machine/key_maker.h"

#include <algorithm>
#include <utility>

#include "machine/code.h"
#include "machine/liveness.h"

namespace arcade {
namespace {

constexpr std::size_t kMostPlans = 32;

// Writes values by content. Lists are numbered as they are met, so that sharing and cycles are part of the
// key.
class KeyWriter {
public:
    KeyWriter(std::string& key, std::vector<List*>& lists) : key_(key), lists_(lists) {}

    void number(std::uint64_t bits) {
        if (used_ > sizeof pending_ - kLongestNumber) flush();
        std::size_t used = used_;
        for (; bits >= 0x80; bits >>= 7) pending_[used++] = static_cast<char>(bits | 0x80);
        pending_[used] = static_cast<char>(bits);
        used_ = used + 1;
    }

    void text(std::string_view bytes) {
        number(bytes.size());
        flush();
        key_ += bytes;
    }

    void value(const Value& value) {
        number(static_cast<std::uint64_t>(value.tag));
        if (value.tag <= Tag::None) return;
        if (value.isText()) {
            text(value.view());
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

    // Writes the cells of every list met since it was last called, but leaves objects to `writeObject`.
    template <typename WriteObject>
    void cells(const WriteObject& writeObject) {
        while (listsWritten_ < lists_.size()) {
            List& list = *lists_[listsWritten_++];
            number(std::uint64_t{list.size} << 2 | list.unordered << 1 | list.counts);
            if (isObject(list)) {
                writeObject(Value::ofList(&list, Tag::Object));
                continue;
            }
            for (const Value& cell : std::span(list.cells, list.size)) value(cell);
        }
    }

    void finish() {
        for (List* list : lists_) list->mark = 0;
        lists_.clear();
        flush();
    }

private:
    static constexpr std::size_t kLongestNumber = 10;

    void flush() { key_.append(pending_, std::exchange(used_, 0)); }

    std::string& key_;
    std::vector<List*>& lists_;
    std::size_t listsWritten_ = 0;
    // Adding to a string a byte at a time is slow.
    char pending_[128];
    std::size_t used_ = 0;
};

// Writes objects. A dead field is one that is assigned before it is read, but that assignment is sure to be
// to this object's only if no other has the field. So dead fields wait until the other objects are known.
class FieldWriter {
public:
    FieldWriter(KeyWriter& writer, const std::vector<bool>& ignored, const std::vector<bool>& dead)
        : writer_(writer), ignored_(ignored), dead_(dead) {}

    void object(const Value& object) {
        const Layout& layout = layoutOf(object);
        writer_.number(static_cast<std::uint64_t>(layout.id));
        for (std::size_t cell = 1; cell < layout.fields.size(); cell++) {
            const VariableId id = layout.fields[cell];
            const Value& value = object.items()[cell];
            if (!dead_[id]) {
                field(id, value);
                continue;
            }
            writer_.number(value.isSet() ? 1 : 0);
            waiting_.emplace_back(id, &value);
        }
    }

    // Writes the dead fields that several objects have. False if there are no more.
    bool sharedFields() {
        if (waiting_.size() < 2) return false;
        std::vector<int> holders(dead_.size());
        for (const auto& [id, value] : waiting_) holders[id]++;
        bool any = false;
        for (auto& [id, value] : waiting_) {
            if (value == nullptr || holders[id] == 1) continue;
            field(id, *std::exchange(value, nullptr));
            any = true;
        }
        return any;
    }

private:
    void field(VariableId id, const Value& value) {
        const bool ignored = id < std::ssize(ignored_) && ignored_[id];
        ignored ? writer_.number(static_cast<std::uint64_t>(value.tag)) : writer_.value(value);
    }

    KeyWriter& writer_;
    const std::vector<bool>& ignored_;
    const std::vector<bool>& dead_;
    std::vector<std::pair<VariableId, const Value*>> waiting_;  // The value is null once it is written.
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

// By VariableId. A built-in or a reference may read a field unseen.
std::vector<bool> deadFieldsOf(const Code& code, const std::function<bool(int)>& isLive) {
    std::vector<bool> dead(code.tree->variables.size(), !code.liveness->hasReferences());
    for (const Class& type : code.tree->classes) {
        for (const VariableId field : type.fields) {
            if (type.kind != Class::Kind::Plain || isLive(code.registerOf[field])) dead[field] = false;
        }
    }
    return dead;
}

}  // namespace

void KeyMaker::append(std::string& key, const Machine& machine) {
    objects_.clear();
    key += static_cast<char>(machine.stop_);
    if (machine.stop_ == Stop::Failed) key += describe(machine.failure(), {});
    if (hasEnded(machine.stop_)) return;

    const Plan& plan = planFor(machine);
    key += plan.opening;
    KeyWriter writer(key, lists_);
    // A player may take any time to answer, so the clock tells states apart only between answers.
    const bool timed = machine.clockReadings_ > 0 && machine.stop_ != Stop::Answer;
    writer.number(4 * machine.draws_.size() + (timed ? 2 : 0) + (machine.inputClosed_ ? 1 : 0));
    if (timed) writer.number(machine.clockReadings_);
    for (const std::uint64_t offset : machine.draws_) writer.number(offset);
    for (const Place& place : plan.places) {
        Value value = machine.stack_[place.index];
        if (value.tag == Tag::Reference || value.tag == Tag::CellReference) {
            writer.value(value);
            value = machine.referent(value);
        }
        place.ignored ? writer.number(static_cast<std::uint64_t>(value.tag)) : writer.value(value);
    }
    FieldWriter fields(writer, ignored_, plan.deadFields);
    do {
        writer.cells([&](const Value& object) {
            objects_.push_back(object.list);
            fields.object(object);
        });
    } while (fields.sharedFields());
    if (plan.needsFiles) {
        writer.number(machine.files().size());
        for (const auto& [name, text] : machine.files()) {
            writer.text(name);
            writer.text(text);
        }
    }
    writer.finish();
}

void KeyMaker::shed(Machine& machine) {
    if (hasEnded(machine.stop_)) return;
    const Plan& plan = planFor(machine);
    // A reference may lead to what nothing else will read.
    if (machine.code_->liveness->hasReferences()) return;
    std::vector<Value> stack(machine.stack_.size());
    for (const Place& place : plan.places) stack[place.index] = machine.stack_[place.index];

    std::vector<Machine::Frame>& frames = machine.frames_;
    for (auto spent = plan.spentCalls.rbegin(); spent != plan.spentCalls.rend(); ++spent) {
        const auto frame = frames.begin() + static_cast<std::ptrdiff_t>(*spent);
        const std::uint32_t width = frame[1].base - frame->base;
        stack.erase(stack.begin() + frame->base, stack.begin() + frame[1].base);
        for (auto inner = frames.erase(frame); inner != frames.end(); ++inner) inner->base -= width;
    }
    machine.stack_ = std::move(stack);
}

const KeyMaker::Plan& KeyMaker::planFor(const Machine& machine) {
    const Value* stack = machine.stack_.data();
    calls_.clear();
    for (const Machine::Frame& frame : machine.frames_) {
        const bool calling = &frame != &machine.frames_.back();
        calls_.push_back({frame.at, calling ? afterCall(frame.at, stack + frame.base, stack) : frame.at});
    }
    for (const Plan& plan : plans_) {
        if (plan.calls == calls_) return plan;
    }
    if (plans_.size() == kMostPlans) plans_.clear();
    return plans_.emplace_back(newPlan(machine));
}

KeyMaker::Plan KeyMaker::newPlan(const Machine& machine) const {
    const Code& code = *machine.code_;
    if (!code.liveness) code.liveness = std::make_shared<Liveness>(code);
    const Liveness& liveness = *code.liveness;

    Plan plan{calls_};
    std::vector<List*> noLists;
    KeyWriter writer(plan.opening, noLists);
    const auto add = [&](const RoutineCode& routine, std::uint32_t base, int place) {
        const VariableId id = place < std::ssize(routine.variables) ? routine.variables[place] : -1;
        plan.places.push_back({base + place, id >= 0 && id < std::ssize(ignored_) && ignored_[id]});
    };

    // Going from the outermost call inwards: the globals live after the next call returns, and those that an
    // `except` further out may read at any moment.
    Slots afterReturn(code.globalCount());
    Slots handled(code.globalCount());
    Slots live;
    bool resultDecided = false;
    for (std::size_t depth = 0; depth < calls_.size(); depth++) {
        const Machine::Frame& frame = machine.frames_[depth];
        const RoutineCode& routine = code.routines[frame.routine];
        const bool calling = depth + 1 < calls_.size();
        const int index = code.indexOf(frame.at);
        const Instruction* next = calls_[depth].next;

        // A game that replays by calling itself would otherwise never be in the same state twice.
        const auto guards = [&](const Handler& handler) { return handler.guards(index); };
        const std::optional<Value> result = calling ? tailResult(code, *frame.at, next) : std::nullopt;
        // A reader's call says which question is being asked.
        const RoutineId callee = calling ? machine.frames_[depth + 1].routine : frame.routine;
        const bool namesQuestion = callee != frame.routine && code.routines[callee].asking != Asking::Own;
        if (result && !namesQuestion && !liveness.hasReferences() &&
            std::none_of(code.handlers.begin(), code.handlers.end(), guards)) {
            if (result->isSet() && !resultDecided) {
                writer.number(0);
                writer.value(*result);
                resultDecided = true;
            } else {
                plan.spentCalls.push_back(depth);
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
            if (live.has(liveness.slotOf(frame.routine, place))) add(routine, frame.base, place);
        }
        afterReturn.clear(code.globalCount());
        afterReturn.addCommon(live, liveness.globals());
    }

    const auto isLive = [&](int global) { return live.has(global) || handled.has(global); };
    for (int place = 0; place < code.globalCount(); place++) {
        if (isLive(place)) add(code.routines[kMainRoutine], 0, place);
    }
    plan.needsFiles = code.filesRegister >= 0 && isLive(code.filesRegister);
    if (!code.layouts.empty()) plan.deadFields = deadFieldsOf(code, isLive);
    writer.finish();
    return plan;
}

}  // namespace arcade
