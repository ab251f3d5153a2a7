#include "marking/task/judge/conclusion.h"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "language/mend.h"
#include "language/positions.h"
#include "marking/report/checklist.h"
#include "marking/task/judge/patterns.h"
#include "marking/task/judge/secret.h"

namespace arcade::tasks {
namespace {

// The model's draws are nothing to a program that makes none, so its agreements are luck, and to tell of its
// differences would be to quote a secret that it does not have.
void blameLackOfChance(Lockstep& lockstep, Findings& findings) {
    const Task& task = lockstep.task;
    const Performer& student = lockstep.student;
    const int chance = task.ruleOn(Topic::Chance);
    // One that crashes before its first question may do so at the line that was meant to draw.
    const bool idle = (student.lines.empty() && student.source.needsCall) ||
                      unstartedRoutine(*student.tree) != nullptr ||
                      (student.questions.empty() && findings.breaks(task.ruleOn(Topic::Runs)));
    if (!lockstep.demands(Topic::Chance) || student.source.draws || idle || findings.followsOtherBrief ||
        lockstep.binding.fixedSecret || !findings.fail(lockstep.binding))
        return;
    std::erase_if(findings.faults,
                  [&](const Finding& finding) { return finding.rule != task.ruleOn(Topic::Runs); });
    findings.addFirst({chance, {"It never picks anything at random, so every game is the same."}});
    lockstep.factsAgreed = 0;
    lockstep.topicsMet.erase(Topic::Ends);
}

// Cards from one shuffle cannot be paired with the model's, so whatever differs in its games is luck.
void blameShuffling(const Evidence& evidence, Findings& findings) {
    constexpr std::size_t kSmallestPack = 10;
    const Lockstep& lockstep = evidence.lockstep;
    const Task& task = lockstep.task;
    const auto drawsLater = [](const Record& game) {
        return game.turns.size() > 1 && game.offsets.size() > game.turns[0].end.draws;
    };
    // Each draw of a shuffle has a size of its own.
    if (task.drawsOnce || task.twoPlayers || task.drawSizes.size() != 1 || !lockstep.demands(Topic::Chance) ||
        !findings.fail(lockstep.binding) || lockstep.drawsMet.size() < kSmallestPack ||
        lockstep.drawsMet.begin()->offset != lockstep.drawsMet.rbegin()->offset ||
        std::ranges::any_of(evidence.games, drawsLater))
        return;
    Fault fault{
        "It shuffles once, so what has come up cannot come again. Each draw should have the same chances, "
        "whatever came before."};
    marking::blameLine(fault, positionAt(lockstep.student.tree->source, lockstep.drawsMet.begin()->offset));
    std::erase_if(findings.faults,
                  [&](const Finding& finding) { return finding.rule != task.ruleOn(Topic::Runs); });
    findings.addFirst({task.ruleOn(Topic::Chance), std::move(fault)});
}

// A game that ends too soon may agree on a number only because it never lasts until that can change.
void discountUntried(Lockstep& lockstep, const Evidence& evidence) {
    const Task& task = lockstep.task;
    for (int fact = 0; fact < std::ssize(task.facts); ++fact) {
        std::set<double> compared;
        for (const SampleTurn& turn : evidence.turns) {
            for (const Told& told : turn.due[fact]) {
                if (turn.turn().inStep) compared.insert(told.value);
            }
        }
        if (task.facts[fact].sort == Sort::Number && compared.size() == 1)
            lockstep.factsAgreed &= ~bitOf(fact);
    }
}

// With other scoring, two programs may end together by luck, or make different draws in the same rounds. The
// rounds then show in how often a line is printed.
void countRounds(Lockstep& lockstep, std::span<const Record> samples) {
    const Task& task = lockstep.task;
    const int score = task.scoreOf(1);
    std::map<int, std::size_t>
        everyRound;  // By shape: in how many games it is printed once for each of the model's rounds.
    std::size_t games = 0;
    std::array<std::size_t, 2> fewestDraws{SIZE_MAX, SIZE_MAX};
    for (const Record& game : samples) {
        const Record::Turn& turn = game.turns[0];
        if (!turn.last || !turn.inStep) continue;
        ++games;
        const std::size_t rounds = lockstep.toldIn(turn, kModel, score).size();
        std::map<int, std::size_t> counts;
        for (const int id : turn.lines[kStudent]) ++counts[lockstep.student.lines[id].shape];
        for (const auto& [shape, count] : counts) everyRound[shape] += count == rounds ? 1 : 0;
        for (const int who : {kModel, kStudent})
            fewestDraws[who] = std::min(fewestDraws[who], game.draws[who].size());
    }
    // A tie-break may print it again.
    const auto isUsual = [&](const auto& entry) { return 10 * entry.second > 9 * games; };
    if (2 * games > samples.size() && std::ranges::any_of(everyRound, isUsual)) {
        lockstep.topicsMet.insert(Topic::Ends);
    } else if (games > 0 && fewestDraws[kStudent] < fewestDraws[kModel]) {
        lockstep.topicsMet.erase(Topic::Ends);
    }
}

void checkWholeProgram(Lockstep& lockstep, Findings& findings) {
    const Task& task = lockstep.task;
    const Performer& student = lockstep.student;
    const auto demand = [&](Topic topic, bool holds, const char* sentence) {
        const int rule = task.ruleOn(topic);
        if (rule < 0 || !task.rules[rule].isListed() || findings.breaks(rule)) return;
        if (holds) {
            lockstep.topicsMet.insert(topic);
        } else {
            findings.faults.push_back({rule, {sentence}});
        }
    };
    const bool canLeave = std::ranges::any_of(
        student.questions, [](const Question& question) { return question.leave.has_value(); });
    if (!findings.limit && !findings.fail(lockstep.binding))
        demand(Topic::Leaves, canLeave || lockstep.topicsMet.contains(Topic::Leaves),
               "No answer was found that lets the player leave.");
    demand(Topic::Loop, student.source.hasLoop, "The task asks for a loop, and this program has none.");
    demand(Topic::Subroutine, student.source.hasSubroutine,
           "The task asks for a subroutine, and this program has none.");
    demand(Topic::Array, student.source.hasArray,
           "The task asks for an array or a list, and this program has none.");
}

std::optional<Fault> neverReached(const Lockstep& lockstep) {
    const std::uint64_t untried = lockstep.binding.required & lockstep.binding.active & ~lockstep.factsAgreed;
    if (untried == 0) return std::nullopt;
    const Fact& fact = lockstep.task.facts[std::countr_zero(untried)];
    return Fault{"The check never came to “" + lockstep.model.shapes[fact.shape].blanked +
                 "” in this program, which turns away the answers that lead there."};
}

// Its faults would be those of a game that was never begun.
std::optional<Fault> neverBegun(const Lockstep& lockstep, const Findings& findings) {
    const Performer& student = lockstep.student;
    if (!lockstep.task.hasSecret() || !student.source.draws || !lockstep.drawsMet.empty() ||
        student.questions.empty() || findings.breaks(lockstep.task.ruleOn(Topic::Runs)))
        return std::nullopt;
    const Question& last = student.questions.back();
    if (last.asks != Asks::Text || !last.refusesJunk) return std::nullopt;
    return Fault{.sentence = "No answer that was tried gets past " + quoted(last.shown) + " to the game.",
                 .place = last.place};
}

// A fault in what the brief may not ask for becomes a question.
void askAboutBrief(const Task& task, const TaskBinding& binding, Findings& findings) {
    for (const Finding& finding : findings.faults) {
        const Rule& rule = task.rules[finding.rule];
        if (binding.needs[finding.rule] != Need::Ask) continue;
        findings.doubts.push_back(
            {finding.fault.sentence + " Does the brief ask for this: “" + rule.text + "”?",
             {{"Yes", {"rule:" + rule.about, "yes"}}, {"No", {"rule:" + rule.about, "no"}}}});
    }
    std::erase_if(findings.faults,
                  [&](const Finding& finding) { return binding.needs[finding.rule] == Need::Ask; });
}

// The first matters most.
enum class Rank : std::uint8_t { NoGame, Foremost, Wrong, LeftOut };

Rank rankOf(const Lockstep& lockstep, const Finding& finding, bool otherBrief, bool oneGuess) {
    const Task& task = lockstep.task;
    const Rule& rule = task.rules[finding.rule];
    // A crash comes before the brief that it follows. At the first guess, it and a single guess come before
    // the range and the hints.
    const bool stopsAtOnce = task.hasSecret() && finding.fault.round <= 1;
    if (((otherBrief || stopsAtOnce) && rule.topic == Topic::Runs) || (oneGuess && rule.topic == Topic::Ends))
        return Rank::NoGame;
    // A hint is surely backwards only if the secrets were paired rightly, and then some games end together.
    if (finding.foremost &&
        (!task.hasSecret() || lockstep.binding.secret || lockstep.topicsMet.contains(Topic::Ends)))
        return Rank::Foremost;
    const bool shown = !finding.script.empty() || finding.foremost || finding.fault.place.line > 0;
    const bool isScore = rule.fact >= 0 && task.facts[rule.fact].player > 0;
    const bool lacksChance = rule.topic == Topic::Chance && !lockstep.student.source.draws;
    return shown || isScore || lacksChance ? Rank::Wrong : Rank::LeftOut;
}

Report checklistOf(const Lockstep& lockstep, const marking::Exercise& exercise, const Findings& findings) {
    const Task& task = lockstep.task;
    const TaskBinding& binding = lockstep.binding;
    Report report =
        marking::reportWithRules(exercise, findings.faults.empty() ? RuleState::Met : RuleState::NotReached);
    // A secret can be played for with no hints at all.
    const bool wasGuessed = task.hasSecret() && (!lockstep.drawsMet.empty() || binding.fixedSecret) &&
                            !lockstep.student.questions.empty() && lockstep.topicsMet.contains(Topic::Ends);
    const bool played =
        (binding.tellsAny() || wasGuessed || findings.followsOtherBrief) && !lockstep.topicsMet.empty();
    for (int index = 0; index < std::ssize(task.rules); ++index) {
        const Rule& rule = task.rules[index];
        const bool waived = binding.needs[index] != Need::Must;
        // What another game tells has not been compared.
        const bool general =
            rule.topic != Topic::Ends && rule.topic != Topic::Refuses && rule.topic < Topic::Loop &&
            !(findings.followsOtherBrief &&
              (rule.topic == Topic::Otherwise || (rule.topic == Topic::Chance && task.hasSecret())));
        const bool reached = rule.fact >= 0
                                 ? (lockstep.factsAgreed & bitOf(rule.fact)) != 0 ||
                                       (waived && played && (binding.active & bitOf(rule.fact)) == 0)
                                 : (general && played) || (lockstep.topicsMet.contains(rule.topic) &&
                                                           (played || rule.topic >= Topic::Loop));
        // A secret's range shows even in a program that goes wrong at the first guess.
        const bool drewSecret = rule.topic == Topic::Chance && task.hasSecret() &&
                                !findings.followsOtherBrief && !lockstep.student.questions.empty() &&
                                !lockstep.drawsMet.empty() && lockstep.ownRange() &&
                                lockstep.ownRange() == lockstep.model.source.drawn;
        if (rule.isListed() && (reached || drewSecret))
            report.rules[task.listedAs(index)].state = RuleState::Met;
    }
    for (const Finding& finding : findings.faults) {
        if (const int listed = task.listedAs(finding.rule); listed >= 0)
            marking::breakRule(report, static_cast<std::size_t>(listed), finding.fault);
    }
    if (!findings.faults.empty()) report.fault = findings.faults[0].fault;
    marking::score(report);
    return report;
}

}  // namespace

Report conclude(Lockstep& lockstep, const marking::Exercise& exercise, const Evidence& evidence,
                Findings& findings, bool thorough) {
    const Task& task = lockstep.task;
    if (const std::optional<Fault> stuck = neverBegun(lockstep, findings))
        return marking::undecidedReport(exercise, *stuck);
    // That another game has ended shows that it runs, but not how many rounds it has.
    if (findings.followsOtherBrief && lockstep.topicsMet.erase(Topic::Ends) > 0)
        lockstep.topicsMet.insert(Topic::Runs);
    if (task.twoPlayers && !findings.faults.empty()) countRounds(lockstep, evidence.games);
    blameLackOfChance(lockstep, findings);
    blameShuffling(evidence, findings);
    if (findings.breaks(task.ruleOn(Topic::Ends))) discountUntried(lockstep, evidence);
    const bool oneGuess = blameOneGuess(evidence, findings);
    // Its early end hides the hints that it leaves out.
    for (int fact = 0; oneGuess && fact < std::ssize(task.facts); ++fact) {
        if (isHint(task.facts[fact].wording.meaning) && seldomTells(evidence, fact))
            lockstep.factsAgreed &= ~bitOf(fact);
    }
    checkWholeProgram(lockstep, findings);
    if (thorough && findings.faults.empty() && !findings.limit && findings.chancesAgreed == 0)
        findings.limit = neverReached(lockstep);
    askAboutBrief(task, lockstep.binding, findings);
    if (findings.faults.empty() && findings.limit) return marking::undecidedReport(exercise, *findings.limit);
    if (findings.faults.empty() && !findings.doubts.empty())
        return marking::reportAsking(exercise, findings.doubts[0]);
    std::ranges::stable_sort(findings.faults, {}, [&](const Finding& finding) {
        const Rank rank = rankOf(lockstep, finding, findings.followsOtherBrief, oneGuess);
        const bool hintless = task.hasSecret() && lockstep.student.source.draws &&
                              !lockstep.student.questions.empty() && !lockstep.student.givesHints();
        if (!(lockstep.binding.secret || hintless) || rank < Rank::Wrong) return std::tuple(rank, 0, false);
        // With the secret known, or with no hints to pair wrongly, no fault is a mere effect of another. The
        // one that costs most leads, and of equals, a hint that is seldom given.
        const Rule& rule = task.rules[finding.rule];
        const bool lacksHint =
            rule.fact >= 0 && task.facts[rule.fact].running && seldomTells(evidence, rule.fact);
        return std::tuple(Rank::Wrong, -rule.weight, !lacksHint);
    });
    return checklistOf(lockstep, exercise, findings);
}

}  // namespace arcade::tasks
