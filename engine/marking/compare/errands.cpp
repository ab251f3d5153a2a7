#include "marking/compare/errands.h"

#include <algorithm>

namespace arcade::marking {
namespace {

constexpr int kMostQuestionsOnTheWay = 8;
constexpr int kMistypings = 3;

// Plays on as far as the errand's question.
int findQuestion(BoundProgram& program, Player& player, Branch& branch, const Errand& errand,
                 std::int64_t& budget) {
    const std::vector<Question>& questions = program.binding.questions;
    const int wanted = errand.question;
    for (int at = player.toQuestion(branch, budget); at >= 0; at = player.toQuestion(branch, budget)) {
        if (wanted < 0 ? questions[at].plays || (questions[at].leave && program.exercise.moves == 0)
                       : at == wanted)
            return at;
        const RoundProgress& progress = branch.notes.progress;
        if (stopsAt(progress, program.exercise, questions, at) || progress.refused()) break;
        const std::vector<Question::Aside>& asides = questions[at].asides;
        const auto aside = std::ranges::find_if(
            asides, [&](const Question::Aside& one) { return errand.byAside && one.next.contains(wanted); });
        player.answer(branch, at, aside == asides.end() ? questions[at].onward : aside->key);
    }
    return -1;
}

bool takeSameAnswers(const Question& left, const Question& right) {
    return left.onward == right.onward && (left.leave == right.leave || left.offset == right.offset);
}

class ErrandJudge {
public:
    ErrandJudge(const Bench& bench, const Standing& standing, Errand errand, std::int64_t& budget)
        : bench_(bench),
          standing_(standing),
          errand_(std::move(errand)),
          player_(bench.player()),
          branch_(standing.branch),
          run_(runErrand(bench.program, player_, branch_, errand_, budget)) {}

    int question() const { return run_.question; }

    void judgeLeaving() {
        const Question& asked = bench_.program.binding.questions[run_.question];
        const bool afterRound = standing_.rounds > 0 && errand_.question < 0;
        if (!asked.leave) {
            if (afterRound && bench_.exercise.asks(Topic::Quit) && !asked.implied)
                fail(Topic::Quit, Slip::NoWayOut);
            return;
        }
        if (asked.keysSwapped) fail(Topic::Quit, Slip::KeysSwapped, asked.prompt);
        if (afterRound) bench_.reach(Topic::Quit);
        if (brokeDown()) return fail(Topic::Runs, Slip::CrashOnLeaving, *asked.leave);
        if (run_.ended && player_.ending == Ending::Undecided) bench_.findings.limit = player_.problem;
        if (!run_.ended && afterRound && bench_.exercise.asks(Topic::Quit))
            return fail(Topic::Quit, Slip::NoWayOut);
        if (run_.ended && player_.ending == Ending::Finished) judgeGoodbye(asked);
    }

    void judgeAside() {
        if (run_.ended && !run_.played && player_.ending == Ending::Crashed)
            errand_.byAside ? failOnCrash() : fail(Topic::Runs, Slip::CrashOnMistyping, *errand_.mistyped);
    }

    bool askedAgain() const {
        const std::vector<Question>& questions = bench_.program.binding.questions;
        return !run_.ended && !run_.played &&
               questions[run_.lastQuestion].offset == questions[run_.question].offset;
    }

    // A right answer must do the same after a wrong one as it does by itself.
    void judgeRecovery(const ErrandJudge& plain) {
        if (plain.brokeDown()) return;
        if (brokeDown()) return failOnCrash();
        if (run_.ended != plain.run_.ended || run_.played != plain.run_.played)
            fail(Topic::Validates, Slip::MistypingLingers);
    }

    void judgeDeposit() {
        if (brokeDown() && branch_.notes.paidIn < std::ssize(bench_.program.binding.payingIn.answers))
            failOnCrash();
    }

