#pragma once

// Runs a program from one choice to the next.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explore/explorer.h"
#include "explore/loop_watch.h"
#include "explore/subject.h"
#include "games/roles.h"
#include "machine/machine.h"

namespace arcade {

// One of the ways that a round may be going.
struct Branch {
    Machine machine;
    Readings readings;
    std::optional<std::int64_t> lowestCredit;
    bool begun = false;  // A round has been started, so an offer of a new game is the end of this one.

    void draw(std::uint64_t offset, bool inRound) {
        machine.draw(offset);
        begun |= inRound;
    }
};

enum class Halt : std::uint8_t { Draw, Prompt, Finished, Crashed, Endless, Undecided, ReadForgotten };

class Runner : private Observer {
public:
    // With a `record`, it notes there what is shown and answered.
    // With a `generator`, it makes its own draws.
    explicit Runner(const Subject& subject, Replay* record = nullptr, Generator* generator = nullptr)
        : subject_(subject), record_(record), generator_(generator) {}

    // Answers name and pause prompts in passing. Gives nothing if the budget runs out: call it again.
    std::optional<Halt> run(Branch& branch, std::int64_t& budget);
    // Runs a branch from the start of a leg to its end.
    void follow(Branch& branch, const Leg& leg);

    const PromptRule* rule() const { return rule_; }          // After Halt::Prompt.
    const Diagnostic& problem() const { return problem_; }    // After Crashed, Endless or Undecided.
    const Readings& firstReadings() const { return first_; }  // The first credit and scores that it saw.

private:
    void printed(std::string_view text) override;
    void changed(VariableId variable, Value value) override;
    std::optional<Halt> runSlice(std::int64_t& budget);
    std::optional<Halt> checkDraw();
    std::optional<Halt> passPrompt(std::int64_t& budget);
    std::optional<Halt> checkProgress(std::int64_t& budget);
    const PromptRule* ruleAtPrompt();
    Halt undecided(std::string reason);

    const Subject& subject_;
    Replay* record_;
    Generator* generator_;
    Branch* branch_ = nullptr;
    const PromptRule* rule_ = nullptr;
    Diagnostic problem_;
    Readings first_;

    // Since the last halt.
    int promptsPassed_ = 0;
    LoopWatch atSlices_;
    LoopWatch atPrompts_;

    // Most programs ask the same few things again and again.
    struct KnownPrompt {
        int offset;
        std::string text;
        const PromptRule* rule;
    };
    std::vector<KnownPrompt> knownPrompts_;
};

}  // namespace arcade
