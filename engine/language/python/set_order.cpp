// CPython's order for most sets changes from run to run, so the machine refuses to loop over them. This pass
// finds the loops whose order cannot show, and uses these built-ins on them:
//   hasOrder(items)            whether their order is known
//   anyOrder(items)            gives the items, whatever they are held in
//   inOrderOf(result, items)   marks a list or dict as having no order, if the items had none
// Missing a loop is safe, as it is then refused.

#include <algorithm>

#include "language/python/lexer.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

class SetOrder {
public:
    explicit SetOrder(Tree& tree)
        : tree_(tree), fromSet_(tree.variables.size()), givesSet_(tree.routines.size()) {}

    void run() {
        // Each pass follows a set through one more call or return.
        for (int pass = 0; pass < 3; pass++) {
            for (std::size_t routine = 0; routine < tree_.routines.size(); routine++) {
                forEachStmt(tree_.routines[routine].body,
                            [&](const Stmt& stmt) { followSets(stmt, routine); });
            }
        }
        for (Routine& routine : tree_.routines) {
            changeEachStmt(routine.body, [&](Stmt& stmt) {
                if (stmt.kind == StmtKind::ForEach) searchLoop(stmt);
            });
            changeEachExpr(routine, [&](Expr& expr) { consumer(expr); });
        }
    }

private:
    void followSets(const Stmt& stmt, std::size_t routine) {
        forEachExpr(stmt, [&](const Expr& call) {
            for (const RoutineId callee : routinesCalled(tree_, call)) {
                for (std::size_t i = 0; i < call.operands.size(); i++) {
                    if (mayLackOrder(call.operands[i]))
                        fromSet_[tree_.routines[callee].parameters[positionOf(call, i)].variable] = 1;
                }
            }
        });
        if (stmt.values.empty() || !mayLackOrder(stmt.values[0])) return;
        if (stmt.kind == StmtKind::Return) givesSet_[routine] = 1;
        if (stmt.kind == StmtKind::Assign && stmt.targets[0].id >= 0) fromSet_[stmt.targets[0].id] = 1;
    }

    bool mayLackOrder(const Expr& expr) const {
        if (isCall(expr))
            return std::ranges::any_of(routinesCalled(tree_, expr),
                                       [&](RoutineId id) { return givesSet_[id] != 0; });
        if (expr.kind == ExprKind::Name || expr.kind == ExprKind::Field) {
            return static_cast<std::size_t>(expr.id) < fromSet_.size() && fromSet_[expr.id];
        }
        if (isBuiltin(expr, "set") || isBuiltin(expr, "setOf")) return true;
        if (expr.kind == ExprKind::Builtin && isAmong(expr.text, "sorted length count")) return false;
        for (const Expr& operand : expr.operands) {
            if (mayLackOrder(operand)) return true;
        }
        return false;
    }

    static bool canRepeat(const Expr& expr) {
        constexpr int kMostParts = 100;
        int parts = 0;
        forEachExpr(
            expr, [&](const Expr& part) { parts += part.kind == ExprKind::Comprehension ? kMostParts : 1; });
        return parts < kMostParts && isQuiet(expr);
    }

    // The one sequence of a comprehension that has no effects, if it may be a set.
    Expr* setReadBy(Expr& comprehension) const {
        if (comprehension.kind != ExprKind::Comprehension) return nullptr;
        Expr& items = comprehension.operands[1].operands[1];
        return !isBuiltin(items, "anyOrder") && mayLackOrder(items) && isQuiet(comprehension) ? &items
                                                                                              : nullptr;
    }

    static void keepOrderOf(Expr& result, Expr& items) {
        Expr source = items;
        wrap(items, "anyOrder");
        wrap(result, "inOrderOf");
        add(result, std::move(source));
    }

