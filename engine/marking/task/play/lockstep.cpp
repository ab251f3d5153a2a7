// Runs the two programs, and hears what they tell. dealing.cpp and answering.cpp give them their draws and
// answers, and turns.cpp decides when a turn is over.

#include "marking/task/play/lockstep.h"

#include <utility>

#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

// An answer that keeps the model busy for longer is not tried.
constexpr std::int64_t kMostModelSteps = 20'000;
constexpr int kMostModelLines = 400;
constexpr std::int64_t kMostStudentSteps = 2'000'000;
constexpr int kMostDrawsInTurn = 3'000;
// Of copying and keying two machines.
constexpr std::int64_t kChoiceCost = 150;

// A list of the top five runs out if its file has only the one score that this game put there.
bool mayWantFiles(const Source& source, const Diagnostic& problem) {
    const std::string_view exception = std::string_view(problem.message).substr(0, problem.message.find(':'));
    return problem.cause == Cause::Unsupported ||
           (source.readsFiles && isAmong(exception, "IndexError ValueError KeyError"));
}

}  // namespace

Duet Lockstep::start(std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    Duet duet{{model.start(), student.start()}};
    if (record != nullptr) record->typed = student.logIn.answers;
    advance(duet);
    return duet;
}

void Lockstep::appendKey(std::string& key, const Duet& duet) {
    for (const int who : {kModel, kStudent}) {
        performer(who).appendKey(key, duet.sides[who]);
        key += bytesOf(duet.sides[who].asked);
        if (binding.outOfTurn) key += bytesOf(duet.sides[who].plainDraws);
        key += static_cast<char>(duet.dealt[who].size());
        for (const Duet::Drawn& drawn : duet.dealt[who]) key += bytesOf(drawn);
        key += static_cast<char>(duet.sides[who].shown | duet.sides[who].complained << 1 |
                                 duet.sides[who].redrew << 2 | duet.sides[who].announced << 3 |
                                 duet.sides[who].drewPaired << 4);
    }
    if (fixedDraws != nullptr)
        key.append(bytesOf(duet.sides[fixedSide].drawsInAll)).append(bytesOf(duet.turns));
    for (const Answer& owed : duet.owed) key += owed.text + "\n";
    duet.ledger.appendKey(key);
    duet.tapper.appendKey(key);
    key.append(bytesOf(duet.gatesInPlay)).append(bytesOf(duet.delayed));
    key += static_cast<char>(duet.strayRule);
    key += static_cast<char>(duet.tainted | duet.unusual << 1 | duet.negative << 2 | duet.decimal << 3 |
                             duet.refused << 4 | duet.left << 5 | duet.beyond << 6);
}

const Question* Lockstep::questionOf(const Duet& duet, int who) const {
    const Side& side = duet.sides[who];
    return side.halt == Halt::Asks ? &performer(who).questions[side.question] : nullptr;
}

void Lockstep::advance(Duet& duet) {
    *budget_ -= kChoiceCost;
    for (std::optional<Wait> wait; !wait; duet.wait = wait.value_or(duet.wait)) {
        duet.wait = Wait::Draw;
        runSide(duet, kModel);
        runSide(duet, kStudent);
        const auto has = [&](int who, Halt halt) { return duet.sides[who].halt == halt; };
        if (duet.sides[kModel].halt > Halt::Finished || duet.wait == Wait::Void) {
            wait = Wait::Void;
        } else if (payOwed(duet)) {
            continue;
        } else if (has(kModel, Halt::Draws) || has(kStudent, Halt::Draws)) {
            wait = Wait::Draw;
            const int who = duet.drawer();
            std::optional<Difference> overrun =
                has(1 - who, Halt::Finished) && !duet.tainted && duet.paused < 0
                    ? duet.ledger.overrun(task, binding, who)
                    : std::nullopt;
            if (overrun) overrun->slip = who == kModel ? Slip::StopsEarly : Slip::PlaysOn;
            if (overrun) note(duet, {*overrun});
        } else {
            wait = meet(duet);
        }
    }
}

void Lockstep::runSide(Duet& duet, int who) {
    Side& side = duet.sides[who];
    Performer& program = performer(who);
    while (duet.wait != Wait::Void) {
        if (side.halt == Halt::Running) {
            program.run(side, who == kModel ? kMostModelSteps : kMostStudentSteps, *budget_);
            hear(duet, who);
            if (who == kModel && side.lines > kMostModelLines && !side.problem)
                side.giveUp("It prints more than " + std::to_string(kMostModelLines) + " lines at once.",
                            Cause::Limit);
        } else if (side.halt == Halt::Draws) {
            if (side.draws > kMostDrawsInTurn)
                return side.giveUp("This draws again and again, and the game never goes on.", Cause::Mistake);
            if (!drawDealt(duet, who)) return;
        } else if (side.halt == Halt::Asks && who == kStudent && isAfterGame(duet)) {
            side.halt = Halt::Finished;
            endGo(duet);
        } else if (side.halt == Halt::Asks && passes(who, side.question)) {
            const Question& question = program.questions[side.question];
            if (who == kStudent && question.asks > Asks::Name) extrasMet.insert(side.question);
            pass(duet, who, passingAnswer(who, side));
        } else if (side.halt == Halt::Asks && who == kStudent && isInMidGame(duet)) {
            pass(duet, who, program.questions[side.question].options[0].text);
        } else {
            return;
        }
    }
}

void Lockstep::hear(Duet& duet, int who) {
    const Performer& program = performer(who);
    if (record != nullptr) {
        std::vector<int>& lines = record->turns.back().lines[who];
        lines.insert(lines.end(), program.heard.begin(), program.heard.end());
    }
    if (who == kModel) {
        tapModel(task, program, program.heard, [&](const Told& told) { tellings_.push_back(told); });
        return enter(duet, who);
    }
    for (const int id : program.heard) {
        duet.tapper.hear(task, program, binding.taps, id, tellings_);
        if (!program.shapeOf(id).isPrompt) duet.ledger.spell(program.shapeOf(id).spelt);
    }
    enter(duet, who);
    Side& side = duet.sides[who];
    if (side.halt < Halt::Finished) return;
    endGo(duet);

    // A table of top scores may need a file that was not handed in. The game itself is over by then.
    if (side.problem == nullptr || task.drawSizes.empty() || !mayWantFiles(student.source, *side.problem))
        return;
    const bool hintless = task.hasSecret() && !binding.taps.empty() && !binding.tellsAny();
    const bool toldAll =
        duet.sides[kModel].halt == Halt::Finished &&
        (hintless ? side.lines > 0
                  : duet.ledger.toldBy(kStudent) != 0 && duet.ledger.differences(task, binding).empty());
    if (!toldAll && !(task.twoPlayers && side.announced)) return;
    unrun = std::exchange(side.problem, nullptr);
    side.halt = Halt::Finished;
}

void Lockstep::endGo(Duet& duet) {
    duet.tapper.endGo(task, tellings_);
    enter(duet, kStudent);
}

void Lockstep::enter(Duet& duet, int who) {
    for (const Told& told : tellings_) {
        if ((binding.active & bitOf(told.fact)) == 0) continue;
        const std::optional<Difference> clash = duet.ledger.tell(task, who, told);
        if (!clash) continue;
        duet.clashed |= clash->slip == Slip::Fact ? bitOf(clash->due->fact) : 0;
        note(duet, {*clash});
    }
    tellings_.clear();
}

}  // namespace arcade::tasks