    void judgeMistyping(std::int64_t& budget) {
        const std::string& typed = *errand_.mistyped;
        bench_.reach(Topic::Validates);
        if (brokeDown()) {
            failOnCrash();
        } else if (run_.played) {
            fail(Topic::Validates, Slip::MistypingPlays, typed);
        } else if (run_.ended && player_.ending == Ending::Finished) {
            fail(Topic::Validates, Slip::MistypingEnds, typed);
        } else if (branch_.notes.kept != run_.before.kept && run_.before.opening[0] != Notes::kUnset) {
            fail(Topic::Validates, Slip::MistypingCosts, typed);
        } else if (!run_.ended && isTrapped(budget)) {
            fail(Topic::Validates, Slip::MistypingTraps, typed);
        }
    }

private:
    bool brokeDown() const { return run_.ended && marking::brokeDown(player_.ending); }

    void failOnCrash() {
        for (const Topic topic : {Topic::Validates, Topic::Runs})
            fail(topic, Slip::CrashOnMistyping, *errand_.mistyped);
    }

    // Whether no answer that plays on, here or where the mistake was made, gets past the question.
    bool isTrapped(std::int64_t& budget) const {
        const std::vector<Question>& questions = bench_.program.binding.questions;
        Player player = bench_.player();
        Branch branch = branch_;
        const int at = run_.lastQuestion;
        for (const int source : {run_.question, at, run_.question}) {
            player.answer(branch, at, questions[source].onward);
            if (player.toQuestion(branch, budget) != at || branch.notes.progress.draws > 0) return false;
        }
        return true;
    }

    // Once a game has ended, what the player was told counts. If they were told nothing, the variable does.
    void judgeGoodbye(const Question& asked) {
        const bool money = bench_.exercise.money;
        if (asked.prepaid < 0) {
            run_.before.kept[0] += asked.prepaid;
        } else if (asked.prepaid > 0 || (money && branch_.notes.kept == run_.before.before)) {
            // A stake that was taken before the go was offered must be given back, and any other may be.
            run_.before.kept = run_.before.before;
        }
        const Totals& held = run_.before.kept;
        if (run_.before.opening[0] == Notes::kUnset) return;
        std::array<const Claim*, kMaxTotals> untrues{};
        std::array<bool, kMaxTotals> toldRightly{};
        for (const int id : player_.toldAlongTheWay) {
            const Telling& telling = bench_.program.tellings[id];
            const std::optional<Side> victor = telling.overallWinner;
            const bool behind =
                victor == Side::Human ? held[0] < held[1] : victor == Side::Computer && held[1] < held[0];
            if ((telling.noMoney && held[0] >= bench_.reference.stake) ||
                (behind && bench_.keeps(0) && bench_.keeps(1)))
                fail(Topic::Quit, Slip::FalseGoodbye, telling.line);
            for (const int claimed : telling.claims) {
                const Claim& claim = bench_.program.claims[claimed];
                claim.number.says(held[claim.total], money) ? void(toldRightly[claim.total] = true)
                                                            : void(untrues[claim.total] = &claim);
            }
        }
        const Claim* untrue = untrues[0] && !toldRightly[0] ? untrues[0]
                              : toldRightly[1]              ? nullptr
                                                            : untrues[1];
        const Totals& left = branch_.notes.kept;
        if (!untrue && (toldRightly[0] || toldRightly[1])) return;
        if (left != held && (untrue || (left != run_.before.opening && (!money || left[0] > 0)))) {
            fail(Topic::Quit, Slip::LeavingChanges, *asked.leave);
        } else if (untrue && bench_.exercise.asks(Topic::ShowsTotal)) {
            fail(Topic::ShowsTotal, Slip::FalseClaim, untrue->line);
        } else if (untrue && !bench_.findings.has(Slip::FalseClaim)) {
            fail(Topic::Quit, Slip::FalseClaim, untrue->line);
        }
    }

    void fail(Topic topic, Slip slip, const std::string& text = {}) {
        bench_.fail(topic, slip, [&] {
            Mismatch mismatch{.path = standing_.path(),
                              .round = standing_.rounds,
                              .before = run_.before.kept,
                              .found = branch_.notes.kept,
                              .due = run_.before.kept,
                              .text = text};
            mismatch.path.errand = errand_;
            mismatch.path.errand->question = run_.question;
            if (brokeDown()) mismatch.problem = std::make_shared<Diagnostic>(player_.problem);
            mismatch.endless = player_.ending == Ending::Endless;
            return mismatch;
        });
    }

