#include "marking/attempt.h"

#include <algorithm>

#include "marking/bind/cabinet_binding.h"
#include "marking/report/assumptions.h"
#include "marking/report/prose.h"

namespace arcade::marking {
namespace {

constexpr int kMaxLessons = 8;
// The most that a score may be out by, because of rules that a limit kept from being tried.
constexpr int kMostUntriedWeight = 10;

std::string coverage(const Exercise& exercise, const Comparison& comparison) {
    const Findings& findings = comparison.findings();
    const bool moves = exercise.moves > 0;
    if (findings.sampled) return "sample games only, as a round can go in too many ways to try them all.";
    const auto first = [&](int count) {
        return moves ? theFirst(count, "round", "rounds") : theFirst(count, "go", "goes");
    };
    const std::optional<int> statistics = comparison.roundsWithStatistics();
    return (moves ? "every move and draw of " : "every outcome of ") + first(findings.rounds) +
           (statistics ? ", with its statistics only sampled after " + first(*statistics) : "") + ".";
}

}  // namespace

std::optional<Prices> pricesOf(Reference& reference, std::int64_t& budget) {
    if (reference.after(Reference::kStart, 0, budget) == nullptr) return std::nullopt;
    return Prices{reference.opening, reference.stake};
}

Attempt::Attempt(Reference& reference, std::shared_ptr<const Tree> tree, std::vector<Correction> corrections)
    : reference_(reference),
      exercise_(reference.exercise()),
      tree_(std::move(tree)),
      corrections_(std::move(corrections)) {}

bool Attempt::advance(std::int64_t& budget) {
    while (stage_ != Stage::Finished && budget > 0) {
        if (stage_ == Stage::Binding) {
            bind(budget);
        } else if (stage_ == Stage::Comparing) {
            if (comparison_->advance(budget)) conclude(budget);
        } else if (culprit_->advance(budget)) {
            blame();
        }
    }
    return stage_ == Stage::Finished;
}

float Attempt::progress() const {
    const float rounds =
        comparison_ ? static_cast<float>(comparison_->findings().rounds) / (kRoundsCovered + 1) : 0;
    return stage_ == Stage::Finished ? 1 : stage_ == Stage::Blaming ? 0.9F : 0.05F + 0.85F * rounds * rounds;
}

void Attempt::bind(std::int64_t& budget) {
    if (!binder_) {
        const std::optional<Prices> prices = pricesOf(reference_, budget);
        if (!prices) return;
        binder_.emplace(exercise_, *prices, tree_, corrections_);
    }
    if (!binder_->advance(budget)) return;
    const Evidence& evidence = binder_->evidence();
    if (evidence.unsupported) return finish(undecidedReport(exercise_, faultOf(*evidence.unsupported)));
    if (!evidence.problem.empty()) return finish(undecidedReport(exercise_, {evidence.problem}));
    if (!evidence.doubts.empty()) return ask(evidence.doubts[0]);
    comparison_.emplace(reference_, evidence.binding, Comparison::Options());
    stage_ = Stage::Comparing;
}

void Attempt::ask(const Doubt& doubt) {
    finish(reportAsking(exercise_, doubt));
}

void Attempt::conclude(std::int64_t& budget) {
    const Findings& findings = comparison_->findings();
    BoundProgram& program = comparison_->program();
    if (findings.toNewQuestion && ++lessons_ <= kMaxLessons) {
        Record way = replay(program, reference_.stake, *findings.toNewQuestion, budget).record;
        binder_->learn(std::move(way.draws), std::move(way.answers));
        stage_ = Stage::Binding;
        return;
    }
    if (findings.has(Slip::Chances) && binder_->mode()) return ask(*binder_->mode());

    Report result = reportWithRules(exercise_, RuleState::NotReached);
    result.covered = coverage(exercise_, *comparison_);
    const std::optional<std::size_t> lead = findings.lead();
    std::set<int> linesRun;
    int untried = 0;
    for (std::size_t index = 0; index < findings.rules.size(); ++index) {
        const auto& [reached, mismatch] = findings.rules[index];
        std::optional<ToldFault> told =
            mismatch ? tell(program, tree_, reference_.stake, *mismatch) : std::nullopt;
        if (mismatch && !told) return finish(undecidedReport(exercise_, {kDidNotReplay}));
        if (index == lead) {
            result.fault = told->fault;
            linesRun = std::move(told->linesRun);
        }
        if (index == result.rules.size()) break;
        RuleResult& rule = result.rules[index];
        // A program that passes has met even a rule that the game itself never reaches.
        rule.state = told ? RuleState::Broken : reached || !lead ? RuleState::Met : RuleState::NotReached;
        if (told) rule.fault = std::move(told->fault);
        untried += rule.state == RuleState::NotReached ? rule.weight : 0;
    }
    const bool otherBrief = lead && findings.rules[*lead].mismatch->slip <= Slip::SymbolCount;
    if (findings.limit && (!lead || (untried > kMostUntriedWeight && !otherBrief)))
        return finish(undecidedReport(exercise_, faultOf(*findings.limit)));
    score(result);
    if (!lead) return finish(std::move(result));
    report = std::move(result);
    culprit_.emplace(reference_, program.binding, findings, linesRun);
    stage_ = Stage::Blaming;
}

void Attempt::blame() {
    const Findings& findings = comparison_->findings();
    const std::size_t lead = *findings.lead();
    blameLine(*report.fault, culprit_->place);
    const std::vector<Question>& questions = binder_->evidence().binding.questions;
    const auto trapped =
        std::ranges::find_if(questions, [](const Question& one) { return one.trap.has_value(); });
    if (trapped != questions.end()) {
        report.fault->sentence += " " + located(*trapped->trap);
        if (report.fault->place.line == 0) report.fault->place = trapped->trap->span.start;
    }
    // That costs more than any other way of following another brief.
    if (exercise_.money && findings.rules[lead].mismatch->slip <= Slip::SymbolCount &&
        !binder_->evidence().binding.totals[0].found())
        report.fault->sentence +=
            " It also keeps no credit that pays for the goes, so its stake and prizes earn nothing.";
    if (findings.rules[lead].mismatch->slip == Slip::StopsEarly && !exercise_.money &&
        std::ranges::none_of(binder_->evidence().binding.totals, &TotalSource::found))
        report.fault->sentence += " It also keeps no score.";
    if (lead < report.rules.size()) report.rules[lead].fault = report.fault;
    // One slip costs one rule, so the results that a faulty draw never gives are tried with the draw mended.
    if (culprit_->mended && findings.rules[lead].mismatch->slip == Slip::Chances) {
        for (std::size_t index = 0; index < report.rules.size(); ++index) {
            const Findings::OfRule& mended = culprit_->mended->rules[index];
            RuleState& state = report.rules[index].state;
            if (state == RuleState::NotReached && mended.reached && !mended.mismatch) state = RuleState::Met;
        }
        score(report);
    }
    finish(std::move(report));
}

void Attempt::finish(Report finished) {
    report = std::move(finished);
    report.binding = cabinetBinding(binder_->evidence());
    report.assumptions = assumptionsOf(binder_->evidence(), report.binding);
    stage_ = Stage::Finished;
    culprit_.reset();
    comparison_.reset();
    binder_.reset();
}

}  // namespace arcade::marking
