#include "steps/progress.h"

#include <algorithm>

namespace arcade::steps {
namespace {

// The variables that hold a number at the first question and another after some first go, with that number.
std::vector<Go::Held> numbersThatMove(const Game& game, const std::shared_ptr<const Tree>& tree,
                                      const Binding& binding) {
    Stage stage(game, Tester(game, tree, binding));
    const std::vector<const Go*> goes = stage.play({Pattern(outcomeSizeOf(game))});
    std::vector<Go::Held> moving = goes.empty() ? std::vector<Go::Held>() : goes[0]->opening;
    std::erase_if(moving, [&](const Go::Held& held) {
        return held.cell > 0 || std::ranges::all_of(goes, [&](const Go* go) {
                   return std::ranges::count(go->numbers, held) > 0;
               });
    });
    return moving;
}

// The marker knows a total by how it follows the results, which it hardly does in a game that is half built:
// the credit may only ever rise, and the two scores be the same. Any number that moves is then taken for it.
Binding withTotalsGuessed(const Guide& guide, const std::shared_ptr<const Tree>& tree, Binding binding) {
    const std::vector<Role>& totals = guide.exercise().totals;
    const auto missing = [&](Role role) { return binding[role].empty(); };
    if (std::ranges::none_of(totals, missing)) return binding;
    for (const Go::Held& held : numbersThatMove(guide.game(), tree, binding)) {
        const std::string& name = tree->variables[held.variable].name;
        const auto holds = [&](Role role) { return !missing(role) && binding[role][0].ends_with(name); };
        const auto role = std::ranges::find_if(totals, missing);
        if (role == totals.end() || std::ranges::any_of(totals, holds)) continue;
        for (const Role other : totals)
            binding[other].resize(std::min<std::size_t>(binding[other].size(), 1));
        binding[*role] = {name};
        if (*role == Role::Credit)
            binding.creditUnit = held.number * 10 < static_cast<double>(guide.opening()) ? 100 : 1;
    }
    return binding;
}

}  // namespace

StepCheck::StepCheck(const Guide& guide, std::shared_ptr<const Tree> tree)
    : guide_(guide), tree_(std::move(tree)) {
    const auto untried = [](const BuildStep& step) { return step.trial.kind == Trial::Kind::None; };
    if (std::ranges::all_of(guide.steps(), untried)) {
        findings_.resize(guide.steps().size());
    } else if (guide.exercise().width == 0) {
        trials_.emplace(guide_, tree_, binding_);
    } else {
        search_.emplace(guide.game(), tree_);
    }
}

bool StepCheck::advance(std::int64_t budget) {
    // Twenty times what an ordinary program needs. The trials that need no binding can do without.
    constexpr std::int64_t kLongestSearch = 20'000'000;
    if (search_) {
        const bool found = search_->advance(budget);
        searched_ += budget;
        if (!found && searched_ < kLongestSearch) return false;
        if (found) binding_ = withTotalsGuessed(guide_, tree_, search_->binding());
        search_.reset();
        trials_.emplace(guide_, tree_, binding_);
    } else if (findings_.size() < guide_.steps().size()) {
        if (findings_.empty()) mishap_ = trials_->findMishap();
        const BuildStep& step = guide_.steps()[findings_.size()];
        const bool waits = step.breaksEven && !findings_.empty() && findings_.back().fault;
        Finding finding = waits ? findings_.back() : trials_->judge(step);
        finding.firm |= waits;
        findings_.push_back(std::move(finding));
    }
    return findings_.size() == guide_.steps().size();
}

std::optional<Finding> StepCheck::mishap(const Report* report) const {
    if (report == nullptr) return mishap_;
    if (report->verdict == Verdict::Pass) return std::nullopt;
    const auto rule = std::ranges::find_if(
        report->rules, [](const RuleResult& each) { return each.topic == marking::Topic::Runs; });
    if (rule == report->rules.end()) return mishap_;
    if (rule->state == RuleState::Met) return std::nullopt;
    if (mishap_ || !rule->fault) return mishap_;
    return Finding{.fault = rule->fault, .blames = true};
}

Finding withReport(const BuildStep& step, Finding finding, const Report& report) {
    if (finding.passed || (finding.firm && report.verdict != Verdict::Pass)) return finding;
    std::vector<RuleResult> rules;
    for (std::size_t index = 0; index < report.rules.size(); ++index) {
        if (step.rules.empty() || std::ranges::count(step.rules, index) > 0)
            rules.push_back(report.rules[index]);
    }
    const auto met = [](const RuleResult& rule) { return rule.state == RuleState::Met; };
    if (report.verdict == Verdict::Pass ||
        (!step.rules.empty() && rules.size() == step.rules.size() && std::ranges::all_of(rules, met)))
        return {.passed = true};
    if (finding.fault) return finding;
    const auto broken =
        std::ranges::find_if(rules, [](const RuleResult& rule) { return rule.fault.has_value(); });
    finding.fault =
        broken != rules.end() && (!step.rules.empty() || !report.fault) ? broken->fault : report.fault;
    // Only the report's own copy of its leading fault has the line to blame.
    if (finding.fault && report.fault && finding.fault->sentence == report.fault->sentence)
        finding.fault = report.fault;
    return finding;
}

}  // namespace arcade::steps
