#include "marking/facts/real_draws.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "language/whole_tree.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

// scale × the draw + shift. A constant has no scale.
struct Linear {
    double scale = 0;
    double shift = 0;

    bool operator==(const Linear&) const = default;
};

bool isRealDraw(const Expr& expr) {
    const auto isReal = [](const Expr& end) { return end.kind == ExprKind::Real; };
    return isBuiltin(expr, "fraction") || isBuiltin(expr, "uniform") ||
           (isBuiltin(expr, "random") && std::ranges::any_of(expr.operands, isReal));
}

bool setsName(const Stmt& stmt) {
    return stmt.kind == StmtKind::Assign && stmt.targets.size() == 1 &&
           stmt.targets[0].kind == ExprKind::Name;
}

std::optional<Linear> combined(Operator op, Linear left, Linear right) {
    if (op == Operator::Add) return Linear{left.scale + right.scale, left.shift + right.shift};
    if (op == Operator::Subtract) return Linear{left.scale - right.scale, left.shift - right.shift};
    if (op == Operator::Multiply && left.scale == 0) std::swap(left, right);
    if (right.scale != 0 || (op != Operator::Multiply && (op != Operator::Divide || right.shift == 0)))
        return std::nullopt;
    const double factor = op == Operator::Divide ? 1 / right.shift : right.shift;
    return Linear{left.scale * factor, left.shift * factor};
}

// Follows one draw through the arithmetic and the variables that it reaches.
class CutFinder {
public:
    CutFinder(const Tree& tree, const Expr& draw) : tree_(tree), draw_(draw), writes_(tree.variables.size()) {
        const auto note = [&](const Expr& target) {
            if (target.kind == ExprKind::Name && target.id >= 0) ++writes_[target.id];
        };
        forEachStmtIn(tree, [&](const Stmt& stmt) {
            for (const Expr& target : stmt.targets) forEachExpr(target, note);
            forEachExpr(stmt, [&](const Expr& expr) {
                if (expr.kind == ExprKind::Assign || expr.kind == ExprKind::Generate)
                    forEachExpr(expr.operands[0], note);
            });
        });
        for (const Routine& routine : tree.routines) {
            for (const Parameter& parameter : routine.parameters) writes_[parameter.variable] += 2;
        }
    }

    // With 0 and 1. Empty if the draw is used in any other way.
    std::set<double> find() {
        std::size_t known = 0;
        do {
            known = held_.size();
            escapes_ = false;
            for (const Routine& routine : tree_.routines) read(routine.body);
        } while (known != held_.size());
        return escapes_ ? std::set<double>() : cuts_;
    }

private:
    void read(const Block& block) {
        for (std::size_t at = 0; at < block.size(); ++at) {
            const Stmt& stmt = block[at];
            if (setsName(stmt) && stmt.op == Operator::None) {
                store(stmt.targets[0].id, valueAfterRun(block, at));
                continue;
            }
            for (const Expr& expr : stmt.targets) lose(valueOf(expr));
            for (const Expr& expr : stmt.values) lose(valueOf(expr));
            read(stmt.body);
            for (const Clause& clause : stmt.clauses) {
                for (const Expr& expr : clause.values) lose(valueOf(expr));
                read(clause.body);
            }
        }
    }

    // A draw may be scaled in steps, as in `r = random()` and then `r *= 3`. Moves `at` to the last of them.
    std::optional<Linear> valueAfterRun(const Block& block, std::size_t& at) {
        const VariableId variable = block[at].targets[0].id;
        std::optional<Linear> value = valueOf(block[at].values[0]);
        auto settled = held_.extract(variable);
        for (std::size_t next = at + 1; next < block.size() && value && value->scale != 0; ++next) {
            const Stmt& stmt = block[next];
            if (stmt.kind == StmtKind::Comment) continue;
            if (!setsName(stmt) || stmt.targets[0].id != variable) break;
            const Linear was = held_[variable] = *value;
            value = valueOf(stmt.values[0]);
            if (stmt.op != Operator::None) {
                value = value && value->scale == 0 ? combined(stmt.op, was, *value) : std::nullopt;
                escapes_ |= !value;
            }
            at = next;
        }
        held_.erase(variable);
        held_.insert(std::move(settled));
        return value;
    }

    void lose(const std::optional<Linear>& value) { escapes_ |= value && value->scale != 0; }

    void store(VariableId variable, const std::optional<Linear>& value) {
        if (value && (value->scale != 0 || writes_[variable] == 1))
            escapes_ |= held_.try_emplace(variable, *value).first->second != *value;
    }