    // Its operands have been visited already.
    void consumer(Expr& expr) {
        if (Expr* items = setReadBy(expr)) {
            if (expr.op != Operator::None) return wrap(*items, "anyOrder");
            if (canRepeat(*items)) keepOrderOf(expr, *items);
            return;
        }
        // `{symbol: … for symbol in set(reels)}` has the same entries in any order, as no key comes twice.
        if (!isBuiltin(expr, "dict") || expr.operands.size() != 1) return;
        Expr& first = expr.operands[0];
        if (!isBuiltin(first, "inOrderOf") || first.operands[0].kind != ExprKind::Comprehension) return;
        const Expr& item = first.operands[0].operands[0];
        const Expr& target = first.operands[0].operands[1].operands[0];
        const bool keyedByItem = item.kind == ExprKind::Tuple && !item.operands.empty() &&
                                 target.kind == ExprKind::Name && item.operands[0].kind == ExprKind::Name &&
                                 item.operands[0].id == target.id;
        if (!keyedByItem) return;
        Expr source = std::move(first.operands[1]);
        replace(first, std::move(first.operands[0]));
        wrap(expr, "inOrderOf");
        add(expr, std::move(source));
    }

    bool isReadOutsideItsLoops(VariableId variable, const Block& block) const {
        bool read = false;
        for (const Stmt& stmt : block) {
            const bool own = stmt.kind == StmtKind::ForEach && stmt.targets[0].id == variable;
            forEachExpr(stmt, [&](const Expr& part) {
                read = read || (part.kind == ExprKind::Name && part.id == variable &&
                                (!own || &part != &stmt.targets[0]));
            });
            read = read || (!own && isReadOutsideItsLoops(variable, stmt.body));
            for (const Clause& clause : stmt.clauses)
                read = read || isReadOutsideItsLoops(variable, clause.body);
        }
        return read;
    }

    // `for symbol in set(reels): if reels.count(symbol) == 2: …` does nothing for the items that fail its
    // test. So it may loop over just those that pass, provided that its body cannot change which they are.
    void searchLoop(Stmt& loop) {
        const Expr& target = loop.targets[0];
        if (target.kind != ExprKind::Name || !mayLackOrder(loop.values[0]) || !canRepeat(loop.values[0]))
            return;
        std::optional<Expr> test;
        for (const Stmt& stmt : loop.body) {
            if (stmt.kind == StmtKind::Comment) continue;
            if (stmt.kind != StmtKind::If) return;
            for (const Clause& clause : stmt.clauses) {
                if (clause.values.empty() || !canRepeat(clause.values[0]) || ++tests_ > kMostTests) return;
                Expr condition = clause.values[0];
                test = test ? binaryNode(Operator::Or, std::move(*test), std::move(condition)) : condition;
            }
        }
        bool steady = test.has_value();
        forEachStmt(loop.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& part) {
                const bool changes = hasTrait(part, BuiltinFacts::kEffects) && part.text != "print";
                steady = steady && !changes && !isCall(part) && part.kind != ExprKind::Assign;
            });
            for (const Expr& changed : stmt.targets) {
                steady = steady && (changed.kind == ExprKind::Name || changed.kind == ExprKind::Field);
                if (!steady) return;
                forEachExpr(*test,
                            [&](const Expr& part) { steady = steady && rootVariable(part) != changed.id; });
            }
        });
        for (const Routine& routine : tree_.routines) {
            steady = steady && !isReadOutsideItsLoops(target.id, routine.body);
        }
        if (!steady) return;

        Expr own = target;
        own.id = static_cast<VariableId>(tree_.variables.size());
        tree_.variables.push_back(tree_.variables[target.id]);
        tree_.variables.back().hidden = true;
        changeEachExpr(*test, [&](Expr& part) {
            if (part.kind == ExprKind::Name && part.id == target.id) part.id = own.id;
        });
        const Span span = loop.values[0].span;
        Expr generate = node(ExprKind::Generate, span, Expr(own), Expr(loop.values[0]));
        Expr passing = node(ExprKind::Comprehension, span, std::move(own), std::move(generate));
        add(passing, std::move(*test));
        Expr isOrdered = builtinNode("hasOrder", span, Expr(loop.values[0]));
        loop.values[0] =
            choiceNode(span, std::move(isOrdered), std::move(loop.values[0]), std::move(passing));
    }

    // It bounds both the depth of a joined test and the work of this pass.
    static constexpr int kMostTests = 100;

    Tree& tree_;
    std::vector<char> fromSet_;   // By variable.
    std::vector<char> givesSet_;  // By routine.
    int tests_ = 0;
};

}  // namespace

void allowAnyOrder(Tree& tree) {
    SetOrder(tree).run();
}

}  // namespace arcade::python
