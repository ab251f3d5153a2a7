#include <algorithm>

#include "language/limits.h"
#include "machine/arithmetic.h"
#include "machine/interpreter.h"
#include "machine/invariants.h"
#include "machine/pseudocode/values.h"
#include "text/utf8.h"

namespace arcade {
namespace {

// Filling this much new memory takes about as long as one pass of a loop.
constexpr std::size_t kBytesPerUnitOfWork = 32;

constexpr auto isReadable = [](const Value& value) {
    return value.isSet() && (!value.holdsList() || value.list->forgotten == 0);
};

}  // namespace

const Instruction* Interpreter::generalCase(const Instruction* at) {
    Value* r = &machine_.stack_[machine_.frames_.back().base];
    if (machine_.withholding_) [[unlikely]] {
        if (passesWithheld(*at, r)) return at + 1;
        machine_.heldUp_ = needsWithheld(*at, r);
        if (machine_.heldUp_) return nullptr;
    }
    const std::size_t bytesBefore = machine_.heap_.bytesUsed();
    const Instruction* next = at + 1;
    // The two commonest cases are taken first, which is a tenth quicker.
    if (at->op == Op::CallBuiltin) {
        if (const Value value = callBuiltin(*at, r); value.isSet()) r[at->a] = value;
    } else if (at->op == Op::Add && r[at->b].tag == Tag::Text && r[at->c].tag == Tag::Text) {
        if (const Value value = runtime_.join(r[at->b], r[at->c]); value.isSet()) r[at->a] = value;
    } else {
        next = execute(at, r);
    }
    machine_.charged_ +=
        1 + static_cast<std::int64_t>((machine_.heap_.bytesUsed() - bytesBefore) / kBytesPerUnitOfWork);
    if (machine_.stop_ == Stop::Failed) next = unwind();
    if (machine_.stop_ == Stop::Budget && machine_.heap_.bytesUsed() > machine_.collectAt_)
        machine_.collectGarbage();
    return machine_.stop_ == Stop::Budget ? next : nullptr;
}

bool Interpreter::passesWithheld(const Instruction& instruction, Value* r) {
    if (instruction.op != Op::Move && instruction.op != Op::GetGlobal) return false;
    const Value from = instruction.op == Op::Move ? r[instruction.b] : machine_.stack_[instruction.b];
    if (from.tag == Tag::Forgotten) r[instruction.a] = from;
    return from.tag == Tag::Forgotten;
}

// No common case takes a Forgotten register, except to pass it on, so every use of one comes here.
bool Interpreter::needsWithheld(const Instruction& instruction, const Value* r) const {
    if (instruction.op == Op::Call) return false;
    if (instruction.op == Op::Finish) return true;
    if (instruction.op == Op::CallBuiltin) {
        const BuiltinFacts& facts = *code_.builtins[instruction.k].facts;
        if (facts.has(BuiltinFacts::kAsks | BuiltinFacts::kEnds)) return true;
    }
    const bool reports = instruction.op == Op::Report || instruction.op == Op::ReportGlobal;
    if (reports && machine_.observer_->needsWithheld(instruction.k)) return true;
    const Access access = accessOf(instruction);
    for (const auto [first, count] : access.reads) {
        if (std::any_of(r + first, r + first + count, [](Value one) { return one.tag == Tag::Forgotten; }))
            return true;
    }
    return access.readsGlobal >= 0 && machine_.stack_[access.readsGlobal].tag == Tag::Forgotten;
}

const Instruction* Interpreter::execute(const Instruction* at, Value* r) {
    const int a = at->a;
    const int b = at->b;
    const int c = at->c;
    const auto owned = [&](Value value) {
        return at->k != 0 && value.isSet() ? pseudocode::copied(runtime_, value) : value;
    };
    const auto give = [&](Value value) {
        if (value.isSet()) r[a] = value;
        return at + 1;
    };
    const auto jumpIf = [&](Value truth) {
        return truth.isSet() && truth.integer == c ? at + at->jump : at + 1;
    };
    const auto reference = [&](std::size_t place) {
        return Value{Tag::Reference, static_cast<std::uint32_t>(at->k), {static_cast<std::int64_t>(place)}};
    };

    switch (at->op) {
        // These never get this far.
        case Op::CallBuiltin:
        case Op::LoadInteger:
        case Op::LoadConstant:
        case Op::SetGlobal:
        case Op::Jump:
        case Op::Return: __builtin_unreachable();

        case Op::Move:
            return give(r[b].isSet() ? owned(r[b]) : failUnset(machine_.frames_.back().routine, b));
        case Op::GetGlobal: return give(failUnset(kMainRoutine, b));
        case Op::GetReferent: return give(getReferent(r, b));
        case Op::SetReferent: setReferent(r[b], r[a]); break;
        case Op::Refer:
            if (r[b].tag == Tag::Reference || r[b].tag == Tag::CellReference) return give(r[b]);
            return give(reference(machine_.frames_.back().base + b));
        case Op::ReferToGlobal: return give(reference(b));
        case Op::ReferToCell:
            return give(readable(r, b) && readable(r, c) ? referToCell(r[b], r[c]) : Value{});

        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Divide:
        case Op::Quotient:
        case Op::Remainder:
        case Op::Binary: return give(readable(r, b) && readable(r, c) ? binary(*at, r[b], r[c]) : Value{});
        case Op::AddInteger:
        case Op::SubtractInteger:
        case Op::MultiplyInteger:
        case Op::QuotientInteger:
        case Op::RemainderInteger:
            return give(readable(r, b) ? binary(*at, r[b], Value::ofInteger(at->k)) : Value{});
        case Op::Unary: return give(readable(r, b) ? rules_.unary(runtime_, at->oper, r[b]) : Value{});
        case Op::Wrap: return give(r[b]);

        case Op::JumpIf: return jumpIf(readable(r, a) ? rules_.truth(runtime_, r[a]) : Value{});
        case Op::JumpIfEqual:
        case Op::JumpIfLess:
        case Op::JumpIfLessEqual:
        case Op::JumpIfGreater:
        case Op::JumpIfGreaterEqual:
            return jumpIf(readable(r, a) && readable(r, b) ? rules_.binary(runtime_, at->oper, r[a], r[b])
                                                           : Value{});
        case Op::JumpIfEqualInteger:
        case Op::JumpIfLessInteger:
        case Op::JumpIfLessEqualInteger:
        case Op::JumpIfGreaterInteger:
        case Op::JumpIfGreaterEqualInteger:
            return jumpIf(readable(r, a) ? rules_.binary(runtime_, at->oper, r[a], Value::ofInteger(at->k))
                                         : Value{});

        case Op::CountPrepare: prepareCount(&r[a]); break;
        case Op::CountTest:
        case Op::CountLoop:
            return jumpIf(readable(r, a) ? count(at->op == Op::CountLoop, r[a], &r[b]) : Value{});
        case Op::EachPrepare:
            if (readable(r, a)) prepareEach(&r[a]);
            break;
        case Op::EachLoop: {
            const Value item = owned(nextItem(&r[b]));
            give(item);
            return item.isSet() ? at + at->jump : at + 1;
        }

        case Op::NewList:
            return give(readable(r, b, c) ? runtime_.list(std::span(r + b, c), static_cast<Tag>(at->k))
                                          : Value{});
        case Op::Append:
            if (readable(r, b)) runtime_.append(r[a], r[b]);
            break;
        case Op::GetItem:
            return give(readable(r, b) && readable(r, c) ? owned(rules_.item(runtime_, r[b], r[c]))
                                                         : Value{});
        case Op::SetItem:
            if (readable(r, c)) setItem(*at, r);
            break;
        case Op::Unpack:
            if (const Value items = readable(r, b) ? rules_.unpack(runtime_, r[b], c) : Value{};
                items.isSet())
                std::copy_n(items.list->cells, c, r + a);
            break;

        case Op::NewObject: return give(newObject(at->k));
        case Op::GetField:
        case Op::PeekField:
        case Op::ReferToField: return give(accessField(*at, r));
        case Op::SetField: accessField(*at, r); break;
        case Op::FindMethod:
            return give(readable(r, b) ? failMethod(r[b], code_.dispatches[at->k].name) : Value{});

        case Op::Reraise: reraise(r[a]); break;
        case Op::Call: return makeRoomForCall(*at) ? at : at + 1;
        case Op::Finish: machine_.stop_ = Stop::Finished; break;
        case Op::Step: machine_.stop_ = Stop::Step; break;
        case Op::Report: report(*at, r[a]); break;
        case Op::ReportHolders: reportHolders(r[a]); break;
        case Op::ReportGlobal: report(*at, machine_.stack_[b]); break;
    }
    return at + 1;
}

Value Interpreter::getReferent(const Value* r, int place) {
    const Value value = machine_.referent(r[place]);
    if (value.tag == Tag::Forgotten) return failForgotten();
    return value.isSet() ? value : failUnset(machine_.frames_.back().routine, place);
}

void Interpreter::setReferent(Value& parameter, Value value) {
    if (parameter.tag == Tag::Reference) {
        machine_.stack_[parameter.integer] = value;
    } else if (parameter.tag != Tag::CellReference) {
        parameter = value;
    } else if (intact(value) && intact(parameter)) {
        parameter.list->cells[parameter.extra] = value;
    }
}

// The loop's body has put something other than an integer in its counter. The step follows the last value.
Value Interpreter::count(bool advancing, Value& counter, const Value* last) {
    if (advancing) {
        const Value sum = rules_.binary(runtime_, Operator::Add, counter, last[1]);
        if (!sum.isSet()) return {};
        counter = sum;
    }
    return rules_.binary(runtime_, last[1].integer > 0 ? Operator::LessEqual : Operator::GreaterEqual,
                         counter, *last);
}

bool Interpreter::readable(const Value* r, int first, int count) {
    for (int place = first; place < first + count; place++) {
        if (!r[place].isSet()) return failUnset(machine_.frames_.back().routine, place).isSet();
        if (!intact(r[place])) return false;
    }
    return true;
}

// The rules never meet a Forgotten cell: handing them its list counts as reading it.
bool Interpreter::intact(Value value) {
    return !value.holdsList() || value.list->forgotten == 0 || failForgotten().isSet();
}

Value Interpreter::failForgotten() {
    runtime_.fail("A cell was read after it had been forgotten.", {}, Cause::Limit);
    machine_.failure_->readForgotten = true;
    return {};
}

Value Interpreter::failUnset(RoutineId routine, int place) {
    const Tree& tree = *code_.tree;
    const Expr* expr = code_.sites[code_.indexOf(machine_.frames_.back().at)].expr;
    const std::vector<VariableId>& variables = code_.routines[routine].variables;
    const VariableId id = place < static_cast<int>(variables.size()) ? variables[place] : -1;
    if (id < 0) {
        const std::string name = expr != nullptr ? expr->text : "";
        return runtime_.raise("NameError", "name '" + name + "' is not defined",
                              name + " is called before its def has run.", "Move the def above this line.");
    }

    rules_.failUnset(runtime_, tree, tree.variables[id]);
    if (expr == nullptr) return {};
    for (const Expr& operand : expr->operands) {
        if (operand.kind != ExprKind::Name || operand.id != id || operand.span.start.line == 0) continue;
        machine_.failure_->diagnostic.span = operand.span;
        break;
    }
    return {};
}

Value Interpreter::callBuiltin(const Instruction& instruction, const Value* r) {
    const BoundBuiltin& builtin = code_.builtins[instruction.k];
    const Arguments arguments(r + instruction.b, instruction.c);
    if (!std::all_of(arguments.begin(), arguments.end(), isReadable)) {
        const bool onlyCounts = builtin.facts->has(BuiltinFacts::kCountsOnly) && arguments[0].isSet();
        if (!onlyCounts && !readable(r, instruction.b, instruction.c)) return {};
    }

    machine_.drawsTaken_ = 0;
    const std::size_t outputBefore = machine_.output_;
    const Value value = builtin.call(runtime_, arguments);
    if constexpr (kChecksInvariants) {
        const bool printed = machine_.output_ != outputBefore && !machine_.inputClosed_;
        assertAsDescribed(*builtin.facts, value,
                          (printed ? BuiltinFacts::kPrints : 0) |
                              (machine_.stop_ == Stop::Answer ? BuiltinFacts::kAsks : 0) |
                              (machine_.stop_ == Stop::Draw ? BuiltinFacts::kDraws : 0));
    }
    if (machine_.stop_ != Stop::Draw && machine_.stop_ != Stop::Answer) machine_.draws_.clear();
    return value;
}

Value Interpreter::binary(const Instruction& instruction, Value left, Value right) {
    return (instruction.jump != 0 ? rules_.update : rules_.binary)(runtime_, instruction.oper, left, right);
}

void Interpreter::setItem(const Instruction& instruction, Value* r) {
    const Value sequence = r[instruction.a];
    const Value index = r[instruction.b];
    const Value item = instruction.k != 0 ? pseudocode::copied(runtime_, r[instruction.c]) : r[instruction.c];
    if (!item.isSet()) return;
    if (sequence.tag == Tag::List && !sequence.list->unordered && index.tag == Tag::Integer &&
        static_cast<std::uint64_t>(index.integer) < sequence.list->size) {
        Value& cell = sequence.list->cells[index.integer];
        if (cell.tag == Tag::Forgotten) sequence.list->forgotten--;
        cell = item;
    } else if (readable(r, instruction.a) && readable(r, instruction.b)) {
        rules_.setItem(runtime_, sequence, index, item);
    }
}

Value Interpreter::referToCell(Value sequence, Value index) {
    const std::optional<std::uint32_t> cell = pseudocode::cellToChange(runtime_, sequence, index);
    return cell ? Value{Tag::CellReference, *cell, {.list = sequence.list}} : Value{};
}

void Interpreter::prepareCount(Value* loop) {
    constexpr const char* kParts[] = {"A for loop's first value", "A for loop's last value",
                                      "A for loop's step"};
    for (int i = 0; i < 3; i++) {
        const std::optional<std::int64_t> number = pseudocode::wholeNumber(runtime_, loop[i], kParts[i]);
        if (!number) return;
        loop[i] = Value::ofInteger(*number);
    }
    if (loop[2].integer == 0)
        runtime_.fail("A for loop with a step of 0 would never end.", "Try step 1 or step -1.");
}

void Interpreter::prepareEach(Value* loop) {
    const Value sequence = rules_.iterable(runtime_, loop[0]);
    if (!sequence.isSet()) return;
    loop[0] = sequence;
    loop[1] = Value::ofInteger(0);
    if (sequence.tag != Tag::Range) return;

    // The loop gets a range of its own whose stop is a whole number of steps on, and counts the steps left.
    const std::int64_t start = sequence.items()[0].integer;
    const std::int64_t stride = sequence.items()[2].integer;
    const std::uint64_t length = rangeLength(start, sequence.items()[1].integer, stride);
    loop[0].list = machine_.heap_.newList(3);
    std::copy_n(sequence.list->cells, 3, loop[0].list->cells);
    loop[0].items()[1].integer = rangeItem(start, stride, length);
    loop[1].integer = static_cast<std::int64_t>(length);
}

// Gives Unset at the end, too.
Value Interpreter::nextItem(Value* loop) {
    const Value sequence = loop[0];
    if (sequence.tag == Tag::Other) return rules_.nextItem(runtime_, sequence, loop[1].integer++);
    auto place = static_cast<std::size_t>(loop[1].integer);
    if (sequence.tag == Tag::Range ||
        place >= (sequence.isText() ? sequence.text->size : sequence.list->size))
        return {};
    if (sequence.isText()) {
        const std::size_t start = place;
        utf8::next(sequence.view(), place);
        loop[1].integer = static_cast<std::int64_t>(place);
        return runtime_.text(sequence.view().substr(start, place - start));
    }
    loop[1].integer++;
    const Value item = sequence.items()[place];
    if (item.tag == Tag::Forgotten) return failForgotten();
    return item.isSet() ? item : pseudocode::failUnsetCell(runtime_, "this array", place);
}

bool Interpreter::makeRoomForCall(const Instruction& call) {
    if (machine_.frames_.size() >= kMaxCallDepth) {
        const std::string message =
            "There are " + std::to_string(kMaxCallDepth) + " calls in progress at once, which is the limit.";
        const std::string advice = "Does " + code_.tree->routines[call.k].name +
                                   " keep calling itself? Give it a case in which it returns, or use a loop.";
        runtime_.raise("RecursionError", "maximum recursion depth exceeded", message, advice);
        machine_.failure_->diagnostic.cause = Cause::Limit;
        return false;
    }
    const std::size_t needed = std::size_t{machine_.frames_.back().base} + call.b + code_.widestWindow;
    if (needed * sizeof(Value) > kMaxMemoryBytes) {
        machine_.failForMemory();
        return false;
    }
    machine_.stack_.resize(needed);
    return true;
}

void Interpreter::report(const Instruction& instruction, Value value) {
    const Value held = machine_.referent(value);
    if (!held.isSet() || (instruction.c != 0 && !held.holdsList())) return;
    if (code_.watched[instruction.k]) machine_.observer_->changed(instruction.k, held);
    if (value.tag == Tag::Reference && code_.watched[value.extra]) {
        machine_.observer_->changed(static_cast<VariableId>(value.extra), held);
    }
}

}  // namespace arcade
