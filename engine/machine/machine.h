#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "language/tree.h"
#include "machine/files.h"
#include "machine/generator.h"
#include "machine/heap.h"
#include "machine/value.h"

namespace arcade {

struct Code;
struct Instruction;
struct Rules;

// Why the machine is not running.
enum class Stop : std::uint8_t {
    Budget,  // It has more to do: run it again. A new machine is here too.
    Step,    // It is about to take step(). Only in code compiled with steps.
    Answer,  // It needs answer() or endInput().
    Draw,    // It needs draw().
    Finished,
    OutOfInput,
    Failed,
};

inline bool hasEnded(Stop stop) {
    return stop >= Stop::Finished;
}

// Hears what a program does. None of it is part of the machine's state.
class Observer {
public:
    virtual ~Observer() = default;
    // Line breaks are part of the text. A prompt is not printed.
    virtual void printed(std::string_view /*text*/) {}
    // The text given to Python's `sys.exit`, which a terminal shows on standard error.
    virtual void parted(std::string_view text) { printed(text); }
    // What the program did may not be what was meant. It is told each time that it happens.
    virtual void hinted(const Diagnostic& /*hint*/) {}
    // A watched variable was assigned, was bound as a parameter, or may have had its cells changed. Its value
    // may be the same as before, and is good only during this call.
    virtual void changed(VariableId /*variable*/, Value /*value*/) {}
    // Whether a change to this variable must wait while a number is withheld. See Machine::withhold.
    virtual bool needsWithheld(VariableId /*variable*/) const { return false; }
};

struct VariableView {
    VariableId variable;
    Value value;  // Good until the machine next runs. For a byRef parameter, its argument's value.
};

struct CallView {
    RoutineId routine;
    Span span;                            // Where it has got to.
    std::vector<VariableView> variables;  // Those that are set and not hidden.
};

// One run of a program. It stops at every choice, and a copy carries on independently.
class Machine {
public:
    explicit Machine(std::shared_ptr<const Code> code);
    Machine(const Machine& other);
    Machine& operator=(
        const Machine& other);  // Reuses this machine's storage, so it is the quicker way to fork.
    Machine(Machine&&) noexcept = default;
    Machine& operator=(Machine&&) noexcept = default;
    ~Machine() = default;

    // Runs until it stops, taking what it does out of `budget`: about one for each loop pass or call. With a
    // generator it makes its own draws, and never stops for one.
    Stop run(std::int64_t& budget, Observer& observer, Generator* generator = nullptr);
    Stop stop() const { return stop_; }

    // At Stop::Answer.
    const std::string& prompt() const { return prompt_; }
    // With any colour codes that prompt() leaves out.
    const std::string& terminalPrompt() const { return terminalPrompt_.empty() ? prompt_ : terminalPrompt_; }
    void answer(std::string_view text);
    void endInput();

    // At Stop::Draw. The offset is from 0 to drawRequest().highest.
    DrawRequest drawRequest() const { return request_; }
    void draw(std::uint64_t offset);

    // The step that it is about to take, or is in the middle of. Only in code compiled with steps.
    Step step() const;
    // The `input` or `random` that it is waiting in, the expression that failed, or the step about to be
    // taken.
    Span span() const;
    // At Stop::Failed.
    const Diagnostic& failure() const { return failure_->diagnostic; }

    const Tree& tree() const;
    int callDepth() const { return static_cast<int>(frames_.size()); }  // 1 in the main program.
    std::vector<CallView> calls() const;                                // The main program first.
    std::string show(Value value) const;  // As a program would write it, shortened if it is long.
    std::size_t bytesUsed() const;

    const ProgramFiles& files() const;
    void setFiles(ProgramFiles files);  // They must have no fault.

    // Empties the cells of a variable's list, so that keys no longer depend on them: a bet that each will be
    // assigned before it is read, as last round's reels are. If the bet is lost, the machine fails with
    // readForgotten() true. Returns false, having done nothing, unless the variable holds a list of plain
    // values that no other list holds. For a field, it does so in every object.
    bool forgetCells(VariableId variable);
    bool readForgotten() const { return failure_ && failure_->readForgotten; }
    // Gives a number, or no value, to a variable that holds a number or a text, in every call in progress
    // or, for a field, in every object.
    // False if there is none.
    bool replace(VariableId variable, Value value);

    // Takes a number out of some variables, by VariableId, so that what the program does until it needs that
    // number can be worked out once for every number. The machine is then held up before it first uses the
    // number, asks, ends, or reports a change that the observer says must wait. Gives nothing if it cannot.
    std::optional<Value> withhold(const std::vector<bool>& variables);
    bool withholding() const { return withholding_; }
    bool heldUp() const { return heldUp_; }  // It is at Stop::Budget, and stays there.
    // Puts a number wherever the withheld one has got to.
    void release(Value number);

private:
    friend class Runtime;
    friend class Interpreter;
    friend class KeyMaker;

    struct Frame {
        const Instruction* at;  // The instruction to run next, or the call that is in progress.
        std::uint32_t base;     // Where its registers start on the stack.
        RoutineId routine;
    };
    struct Failure {
        Diagnostic diagnostic;
        std::string exception;  // Empty if nothing can catch it.
        std::string detail;
        bool readForgotten = false;
    };

    std::size_t stackInUse() const;
    Value referent(Value reference) const;
    std::vector<Value*> placesOf(VariableId variable);
    const std::vector<List*>& reachableLists() const;
    bool forgetCellsOf(Value held);
    void collectGarbage();
    void failForMemory();
    void failForLimit(std::string message, std::string advice);

    std::shared_ptr<const Code> code_;
    std::vector<Frame> frames_;
    std::vector<Value> stack_;
    Heap heap_;
    std::size_t collectAt_;
    Stop stop_ = Stop::Budget;
    bool withholding_ = false;
    bool heldUp_ = false;
    std::shared_ptr<Failure> failure_;

    // The choices of the operation in progress.
    std::string prompt_;
    std::string terminalPrompt_;  // Empty unless it differs.
    std::optional<std::string> answer_;
    bool inputEnded_ = false;
    bool inputClosed_ = false;
    DrawRequest request_;
    std::vector<std::uint64_t> draws_;
    std::size_t drawsTaken_ = 0;

    std::uint64_t clockReadings_ = 0;
    std::shared_ptr<ProgramFiles> files_;  // Copies share them until one makes a change. May be null.

    // Since the last answer.
    std::int64_t work_ = 0;
    std::size_t output_ = 0;

    // Only while it runs.
    Observer* observer_ = nullptr;
    Generator* generator_ = nullptr;
    std::int64_t charged_ = 0;
};

}  // namespace arcade
