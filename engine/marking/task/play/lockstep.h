#pragma once

// Plays the model and a student's program side by side, with the same answers and paired draws. If they tell
// the same facts whatever is drawn, no player could tell them apart.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "marking/task/play/answers.h"
#include "marking/task/play/ledger.h"

namespace arcade::tasks {

enum class Wait : std::uint8_t {
    Draw,
    Answer,  // To the model's question.
    Over,
    Excused,  // The program has turned away an answer that it was free to.
    Void,     // The model gives nothing to compare with.
};

// The two programs at one point of a game.
struct Duet {
    struct Drawn {
        std::uint64_t pile;  // Only a draw of the same pile may take it.
        std::uint64_t value;
        std::uint64_t inBranch;  // As wide as the others, so that a key has no padding.
    };

    std::array<Side, 2> sides;
    Wait wait = Wait::Draw;
    Ledger ledger;
    std::array<std::vector<Drawn>, 2> dealt;  // What the other has drawn, and this one has yet to.
    std::vector<Answer> owed;                 // What the model was given, and the student has yet to ask for.
    std::uint64_t gatesInPlay = 0;            // The student's gates that were met while the game went on.
    std::vector<double> guesses;              // No part of its key, as they only ever excuse.
    int turns = 0;
    int strayRule = -1;    // The program has not plainly turned away an answer that this rule is about.
    bool tainted = false;  // They have differed already.
    bool unusual = false;
    std::uint64_t delayed = 0;  // The model's questions that the program has asked after later ones.
    bool negative = false;
    bool beyond = false;  // An answer was outside the range that the model asks for, and takes on trust.
    bool decimal = false;

    // In this turn.
    Tapper tapper;              // The student's.
    std::uint64_t clashed = 0;  // The facts that have differed already.
    bool refused = false;
    bool studentRefused = false;
    bool left = false;
    bool endedFirst = false;
    bool wasWon = false;  // The program has named its winner, and then asked something.

    int paused = -1;  // The side that has made all the draws that were fixed for it.

    int drawer() const { return sides[kModel].halt == Halt::Draws && paused != kModel ? kModel : kStudent; }
};

// A game as it was played.
struct Record {
    struct Moment {
        std::size_t draws = 0;
        std::size_t typed = 0;
    };
    struct Turn {
        std::array<std::vector<int>, 2> lines;
        std::size_t answers = 0;  // How many had been given by its end.
        Moment end;
        bool refused = false;
        bool last = false;
        bool excused = false;
        bool newSecret = false;  // The program has drawn one.
        bool inStep = true;      // Both go on, or both end.
    };

    std::vector<Turn> turns{1};  // The last is still open.
    std::vector<Answer> answers;
    std::array<std::vector<std::uint64_t>, 2> draws;
    std::vector<std::uint64_t> offsets;  // These two are the student's.
    std::vector<std::string> typed;
    std::vector<Difference> differences;  // The first that were found, and when.
    std::size_t differentTurn = 0;
    Moment differentAt;
    std::array<std::size_t, 2> drawsByThen{};
    std::shared_ptr<const Diagnostic> problem;
};

class Lockstep {
public:
    // They may be one performer. All must outlive it.
    Lockstep(const Task& task, Performer& model, Performer& student, const TaskBinding& binding)
        : task(task), model(model), student(student), binding(binding) {}

    // Each of these runs on to the next choice, and leaves what it found in `differences`.
    Duet start(std::int64_t& budget);
    void draw(Duet& duet, std::uint64_t value, std::int64_t& budget);
    void answer(Duet& duet, Answer given, std::int64_t& budget);

