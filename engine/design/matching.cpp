#include "design/matching.h"

#include <string>

namespace arcade::design {
namespace {

constexpr const char* kNotCompared = " The marker could not compare what they do when run.";

bool canRun(const outline::Plan& plan) {
    return plan.unfinished.empty() && plan.tree->language != Language::Outline;
}

}  // namespace

Match matchStructure(const outline::Plan& chart, const outline::Plan& code) {
    if (!chart.tree) return {.sentence = "The chart cannot be read. " + located(*chart.error)};
    if (!code.tree) return {.sentence = "The code cannot be read. " + located(*code.error)};
    return matchStructure(*chart.tree, *code.tree);
}

Matching::Matching(const outline::Plan& chart, const outline::Plan& code, const Game* game)
    : match_(matchStructure(chart, code)) {
    if (!match_.matches() || !canRun(chart) || !canRun(code)) return;
    if (game == nullptr) {
        model_ = std::make_unique<Game>(
            Game{.id = "chart", .solution = chart.tree->source, .language = chart.tree->language});
    }
    marker_ = std::make_unique<Marker>(model_ ? *model_ : *game);
    if (!marker_->problem().empty()) {
        match_.sentence += kNotCompared;
        return;
    }
    chartCheck_.emplace(*marker_, chart.tree->source, chart.tree->language);
    codeCheck_.emplace(*marker_, code.tree->source, code.tree->language);
}

Matching::Matching(const outline::Plan& chart, const outline::Plan& code, Marker& marker, Report codeReport)
    : match_(matchStructure(chart, code)), codeReport_(std::move(codeReport)) {
    if (match_.matches() && canRun(chart) && canRun(code))
        chartCheck_.emplace(marker, chart.tree->source, chart.tree->language);
}

bool Matching::advance(std::int64_t budget) {
    if (codeCheck_) {
        if (!codeCheck_->advance(budget)) return false;
        codeReport_ = codeCheck_->report();
        codeCheck_.reset();
        return false;
    }
    if (!chartCheck_) return true;
    if (!chartCheck_->advance(budget)) return false;
    compareReports();
    chartCheck_.reset();
    return true;
}

void Matching::compareReports() {
    const Report& chart = chartCheck_->report();
    const Report& code = codeReport_;
    if (chart.verdict == Verdict::Undecided || code.verdict == Verdict::Undecided) {
        match_.sentence += kNotCompared;
        return;
    }
    for (std::size_t at = 0; at < chart.rules.size() && at < code.rules.size(); ++at) {
        const bool chartBreaks = chart.rules[at].state == RuleState::Broken;
        const RuleResult& broken = chartBreaks ? chart.rules[at] : code.rules[at];
        const RuleResult& other = chartBreaks ? code.rules[at] : chart.rules[at];
        if (broken.state != RuleState::Broken || other.state != RuleState::Met) continue;
        match_ = {Finding::OtherBehaviour,
                  std::string("They have the same structure, but do not behave alike. Only the ") +
                      (chartBreaks ? "code" : "chart") + " keeps this rule: " + broken.text};
        if (!match_.sentence.ends_with('.')) match_.sentence += '.';
        if (!broken.fault) return;
        match_.sentence += (chartBreaks ? " In the chart: " : " In the code: ") + broken.fault->sentence;
        (chartBreaks ? match_.chart : match_.code).line = broken.fault->place.line;
        return;
    }
    const bool bothPass = chart.verdict == Verdict::Pass && code.verdict == Verdict::Pass;
    match_.sentence += !bothPass ? " When run, neither keeps a rule that the other breaks."
                       : model_  ? " The marker finds that they behave alike."
                                 : " Both keep every rule of the game, on every outcome.";
}

Match matchFully(const outline::Plan& chart, const outline::Plan& code, const Game* game) {
    constexpr std::int64_t kBudget = 1'000'000;
    Matching matching(chart, code, game);
    while (!matching.advance(kBudget)) {
    }
    return matching.result();
}

}  // namespace arcade::design
