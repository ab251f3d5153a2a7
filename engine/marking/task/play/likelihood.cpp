#include "marking/task/play/likelihood.h"

namespace arcade::tasks {

Likelihood::Likelihood(Lockstep lockstep, const Record& record, int fixedSide, KeyTable& known,
                       std::int64_t mostWork)
    : DrawGraph(known),
      lockstep_(std::move(lockstep)),
      draws_(record.draws[fixedSide]),
      answers_(record.answers),
      waiting_(1),
      agrees_(exitAt("agrees", 0).first),
      differs_(exitAt("differs", 0).first),
      lost_(exitAt("lost", 0).first),
      workLeft_(mostWork) {
    const Difference* first = record.differences.empty() ? nullptr : record.differences.data();
    lockstep_.pausesAfterThem =
        first != nullptr && first->due && first->found && lockstep_.task.facts[first->due->fact].many;
    if (lockstep_.pausesAfterThem) draws_.resize(record.drawsByThen[fixedSide]);
    lockstep_.fixedDraws = &draws_;
    lockstep_.fixedSide = fixedSide;
}

// Of a game's first few draws, the other ways may still settle it.
int Likelihood::lose() {
    unknown_ |= !lockstep_.pausesAfterThem;
    return lost_;
}

int Likelihood::placeOf(Walk walk, std::int64_t& budget) {
    Duet& duet = walk.duet;
    while (!duet.tainted && duet.wait == Wait::Answer && walk.answers < answers_.size()) {
        const Answer& answer = answers_[walk.answers++];
        if (answer.passed && &lockstep_.model != &lockstep_.student) continue;
        const std::deque<Question>& questions = lockstep_.model.questions;
        const Question& asked = questions[duet.sides[kModel].question];
        if (asked.asks != questions[answer.question].asks || !lockstep_.canGive(duet, answer))
            return differs_;
        lockstep_.answer(duet, answer, budget);
    }
    if (duet.wait == Wait::Excused || duet.sides[kStudent].halt == Halt::Limit) return lose();
    if (duet.tainted || duet.wait == Wait::Void) return differs_;
    if (duet.wait != Wait::Draw) return agrees_;
    if (duet.paused >= 0) {
        if (!duet.ledger.awaitsMatch(lockstep_.task, lockstep_.binding, duet.paused)) return agrees_;
        const Halt other = duet.sides[1 - duet.paused].halt;
        if (other == Halt::Asks) return lose();
        if (other != Halt::Draws) return differs_;
    }

    std::string key(bytesOf(walk.answers));
    lockstep_.appendKey(key, duet);
    if (const std::optional<int> known = known_.find(key)) return *known;
    // A program that rolls again for every double has no last way to go.
    constexpr std::size_t kMostFurtherDraws = 16;
    if (lockstep_.pausesAfterThem && walk.draws++ > 2 * draws_.size() + kMostFurtherDraws) return lose();
    const int node = addNode(key, {lockstep_.valuesAt(duet)}, duet.sides[duet.drawer()].machine);
    waiting_.push_back(std::make_unique<Walk>(std::move(walk)));
    return node;
}

bool Likelihood::advance(std::int64_t& budget) {
    while (!explored()) {
        if (workLeft_ < 0 || unknown_) return true;
        if (budget <= 0) return false;
        const std::int64_t before = budget;
        const int node = node_;
        Walk walk = node == 0 ? Walk{lockstep_.start(budget)} : *waiting_[node];
        if (node > 0) lockstep_.draw(walk.duet, value(), budget);
        if (settle(placeOf(std::move(walk), budget), false)) waiting_[node].reset();
        workLeft_ -= before - budget;
    }
    if (unknown_) return true;
    if (!solve(budget)) return false;
    chance = chanceOf(0);
    unsure = chanceOf(2);
    return true;
}

}  // namespace arcade::tasks
