#include "design/match/items.h"

#include <algorithm>
#include <cmath>

#include "flowchart/labels.h"
#include "language/builtins.h"
#include "language/joined_text.h"
#include "language/outline/traffic.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

// These pace or decorate a program, and do nothing to its logic.
constexpr std::string_view kTrimmings = "sleep flush seed system ignored closeStream flushStream";

// What a variable holds before it holds anything: 0, "", false, an empty array.
bool isBlankValue(const Expr& value) {
    if (value.kind == ExprKind::Builtin) return isAmong(value.text, "array newArray keyboard generator");
    if (value.kind == ExprKind::List) return std::ranges::all_of(value.operands, isBlankValue);
    return value.kind <= ExprKind::Text && value.integer == 0 && value.real == 0 && value.text.empty();
}

bool isTable(const Expr& value) {
    const auto isFixed = [](const Expr& item) { return item.kind <= ExprKind::Text || isTable(item); };
    return (isListOrTuple(value) || isBuiltin(value, "dictOf")) &&
           std::ranges::all_of(value.operands, isFixed);
}

// `answer = answer.strip().lower()`
bool onlyTidies(const Expr& value, const Expr& target) {
    if (value.kind != ExprKind::Builtin || value.operands.size() != 1 ||
        !isAmong(value.text, "strip lower upper title capitalize casefold int float str present"))
        return false;
    const Expr& tidied = value.operands[0];
    return (tidied.kind == ExprKind::Name && tidied.id == target.id) || onlyTidies(tidied, target);
}

bool holds(const Span& outer, const Span& inner) {
    return inner.start.offset >= outer.start.offset && inner.end.offset <= outer.end.offset;
}

}  // namespace

bool hasSteps(const Routine& routine) {
    return std::ranges::any_of(routine.body, [](const Stmt& stmt) {
        return stmt.kind != StmtKind::Comment && stmt.kind != StmtKind::Pass && stmt.kind != StmtKind::Global;
    });
}

ItemMaker::ItemMaker(const Tree& tree, const Tree& code)
    : tree_(tree), gists_(tree, code), firstSettings_(tree.variables.size(), -1) {
    const auto noteEnd = [&](const Block& block) {
        const auto last = std::find_if(block.rbegin(), block.rend(),
                                       [](const Stmt& stmt) { return stmt.kind != StmtKind::Comment; });
        if (last != block.rend()) branchEnds_.insert(last->id);
    };
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            const VariableId id = stmt.kind == StmtKind::Assign ? rootVariable(stmt.targets[0]) : -1;
            if (id >= 0) settings_.push_back(&stmt);
            if (id >= 0 && firstSettings_[id] < 0) firstSettings_[id] = stmt.id;
            if (stmt.kind == StmtKind::While && stmt.text == "for") forHeaders_.push_back(stmt.span);
            if (stmt.kind == StmtKind::Try) return;
            noteEnd(stmt.body);
            for (const Clause& clause : stmt.clauses) noteEnd(clause.body);
        });
    }
}

std::optional<double> ItemMaker::timesRound(const Stmt& loop) const {
    std::optional<double> from = 0;
    std::optional<double> to;
    std::optional<double> by = 1;
    bool inclusive = loop.kind == StmtKind::For;
    if (loop.kind == StmtKind::While) {
        const Expr& test = loop.values[0];
        if (test.kind != ExprKind::Binary || test.op < Operator::Less || test.op > Operator::GreaterEqual)
            return std::nullopt;
        inclusive = test.op == Operator::LessEqual || test.op == Operator::GreaterEqual;
        to = gists_.fixedNumber(test.operands[1]);
        from = by = std::nullopt;
        for (const Stmt* setting : settings_) {
            if (!holds(loop.span, setting->span) || setting->targets[0].id != test.operands[0].id) continue;
            const std::optional<double> number = gists_.fixedNumber(setting->values[0]);
            if (setting->op == Operator::None && number) from = number;
            if (setting->op == Operator::Add) by = number;
            if (setting->op == Operator::Subtract && number) by = -*number;
        }
    } else if (inclusive || isBuiltin(loop.values[0], "range")) {
        const std::vector<Expr>& limits = inclusive ? loop.values : loop.values[0].operands;
        if (limits.size() > 1) from = gists_.fixedNumber(limits[0]);
        if (!limits.empty()) to = gists_.fixedNumber(limits[limits.size() > 1 ? 1 : 0]);
        if (limits.size() > 2) by = gists_.fixedNumber(limits[2]);
    }
    if (!from || !to || !by || *by == 0) return std::nullopt;
    const double steps = (*to - *from) / *by;
    return std::max(0.0, inclusive ? std::floor(steps) + 1 : std::ceil(steps));
}

RoutineId ItemMaker::calleeOf(const Expr& expr) const {
    if (expr.kind == ExprKind::Call) return expr.id;
    if (expr.kind != ExprKind::Method) return -1;
    const std::vector<RoutineId> methods = routinesCalled(tree_, expr);
    return methods.empty() ? -1 : methods.front();
}