    void cutAt(const Linear& value, double number) {
        const double cut = std::round((number - value.shift) / value.scale * DrawRanges::kParts);
        if (cut > 0 && cut < DrawRanges::kParts) cuts_.insert(cut / DrawRanges::kParts);
    }

    std::optional<Linear> valueOf(const Expr& expr) {
        constexpr double kMostSteps = 200;
        if (expr.kind == ExprKind::Integer) return Linear{0, static_cast<double>(expr.integer)};
        if (expr.kind == ExprKind::Real) return Linear{0, expr.real};
        if (expr.kind == ExprKind::Name || (expr.kind == ExprKind::Field && held_.contains(expr.id)))
            return held_.contains(expr.id) ? std::optional(held_[expr.id]) : std::nullopt;
        std::vector<std::optional<Linear>> parts;
        for (const Expr& operand : expr.operands) parts.push_back(valueOf(operand));
        const bool known = std::ranges::count(parts, std::optional<Linear>()) == 0;
        if (&expr == &draw_) {
            if (isBuiltin(expr, "fraction")) return Linear{1, 0};
            if (known && parts.size() == 2) return Linear{parts[1]->shift - parts[0]->shift, parts[0]->shift};
            escapes_ = true;
        } else if (expr.kind == ExprKind::Call) {
            for (std::size_t at = 0; at < parts.size(); ++at)
                store(tree_.routines[expr.id].parameters[positionOf(expr, at)].variable, parts[at]);
            return std::nullopt;
        } else if (known && (expr.kind == ExprKind::Chain ||
                             (expr.kind == ExprKind::Binary && expr.op >= Operator::Equal &&
                              expr.op <= Operator::GreaterEqual))) {
            for (std::size_t at = 1; at < parts.size(); ++at) {
                const Linear gap = *combined(Operator::Subtract, *parts[at - 1], *parts[at]);
                // One variable may hold this draw as it was made at two times.
                escapes_ |= parts[at - 1]->scale != 0 && parts[at]->scale != 0;
                if (gap.scale != 0) cutAt(gap, 0);
            }
            return std::nullopt;
        } else if (known && expr.kind == ExprKind::Binary && (parts[0]->scale == 0 || parts[1]->scale == 0)) {
            if (const std::optional<Linear> value = combined(expr.op, *parts[0], *parts[1])) return value;
        } else if (known && expr.kind == ExprKind::Builtin && parts.size() == 1) {
            if (isAmong(expr.text, "float single")) return parts[0];
            const auto [scale, shift] = *parts[0];
            if (isAmong(expr.text, "int trunc floor ceil floorReal ceilReal roundReal round") && scale > 0 &&
                scale <= kMostSteps) {
                for (int step = 0; step <= scale + 1; ++step)
                    cutAt(*parts[0], std::floor(shift) + step + (expr.text.starts_with("round") ? 0.5 : 0));
                return std::nullopt;
            }
        }
        for (const std::optional<Linear>& part : parts) lose(part);
        return std::nullopt;
    }

    const Tree& tree_;
    const Expr& draw_;
    std::vector<int> writes_;  // By variable. One that is written once may be a constant.
    std::map<VariableId, Linear> held_;
    std::set<double> cuts_{0, 1};
    bool escapes_ = false;
};

DrawRanges rangesBetween(const std::vector<double>& cuts, int symbols) {
    constexpr double kNear = 0.01;
    std::vector<double> meant = cuts;
    for (double& cut : meant) {
        const double even = std::round(cut * symbols) / symbols;
        if (std::abs(cut - even) < kNear) cut = even;
    }
    // A gap between 0.33 and 0.34 is a range too.
    if (std::ranges::adjacent_find(meant) != meant.end()) meant = cuts;
    DrawRanges ranges;
    for (std::size_t at = 1; at < cuts.size(); ++at) {
        ranges.middles.push_back((cuts[at - 1] + cuts[at]) / 2);
        ranges.shares.push_back(std::llround(meant[at] * DrawRanges::kParts) -
                                std::llround(meant[at - 1] * DrawRanges::kParts));
    }
    return ranges;
}

}  // namespace

std::map<int, DrawRanges> rangesOfRealDraws(const Tree& tree, int symbols) {
    // Each is followed through the whole program.
    constexpr int kMostDraws = 20;
    std::map<int, DrawRanges> found;
    int draws = 0;
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        forEachExpr(stmt, [&](const Expr& expr) {
            if (!isRealDraw(expr) || ++draws > kMostDraws) return;
            const std::set<double> cuts = CutFinder(tree, expr).find();
            if (!cuts.empty())
                found[expr.span.start.offset] =
                    rangesBetween({cuts.begin(), cuts.end()}, std::max(symbols, 1));
        });
    });
    return found;
}

}  // namespace arcade::marking
