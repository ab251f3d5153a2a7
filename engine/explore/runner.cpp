#include "explore/runner.h"

#include <algorithm>
#include <utility>

#include "explore/draw_tree.h"
#include "games/round.h"

namespace arcade {

void Runner::printed(std::string_view text) {
    constexpr std::size_t kMostRecorded = 64'000;
    if (record_ && record_->printed.size() < kMostRecorded) record_->printed += text;
}

void Runner::changed(VariableId variable, Value value) {
    Readings& readings = branch_->readings;
    subject_.roles.read(variable, value, readings);
    if (readings.credit && !subject_.options.totalsOnly) {
        branch_->lowestCredit = std::min(*readings.credit, branch_->lowestCredit.value_or(INT64_MAX));
    }
    if (!first_.credit) first_.credit = readings.credit;
    if (!first_.humanScore) first_.humanScore = readings.humanScore;
    if (!first_.computerScore) first_.computerScore = readings.computerScore;
}

std::optional<Halt> Runner::run(Branch& branch, std::int64_t& budget) {
    branch_ = &branch;
    do {
        if (const std::optional<Halt> halt = runSlice(budget)) {
            promptsPassed_ = 0;
            atSlices_.reset();
            atPrompts_.reset();
            return halt;
        }
    } while (budget > 0);
    return std::nullopt;
}

void Runner::follow(Branch& branch, const Leg& leg) {
    std::int64_t budget = INT64_MAX;
    for (auto draw = leg.draws.begin(); run(branch, budget) == Halt::Draw && draw != leg.draws.end(); ++draw)
        branch.draw(*draw, leg.from != kNoState);
}

std::optional<Halt> Runner::runSlice(std::int64_t& budget) {
    Machine& machine = branch_->machine;
    std::int64_t slice = LoopWatch::kSlice;
    const Stop stop = machine.run(slice, *this, generator_);
    budget -= LoopWatch::kSlice - slice + 1;
    switch (stop) {
        case Stop::Budget:
        case Stop::Step: return checkProgress(budget);
        case Stop::Draw: return checkDraw();
        case Stop::Answer: return passPrompt(budget);
        case Stop::Finished:
        case Stop::OutOfInput: return Halt::Finished;
        case Stop::Failed: break;
    }
    if (machine.readForgotten()) return Halt::ReadForgotten;
    problem_ = machine.failure();
    return problem_.cause == Cause::Mistake ? Halt::Crashed : Halt::Undecided;
}

std::optional<Halt> Runner::checkDraw() {
    const std::optional<Diagnostic> tooWide = drawTooWide(branch_->machine, subject_.options.maxDrawValues);
    if (!tooWide) return Halt::Draw;
    problem_ = *tooWide;
    return Halt::Undecided;
}

const PromptRule* Runner::ruleAtPrompt() {
    constexpr std::size_t kMostKnown = 8;
    const Machine& machine = branch_->machine;
    const Span input = machine.span();
    for (const KnownPrompt& known : knownPrompts_) {
        if (known.offset == input.start.offset && known.text == machine.prompt()) return known.rule;
    }
    const PromptRule* rule = subject_.binding.ruleFor(machine.prompt(), input);
    if (knownPrompts_.size() < kMostKnown)
        knownPrompts_.push_back({input.start.offset, machine.prompt(), rule});
    return rule;
}

std::optional<Halt> Runner::passPrompt(std::int64_t& budget) {
    constexpr int kUsualPrompts = 16;
    constexpr int kMostPassed = 200;
    Machine& machine = branch_->machine;
    if (record_) record_->prompts.push_back(machine.prompt());
    rule_ = ruleAtPrompt();
    if (rule_ && rule_->newGame && branch_->begun) return Halt::Finished;
    if (gateOf(rule_) == Gate::Always || subject_.options.everyPrompt) return Halt::Prompt;
    const std::string_view answer = onwardAnswer(*rule_, subject_.options.playerName);

    if (++promptsPassed_ >= kUsualPrompts) {
        const bool endless = atPrompts_.repeats(subject_.keys, machine, generator_, budget);
        if (endless || promptsPassed_ > kMostPassed) {
            undecided("The program keeps asking " + quoted(machine.prompt()) + " when it is answered " +
                      quoted(answer) + ".");
            if (endless) problem_.cause = Cause::Mistake;
            return endless ? Halt::Endless : Halt::Undecided;
        }
    }
    if (record_) record_->answers.emplace_back(answer);
    machine.answer(answer);
    return std::nullopt;
}

std::optional<Halt> Runner::checkProgress(std::int64_t& budget) {
    const std::optional<Diagnostic> stuck =
        atSlices_.stuck(subject_.keys, branch_->machine, generator_, subject_.options.maxRunWork, budget);
    if (!stuck) return std::nullopt;
    problem_ = *stuck;
    return problem_.cause == Cause::Mistake ? Halt::Endless : Halt::Undecided;
}

Halt Runner::undecided(std::string reason) {
    problem_ = {.span = branch_->machine.span(), .message = std::move(reason), .cause = Cause::Limit};
    return Halt::Undecided;
}

}  // namespace arcade
