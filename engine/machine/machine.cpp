#include "machine/machine.h"

#include <algorithm>
#include <utility>

#include "language/limits.h"
#include "machine/code.h"
#include "machine/interpreter.h"
#include "text/utf8.h"

namespace arcade {
namespace {

// Small enough to stay in a processor's cache.
constexpr std::size_t kFirstCollectionBytes = 128 * std::size_t{1024};

std::size_t nextCollection(std::size_t liveBytes) {
    return kFirstCollectionBytes + liveBytes + std::min(liveBytes, kMaxMemoryBytes / 2);
}

}  // namespace

Machine::Machine(std::shared_ptr<const Code> code)
    : code_(std::move(code)),
      frames_{{code_->instructions.data(), 0, kMainRoutine}},
      stack_(code_->widestWindow),
      collectAt_(kFirstCollectionBytes) {}

Machine::Machine(const Machine& other) : collectAt_(0) {
    *this = other;
}

Machine& Machine::operator=(const Machine& other) {
    if (this == &other) return *this;
    if (code_ != other.code_) code_ = other.code_;
    frames_ = other.frames_;
    stop_ = other.stop_;
    failure_ = other.failure_;
    withholding_ = other.withholding_;
    heldUp_ = other.heldUp_;
    if (stop_ == Stop::Answer) {
        prompt_ = other.prompt_;
        terminalPrompt_ = other.terminalPrompt_;
    }
    answer_ = other.answer_;
    inputEnded_ = other.inputEnded_;
    inputClosed_ = other.inputClosed_;
    request_ = other.request_;
    draws_ = other.draws_;
    clockReadings_ = other.clockReadings_;
    if (files_ != other.files_) files_ = other.files_;
    work_ = other.work_;
    output_ = other.output_;

    const std::size_t inUse = other.stackInUse();
    const std::size_t window = frames_.back().base + code_->widestWindow;
    stack_.reserve(window);
    stack_.assign(other.stack_.data(), other.stack_.data() + inUse);
    stack_.resize(window);
    heap_.clear();
    if (!heap_.adopt(std::span(stack_).first(inUse))) failForMemory();
    collectAt_ = nextCollection(heap_.bytesUsed());
    return *this;
}

Stop Machine::run(std::int64_t& budget, Observer& observer, Generator* generator) {
    if (stop_ == Stop::Draw && generator != nullptr) stop_ = Stop::Budget;
    if (stop_ == Stop::Step) {
        frames_.back().at++;
        stop_ = Stop::Budget;
    }
    if (stop_ != Stop::Budget) return stop_;

    observer_ = &observer;
    generator_ = generator;
    const std::int64_t allowed =
        std::clamp<std::int64_t>(budget, 1, std::max<std::int64_t>(kMaxWork - work_, 1));
    const std::int64_t spent = allowed - Interpreter(*this).run(allowed);
    budget -= spent;
    work_ += spent;
    if (work_ >= kMaxWork && !hasEnded(stop_)) {
        failForLimit("The program has taken " + std::to_string(kMaxWork / 1'000'000) +
                         " million steps without asking for anything, which is the limit.",
                     "Is this loop endless? Check that something inside it changes its condition.");
    }
    return stop_;
}

void Machine::answer(std::string_view text) {
    if (stop_ != Stop::Answer) return;
    answer_ = utf8::isValid(text) ? std::string(text) : utf8::repaired(text);
    work_ = 0;
    output_ = 0;
    stop_ = Stop::Budget;
}

void Machine::endInput() {
    if (stop_ != Stop::Answer) return;
    inputEnded_ = true;
    stop_ = Stop::Budget;
}

void Machine::draw(std::uint64_t offset) {
    if (stop_ != Stop::Draw) return;
    if (offset > request_.highest) {
        Runtime(*this).fail("The chosen draw, " + std::to_string(offset) + ", is too high for this line.",
                            "Choose one from 0 to " + std::to_string(request_.highest) + ".");
        return;
    }
    draws_.push_back(offset);
    stop_ = Stop::Budget;
}

Step Machine::step() const {
    return code_->sites[code_->indexOf(frames_.back().at)].step;
}

Span Machine::span() const {
    std::size_t place = frames_.size() - 1;
    // A method that only reads for its callers waits at its call.
    for (std::size_t depth = place; stop_ == Stop::Answer && depth > 0; --depth) {
        const Asking asking = code_->routines[frames_[depth].routine].asking;
        if (asking == Asking::Own) break;
        if (asking == Asking::ForSeveral) place = depth - 1;
    }
    return *code_->sites[code_->indexOf(frames_[place].at)].span;
}

const Tree& Machine::tree() const {
    return *code_->tree;
}

std::vector<CallView> Machine::calls() const {
    std::vector<CallView> calls;
    for (const Frame& frame : frames_) {
        CallView& call = calls.emplace_back();
        call.routine = frame.routine;
        call.span = *code_->sites[code_->indexOf(frame.at)].span;
        for (const VariableId id : code_->routines[frame.routine].variables) {
            if (id < 0 || tree().variables[id].hidden) continue;
            const Value value = referent(stack_[frame.base + code_->registerOf[id]]);
            if (value.isSet()) call.variables.push_back({id, value});
        }
    }
    return calls;
}

std::string Machine::show(Value value) const {
    constexpr std::size_t kShownCharacters = 120;
    std::string text;
    code_->rules->show(text, value, 4 * kShownCharacters);
    const std::size_t end = utf8::offsetOf(text, kShownCharacters);
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

std::size_t Machine::bytesUsed() const {
    std::size_t fileBytes = 0;
    for (const auto& [name, text] : files()) fileBytes += name.size() + text.size();
    return sizeof(Machine) + fileBytes + heap_.bytesUsed() + stack_.capacity() * sizeof(Value) +
           frames_.capacity() * sizeof(Frame);
}

bool Machine::forgetCells(VariableId variable) {
    if (tree().variables[variable].owner >= 0) {
        bool any = false;
        const bool builtinsReadIt = std::ranges::any_of(tree().classes, [&](const Class& type) {
            return type.kind != Class::Kind::Plain && std::ranges::count(type.fields, variable) > 0;
        });
        for (Value* place : placesOf(variable)) {
            // A field is itself a cell, of its object.
            const bool isCell = !builtinsReadIt && (place->isNumber() || place->isText());
            if (isCell) *place = {Tag::Forgotten};
            any |= isCell || forgetCellsOf(*place);
        }
        return any;
    }
    const RoutineId routine = tree().variables[variable].routine;
    const auto frame =
        std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& f) { return f.routine == routine; });
    return frame != frames_.rend() &&
           forgetCellsOf(referent(stack_[frame->base + code_->registerOf[variable]]));
}

