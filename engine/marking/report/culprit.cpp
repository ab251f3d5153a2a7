#include "marking/report/culprit.h"

#include <algorithm>
#include <cmath>

#include "language/spelling.h"
#include "language/whole_tree.h"

namespace arcade::marking {
namespace {

constexpr std::int64_t kWorkOfBlaming = 12'000'000;
constexpr std::int64_t kConfirmingWork = 1'000'000;
// Several times what a round of a fruit machine takes. An edit that needs more has made it run away.
constexpr std::int64_t kRoundWork = 80'000;

bool isAboutDesign(Slip slip) {
    return slip <= Slip::SymbolCount || slip == Slip::NoTotal || slip == Slip::NoName;
}

// A value that is given to the wrong name can cause only the crash of a variable that is left without one.
// That is spelt much like it, or is set on some other line.
bool mayComeOfMisnaming(const Diagnostic& crash, const Tree& tree, const Position& assignment) {
    const std::string_view lacking[] = {tree.textOf(crash.span)};
    const std::string_view rest = std::string_view(tree.source).substr(assignment.offset);
    bool found = !nearestSpelling(rest.substr(0, rest.find_first_of(" =")), lacking).empty();
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        found |= std::ranges::count(stmt.targets, lacking[0], &Expr::text) > 0;
    });
    return found;
}

}  // namespace

CulpritSearch::CulpritSearch(Reference& reference, const FactBinding& binding, const Findings& findings,
                             const std::set<int>& linesRun)
    : BlameSearch(binding.tree, kWorkOfBlaming),
      reference_(reference),
      binding_(binding),
      findings_(findings),
      rule_(*findings.lead()),
      mismatch_(*findings.rules[rule_].mismatch) {
    if (isAboutDesign(mismatch_.slip)) return;
    const bool mayBeTypo = mismatch_.slip != Slip::StartsAgain && mismatch_.slip != Slip::Silent &&
                           mismatch_.slip < Slip::AsksWhenOver &&
                           (mismatch_.slip != Slip::StopsEarly || reference.exercise().money);
    if (mayBeTypo) place = wastedAssignment(*binding.tree, [&](int line) { return linesRun.contains(line); });
    if (mismatch_.problem && !mismatch_.endless &&
        !mayComeOfMisnaming(*mismatch_.problem, *binding.tree, place))
        place = {};
    if (mismatch_.slip == Slip::PlaysByItself) return;
    listEdits(linesRun);
    // The smallest edits first, since a larger change to a constant can often make up for them.
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::abs(edit.addend) > 1; });
}

void CulpritSearch::listEdits(const std::set<int>& linesRun) {
    const double gap = static_cast<double>(mismatch_.due[0] - mismatch_.found[0]) / binding_.totals[0].worth;
    const bool offByGap = mismatch_.slip >= Slip::Stake && mismatch_.slip <= Slip::Start &&
                          std::abs(gap) > 0 && std::abs(gap) != 1;
    for (const Edit& edit : editsOf(*binding_.tree)) {
        const bool run =
            linesRun.contains(edit.stmt->span.start.line) || linesRun.contains(edit.span.start.line);
        const bool idle = binding_.idlePrints.contains(edit.stmt->id) &&
                          mismatch_.slip < Slip::SymbolsUnseen && !mismatch_.problem;
        if (!run || idle) continue;
        edits.push_back(edit);
        if (!offByGap || edit.addend >= 0 || std::abs(gap) == -edit.addend) continue;
        for (const double addend : {gap, -gap}) edits.push_back({.span = edit.span, .addend = addend});
    }
}

void CulpritSearch::begin(std::shared_ptr<const Tree> edited) {
    edited_ = std::move(edited);
    work_ = 0;
    tryEdit(true);
}

void CulpritSearch::tryEdit(bool onlyTheFault) {
    FactBinding edited = binding_;
    edited.tree = edited_;

    Comparison::Options options{.maxWork = kConfirmingWork,
                                .judgesSight = !onlyTheFault || mismatch_.slip >= Slip::SymbolsUnseen};
    if (onlyTheFault) {
        options.route = mismatch_.path.legs;
        // One outcome cannot show that a program takes a stake of its own.
        if (!options.judgesSight && !findings_.has(Slip::Stake)) options.suspect = rule_;
        options.maxWork = kRoundWork * (std::ssize(mismatch_.path.legs) + 1);
    }
    maxWork_ = options.maxWork;
    for (std::size_t rule = 0; rule < findings_.rules.size(); ++rule)
        options.mayFail.push_back(rule != rule_ &&
                                  (findings_.rules[rule].mismatch || !findings_.rules[rule].reached));
    comparison_.emplace(reference_, std::move(edited), std::move(options));
    confirming_ = !onlyTheFault;
}

bool CulpritSearch::mends(const Findings& found, bool onlyTheFault) const {
    if (found.toNewQuestion || (onlyTheFault && (found.limit && !findings_.limit))) return false;
    // An edit that only stops the game from getting that far has mended nothing.
    if (onlyTheFault && found.rounds + 1 < mismatch_.round) return false;
    for (std::size_t rule = 0; rule < found.rules.size(); ++rule) {
        const Findings::OfRule& was = findings_.rules[rule];
        if (found.rules[rule].mismatch && (rule == rule_ || (was.reached && !was.mismatch))) return false;
        // No limit comes before the first round's symbols, unless the edit has changed how many there are.
        const bool excused = found.limit && rule != reference_.exercise().ruleFor(Topic::Symbols);
        if (!onlyTheFault && was.reached && !found.rules[rule].reached && !excused) return false;
    }
    return onlyTheFault || rule_ + 1 == found.rules.size() || found.rules[rule_].reached ||
           (found.limit && mismatch_.slip != Slip::Chances);
}

std::optional<BlameSearch::Trial> CulpritSearch::judge(std::int64_t& budget) {
    while (comparison_->advance(budget)) {
        work_ += std::min(comparison_->work(), maxWork_);
        if (!mends(comparison_->findings(), !confirming_)) return Trial{work_};
        if (confirming_) return Trial{work_, comparison_->findings().failures};
        tryEdit(false);
    }
    return std::nullopt;
}

}  // namespace arcade::marking
