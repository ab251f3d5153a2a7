#include "marking/comparison.h"

#include <algorithm>

#include "marking/answers.h"
#include "marking/spot_checks.h"

namespace arcade::marking {
namespace {

constexpr std::size_t kMaxHistories = 200'000;
constexpr int kMaxWrongAnswers = 2;
constexpr int kMaxDetours = 40;
constexpr std::int64_t kHistoryCost = 100;
constexpr std::int64_t kBranchCost = 15;

}  // namespace

Comparison::Comparison(Reference& reference, Guess guess, std::shared_ptr<const Tree> tree, bool untilFault)
    : reference_(reference),
      guess_(std::move(guess)),
      tree_(std::move(tree)),
      untilFault_(untilFault),
      sentences_(reference.game(), reference.habits().stake),
      findings_{Checklist(reference.game())} {
    student_.emplace(reference.game(), guess_.binding, tree_, guess_.openingCredit,
                     guess_.binding.symbolsAtStart && !choosesMoves(reference.game()));
    restart();
}

void Comparison::restart() {
    const Game& game = reference_.game();
    const auto has = [&](Role role) { return game.binding[role].empty() || !guess_.binding[role].empty(); };
    findings_ = {Checklist(game)};
    histories_.emplace(*student_, sentences_);
    bench_.emplace(Bench{game, guess_.binding, reference_.habits(), sentences_, *student_, *histories_,
                         findings_.checklist, has(Role::Reels) && has(Role::ComputerMove),
                         has(Role::Credit) && has(Role::HumanScore) && has(Role::ComputerScore)});
    generations_ = {student_->explorer().generation(), reference_.generation()};
    opened_ = false;
    history_ = nullptr;
    acts_.clear();
}

bool Comparison::advance(std::int64_t& budget) {
    while (!finished_ && budget > 0) {
        if (generations_ != std::pair(student_->explorer().generation(), reference_.generation())) restart();
        if (step(budget))
            finished_ |= findings_.limit || (untilFault_ && findings_.checklist.shortestFault());
        findings_.histories = histories_->size();
    }
    return finished_;
}

// False if the same step must be taken again.
bool Comparison::step(std::int64_t& budget) {
    if (!opened_) return opened_ = open(budget);
    if (acts_.empty()) {
        takeNextHistory();
        budget -= kHistoryCost;
    } else {
        const Act next = acts_.back();
        if (!act(next, budget)) return false;
        std::erase(acts_, next);
    }
    return true;
}

bool Comparison::solutionWorks(const Reference::Dues& dues) {
    if (!dues.problem) return true;
    findings_.limit = Fault{"The game's own solution cannot be followed, at its line " +
                            std::to_string(dues.problem->span.start.line) + ". " + dues.problem->message};
    return false;
}

bool Comparison::withinLimits(const Spread& spread, Act act) {
    for (const Branch& branch : spread.branches) {
        findings_.limit = histories_->limitIn(history_, act, branch, &findings_.newPrompt);
        if (findings_.limit) return false;
    }
    return true;
}

// Where the solution would have these totals, so that a program with the wrong start can still earn the rest.
std::optional<int> Comparison::solutionHolding(const Totals& totals, int start, std::int64_t& budget) {
    constexpr std::size_t kMostSearched = 150;
    std::vector<int> found{start};
    for (std::size_t i = 0; i < std::min(found.size(), kMostSearched); ++i) {
        const Reference::Dues* dues = reference_.after(found[i], 0, budget);
        if (dues == nullptr) return std::nullopt;
        for (const Reference::Due& due : dues->all) {
            if (due.outcome.totals == totals) return due.next;
            if (std::ranges::count(found, due.next) == 0) found.push_back(due.next);
        }
    }
    return Reference::kOpening;
}

void Comparison::failMissingRoles() {
    const Game& game = reference_.game();
    const auto require = [&](Role role, Topic topic, std::string_view sentence) {
        if (game.binding[role].empty() || !guess_.binding[role].empty()) return;
        findings_.checklist.fail(topic, [&] { return Fault{.sentence = std::string(sentence), .round = 1}; });
    };
    require(Role::Credit, Topic::Start, "No variable keeps the player's credit.");
    require(Role::Reels, Topic::Symbols, "No reels are drawn at random and kept in variables.");
    require(Role::ComputerMove, Topic::Symbols,
            "The computer does not pick a move and keep it in a variable.");
    require(Role::HumanScore, Topic::Start, "No variable keeps the player's score.");
    require(Role::ComputerScore, Topic::Start, "No variable keeps the computer's score.");
}

bool Comparison::open(std::int64_t& budget) {
    const Reference::Dues* dues = reference_.after(Reference::kOpening, 0, budget);
    if (dues == nullptr) return false;
    if (!solutionWorks(*dues)) return true;
    if (dues->all.size() != 1) {
        findings_.limit =
            Fault{"The game's own solution does not always start with the same credit or scores."};
        return true;
    }
    std::optional<Spread> spread = student_->opening(budget);
    if (!spread) return false;
    if (!withinLimits(*spread, {})) return true;

    const Reference::Due& due = dues->all[0];
    Checklist& checklist = findings_.checklist;
    for (Branch& branch : spread->branches) {
        const Moment moment{nullptr, branch.ways[0]};
        Totals& totals = branch.outcome.totals;
        if (branch.outcome.kind == Outcome::Kind::Broken) {
            const Result& result = *moment.way.result;
            checklist.fail(Topic::Runs, [&] {
                return histories_->faultAt(
                    moment, Sentences::broken(*result.problem, result.ending == Ending::Endless));
            });
            continue;
        }
        // The explorer reads the first credit to be set, which may be a placeholder.
        if (guess_.binding.firstRoundUnasked && totals.credit == 0)
            totals.credit = guess_.openingCredit.value_or(0);
        std::optional<int> solution = due.next;
        if (bench_->hasTotals) checklist.reach(Topic::Start);
        if (bench_->hasTotals && totals != due.outcome.totals) {
            checklist.fail(Topic::Start, [&] {
                return histories_->faultAt(moment, sentences_.wrongStart(totals, due.outcome.totals));
            });
            solution = solutionHolding(totals, due.next, budget);
            if (!solution) return false;
        }
        if (*solution == Reference::kOpening) bench_->hasTotals = false;
        histories_->add(nullptr, {}, branch, bench_->hasTotals ? *solution : due.next);
    }
    failMissingRoles();
    return true;
}

void Comparison::takeNextHistory() {
    history_ = histories_->next();
    if (history_ == nullptr) {
        findings_.rounds = findings_.checklist.shortestFault() ? findings_.rounds : kRoundsCovered;
        finished_ = true;
        return;
    }
    findings_.rounds = history_->rounds;
    if (histories_->size() > kMaxHistories) {
        findings_.limit = Fault{"The program can be in too many different states to try them all."};
        return;
    }
    if (student_->drawing(history_->student)) {
        acts_ = {{Act::Kind::Wait}};
        return;
    }
    const bool hands = choosesMoves(reference_.game());
    if (history_->rounds == kRoundsCovered && hands) findings_.checklist.reach(Topic::Ends);
    if (history_->rounds < kRoundsCovered) {
        if (findings_.checklist.asks(Topic::Validates) && !findings_.checklist.failed(Topic::Validates)) {
            acts_ = {{Act::Kind::Number}, {Act::Kind::Word}};
        }
        if (detours_ < kMaxDetours) acts_.push_back({Act::Kind::Quit});
    }
    // After the last round, all that is left to know is whether there could be another.
    const bool everyMove = hands && history_->rounds < kRoundsCovered;
    for (int move = everyMove ? static_cast<int>(reference_.game().symbols.size()) : 1; move-- > 0;) {
        acts_.push_back({.move = move});
    }
}

// A program that forgets to ask again has a first round with too many ways to follow, but one game shows the
// fault.
bool Comparison::playsByItself(const Reference::Dues& dues, std::int64_t& budget) {
    constexpr int kGames = 6;
    constexpr int kManyDraws = 12;
    constexpr int kManyRounds = 100;
    if (program_) return false;
    program_.emplace(reference_.game(), guess_.binding, tree_);
    for (int seed = 0; seed < kGames; ++seed) {
        Tour tour(*program_, seed);
        tour.passPauses(true);
        if (!guess_.binding.firstRoundUnasked && tour.rule() != nullptr) tour.playRound(0);
        budget -= tour.cost;
        const Totals left = student_->totalsOf(tour.readings());
        const auto leaves = [&](const Reference::Due& due) { return due.outcome.totals == left; };
        const auto farBehind = [&](const Reference::Due& due) {
            const Totals& one = due.outcome.totals;
            return left.human + left.computer > kManyRounds * (one.human + one.computer);
        };
        const bool scoredOn =
            bench_->hasTotals && !dues.all.empty() && std::ranges::all_of(dues.all, farBehind);
        const bool ranOn = tour.stop() == Stop::Budget && (tour.draws >= kRunawayDraws || scoredOn);
        const bool broke = tour.stop() == Stop::Answer && left.credit < reference_.habits().stake;
        const bool overran = (tour.stop() == Stop::Finished || broke) && bench_->hasTotals &&
                             tour.draws >= kManyDraws && std::ranges::none_of(dues.all, leaves);
        if (!ranOn && !overran) continue;
        findings_.checklist.fail(Topic::Ends, [&] {
            Fault fault{.sentence =
                            "Your game keeps playing without asking the player again. Ask inside the loop."};
            if (overran) fault.playthrough = tour.probe().playthrough();
            return fault;
        });
        return true;
    }
    return false;
}

bool Comparison::act(Act act, std::int64_t& budget) {
    const Reference::Dues* dues = reference_.after(history_->solution, act.move, budget);
    if (dues == nullptr) return false;
    if (!solutionWorks(*dues)) return true;
    if (act.kind != Act::Kind::Play && act.kind != Act::Kind::Wait && dues->all.empty()) return true;
    if (act == Act{} && history_->parent == nullptr && playsByItself(*dues, budget)) return finished_ = true;
    const std::optional<Spread> spread = student_->spread(history_->student, act, budget);
    if (!spread) return false;
    budget -= kBranchCost * std::ssize(spread->branches);

    if (act.kind == Act::Kind::Wait && !spread->onlyDrew) {
        // The round was not over at its first draw after all, so it must be followed to the prompt.
        student_.emplace(reference_.game(), guess_.binding, tree_, guess_.openingCredit);
        restart();
    } else if (act.kind == Act::Kind::Quit) {
        judgeQuitting(*spread, budget);
    } else if (!withinLimits(*spread, act)) {
        return true;
    } else if (act.kind == Act::Kind::Wait) {
        histories_->add(history_, act, spread->branches[0], history_->solution);
    } else if (act.kind != Act::Kind::Play) {
        judgeWrongAnswer(*spread, act);
    } else {
        if (dues->all.empty() && !findings_.toGameOver)
            findings_.toGameOver = histories_->routeTo({history_});
        RoundJudge judge(*bench_, *history_, act.move, *spread, *dues);
        if (!judge.judgeEnding() || history_->rounds == kRoundsCovered) return true;
        judge.judgeResults();
        for (const Branch& branch : spread->branches) {
            if (history_->parent != nullptr || branch.outcome.kind != Outcome::Kind::Played) break;
            findings_.firstRounds.push_back(histories_->routeTo({history_, branch.ways[0], act}));
        }
    }
    return true;
}

void Comparison::judgeQuitting(const Spread& spread, std::int64_t& budget) {
    Checklist& checklist = findings_.checklist;
    if (checklist.failed(Topic::Quit)) return;
    for (std::size_t i = 0;
         i < history_->student.size() && history_->rounds > 0 && checklist.asks(Topic::Quit); ++i) {
        const StateId state = history_->student[i].state;
        if (state == kEnded) continue;
        checklist.reach(Topic::Quit);
        if (student_->explorer().state(state).rule->quit || offersWayOut(guess_.binding)) continue;
        return checklist.fail(Topic::Quit, [&] {
            return histories_->faultAt({history_, {i, nullptr}},
                                       "No answer lets the player leave after a go.");
        });
    }
    for (const Branch& branch : spread.branches) {
        const Way& way = branch.ways[0];
        const bool left = branch.next.size() == 1 && branch.next[0].state == kEnded;
        if (way.result == nullptr || (left && branch.outcome.totals == history_->totals)) continue;

        // The explorer plays on at any further prompt, such as a menu, where a player would go on leaving.
        if (!program_) program_.emplace(reference_.game(), guess_.binding, tree_);
        const Playthrough before = histories_->playthroughTo({history_, {way.from, nullptr}});
        Tour tour(*program_, 0, histories_->routeTo({history_, way, {Act::Kind::Quit}}).draws);
        for (const std::string& answer : before.answers) {
            if (tour.probe().waiting()) tour.answer(answer);
        }
        const std::string problem = tour.rule() == nullptr ? "" : leavingProblem(tour, sentences_, *student_);
        budget -= tour.cost;
        ++detours_;
        if (problem.empty()) continue;
        return checklist.fail(Topic::Quit, [&] {
            Fault fault = histories_->faultAt({history_, {way.from, nullptr}}, problem);
            fault.playthrough = tour.probe().playthrough();
            return fault;
        });
    }
}

void Comparison::judgeWrongAnswer(const Spread& spread, Act act) {
    for (const Branch& branch : spread.branches) {
        const Way& way = branch.ways[0];
        if (way.result == nullptr) continue;
        findings_.checklist.reach(Topic::Validates);
        const bool ended = std::ranges::count(branch.next, kEnded, &Share::state) > 0;
        const bool played = branch.outcome.kind == Outcome::Kind::Played && !guess_.binding.symbolsAtStart;
        std::string problem;
        if (branch.outcome.kind == Outcome::Kind::Broken) {
            problem = Sentences::broken(*way.result->problem, way.result->ending == Ending::Endless);
        } else if (played || ended) {
            problem = played ? "your game plays on, but it should ask again."
                             : "your game ends, but it should ask again.";
        } else if (branch.outcome.totals != history_->totals) {
            problem = "that leaves " + sentences_.totals(branch.outcome.totals) +
                      ", but a wrong answer should cost nothing.";
        } else {
            if (history_->wrongAnswers < kMaxWrongAnswers)
                histories_->add(history_, act, branch, history_->solution);
            continue;
        }
        findings_.checklist.fail(Topic::Validates, [&] {
            const State& asked = student_->explorer().state(history_->student[way.from].state);
            return histories_->faultAt({history_, way, act},
                                       "Typing " + quoted(*answerTo(asked.rule, act)) + " with " +
                                           sentences_.totals(history_->totals) + ": " + problem);
        });
    }
}

}  // namespace arcade::marking