bool Machine::forgetCellsOf(Value held) {
    if (held.tag != Tag::List || std::ranges::any_of(held.items(), &Value::holdsList)) return false;
    for (List* holder : reachableLists()) {
        // Only the machine itself reads a plain object's fields, and it looks out for forgotten cells.
        if (isObject(*holder) && classOf(Value::ofList(holder, Tag::Object)).kind == Class::Kind::Plain)
            continue;
        for (const Value& cell : std::span(holder->cells, holder->size)) {
            if (cell.holdsList() && cell.list == held.list) return false;
        }
    }
    for (Value& cell : held.items()) cell = {Tag::Forgotten};
    held.list->forgotten = held.list->size;
    return true;
}

bool Machine::replace(VariableId variable, Value value) {
    bool found = false;
    for (Value* held : placesOf(variable)) {
        if (!held->isNumber() && !held->isText()) continue;
        *held = value;
        found = true;
    }
    return found;
}

std::optional<Value> Machine::withhold(const std::vector<bool>& variables) {
    // A reference could read the number unseen.
    if (std::ranges::any_of(tree().variables, &Variable::byReference)) return std::nullopt;
    std::optional<Value> number;
    for (const Frame& frame : frames_) {
        for (const VariableId id : code_->routines[frame.routine].variables) {
            if (id < 0 || !variables[id]) continue;
            Value& held = stack_[frame.base + code_->registerOf[id]];
            if (!number && held.isNumber()) number = held;
            if (number && held.tag == number->tag && held.integer == number->integer) held = {Tag::Forgotten};
        }
    }
    withholding_ = number.has_value();
    return number;
}

void Machine::release(Value number) {
    for (Value& value : std::span(stack_).first(stackInUse())) {
        if (value.tag == Tag::Forgotten) value = number;
    }
    withholding_ = heldUp_ = false;
}

std::vector<Value*> Machine::placesOf(VariableId variable) {
    std::vector<Value*> places;
    if (tree().variables[variable].owner >= 0) {
        for (List* list : reachableLists()) {
            Value* field = isObject(*list) ? fieldOf(Value::ofList(list, Tag::Object), variable) : nullptr;
            if (field != nullptr) places.push_back(field);
        }
        return places;
    }
    for (const Frame& frame : frames_) {
        if (frame.routine == tree().variables[variable].routine)
            places.push_back(&stack_[frame.base + code_->registerOf[variable]]);
    }
    return places;
}

// Good until it is next called.
const std::vector<List*>& Machine::reachableLists() const {
    thread_local std::vector<List*> reached;
    reached.clear();
    const auto reach = [](const Value& value) {
        if (value.holdsList() && std::exchange(value.list->mark, 1) == 0) reached.push_back(value.list);
    };
    for (const Value& value : std::span(stack_).first(stackInUse())) reach(value);
    for (std::size_t next = 0; next < reached.size();) {
        const List& holder = *reached[next++];
        for (const Value& cell : std::span(holder.cells, holder.size)) reach(cell);
    }
    for (List* each : reached) each->mark = 0;
    return reached;
}

std::size_t Machine::stackInUse() const {
    return frames_.back().base + code_->routines[frames_.back().routine].registerCount;
}

Value Machine::referent(Value reference) const {
    if (reference.tag == Tag::Reference) return stack_[reference.integer];
    return reference.tag == Tag::CellReference ? reference.list->cells[reference.extra] : reference;
}

void Machine::collectGarbage() {
    const std::span<Value> inUse = std::span(stack_).first(stackInUse());
    // What lies above would point into the old heap when a later call's window covered it.
    std::fill(stack_.begin() + static_cast<std::ptrdiff_t>(inUse.size()), stack_.end(), Value{});
    Heap fresh;
    const bool fits = fresh.adopt(inUse);
    heap_ = std::move(fresh);
    collectAt_ = nextCollection(heap_.bytesUsed());
    if (!fits) failForMemory();
}

void Machine::failForMemory() {
    failForLimit("The program's lists and texts need more than the limit of " +
                     std::to_string(kMaxMemoryBytes >> 20) + " MB of memory.",
                 "Is a loop adding to them for ever?");
}

void Machine::failForLimit(std::string message, std::string advice) {
    Runtime(*this).fail(std::move(message), std::move(advice), Cause::Limit);
}

}  // namespace arcade
