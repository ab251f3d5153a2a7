#include "marking/compare/round_judge.h"

#include <algorithm>

#include "marking/compare/departures.h"
#include "text/numbers.h"

namespace arcade::marking {
namespace {

Side leadOf(const Totals& before, const Totals& after) {
    const Amount lead = (after[0] - before[0]) - (after[1] - before[1]);
    return lead > 0 ? Side::Human : lead < 0 ? Side::Computer : Side::Neither;
}

}  // namespace

RoundJudge::RoundJudge(const Bench& bench, const Standing& standing, std::span<const Outcome> outcomes,
                       bool exact)
    : bench_(bench),
      exercise_(bench.exercise),
      standing_(standing),
      outcomes_(outcomes),
      exact_(exact),
      move_(outcomes[0].leg.move),
      solution_(standing.solution) {}

void RoundJudge::fail(std::size_t rule, Slip slip, const Outcome& outcome,
                      const std::function<void(Mismatch&)>& detail) const {
    // A spelling that is taken but not understood is one slip, however many results it spoils.
    const auto spelt = [](const Findings::OfRule& one) {
        return one.mismatch && !one.mismatch->path.legs.empty() &&
               !one.mismatch->path.legs.back().spelling.empty();
    };
    if (!outcome.leg.spelling.empty() && std::ranges::any_of(bench_.findings.rules, spelt)) return;
    bench_.findings.fail(rule, slip, [&] {
        const Notes& notes = outcome.notes;
        Mismatch mismatch{.path = standing_.pathThrough(outcome.leg),
                          .round = standing_.rounds + 1,
                          .symbols = notes.symbols,
                          .before = notes.before,
                          .found = notes.kept,
                          .exact = notes.exact,
                          .charged = notes.lowest < notes.before[0],
                          .problem = outcome.problem,
                          .endless = outcome.ending == Ending::Endless};
        if (detail) detail(mismatch);
        return mismatch;
    });
}

bool RoundJudge::judge(std::int64_t& budget) {
    if (!findDues(budget)) return false;
    const bool spelt = !outcomes_[0].leg.spelling.empty();
    bool first = standing_.rounds == 0 && !spelt;
    for (const Outcome& outcome : outcomes_) {
        const bool played = wasPlayed(bench_.program, outcome.notes);
        if (standing_.rounds == 0 && !brokeDown(outcome.ending)) judgeStart(outcome);
        if (outcome.ending == Ending::NewQuestion)
            bench_.findings.toNewQuestion = standing_.pathThrough(outcome.leg);
        if (outcome.ending >= Ending::NewQuestion) {
            bench_.findings.limit = *outcome.problem;
            continue;
        }
        if (brokeDown(outcome.ending)) {
            const bool pastTheEnd = exercise_.money && played && bench_.keeps(0) &&
                                    outcome.notes.kept[0] < bench_.reference.stake;
            fail(exercise_.ruleFor(Topic::Runs), pastTheEnd ? Slip::CrashOnLeaving : Slip::Crash, outcome);
        } else {
            bench_.reach(Topic::Runs);
        }
        if (played && !brokeDown(outcome.ending) && std::exchange(first, false))
            judgeDepartures(bench_, standing_, outcome);
        if (played) {
            judgeResult(outcome, budget);
        } else if (!brokeDown(outcome.ending) && !spelt) {
            judgeNoRound(outcome);
        }
    }
    if (exact_ && !spelt) judgeChances();
    if (exact_ && !spelt && judgesTotals_) judgeShares();
    return true;
}

bool RoundJudge::findDues(std::int64_t& budget) {
    Reference& reference = bench_.reference;
    const Reference::Dues* atStart = reference.after(Reference::kStart, move_, budget);
    if (atStart == nullptr) return false;
    // The solution's credit can be changed only once it has one, so from a state after its first round.
    const auto goesOn = std::ranges::max_element(atStart->all, {}, &Due::after);
    const int like = solution_ > Reference::kStart  ? solution_
                     : goesOn == atStart->all.end() ? Reference::kLost
                                                    : goesOn->next;
    const Amount credit = outcomes_[0].notes.before[0];
    const auto duesAt = [&](int state, const Reference::Dues*& dues) {
        dues = state < 0 ? nullptr : reference.after(state, move_, budget);
        return state < 0 || dues != nullptr;
    };
    if (exercise_.money && standing_.rounds == 0 && credit != reference.opening[0])
        solution_ =
            bench_.keeps(0) && credit >= reference.stake ? reference.holding(like, credit) : Reference::kLost;
    if (!duesAt(solution_, dues_)) return false;
    if (dues_ && dues_->problem && !bench_.findings.failed() && solution_ == standing_.solution) {
        const int line = dues_->problem->span.start.line;
        bench_.findings.limit =
            Diagnostic{.message = "The game's own solution cannot be followed" +
                                  (line > 0 ? ", at its line " + std::to_string(line) : "") + ". " +
                                  dues_->problem->message};
    }
    judgesTotals_ = dues_ && !dues_->problem && (!exercise_.money || bench_.keeps(0));
    if (!judgesTotals_) dues_ = atStart;
    if (judgesTotals_ && exercise_.money) ownStake_ = findOwnStake();
    stake_ = ownStake_.value_or(reference.stake);
    return stake_ == reference.stake ||
           duesAt(reference.holding(like, credit + reference.stake - stake_), atOwnStake_);
}

// What the program takes wherever the rule takes just the stake, if that is always the same.
std::optional<Amount> RoundJudge::findOwnStake() const {
    std::optional<Amount> taken;
    for (const Outcome& outcome : outcomes_) {
        const Dues dues = outcome.ending == Ending::Asks || outcome.ending == Ending::Finished
                              ? duesWith(dues_, outcome)
                              : Dues();
        // A loss that leaves nothing may have been cut short.
        const auto plain = [&](const Due& due) {
            return due.before[0] - due.after[0] == bench_.reference.stake &&
                   due.symbols.count(due.symbols.items[due.symbols.size / 2]) <= 1;
        };
        if (dues.empty() || !std::ranges::all_of(dues, plain) || outcome.notes.resetFirst ||
            !wasPlayed(bench_.program, outcome.notes))
            continue;
        if (restarts(outcome, dues[0].after)) continue;
        const Amount cost = outcome.notes.before[0] - outcome.notes.kept[0];
        if (cost < 0 || taken.value_or(cost) != cost) return std::nullopt;
        taken = cost;
    }
    return taken;
}

bool RoundJudge::comparable(const Outcome& outcome) const {
    const Row& symbols = outcome.notes.symbols;
    const bool stale = brokeDown(outcome.ending) && !bench_.program.binding.symbols.early &&
                       outcome.notes.progress.draws < exercise_.width && outcome.notes.held.fresh == 0;
    return symbols.size == exercise_.width && symbols.count(Row::kBlank) == 0 && !stale;
}

// A symbol that is not the game's plays the part of one that no rule singles out.
Row RoundJudge::standIns(const Row& symbols) const {
    Row row = symbols;
    for (const int stranger : symbols) {
        for (int symbol = 0; symbol < exercise_.names.count() && stranger >= exercise_.names.count();
             ++symbol) {
            if (!exercise_.singlesOut(symbol) && row.count(symbol) == 0)
                std::replace(row.items.begin(), row.items.begin() + row.size, stranger, symbol);
        }
    }
    return row.sorted();
}

RoundJudge::Dues RoundJudge::duesWith(const Reference::Dues* dues, const Outcome& outcome) const {
    if (dues == nullptr || !comparable(outcome)) return {};
    const Row symbols = standIns(outcome.notes.symbols);
    const auto first = std::ranges::lower_bound(dues->all, symbols, {}, &Due::symbols);
    return {first,
            std::find_if(first, dues->all.end(), [&](const Due& due) { return due.symbols != symbols; })};
}

std::size_t RoundJudge::ruleFor(const Due& due) const {
    int symbols[Row::kLongest + 1] = {};
    std::size_t count = std::ranges::copy(due.symbols, symbols).out - symbols;
    if (exercise_.moves > 0) symbols[count++] = move_;
    constexpr Topic kByLead[] = {Topic::Wins, Topic::Losses, Topic::Ties};
    return exercise_.ruleFor(
        exercise_.money ? Topic::Pays : kByLead[static_cast<int>(leadOf(due.before, due.after))],
        {symbols, count});
}

void RoundJudge::judgeStart(const Outcome& outcome) {
    Totals opening = bench_.reference.opening;
    for (std::size_t total = 0; total < kMaxTotals; ++total) {
        if (!bench_.keeps(total) || outcome.notes.opening[total] == Notes::kUnset) continue;
        bench_.reach(Topic::Start);
        opening[total] = outcome.notes.opening[total];
    }
    if (opening == bench_.reference.opening) return;
    fail(exercise_.ruleFor(Topic::Start), Slip::Start, outcome, [&](Mismatch& mismatch) {
        mismatch.round = 0;
        mismatch.found = opening;
        mismatch.due = bench_.reference.opening;
    });
}

void RoundJudge::judgeNoRound(const Outcome& outcome) {
    const Notes& notes = outcome.notes;
    if (exercise_.moves > 0 && notes.progress.played != 0 &&
        (standing_.rounds == 0 || outcome.ending == Ending::Asks)) {
        // That no move's winner is ever told matters more.
        if (bench_.program.binding.sayings.empty() && bench_.findings.has(Slip::Silent)) return;
        for (const Due& due : dues_->all) fail(ruleFor(due), Slip::MoveRefused, outcome);
    } else if (standing_.rounds > 0) {
        if (standing_.mayStop || (exercise_.money && !bench_.keeps(0))) return;
        fail(exercise_.ruleFor(Topic::Ends), Slip::StopsEarly, outcome, [&](Mismatch& mismatch) {
            mismatch.found = notes.before;
            mismatch.exact = standing_.branch.notes.exact;
            mismatch.round = standing_.rounds;
        });
    } else if (const Question* asked =
                   notes.progress.passed == 0 ? nullptr : &bench_.program.binding.questions[outcome.question];
               asked && !asked->exhausted && !asked->trap &&
               (outcome.ending == Ending::Refused || bench_.program.mayDraw())) {
        bench_.findings.limit = Diagnostic{.message = "No answer that was tried gets past " +
                                                      quoted(asked->prompt) + " to a round."};
    } else if (outcome.ending == Ending::Refused) {
        fail(exercise_.ruleFor(Topic::Runs), Slip::NeverGetsPast, outcome,
             [&](Mismatch& mismatch) { mismatch.text = asked->prompt; });
    } else {
        fail(exercise_.ruleFor(Topic::Symbols), Slip::NoRound, outcome);
    }
}

// After a fault the student's program goes on from its own totals.
Totals RoundJudge::totalsDue(const Outcome& outcome, const Due& due) const {
    if (exercise_.money) return {std::max<Amount>(due.after[0], 0), 0};
    Totals totals{};
    for (std::size_t total = 0; total < kMaxTotals; ++total) {
        if (bench_.keeps(total))
            totals[total] = outcome.notes.before[total] + due.after[total] - due.before[total];
    }
    return totals;
}

bool RoundJudge::restarts(const Outcome& outcome, const Totals& due) const {
    const Notes& notes = outcome.notes;
    if (!exercise_.money && notes.kept != due && notes.settled == due) return true;
    if (notes.kept != notes.opening || notes.kept == due || notes.kept == notes.settled) return false;
    // A prize may bring the credit back to where it started by chance.
    const auto backAtStart = [](const Outcome& other) {
        return other.notes.kept == other.notes.opening || other.ending != Ending::Asks;
    };
    // A first point may be given and then taken back.
    if (!exercise_.money) return notes.before != notes.opening || std::ranges::all_of(outcomes_, backAtStart);
    return (std::max<Amount>(notes.settled[0], 0) == due[0] && due[0] < bench_.reference.stake) ||
           std::ranges::all_of(outcomes_, backAtStart);
}

// A player who asks for five rounds, or for first to five, has chosen to stop there.
bool RoundJudge::endsMatch(int round, const Totals& totals) const {
    return std::ranges::any_of(bench_.program.binding.questions, [&](const Question& asked) {
        const std::int64_t count = asked.asksCount ? parseInteger(asked.onward).value_or(0) : 0;
        return count > 1 && (!exercise_.money || speaksOfRounds(wordsOf(asked.prompt))) &&
               (round % count == 0 || (!exercise_.money && std::ranges::max(totals) >= 100 * count));
    });
}

bool RoundJudge::agrees(const Outcome& outcome, const Totals& due) const {
    const Notes& notes = outcome.notes;
    if (!exercise_.money) return (restarts(outcome, due) ? notes.settled : notes.kept) == due;
    if (std::max<Amount>((restarts(outcome, due) ? notes.settled : notes.kept)[0], 0) == due[0]) return true;
    // Once a game has ended, only what the player was told counts.
    if (outcome.ending != Ending::Finished) return false;
    return notes.lastClaim[0] >= 0 ? bench_.program.claims[notes.lastClaim[0]].number.says(due[0], true)
                                   : due[0] == 0;
}

void RoundJudge::judgeResult(const Outcome& outcome, std::int64_t& budget) {
    const Notes& notes = outcome.notes;
    const bool broke = brokeDown(outcome.ending);
    const Dues dues = judgesTotals_ ? duesWith(dues_, outcome) : Dues();
    if (notes.resetFirst && standing_.rounds > 0 && endsMatch(standing_.rounds, notes.before))
        return bench_.reach(Topic::Ends);
    if (notes.resetFirst && standing_.rounds > 0 && (exercise_.money || notes.kept != notes.opening))
        return fail(exercise_.ruleFor(Topic::Ends), Slip::StartsAgain, outcome);
    if (dues.empty()) {
        if (broke) return;
        judgeClaims(outcome, notes.kept);
        return judgeSequel(outcome, notes.kept, nullptr, budget);
    }

    const auto fits = [&](const Due& due) { return agrees(outcome, totalsDue(outcome, due)); };
    const Dues shifted = duesWith(atOwnStake_, outcome);
    const Due* due = nullptr;
    for (const Dues some : {shifted, dues}) {
        if (const auto found = std::ranges::find_if(some, fits); found != some.end()) due = &*found;
    }
    const std::size_t rule = ruleFor(dues[0]);
    const Totals wanted = totalsDue(outcome, dues[0]);
    const auto addDue = [&](Mismatch& mismatch) {
        mismatch.due = wanted;
        mismatch.otherStake = exercise_.money && ownStake_ != bench_.reference.stake;
        if (restarts(outcome, wanted)) mismatch.found = notes.settled;
    };
    if (due == nullptr && !broke) {
        const Side lead = leadOf(dues[0].before, dues[0].after);
        const bool bothKept = bench_.keeps(0) && bench_.keeps(1);
        const Totals& found = restarts(outcome, wanted) ? notes.settled : notes.kept;
        const bool sameLead = leadOf(notes.before, found) == lead ||
                              (!bothKept && lead == Side::Neither && found == notes.before);
        const bool unchanged = found == notes.before;
        fail(rule,
             exercise_.money                     ? Slip::Totals
             : sameLead && lead == Side::Neither ? Slip::TiePoints
             : sameLead || unchanged             ? Slip::Totals
                                                 : Slip::Winner,
             outcome, addDue);
    }
    if (atOwnStake_ && dues[0].before[0] - dues[0].after[0] == bench_.reference.stake && !fits(dues[0]) &&
        due != nullptr) {
        if (dues[0].symbols.count(dues[0].symbols.items[dues[0].symbols.size / 2]) <= 1)
            fail(rule, Slip::Stake, outcome, addDue);
    }
    // A loss that takes everything might be any large loss, until it has been seen from more than one credit.
    const bool telling =
        exercise_.money ? wanted[0] > 0 || standing_.rounds > 0 : judgeWinner(outcome, dues[0]);
    if (due != nullptr && telling) bench_.findings.reach(rule);
    if (broke && (due == nullptr || !exercise_.money || wanted[0] >= bench_.reference.stake)) return;

    const Totals totals = due ? totalsDue(outcome, *due) : notes.kept;
    if (!broke) judgeClaims(outcome, totals);
    if (restarts(outcome, due ? totals : wanted)) {
        const bool over = exercise_.money ? totals[0] < bench_.reference.stake
                                          : endsMatch(standing_.rounds + 1, notes.settled);
        return over ? bench_.reach(Topic::Ends)
                    : fail(exercise_.ruleFor(Topic::Ends), Slip::StartsAgain, outcome);
    }
    judgeSequel(outcome, totals, due || exercise_.money ? due : &dues[0], budget);
}

// True if the player can tell who has won.
bool RoundJudge::judgeWinner(const Outcome& outcome, const Due& due) {
    const Notes& notes = outcome.notes;
    const Side winner = leadOf(due.before, due.after);
    const bool scored = winner == Side::Neither ? bench_.keeps(0) && bench_.keeps(1)
                                                : bench_.keeps(static_cast<std::size_t>(winner));
    // The last round's words may be about the whole match.
    const bool aboutMatch =
        standing_.rounds > 0 && (outcome.ending != Ending::Asks || notes.kept != notes.settled);
    const auto isTrue = [&](int id) { return id >= 0 && bench_.program.tellings[id].winner == winner; };
    // A later round may list the earlier ones first, or go on to say who has won the match.
    const bool amongOthers = !notes.isFirstRound && (isTrue(notes.saying) || isTrue(notes.contradiction));
    for (const int id : {notes.saying, notes.contradiction}) {
        if (id < 0 || aboutMatch || amongOthers || isTrue(id)) continue;
        fail(ruleFor(due), Slip::Announcement, outcome, [&](Mismatch& mismatch) {
            mismatch.text = bench_.program.tellings[id].line;
            mismatch.winner = winner;
        });
    }
    if (scored || notes.saying >= 0) return true;
    // The player knows their own move, so "Paper wins" tells them who has.
    if (winner != Side::Neither && notes.winningMove >= 0) {
        if (notes.winningMove == (winner == Side::Human ? move_ : due.symbols.items[0])) return true;
        fail(ruleFor(due), Slip::Silent, outcome, [&](Mismatch& mismatch) { mismatch.winner = winner; });
    }
    if (!notes.saidSomething && !brokeDown(outcome.ending) && !bench_.keeps(0) && !bench_.keeps(1) &&
        winner != Side::Neither)
        fail(ruleFor(due), Slip::Silent, outcome, [&](Mismatch& mismatch) { mismatch.winner = winner; });
    // Words that cannot be read mean the other side, if those that can are always for this one.
    const auto namesOther = [&](const auto& saying) { return saying.second == otherSide(winner); };
    return (bench_.keeps(static_cast<std::size_t>(otherSide(winner)) % kMaxTotals) ||
            std::ranges::any_of(bench_.program.binding.sayings, namesOther)) &&
           notes.saidSomething && winner != Side::Neither &&
           (standing_.rounds > 0 || move_ + 1 == exercise_.moves) && !bench_.findings.has(Slip::Announcement);
}

void RoundJudge::judgeClaims(const Outcome& outcome, const Totals& totals) {
    const Notes& notes = outcome.notes;
    for (const int id : {notes.lastClaim[0], notes.lastClaim[1], notes.doubtfulClaim}) {
        // The credit may be shown before the prize is added, unless a rule asks for the new one.
        const bool wasSo = id != notes.doubtfulClaim && notes.overtaken;
        if (id < 0 || (wasSo && !exercise_.asks(Topic::ShowsTotal))) continue;
        const Claim& claim = bench_.program.claims[id];
        const auto says = [&](const Totals& some) {
            return claim.number.says(some[claim.total], exercise_.money);
        };
        if (says(totals) || says(notes.kept) || says(notes.settled)) continue;
        // Where no rule asks for the total to be shown, the player has been told of a wrong result.
        const Dues dues = exercise_.asks(Topic::ShowsTotal) ? Dues() : duesWith(dues_, outcome);
        if (!exercise_.asks(Topic::ShowsTotal) && bench_.findings.has(Slip::FalseClaim)) continue;
        fail(dues.empty() ? exercise_.ruleFor(Topic::ShowsTotal) : ruleFor(dues[0]), Slip::FalseClaim,
             outcome, [&](Mismatch& mismatch) { mismatch.text = claim.line; });
    }
}

// `due` is null if the solution has no state for this result.
void RoundJudge::judgeSequel(const Outcome& outcome, const Totals& totals, const Due* due,
                             std::int64_t& budget) {
    Reference& reference = bench_.reference;
    const Amount credit = totals[0];
    int next = due ? due->next : Reference::kLost;
    bool mayStop = false;
    if (exercise_.money && bench_.keeps(0) && (due == nullptr || atOwnStake_)) {
        // A program that takes another stake may stop where either stake would have it stop.
        mayStop = stake_ > 0 && credit >= std::min(stake_, reference.stake) &&
                  credit < std::max(stake_, reference.stake);
        const auto like = std::ranges::max_element(dues_->all, {}, &Due::after);
        next = credit < reference.stake                     ? Reference::kOver
               : like == dues_->all.end() || !judgesTotals_ ? Reference::kLost
                                                            : reference.holding(like->next, credit);
    }
    if (outcome.ending == Ending::Asks) {
        const bool byItself =
            exercise_.moves > 0 && bench_.program.binding.questions[outcome.question].implied;
        if (outcome.leg.spelling.empty() && !byItself) sequels.push_back({&outcome, next, mayStop});
    } else if (mayStop || endsMatch(standing_.rounds + 1, totals) ||
               (next != Reference::kLost && !reference.playsOn(next, budget))) {
        bench_.reach(Topic::Ends);
    } else if (!brokeDown(outcome.ending)) {
        fail(exercise_.ruleFor(Topic::Ends), Slip::StopsEarly, outcome,
             [&](Mismatch& mismatch) { mismatch.found = totals; });
    }
}

}  // namespace arcade::marking
