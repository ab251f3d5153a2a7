#include "marking/report/faults.h"

#include <algorithm>

#include "marking/report/sentences.h"
#include "marking/report/transcript.h"

namespace arcade::marking {
namespace {

// The comparison takes a row of reels in any order. To say which reel is wrong, the round is tried again in
// order.
void putChancesInOrder(BoundProgram& program, Amount stake, Mismatch& mismatch) {
    std::int64_t budget = 5'000'000;
    Player player(program, stake);
    Branch branch = player.start(program.code);
    const std::vector<Leg>& legs = mismatch.path.legs;
    for (const Leg& leg : std::span(legs).first(legs.size() - 1)) player.follow(branch, leg, false, budget);
    OutcomeSearch::Storage storage;
    OutcomeSearch search(program, stake, branch, legs.back(), storage, {.inOrder = true});
    const auto complete = [&](const Outcome& outcome) {
        return outcome.ending <= Ending::Finished && outcome.notes.symbols.size == program.exercise.width;
    };
    if (!search.advance(budget) || search.limit || program.betLost ||
        !std::ranges::all_of(search.outcomes, complete))
        return;
    mismatch.foundSpread.clear();
    for (const Outcome& outcome : search.outcomes)
        mismatch.foundSpread.emplace_back(outcome.notes.symbols, outcome.chance);
}

bool isAboutOneRound(Slip slip) {
    return slip == Slip::Winner || slip == Slip::Announcement || slip == Slip::Stake ||
           slip == Slip::Totals || slip == Slip::TiePoints;
}

}  // namespace

std::optional<ToldFault> tell(BoundProgram& program, const std::shared_ptr<const Tree>& written, Amount stake,
                              Mismatch mismatch) {
    if (mismatch.slip == Slip::Chances && program.exercise.width > 1)
        putChancesInOrder(program, stake, mismatch);
    std::int64_t unlimited = INT64_MAX;
    const Replay again = replay(program, stake, mismatch.path, unlimited);
    PlainPlay plain = playPlainly(written, again.record.draws, again.record.answers);

    const std::vector<Leg>& legs = mismatch.path.legs;
    const bool crashes = mismatch.problem && !mismatch.endless;
    if (again.rounds.size() != legs.size() || (!plain.tookEverything && !mismatch.endless) ||
        (crashes && !plain.crashed))
        return std::nullopt;
    if (isAboutOneRound(mismatch.slip)) {
        const Notes& notes = again.rounds.back();
        if (notes.symbols.sorted() != mismatch.symbols.sorted() ||
            (notes.kept != mismatch.found && notes.settled != mismatch.found))
            return std::nullopt;
    }

    if (mismatch.slip == Slip::StopsEarly && again.ending == Ending::Refused)
        mismatch.text = plain.lastQuestion;

    const Sentences sentences(program, stake);
    Fault fault{.sentence = sentences.of(mismatch),
                .round = mismatch.round,
                .transcript = std::move(plain.transcript)};
    const bool afterRounds =
        mismatch.path.errand || mismatch.slip == Slip::StopsEarly || mismatch.round < std::ssize(legs);
    for (int round = 1; round < mismatch.round + (afterRounds ? 1 : 0) && round <= std::ssize(legs); ++round)
        fault.before.push_back(sentences.earlier(round, legs[round - 1].move, again.rounds[round - 1]));
    if (mismatch.problem) fault.place = mismatch.problem->span.start;
    if (mismatch.slip != Slip::PlaysByItself) fault.playthrough = std::move(plain.playthrough);
    return ToldFault{std::move(fault), std::move(plain.linesRun)};
}

}  // namespace arcade::marking
