#pragma once

// Plays a bound program, and notes the facts of each round.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explore/loop_watch.h"
#include "marking/compare/bound_program.h"

namespace arcade::marking {

constexpr std::uint64_t kMostDrawValues = 10'000;

// What a round has kept and told so far. It has no padding, so that it can be part of a key.
struct Notes {
    static constexpr Amount kUnset = INT64_MIN;

    Totals opening{};  // Of the whole game.
    Totals before{};
    Totals kept{};
    Totals settled{};  // As `kept`, or as it was just before going back to the opening.
    Amount lowest = INT64_MAX;
    Amount pence = 0;  // The part of the credit that is kept apart from the pounds, if any is.
    double exact = 0;  // The first total as the program holds it.
    RoundProgress progress;
    HeldSymbols held;
    Row symbols;  // The round's own, once they are known.

    // These index BoundProgram::claims, or are -1: the last since the draws, and the first that was not so
    // when it was printed.
    std::array<std::int32_t, kMaxTotals> lastClaim{-1, -1};
    std::int32_t doubtfulClaim = -1;
    // These index BoundProgram::tellings: the first to name a winner, and the first to name another. After
    // the first round, the second is the last to name any.
    std::int32_t saying = -1;
    std::int32_t contradiction = -1;
    bool saidSomething = false;
    bool isFirstRound = true;
    bool resetFirst = false;  // A total went back to its opening before the round changed it.
    bool changed = false;
    bool overtaken = false;        // A total has changed since the last claim.
    std::int8_t winningMove = -1;  // As the round has named it.
    std::int16_t paidIn = 0;       // How many of the answers that pay money in have been given.
};

struct Branch {
    Machine machine;
    Notes notes;
};

enum class Ending : std::uint8_t {
    Asks,  // It is at the question where the next round starts.
    Finished,
    Refused,  // It keeps asking, but plays nothing.
    Crashed,
    Endless,
    NewQuestion,
    Undecided,
    LostBet,
    HeldUp,  // It needs the credit, which was withheld.
};

inline bool brokeDown(Ending ending) {
    return ending == Ending::Crashed || ending == Ending::Endless;
}

// One round of a game.
struct Leg {
    int move = 0;
    std::string spelling;  // Typed in place of the move's usual key, if not empty.
    std::vector<std::uint32_t> choices;
};

// All that is needed to play something again without the marker, and what it showed.
struct Record {
    std::vector<std::uint64_t> draws;
    Words answers;
    Words lines;  // Of the last round.
    std::size_t playedAt = 0;
};

class Player : private Observer {
public:
    // `stake` is the solution's: the credit may be told as it is once that has been taken.
    Player(BoundProgram& program, Amount stake, Record* record = nullptr)
        : program_(program), stake_(stake), record_(record) {}

    Branch start(std::shared_ptr<const Code> code) const;

    enum class Halt : std::uint8_t {
        Choice,    // It needs choose().
        Redraw,    // It is drawing for the next round. Run on, and it makes those draws itself.
        Question,  // Only from toQuestion().
        Over,      // See `ending`.
    };
    // Passes through questions to the end of the round. Gives nothing if the budget runs out: call it again.
    std::optional<Halt> run(Branch& branch, const Leg& leg, std::int64_t& budget);
    DrawValues valuesAt(const Branch& branch) const;
    void choose(Branch& branch, std::uint32_t choice);

    // Plays a leg, and any choices past its last. Gives its notes. Unless it is the last, the branch is left
    // ready for the next.
    Notes follow(Branch& branch, const Leg& leg, bool lastRound, std::int64_t& budget);

    // Makes its own draws, and stops at every question. Gives the question, or -1 if there is an `ending`.
    int toQuestion(Branch& branch, std::int64_t& budget);
    void answer(Branch& branch, int question, std::string_view text);

    Ending ending = Ending::Asks;
    int question = -1;                           // At Asks or Refused.
    Diagnostic problem;                          // At Crashed, Endless, NewQuestion or Undecided.
    std::optional<std::string> mistypedDeposit;  // Typed once, before the amount that is paid in.
    std::vector<int> toldAlongTheWay;            // The tellings that toQuestion() has met.

private:
    void printed(std::string_view text) override;
    void changed(VariableId variable, Value value) override;
    bool needsWithheld(VariableId variable) const override { return program_.holdsTotal()[variable]; }
    void read(std::string_view line);
    void readClaim(int id);
    void keep(std::size_t total, Amount amount);
    std::optional<Halt> runSlice(std::int64_t& budget);
    std::optional<Halt> atDraw();
    std::optional<Halt> pass(const Leg& leg);
    void draw(std::uint64_t offset);
    // What the round that has just ended took for the next. That belongs to the next.
    Amount prepaid() const;
    Halt end(Ending how, Diagnostic why = {});

    BoundProgram& program_;
    Amount stake_;
    Record* record_;
    Branch* branch_ = nullptr;
    LineSplitter lines_;
    LoopWatch loops_;
    bool drawsItself_ = false;
    bool onErrand_ = false;
    bool toldTooSoon_ = false;  // A total or a saying came while the credit was withheld.
    int ownDraws_ = 0;
};

}  // namespace arcade::marking