    const Bench& bench_;
    const Standing& standing_;
    Errand errand_;
    Player player_;
    Branch branch_;
    ErrandRun run_;
};

}  // namespace

ErrandRun runErrand(BoundProgram& program, Player& player, Branch& branch, const Errand& errand,
                    std::int64_t& budget) {
    const std::vector<Question>& questions = program.binding.questions;
    if (errand.question == Errand::kPayingIn) {
        player.mistypedDeposit = errand.mistyped;
        return {.question = errand.question, .ended = player.toQuestion(branch, budget) < 0};
    }
    ErrandRun run{findQuestion(program, player, branch, errand, budget), branch.notes};
    budget -= kBranchCost;
    if (run.question < 0 || !(errand.mistyped || errand.then || questions[run.question].leave)) return run;
    branch.notes.progress = {};
    player.toldAlongTheWay.clear();
    int at = run.question;
    int mistypings = 0;
    const auto type = [&](std::string_view text) {
        player.answer(branch, at, text);
        at = run.lastQuestion = player.toQuestion(branch, budget);
        run.ended = at < 0;
        const bool drew = branch.notes.progress.draws > 0 && !program.binding.symbols.early;
        const bool paid = branch.notes.progress.played != 0 && program.binding.symbols.early &&
                          branch.notes.kept != run.before.kept;
        run.played = (errand.mistyped || errand.then) && (drew || paid);
    };
    const int most = errand.then && !errand.mistyped ? 0 : kMostQuestionsOnTheWay;
    for (int asked = 0; asked < most && !run.played && !run.ended; ++asked) {
        const Question& question = questions[at];
        const bool again = errand.mistyped && takeSameAnswers(question, questions[run.question]);
        if (again && mistypings++ == kMistypings) break;
        type(again             ? *errand.mistyped
             : errand.mistyped ? question.onward
                               : question.leave.value_or(question.onward));
    }
    if (errand.then && !run.ended) type(*errand.then);
    return run;
}

void judgeErrands(const Bench& bench, const Standing& standing, bool everyQuestion, std::int64_t& budget) {
    const std::vector<Question>& questions = bench.program.binding.questions;
    if (standing.rounds == 0 && !bench.program.binding.payingIn.answers.empty() &&
        bench.exercise.asks(Topic::Validates))
        ErrandJudge(bench, standing, {Errand::kPayingIn, "abc"}, budget).judgeDeposit();
    for (int wanted = -1; wanted < (everyQuestion ? std::ssize(questions) : 0); ++wanted) {
        ErrandJudge leaving(bench, standing, {wanted}, budget);
        if (leaving.question() < 0) {
            if (wanted >= 0 && bench.exercise.asks(Topic::Validates) &&
                !questions[wanted].wrongAnswers.empty())
                ErrandJudge(bench, standing, {wanted, questions[wanted].wrongAnswers[0], {}, true}, budget)
                    .judgeAside();
            continue;
        }
        leaving.judgeLeaving();
        const Question& asked = questions[leaving.question()];
        if (everyQuestion) {
            for (const Question::Aside& aside : asked.asides)
                ErrandJudge(bench, standing, {wanted, aside.key}, budget).judgeAside();
        }
        if (!bench.exercise.asks(Topic::Validates)) continue;
        for (const std::string& typed : asked.wrongAnswers) {
            ErrandJudge mistyping(bench, standing, {wanted, typed}, budget);
            mistyping.judgeMistyping(budget);
            if (wanted < 0 || !mistyping.askedAgain()) continue;
            for (const std::string& right : {asked.onward, asked.leave.value_or(asked.onward)}) {
                ErrandJudge(bench, standing, {wanted, typed, right}, budget)
                    .judgeRecovery({bench, standing, {.question = wanted, .then = right}, budget});
            }
        }
    }
}

}  // namespace arcade::marking
