#include "support/outcome.h"

#include "language/read.h"
#include "machine/compile.h"

namespace arcade::test {
namespace {

struct OutputKeeper : Observer {
    std::string output;
    void printed(std::string_view text) override { output += text; }
};

}  // namespace

Outcome outcomeOf(std::string_view bytes, Language language, const Choices& choices) {
    const Reading reading = readProgram(bytes, language);
    if (!reading.tree) return {.error = *firstError(reading.diagnostics)};
    const Compilation compiled = compile(reading.tree, {.steps = choices.steps});
    if (!compiled.code) return {.error = compiled.error};

    Machine machine(compiled.code);
    Generator generator(choices.seed);
    OutputKeeper keeper;
    Outcome outcome;
    auto answer = choices.answers.begin();
    auto draw = choices.draws.begin();
    std::int64_t budget = choices.budget;
    do {
        outcome.stop = machine.run(budget, keeper, draw == choices.draws.end() ? &generator : nullptr);
        if (outcome.stop == Stop::Draw) machine.draw(*draw++);
        if (outcome.stop != Stop::Answer) continue;
        outcome.prompts += machine.prompt() + "\n";
        answer == choices.answers.end() ? machine.endInput() : machine.answer(*answer++);
    } while (!hasEnded(outcome.stop) && --budget > 0);
    if (outcome.stop == Stop::Failed) outcome.error = machine.failure();
    outcome.output = std::move(keeper.output);
    return outcome;
}

}  // namespace arcade::test
