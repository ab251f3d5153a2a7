#pragma once

// A program made ready to be played under a binding.

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "explore/draw_tree.h"
#include "explore/list_bets.h"
#include "explore/state_keys.h"
#include "marking/facts/fact_binding.h"
#include "marking/facts/real_draws.h"

namespace arcade::marking {

// A printed number that says what a total is.
struct Claim {
    std::size_t total = 0;
    PrintedNumber number;
    std::string line;
};

// What a line tells the player.
struct Telling {
    std::string line;
    std::vector<int> claims;
    bool isSaying = false;
    std::optional<Side> winner;
    std::optional<int> winningMove;  // If it names that, and no side.
    bool noMoney = false;
    std::optional<Side> overallWinner;
};

class BoundProgram {
public:
    // `exercise` must outlive it. A solution's words are not read: its variables are the rule.
    BoundProgram(const Exercise& exercise, FactBinding binding, bool isSolution = false);

    // What a watched variable is evidence of.
    struct Use {
        std::optional<std::size_t> total;  // Or else it holds symbols.
        std::size_t position = 0;
        std::string item;
        bool pence = false;
    };
    const std::vector<Use>& usesOf(VariableId variable) const { return uses_[variable]; }
    // A face that is no symbol gets a number of its own, after the game's.
    Row symbolsOf(const Row& faces);
    int questionAt(const Machine& machine);
    // Indexes `tellings`, or is -1 for a line that tells nothing.
    int tellingOf(std::string_view line);

    // Whether the machine is in a statement such as `credit += prize`, which cannot be starting a new game.
    bool isAdjusting(const Machine& machine) const;

    // A draw that only sets the length of a pause makes no difference to anything.
    bool isIdleDraw(int offset) const { return idleDraws_.contains(offset); }
    bool mayDraw() const { return mayDraw_; }
    // Of a draw that is at once taken modulo a number.
    struct Period {
        std::uint64_t divisor = 0;  // 0 for any other draw.
        bool fromTop = false;       // The lowest int has no positive twin, and is too rare to judge by.
    };
    Period periodOf(int offset) const;
    // Null unless the machine waits for a real number that has a few ranges.
    const DrawRanges* rangesAt(const Machine& machine) const;

    // Forgets last round's symbols, so that they tell no states apart: a bet that they will not be read
    // again.
    void placeBets(Machine& machine) const;
    // Bets less from now on. Every state found so far is void.
    void loseBet();
    // A reel that is set only inside a loop might, for all the machine knows, be read as it was. So it is
    // unset, and any crash may be the bet's doing.
    bool unsetsReels() const { return !unsetReels_.empty(); }

    // From now on, states between rounds are alike if only their statistics differ. Every state found so far
    // is void. False if that would change nothing.
    bool overlookStatistics();
    MachineKeys& keysBetweenRounds() { return overlooking_ ? *overlooking_ : keys; }

    // False if the credit is in no variable that can be changed.
    bool giveCredit(Machine& machine, Amount credit) const;
    // By VariableId.
    const std::vector<bool>& holdsTotal() const { return holdsTotal_; }

    // With all its printing, for replays.
    const std::shared_ptr<const Code>& fullCode();

    const Exercise& exercise;
    const FactBinding binding;
    // With only the prints that tell facts. Null if the program is too large, as `error` says.
    std::shared_ptr<const Code> code;
    Diagnostic error;
    MachineKeys keys;
    KeyMaker fullKeys;  // These also tell apart what is only printed.
    bool betLost = false;
    FaceTable faces;
    std::deque<Telling> tellings;
    std::deque<Claim> claims;

private:
    void watch(const std::vector<std::string>& places, std::optional<std::size_t> total, bool pence = false);
    void findSpecialDraws();
    void findAdjustments();

    bool isSolution_;
    bool mayDraw_;
    std::optional<ListBets> bets_;
    std::vector<Matters> steering_;
    std::optional<MachineKeys> overlooking_;
    std::vector<VariableId> unsetReels_;
    std::vector<std::vector<Use>> uses_;  // By VariableId.
    std::vector<bool> watched_;
    std::vector<bool> holdsTotal_;
    std::shared_ptr<const Code> fullCode_;
    std::vector<int> symbolsByFace_;
    KeyTable questions_;
    KeyTable lines_;
    std::size_t linesRead_ = 0;
    std::string key_;
    std::vector<Span> adjustments_;
    std::set<int> idleDraws_;
    std::map<int, Period> periods_;
    std::map<int, DrawRanges> ranges_;
};

}  // namespace arcade::marking
