#include "marking/report/culprit.h"

#include <algorithm>
#include <cmath>

#include "explore/rewriting.h"

namespace arcade::marking {
namespace {

constexpr std::int64_t kWorkOfBlaming = 12'000'000;
constexpr std::int64_t kConfirmingWork = 1'000'000;
// Several times what a round of a fruit machine takes. An edit that needs more has made it run away.
constexpr std::int64_t kRoundWork = 80'000;
// Of copying, analysing and compiling a program, for each of its statements.
constexpr std::int64_t kEditCost = 600;

bool isAboutDesign(Slip slip) {
    return slip <= Slip::SymbolCount || slip == Slip::NoTotal || slip == Slip::NoName;
}

}  // namespace

Position wastedAssignment(const Tree& tree, const std::function<bool(int line)>& suspect) {
    std::vector<int> reads(tree.variables.size());
    std::vector<const Stmt*> assignments;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& expr) {
                if (expr.kind == ExprKind::Name && expr.id >= 0) ++reads[expr.id];
            });
            if (stmt.kind != StmtKind::Assign || stmt.op != Operator::None ||
                stmt.targets[0].kind != ExprKind::Name || stmt.targets[0].id < 0)
                return;
            --reads[stmt.targets[0].id];
            // What is set up before the game, or only to wait for Enter, is often not meant to be read.
            const bool setsUp = stmt.span.start.column == 1 || stmt.values[0].kind == ExprKind::Builtin;
            if (!setsUp && suspect(stmt.span.start.line)) assignments.push_back(&stmt);
        });
    }
    std::erase_if(assignments, [&](const Stmt* stmt) { return reads[stmt->targets[0].id] > 0; });
    return assignments.empty() ? Position() : assignments[0]->span.start;
}

CulpritSearch::CulpritSearch(Reference& reference, const FactBinding& binding, const Findings& findings,
                             const std::set<int>& linesRun)
    : reference_(reference),
      binding_(binding),
      findings_(findings),
      rule_(*findings.lead()),
      mismatch_(*findings.rules[rule_].mismatch) {
    if (isAboutDesign(mismatch_.slip)) return;
    const bool mayBeTypo = mismatch_.slip != Slip::StartsAgain && mismatch_.slip != Slip::Silent &&
                           mismatch_.slip < Slip::AsksWhenOver &&
                           (mismatch_.slip != Slip::StopsEarly || reference.exercise().money);
    if (mayBeTypo) place = wastedAssignment(*binding.tree, [&](int line) { return linesRun.contains(line); });
    if (mismatch_.slip == Slip::PlaysByItself) return;
    listEdits(linesRun);
    // The smallest edits first, since a larger change to a constant can often make up for them.
    std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return std::abs(edit.addend) > 1; });
}

void CulpritSearch::listEdits(const std::set<int>& linesRun) {
    const double gap = static_cast<double>(mismatch_.due[0] - mismatch_.found[0]) / binding_.totals[0].worth;
    const bool offByGap = mismatch_.slip >= Slip::Stake && mismatch_.slip <= Slip::Start &&
                          std::abs(gap) > 0 && std::abs(gap) != 1;
    const auto addFor = [&](const Expr& expr) {
        if (expr.kind == ExprKind::Binary) {
            for (const Operator op : slipsFor(expr.op)) edits_.push_back({expr.span, op});
        } else if (expr.kind == ExprKind::Integer || expr.kind == ExprKind::Real) {
            const double step = expr.kind == ExprKind::Integer ? 1 : 0.5;
            for (const double addend : {step, -step}) edits_.push_back({expr.span, Operator::None, addend});
            if (!offByGap || std::abs(gap) == step) return;
            for (const double addend : {gap, -gap}) edits_.push_back({expr.span, Operator::None, addend});
        }
    };
    for (const Routine& routine : binding_.tree->routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            const auto addIfRun = [&](const Expr& whole) {
                if (linesRun.contains(whole.span.start.line) || linesRun.contains(stmt.span.start.line))
                    forEachExpr(whole, addFor);
            };
            const bool idle = binding_.idlePrints.contains(stmt.id) && mismatch_.slip < Slip::SymbolsUnseen &&
                              !mismatch_.problem;
            if (idle) return;
            for (const Expr& value : stmt.values) addIfRun(value);
            for (const Clause& clause : stmt.clauses) {
                for (const Expr& value : clause.values) addIfRun(value);
            }
            if (!linesRun.contains(stmt.span.start.line)) return;
            for (const Operator op : slipsFor(stmt.op)) edits_.push_back({stmt.span, op});
        });
    }
}

void CulpritSearch::tryEdit(bool onlyTheFault) {
    FactBinding edited = binding_;
    edited.tree = withEdit(*binding_.tree, edits_[tried_]);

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
        if (!onlyTheFault && was.reached && !found.rules[rule].reached && !found.limit) return false;
    }
    return onlyTheFault || rule_ + 1 == found.rules.size() || found.rules[rule_].reached || found.limit;
}

bool CulpritSearch::advance(std::int64_t& budget) {
    while (tried_ < edits_.size() && work_ < kWorkOfBlaming && !(mended && !mended->failed())) {
        if (budget <= 0) return false;
        if (!comparison_) {
            tryEdit(true);
            const std::int64_t cost = kEditCost * binding_.tree->nodeCount;
            budget -= cost;
            work_ += cost;
        }
        if (!comparison_->advance(budget)) return false;
        work_ += std::min(comparison_->work(), maxWork_);
        const Findings& found = comparison_->findings();
        const bool works = mends(found, !confirming_);
        if (works && !confirming_) {
            tryEdit(false);
            continue;
        }
        if (works && (!mended || found.failures < mended->failures)) {
            if (!found.failed() || mended || place.line == 0) place = edits_[tried_].span.start;
            mended = found;
        }
        comparison_.reset();
        ++tried_;
    }
    return true;
}

}  // namespace arcade::marking
