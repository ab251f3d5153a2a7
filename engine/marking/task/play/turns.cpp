// When both programs wait or have ended: whether they are in step, and what differs in the turn.

#include <algorithm>
#include <utility>

#include "marking/task/play/lockstep.h"

namespace arcade::tasks {
namespace {

bool isWaived(const TaskBinding& binding, int rule) {
    return rule >= 0 && binding.needs[rule] != Need::Must && binding.needs[rule] != Need::Ask;
}

// A taunt that is picked at random is no new secret.
bool mayStartGame(const Task& task, const Side& side) {
    return !task.drawsOnce || side.drewPaired;
}

}  // namespace

bool Lockstep::isAtGate(const Duet& duet, int who) const {
    const Question* question = questionOf(duet, who);
    if (question == nullptr || question->asks != Asks::Gate) return false;
    // A plain yes or no may look like a gate in only one of them.
    const Question* other = questionOf(duet, 1 - who);
    return other == nullptr || other->asks == Asks::Gate || !couldAsk(*question, *other);
}

// Whether the program has a question for that answer which it has yet to come to.
bool Lockstep::willAsk(const Duet& duet, const Answer& owed) const {
    const Side& side = duet.sides[kStudent];
    for (int index = 0; index < std::ssize(student.questions); ++index) {
        const bool isToCome = (side.asked & bitOf(student.questions[index].site)) == 0 ||
                              ((duet.delayed & bitOf(owed.question)) != 0 && index != side.question);
        if (isToCome && !passes(kStudent, index) && fits(index, owed.question)) return true;
    }
    return false;
}

// It complains and asks again, where the model has gone on to another question or to its end.
bool Lockstep::turnsAwayGoodAnswer(const Duet& duet) const {
    const auto asksAgain = [&](int who) {
        const Question* question = questionOf(duet, who);
        return question != nullptr &&
               std::ranges::any_of(performer(who).questions, [&](const Question& first) {
                   return (duet.sides[who].asked & bitOf(first.site)) != 0 &&
                          (first.site == question->site || first.retry == question->place.offset);
               });
    };
    return task.drawSizes.empty() && !duet.unusual && !duet.refused && duet.sides[kStudent].complained &&
           !duet.sides[kModel].complained && duet.ledger.toldBy(kStudent) == 0 && asksAgain(kStudent) &&
           !asksAgain(kModel);
}

// Gives nothing if it has moved one of them on.
std::optional<Wait> Lockstep::meet(Duet& duet) {
    constexpr std::size_t kMostOwed = 5;
    const Side& due = duet.sides[kModel];
    const Side& side = duet.sides[kStudent];
    if (side.halt > Halt::Finished) return close(duet, Wait::Over, Slip::Stops);
    if (turnsAwayGoodAnswer(duet)) return close(duet, Wait::Over, Slip::Refuses);
    if (due.halt == Halt::Finished) return meetAfterModel(duet);
    if (side.halt == Halt::Finished) {
        // It may have had no need to ask what the model asks next.
        const Question& question = model.questions[due.question];
        const bool isNew = (due.asked & bitOf(question.site)) == 0 && question.asks != Asks::Gate &&
                           !duet.refused && !duet.left && !task.hasSecret();
        duet.owed.clear();
        duet.endedFirst = true;
        return isNew && !binding.exact ? Wait::Answer : close(duet, Wait::Over, Slip::StopsEarly);
    }
    if (isAtGate(duet, kModel) || isAtGate(duet, kStudent)) return meetAtGates(duet);
    if (duet.studentRefused && !duet.refused) return close(duet, Wait::Answer);
    const bool waits = !duet.refused && std::ranges::any_of(duet.owed, [&](const Answer& owed) {
        return willAsk(duet, owed);
    });
    if ((fits(side.question, due.question) && !waits) || model.questions[due.question].asks == Asks::Gate)
        return close(duet, Wait::Answer);
    // It asks in another order, so the model is answered first.
    if (duet.owed.size() < kMostOwed && (!duet.refused || !binding.pins.empty())) return Wait::Answer;
    const bool backlog = !binding.pins.empty() && std::ranges::any_of(duet.owed, &Answer::refused);
    return backlog ? Wait::Void : close(duet, Wait::Over, Slip::OtherQuestion);
}

std::optional<Wait> Lockstep::meetAtGates(Duet& duet) {
    const Side& due = duet.sides[kModel];
    const Side& side = duet.sides[kStudent];
    const bool settles = duet.ledger.differences(task, binding).empty();
    int behind = -1;
    if (!isAtGate(duet, kModel)) {
        if (!settles || !model.questions[due.question].leave || (due.shown && !side.shown)) behind = kStudent;
    } else if (side.shown && due.draws == 0) {
        behind = kModel;
    } else if (isAtGate(duet, kStudent)) {
        // One that has been round again and again is not going to draw.
        constexpr int kMostPasses = 6;
        if (due.shown && side.draws == 0 && side.passes < kMostPasses) behind = kStudent;
    } else if (!settles && due.passes == 0) {
        behind = kModel;
    }
    if (behind < 0 || binding.exact) return close(duet, Wait::Answer);
    pass(duet, behind, questionOf(duet, behind)->options[0].text);
    return std::nullopt;
}

std::optional<Wait> Lockstep::meetAfterModel(Duet& duet) {
    constexpr int kMostAfterwards = 8;
    const Side& due = duet.sides[kModel];
    Side& side = duet.sides[kStudent];
    if (side.halt == Halt::Finished) return close(duet, Wait::Over);
    // However many pauses the game had, they are not questions after it.
    const bool offersMore = asksToRoll(student.questions[side.question]) && !binding.variesChoices;
    if (task.twoPlayers && side.announced && !offersMore && !std::exchange(duet.wasWon, true))
        side.passes = std::min(side.passes, due.passes + 1);
    if (binding.exact || side.passes > kMostAfterwards + due.passes)
        return close(duet, Wait::Over, Slip::PlaysOn);
    const Question& question = student.questions[side.question];
    if (question.asks == Asks::Gate) {
        const bool inPlay =
            (duet.gatesInPlay & bitOf(question.site)) != 0 && !duet.left && side.passes == due.passes;
        const bool onward = inPlay || (due.draws > 0 && side.draws == 0);
        ++duet.sides[kStudent].passes;
        type(duet, kStudent, question.options[onward ? 0 : 1].text);
        return std::nullopt;
    }
    if (due.complained && (duet.studentRefused || side.complained)) return close(duet, Wait::Over);

    // Wherever it asks for another guess, that is either a new game's or one too many.
    if (task.hasSecret() && question.hints)
        return close(duet, Wait::Over,
                     side.drewPaired && !duet.left ? std::nullopt : std::optional(Slip::PlaysOn));
    // Starting again from the beginning is another game, and free.
    if (question.site == openingSite_ && (!task.loops || duet.turns > 1 || openingDraws_)) {
        std::string key;
        student.appendKey(key, side);
        const bool afresh = openingDraws_ ? side.draws > due.draws && mayStartGame(task, side)
                                          : key == openingKey_ || !task.loops;
        if (afresh && !duet.left) return close(duet, Wait::Over);
    }
    if ((side.asked & bitOf(question.site)) != 0 || duet.left) return close(duet, Wait::Over, Slip::PlaysOn);
    pass(duet, kStudent, question.usual);
    return std::nullopt;
}

// A model shows that it is meant for negative answers by telling a negative result, unless it divides whole
// numbers: right ways of doing that disagree below zero.
bool Lockstep::isUnspecified(const Duet& duet) const {
    return (duet.beyond || (duet.negative && (!duet.ledger.toldNegative() || model.source.dividesWhole))) &&
           !duet.sides[kModel].complained && !binding.exact;
}

// Whether a guess has gone beyond a secret's range that is too narrow. That range fails the program, and what
// it makes of such a guess, or whether it counts it, is no second slip.
bool Lockstep::hasStrayed(const Duet& duet) const {
    const DrawSite& secret = duet.sides[kStudent].firstDraw;
    if (duet.guesses.empty() || fixedDraws != nullptr || !model.source.drawn || !demands(Topic::Chance) ||
        secret.size == 0 || 2 * secret.size > linkOf(secret) + 2)
        return false;
    return std::ranges::max(duet.guesses) >= model.source.drawn->lowest + static_cast<double>(secret.size);
}

bool Lockstep::isExcused(const Duet& duet) const {
    const Side& due = duet.sides[kModel];
    const Side& side = duet.sides[kStudent];
    if (isWaived(binding, duet.strayRule)) return true;
    // A secret from too narrow a range is one slip, and turning away the guesses beyond it is no second one.
    const std::optional<Range> own = ownRange();
    const double shift = binding.guessShift();
    if (own && model.source.drawn && !duet.guesses.empty() && !own->holds(duet.guesses.back() + shift) &&
        own->highest < model.source.drawn->highest + shift && fixedDraws == nullptr &&
        side.halt == Halt::Asks &&
        (side.complained || (binding.active != 0 && duet.ledger.toldBy(kStudent) == 0)))
        return true;
    if (duet.left && (duet.refused || duet.unusual) && side.halt == Halt::Finished &&
        due.halt != Halt::Finished)
        return true;
    return duet.unusual && !duet.refused && !due.complained &&
           (duet.studentRefused || (side.complained && !binding.exact));
}

// Where the two seem to be in step, but the program has left the model's game.
std::optional<Slip> Lockstep::slipInFlow(const Duet& duet, Wait next,
                                         const std::vector<Difference>& found) const {
    const Side& due = duet.sides[kModel];
    const Side& side = duet.sides[kStudent];
    const bool goesOn = next == Wait::Answer && !duet.refused;
    if (goesOn && task.drawsOnce && side.redrew && !binding.redraws && side.passes == 0) return Slip::Redraws;
    const bool hintless = task.hasSecret() && !binding.taps.empty() && binding.active == 0;
    const bool startsAnother = goesOn && openingDraws_ && side.passes > 0 && side.draws > 0 &&
                               mayStartGame(task, side) && due.draws == 0 &&
                               (duet.ledger.toldBy(kModel) != 0 || hintless);
    const bool silent = !found.empty() && std::ranges::none_of(found, [](const Difference& each) {
        return each.found.has_value();
    });
    const bool callsItOver = goesOn && task.hasSecret() && side.offeredGame && duet.turns > 0;
    if (startsAnother || callsItOver || (duet.endedFirst && silent)) return Slip::StopsEarly;
    if (duet.refused && duet.strayRule >= 0 && !side.complained && side.shown) return Slip::Accepts;
    return std::nullopt;
}

Wait Lockstep::close(Duet& duet, Wait next, std::optional<Slip> flow) {
    const Side& due = duet.sides[kModel];
    const Side& side = duet.sides[kStudent];
    endGo(duet);
    std::vector<Difference> found = duet.ledger.differences(task, binding);
    // A crash after the whole game says nothing against the game.
    const bool playedOut = flow == Slip::Stops && due.halt == Halt::Finished && found.empty() &&
                           (duet.ledger.toldBy(kStudent) & binding.required) != 0;
    // If one has dice left over, a score too few or too many is a whole round, and that explains the rest.
    const auto round = std::ranges::find_if(found, [&](const Difference& each) {
        const int fact = (each.due ? each.due : each.found)->fact;
        const int behind = each.due ? kStudent : kModel;
        return each.due.has_value() != each.found.has_value() && task.facts[fact].player > 0 &&
               (duet.ledger.toldBy(behind) & bitOf(fact)) != 0 && !duet.dealt[behind].empty();
    });
    if (round != found.end() && side.halt <= Halt::Finished)
        found = {{round->due ? Slip::StopsEarly : Slip::PlaysOn, round->due, round->found}};
    // Asking again says that an answer is invalid, as well as any words could.
    if (duet.studentRefused && !binding.exact && (due.complained || duet.refused))
        std::erase_if(found, [](const Difference& difference) { return !difference.found; });
    // Where a guess need not be checked, one that is out of range may be given a hint.
    if (task.hasSecret() && duet.refused && !flow && isWaived(binding, task.ruleOn(Topic::Refuses)))
        found.clear();
    // A hint is no less true because the game stops after it.
    const bool hintedTruly =
        task.hasSecret() && found.empty() && (flow != Slip::Stops || due.halt != Halt::Finished);
    const auto isUntrue = [](const Difference& difference) { return difference.due && difference.found; };
    if (!flow) flow = slipInFlow(duet, next, found);
    if (duet.studentRefused && !duet.refused && !due.complained && (flow || !found.empty()))
        flow = Slip::Refuses;
    if (flow && (*flow == Slip::Stops || std::ranges::none_of(found, isUntrue))) found = {{*flow}};
    // A false "Correct!" need not have been said at all. What matters is that the game then goes on.
    const auto isAside = [&](const Difference& each) {
        return isUntrue(each) && !task.rules[task.facts[each.due->fact].rule].isListed();
    };
    if (flow && isAside(found[0])) found.insert(found.begin() + 1, {*flow});
    if (flow) next = Wait::Over;

    if (isExcused(duet) || (isUnspecified(duet) && !found.empty())) {
        next = Wait::Excused;
    } else {
        std::uint64_t agreed = duet.ledger.toldBy(kModel) & ~std::exchange(duet.clashed, 0);
        for (const Difference& difference : found) {
            if (!difference.due && !difference.found && !playedOut && !hintedTruly) agreed = 0;
            if (difference.due && difference.slip <= Slip::Rounding) agreed &= ~bitOf(difference.due->fact);
        }
        if (record != nullptr) record->problem = side.problem;
        if (!found.empty()) note(duet, std::move(found));
        factsAgreed |= agreed;
        // With draws left over, the two may have ended after different numbers of rounds.
        const bool together = !duet.tainted || (duet.dealt[kModel].empty() && duet.dealt[kStudent].empty());
        if (!flow) topicsMet.insert(next == Wait::Over && together ? Topic::Ends : Topic::Runs);
        if (flow && flow != Slip::Stops && task.twoPlayers) topicsMet.insert(Topic::Runs);
        if (playedOut) topicsMet.insert(Topic::Ends);
        if (!flow && duet.decimal) topicsMet.insert(Topic::Decimals);
        if (!flow && duet.left) topicsMet.insert(Topic::Leaves);
        if (!flow && duet.refused) topicsMet.insert(Topic::Refuses);
    }

    if (record != nullptr) {
        Record::Turn& turn = record->turns.back();
        turn.answers = record->answers.size();
        turn.end = {record->offsets.size(), record->typed.size()};
        turn.refused = duet.refused;
        turn.last = due.halt == Halt::Finished;
        turn.newSecret = side.drewPaired;
        turn.excused = next == Wait::Excused;
        turn.inStep = !flow || turn.excused;
        record->turns.emplace_back();
    }
    beginTurn(duet);
    return next;
}

void Lockstep::beginTurn(Duet& duet) {
    Side& due = duet.sides[kModel];
    Side& side = duet.sides[kStudent];
    if (openingSite_ < 0 && duet.turns == 0 && side.halt == Halt::Asks) {
        openingSite_ = student.questions[side.question].site;
        openingDraws_ = side.draws > 0;
        student.appendKey(openingKey_, side);
    }
    // A draw that was made for a refused answer is thrown away, and so is any that nothing has taken up.
    constexpr std::size_t kMostDealt = 60;
    std::vector<Duet::Drawn>& early = duet.dealt[kModel];
    if (duet.refused)
        early.erase(early.begin(), early.begin() + std::min<std::ptrdiff_t>(side.draws, std::ssize(early)));
    for (std::vector<Duet::Drawn>& dealt : duet.dealt) {
        if (dealt.size() > kMostDealt) dealt.clear();
    }
    for (Side* each : {&due, &side}) {
        each->draws = each->lines = each->passes = 0;
        each->shown = each->complained = each->offeredGame = each->redrew = each->drewPaired = false;
    }
    duet.ledger.closeTurn(task);
    duet.owed.clear();
    duet.tapper = {};
    duet.refused = duet.studentRefused = duet.left = false;
    ++duet.turns;
}

void Lockstep::note(Duet& duet, std::vector<Difference> found) {
    if (duet.tainted || isWaived(binding, duet.strayRule) || isUnspecified(duet)) return;
    if (duet.unusual && duet.sides[kStudent].complained && !duet.sides[kModel].complained && !binding.exact)
        return;
    for (Difference& difference : found) difference.rule = ruleOf(duet, difference);
    std::erase_if(found, [&](const Difference& difference) {
        const bool isNicety =
            difference.slip == Slip::Rounding || difference.rule == task.ruleOn(Topic::Decimals);
        return (isNicety && isWaived(binding, difference.rule)) ||
               (difference.slip == Slip::Fact && hasStrayed(duet));
    });
    if (found.empty()) return;
    duet.tainted = true;
    differences = std::move(found);
    if (record == nullptr) return;
    record->differences = differences;
    record->differentTurn = record->turns.size() - 1;
    record->differentAt = {record->offsets.size(), record->typed.size()};
    record->drawsByThen = {record->draws[kModel].size(), record->draws[kStudent].size()};
}

int Lockstep::ruleOf(const Duet& duet, const Difference& difference) const {
    const bool stops = difference.slip == Slip::Stops;
    if (duet.decimal && (stops || difference.slip == Slip::Refuses) && task.ruleOn(Topic::Decimals) >= 0)
        return task.ruleOn(Topic::Decimals);
    if (duet.strayRule >= 0) return duet.strayRule;
    if (stops) return task.ruleOn(Topic::Runs);
    if (difference.slip == Slip::Rounding && task.ruleOn(Topic::Rounds) >= 0)
        return task.ruleOn(Topic::Rounds);
    if (difference.slip <= Slip::Rounding)
        return task.facts[(difference.due ? difference.due : difference.found)->fact].rule;
    // A program need not check its answers, but it may never turn a good one away.
    if (difference.slip == Slip::Refuses && task.ruleOn(Topic::Refuses) >= 0 &&
        !isWaived(binding, task.ruleOn(Topic::Refuses)))
        return task.ruleOn(Topic::Refuses);
    const Question* asked = questionOf(duet, kModel);
    const bool ofLeaving = duet.left || (asked != nullptr && asked->asks == Asks::Gate &&
                                         difference.slip == Slip::StopsEarly && duet.gatesInPlay == 0);
    return task.ruleOn(ofLeaving && task.ruleOn(Topic::Leaves) >= 0 ? Topic::Leaves : Topic::Ends);
}

}  // namespace arcade::tasks
