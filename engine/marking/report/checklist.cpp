#include "marking/report/checklist.h"

#include <algorithm>

namespace arcade::marking {

Report reportWithRules(const Exercise& exercise, RuleState state) {
    Report report{.leftToTeacher = exercise.game.leftToTeacher};
    for (const Rule& rule : exercise.rules)
        report.rules.push_back({rule.text, rule.weight, state, std::nullopt, rule.topic});
    return report;
}

Report undecidedReport(const Exercise& exercise, Fault why) {
    Report report = reportWithRules(exercise, RuleState::Undecided);
    report.fault = std::move(why);
    return report;
}

Report reportAsking(const Exercise& exercise, Doubt doubt) {
    Report report = undecidedReport(exercise, {doubt.question});
    report.question = std::move(doubt);
    return report;
}

void breakRule(Report& report, std::size_t rule, const Fault& fault) {
    if (rule >= report.rules.size() || report.rules[rule].fault) return;
    report.rules[rule].state = RuleState::Broken;
    report.rules[rule].fault = fault;
}

void score(Report& report) {
    int earned = 0;
    int offered = 0;
    for (const RuleResult& rule : report.rules) {
        earned += rule.state == RuleState::Met ? rule.weight : 0;
        offered += rule.weight;
    }
    report.verdict = report.fault ? Verdict::Fail : Verdict::Pass;
    report.score = report.fault ? std::min(99, 100 * earned / std::max(offered, 1)) : 100;
}

void blameLine(Fault& fault, Position place) {
    if (place.line == 0 || place.line == fault.place.line) return;
    fault.place = place;
    fault.sentence += " Look at line " + std::to_string(place.line) + ".";
}

void replaceLead(Report& report, const Fault& fault) {
    for (RuleResult& rule : report.rules) {
        if (rule.fault && rule.fault->sentence == report.fault->sentence) rule.fault = fault;
    }
    report.fault = fault;
}

Fault faultOf(const Diagnostic& diagnostic) {
    return {.sentence = diagnostic.span.start.line > 0 ? located(diagnostic) : sentences(diagnostic),
            .place = diagnostic.span.start};
}

}  // namespace arcade::marking
