#include "marking/compare/ending.h"

namespace arcade::marking {

void judgeEnding(const Bench& bench, const Standing& standing, bool ruleGoesOn, std::int64_t& budget) {
    if (ruleGoesOn && !bench.exercise.money) return bench.reach(Topic::Ends);
    Player player = bench.player();
    Branch branch = standing.branch;
    const Notes notes = player.follow(branch, {}, true, budget);
    if (player.ending >= Ending::NewQuestion) {
        if (player.ending == Ending::NewQuestion) bench.findings.toNewQuestion = standing.pathThrough({});
        if (player.ending != Ending::LostBet) bench.findings.limit = player.problem;
        return;
    }
    const auto fail = [&](Topic topic, Slip slip) {
        bench.fail(topic, slip, [&] {
            Mismatch mismatch{.path = standing.pathThrough({}),
                              .round = standing.rounds,
                              .before = notes.before,
                              .found = notes.before,
                              .exact = standing.branch.notes.exact,
                              .endless = player.ending == Ending::Endless};
            if (brokeDown(player.ending)) mismatch.problem = std::make_shared<Diagnostic>(player.problem);
            return mismatch;
        });
    };
    const bool played = wasPlayed(bench.program, notes) && !notes.resetFirst;
    if (ruleGoesOn) {
        if (!played && !notes.resetFirst && !brokeDown(player.ending) && !standing.mayStop && bench.keeps(0))
            fail(Topic::Ends, Slip::StopsEarly);
        return;
    }
    bench.reach(Topic::Ends);
    if (brokeDown(player.ending) && !played) fail(Topic::Runs, Slip::CrashOnLeaving);
    if (standing.mayStop || notes.resetFirst) return;
    if (played) {
        fail(Topic::Ends, Slip::GoesOn);
    } else if (standing.solution == Reference::kOver && bench.exercise.asks(Topic::EndsUnasked)) {
        fail(Topic::EndsUnasked, Slip::AsksWhenOver);
    }
}

}  // namespace arcade::marking
