#pragma once

// What a comparison finds: for each rule, whether it was exercised, and its worst mismatch.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "marking/compare/player.h"

namespace arcade::marking {

// The ways in which a program can differ from the rule. A report leads with the one that comes first here.
enum class Slip : std::uint8_t {
    AsksStake,
    AsksCredit,
    AsksRival,
    OtherSymbols,
    SymbolCount,
    NeverGetsPast,
    NoRound,
    PlaysByItself,
    Crash,
    NoSymbols,
    Winner,
    Announcement,
    MoveRefused,
    Chances,
    Silent,
    NoTotal,
    Stake,
    Totals,
    TotalsChance,
    Start,
    StartsAgain,
    StopsEarly,
    GoesOn,
    FalseClaim,
    FalsePrize,
    TiePoints,
    NoWayOut,
    KeysSwapped,
    LeavingChanges,
    FalseGoodbye,
    CrashOnLeaving,
    CrashOnMistyping,
    MistypingPlays,
    MistypingEnds,
    MistypingCosts,
    MistypingTraps,
    MistypingLingers,
    AsksWhenOver,
    SymbolsUnseen,
    TotalUnseen,
    NoName,
    NameUnused,
    FalseAside,
};

// Leaving, or typing something that is not on offer.
struct Errand {
    static constexpr int kPayingIn = -2;

    int question = -1;  // -1 for the first at which a round could start.
    std::optional<std::string> mistyped;
    std::optional<std::string> then;  // A right answer, after any mistyping, in place of leaving.
    bool byAside = false;             // The question is behind one of a menu's other entries.
};

// A game from its start.
struct Path {
    std::vector<Leg> legs;
    std::optional<Errand> errand;  // After the legs.
};

// The chance of each row of symbols.
using Spread = std::vector<std::pair<Row, Fraction>>;

struct Mismatch {
    Slip slip = Slip::Crash;
    Path path;
    int round = 0;
    // As each kind needs them.
    Row symbols;
    Totals before{};
    Totals found{};
    Totals due{};
    double exact = 0;
    bool charged = false;        // The credit went down at some point in the round.
    bool otherStake = false;     // So what it pays cannot be worked out from the rule's.
    std::optional<Side> winner;  // By the rule.
    std::string text;            // A prompt, a printed line or an answer.
    Spread foundSpread;
    Spread dueSpread;
    std::shared_ptr<const Diagnostic> problem;
    bool endless = false;
};

struct Findings {
    struct OfRule {
        bool reached = false;
        std::optional<Mismatch> mismatch;
    };

    explicit Findings(const Exercise& exercise) : rules(exercise.rules.size() + 1), money(exercise.money) {}

    void reach(std::size_t rule) { rules[rule].reached = true; }
    // `describe` is called only if this is the rule's worst so far.
    void fail(std::size_t rule, Slip slip, const std::function<Mismatch()>& describe);
    // The rule with the mismatch that matters most.
    std::optional<std::size_t> lead() const;
    bool has(Slip slip) const;
    bool failed() const { return failures > 0; }

    std::vector<OfRule> rules;  // The last is for differences that no rule covers.
    bool money;
    int failures = 0;       // Of rules.
    int rounds = 0;         // How many it has followed in full.
    bool sampled = false;   // Some rounds had too many outcomes to try them all.
    bool ownWords = false;  // It has been seen to word a round unlike the solution.
    std::optional<Diagnostic> limit;
    std::optional<Path> toNewQuestion;
};

}  // namespace arcade::marking