    // At Wait::Draw. It leaves out values that the other program has no match for.
    std::uint64_t valuesAt(const Duet& duet) const;
    bool canGive(const Duet& duet, const Answer& given) const;
    void appendKey(std::string& key, const Duet& duet);
    // For when other answers to the program's own questions may make it open in another way.
    void forgetOpening() {
        openingSite_ = -1;
        openingKey_.clear();
    }
    // Whether the model's or the program's question is answered in passing.
    bool passes(int who, int question) const;
    // Whether the task has a rule on this, and the program is held to it.
    bool demands(Topic topic) const {
        const int rule = task.ruleOn(topic);
        return rule >= 0 && binding.needs[rule] == Need::Must;
    }
    // That the program draws its secret or its dice from, if that is known.
    std::optional<Range> ownRange() const {
        return binding.secret ? binding.secret->range : student.source.drawn;
    }
    // Each telling of one fact by the model or the program.
    std::vector<Told> toldIn(const Record::Turn& turn, int who, int fact) const {
        return tasks::toldIn(task, performer(who), who == kModel ? task.taps : binding.taps, turn.lines[who],
                             fact);
    }
    Performer& performer(int who) const { return who == kModel ? model : student; }
    // A secret that is drawn again by this turn is drawn at every guess.
    static constexpr int kEarlyTurns = 2;
    // The size of the model's draws that one of the program's is paired with, or 0.
    std::uint64_t linkOf(const DrawSite& site) const;

    const Task& task;
    Performer& model;
    Performer& student;
    const TaskBinding& binding;
    Record* record = nullptr;
    // With this, one side makes these draws and the other is free.
    const std::vector<std::uint64_t>* fixedDraws = nullptr;
    int fixedSide = kModel;
    bool pausesAfterThem = false;  // Otherwise a further draw makes the game void.

    std::vector<Difference> differences;
    // Over all its games.
    std::uint64_t factsAgreed = 0;
    std::set<Topic> topicsMet;
    std::set<DrawSite> drawsMet;
    std::set<int> openingDraws;  // The offsets of those that it has made before the first answer.
    std::set<int> extrasMet;
    bool thinned = false;
    std::shared_ptr<const Diagnostic> unrun;  // What could not be run, once a game was over.

private:
    const Question* questionOf(const Duet& duet, int who) const;
    void advance(Duet& duet);
    void runSide(Duet& duet, int who);
    void hear(Duet& duet, int who);
    void endGo(Duet& duet);
    void enter(Duet& duet, int who);

    // dealing.cpp
    bool isSpare(int who, const Side& side) const;
    bool isInBranch(int who, const Side& side) const;
    bool isSecondPlayers(int who, const Side& side) const;
    std::uint64_t pileOf(int who, const Side& side, std::uint64_t link) const;
    bool drawsSecretAgain(const Duet& duet) const;
    bool drawDealt(Duet& duet, int who);
    void giveDraw(Duet& duet, int who, std::uint64_t value);

    // answering.cpp
    bool fits(int studentQuestion, int modelQuestion) const;
    std::string spelling(const Question& question, const Answer& given) const;
    std::string passingAnswer(int who, Side& side) const;
    bool isInMidGame(const Duet& duet) const;
    bool isAfterGame(const Duet& duet) const;
    void type(Duet& duet, int who, std::string_view text);
    void pass(Duet& duet, int who, std::string_view text);
    bool payOwed(Duet& duet);

    // turns.cpp
    bool isAtGate(const Duet& duet, int who) const;
    bool willAsk(const Duet& duet, const Answer& owed) const;
    bool turnsAwayGoodAnswer(const Duet& duet) const;
    std::optional<Wait> meet(Duet& duet);
    std::optional<Wait> meetAtGates(Duet& duet);
    std::optional<Wait> meetAfterModel(Duet& duet);
    bool isUnspecified(const Duet& duet) const;
    bool hasStrayed(const Duet& duet) const;
    bool isExcused(const Duet& duet) const;
    std::optional<Slip> slipInFlow(const Duet& duet, Wait next, const std::vector<Difference>& found) const;
    Wait close(Duet& duet, Wait next, std::optional<Slip> flow = std::nullopt);
    void beginTurn(Duet& duet);
    void note(Duet& duet, std::vector<Difference> found);
    int ruleOf(const Duet& duet, const Difference& difference) const;

    std::int64_t* budget_ = nullptr;
    std::vector<Told> tellings_;  // That have yet to be entered in the ledger.
    std::string openingKey_;
    bool openingDraws_ = false;
    int openingSite_ = -1;
};

}  // namespace arcade::tasks
