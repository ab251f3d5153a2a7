#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/round.h"

namespace arcade {

// What a round did.
struct Round {
    int number = 0;  // From 1.
    Readings before;
    Readings after;  // With this round's symbols, even if the program drew them before the prompt.
    std::optional<std::int64_t> lowestCredit;  // As when the stake has been taken.
    std::string output;                        // The start of what it printed.
    bool rigged = false;                       // One of its draws was forced.
};

// Follows what a program does, and tells where its rounds begin and end. It is a value, so Play can go back
// to one.
class RoundKeeper {
public:
    explicit RoundKeeper(const Binding& binding);

    void changed(const RoleReader& roles, VariableId variable, Value value);
    void printed(std::string_view text);
    void drew(bool forced);
    // `rule` is null for a prompt that the cabinet does not know.
    void answered(const PromptRule* rule, std::string_view answer);
    // At a prompt or the end. Gives the round that this completes, if any.
    std::optional<Round> paused(const PromptRule* rule);

    const Readings& readings() const { return readings_; }
    std::optional<std::int64_t> openingCredit() const { return openingCredit_; }
    std::optional<std::int64_t> bestCredit() const { return bestCredit_; }
    bool inRound() const { return progress_.played != 0; }
    int roundCount() const { return roundCount_; }
    bool hasQuit() const { return hasQuit_; }

private:
    bool symbolsAtStart_;
    Readings readings_;
    Round round_;  // The one in progress, or what the next would start from.
    RoundProgress progress_;
    bool nextRigged_ = false;
    bool everRigged_ = false;
    bool hasQuit_ = false;
    int move_ = kNoSymbol;
    int roundCount_ = 0;
    std::optional<std::int64_t> openingCredit_;
    std::optional<std::int64_t> bestCredit_;
};

}  // namespace arcade