void ItemMaker::noteCallees(const Expr& part, Item& item, std::vector<bool>& seen) const {
    const RoutineId callee = calleeOf(part);
    if (callee < 0 || seen[callee]) return;
    seen[callee] = true;
    item.undrawn = item.undrawn || !hasSteps(tree_.routines[callee]);
    forEachStmt(tree_.routines[callee].body, [&](const Stmt& stmt) {
        item.decides = item.decides || (stmt.kind >= StmtKind::If && stmt.kind <= StmtKind::ForEach);
        forEachExpr(stmt, [&](const Expr& inner) {
            item.asks = item.asks || hasTrait(inner, BuiltinFacts::kAsks);
            item.tells = item.tells || hasTrait(inner, BuiltinFacts::kPrints);
            noteCallees(inner, item, seen);
        });
    });
}

Need ItemMaker::needOf(const Stmt& stmt, const Item& item) const {
    // Java throws away the rest of a line after reading a number from it.
    if (isBuiltin(stmt.values[0], "skipLine")) return Need::Never;
    if (item.deed == Deed::Input || item.gist.english) return Need::Always;
    if (item.deed == Deed::Output)
        return item.gist.words.empty() && item.gist.shape.find('_') == std::string::npos ? Need::IfShared
                                                                                         : Need::Always;
    if (item.asks || item.tells || item.decides) return Need::Always;
    const auto isHome = [&](const Span& header) { return holds(header, stmt.span); };
    if (stmt.implied || std::ranges::any_of(forHeaders_, isHome)) return Need::Never;
    if (stmt.kind == StmtKind::Return) return Need::IfShared;
    const Expr& value = stmt.values[0];
    if (stmt.kind != StmtKind::Assign)
        return value.kind <= ExprKind::Text ||
                       (value.kind == ExprKind::Builtin && isAmong(value.text, kTrimmings))
                   ? Need::Never
                   : Need::Always;
    const VariableId id = stmt.targets[0].kind == ExprKind::Name ? stmt.targets[0].id : -1;
    if (id < 0 || stmt.op != Operator::None) return Need::Always;
    if (gists_.isConstant(id) || tree_.variables[id].hidden) return Need::Never;
    const bool setsUp = firstSettings_[id] == stmt.id && (isBlankValue(value) || isTable(value));
    return setsUp ? Need::Never : onlyTidies(value, stmt.targets[0]) ? Need::IfShared : Need::Always;
}

Item ItemMaker::ofStep(const Stmt& stmt, bool whole) const {
    Item item{.gist = gists_.ofStep(stmt),
              .label = flowchart::statementLabel(tree_, stmt, flowchart::Style::AsTyped).text,
              .step = {stmt.id},
              .line = stmt.span.start.line,
              .endsBranch = branchEnds_.contains(stmt.id)};
    if (item.gist.english) {
        const outline::Traffic traffic = outline::trafficOf(tree_, stmt.values[0]);
        item.deed = traffic == outline::Traffic::Input    ? Deed::Input
                    : traffic == outline::Traffic::Output ? Deed::Output
                                                          : Deed::Action;
        item.prompts = item.mayLackPrompt = item.undrawn = true;
        item.mayWorkOut = outline::verbOf(stmt.values[0].operands[0].text) == "get";
        return item;
    }
    const Expr* target = stmt.targets.empty() ? nullptr : stmt.targets.data();
    while (target && (isListOrTuple(*target) || target->kind == ExprKind::Index) && !target->operands.empty())
        target = &target->operands[isListOrTuple(*target) ? target->operands.size() - 1 : 0];
    if (target) item.sets = target->text;
    item.accumulates = stmt.op != Operator::None;

    bool calls = false;
    std::vector<bool> seen(tree_.routines.size());
    for (const Expr& value : stmt.values) {
        forEachExpr(value, [&](const Expr& part) {
            if (hasTrait(part, BuiltinFacts::kAsks) && item.deed != Deed::Output) {
                item.deed = Deed::Input;
                item.prompts = !partsOfText(part).empty();
                item.mayLackPrompt = !item.prompts;
            }
            if (hasTrait(part, BuiltinFacts::kPrints) && item.deed == Deed::Action) item.deed = Deed::Output;
            item.accumulates = item.accumulates || hasTrait(part, BuiltinFacts::kDraws) ||
                               (target && part.text == target->text);
            item.undrawn = item.undrawn || (part.kind == ExprKind::Builtin && factsOf(part.text) == nullptr);
            calls = calls || calleeOf(part) >= 0;
            if (whole) noteCallees(part, item, seen);
        });
    }
    if (item.asks && item.deed == Deed::Action) item.prompts = item.mayLackPrompt = true;
    // Once its subroutines have been followed, little is left of a call.
    item.need = calls && !whole && item.deed == Deed::Action ? Need::IfShared : needOf(stmt, item);
    return item;
}

Item ItemMaker::ofTest(const Expr& condition, Step step, int line, bool whole) const {
    Item item{.deed = Deed::Test,
              .gist = gists_.ofTest(condition),
              .label = flowchart::conditionLabel(tree_, condition, flowchart::Style::AsTyped).text,
              .step = step,
              .line = line};
    std::vector<bool> seen(tree_.routines.size());
    if (whole) forEachExpr(condition, [&](const Expr& part) { noteCallees(part, item, seen); });
    return item;
}

}  // namespace arcade::design
