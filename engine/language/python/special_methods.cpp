// A built-in cannot call the program's own code. So where a class has `__str__`, `__eq__` or the like, the
// tree makes the call before the built-in or operator is reached. The machine refuses an object whose method
// this pass has missed.

#include <algorithm>
#include <utility>

#include "language/python/lexer.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

struct Comparison {
    Operator op;
    const char* method;
    const char* reflected;  // The right side's, for when the left has none.
};
constexpr Comparison kComparisons[] = {
    {Operator::Equal, "__eq__", "__eq__"},   {Operator::NotEqual, "__ne__", "__ne__"},
    {Operator::Less, "__lt__", "__gt__"},    {Operator::LessEqual, "__le__", "__ge__"},
    {Operator::Greater, "__gt__", "__lt__"}, {Operator::GreaterEqual, "__ge__", "__le__"},
};

bool mayHoldObject(const Expr& expr) {
    if (expr.kind == ExprKind::Builtin)
        return factsOf(expr.text)->gives == Gives::Anything && expr.text != "keywords";
    return expr.kind > ExprKind::Text && expr.kind != ExprKind::Unary && expr.kind != ExprKind::Chain &&
           (expr.kind != ExprKind::Binary || expr.op == Operator::And || expr.op == Operator::Or ||
            (expr.op == Operator::Add && mayHoldObject(expr.operands[0]) && mayHoldObject(expr.operands[1])));
}

bool isPath(const Expr& expr) {
    return expr.kind <= ExprKind::Name || (expr.kind == ExprKind::Field && isPath(expr.operands[0]));
}

class SpecialMethods {
public:
    explicit SpecialMethods(Tree& tree) : tree_(tree) {}

    void run() {
        for (; routine_ < std::ssize(tree_.routines); routine_++) {
            changeEachExpr(tree_.routines[routine_], [&](Expr& expr) {
                if (anyHas("__str__")) showOperands(expr);
                if (expr.kind == ExprKind::Binary) compare(expr);
            });
        }
    }

private:
    bool anyHas(std::string_view method) const {
        return std::ranges::any_of(tree_.classes,
                                   [&](const Class& type) { return type.routineFor(method) >= 0; });
    }

    Expr newName(const Span& span) {
        Expr name = nameNode("kept", span);
        name.id = static_cast<VariableId>(tree_.variables.size());
        tree_.variables.push_back({.name = name.text, .routine = routine_, .span = span, .hidden = true});
        return name;
    }

    // As Resolver::keep.
    Expr keep(Expr& value, bool always = false) {
        if (isPath(value) && !always) return value;
        Expr name = newName(value.span);
        return node(ExprKind::Assign, name.span, Expr(name), std::exchange(value, Expr(name)));
    }

    static Expr each(Expr&& result, Expr&& item, Expr&& items) {
        const Span span = items.span;
        return node(ExprKind::Comprehension, span, std::move(result),
                    node(ExprKind::Generate, span, std::move(item), std::move(items)));
    }

    // The value, with any objects in it replaced by what `__repr__` gives. `first` is its first use.
    Expr withReprs(Expr&& first, const Expr& value) {
        if (!anyHas("__repr__")) return std::move(first);
        const Span span = value.span;
        const Expr object = newName(span);
        Expr shown = builtinNode("withReprs", span, Expr(value));
        add(shown, each(methodNode("__repr__", span, Expr(object)), Expr(object),
                        builtinNode("objectsWithRepr", span, Expr(value))));
        return choiceNode(span, builtinNode("holdsRepr", span, std::move(first)), std::move(shown),
                          Expr(value));
    }

    void show(Expr& value, bool asCode = false) {
        if (!mayHoldObject(value)) return;
        if (isBuiltin(value, "spread")) return showEach(value.operands[0]);
        Expr first = keep(value);
        if (asCode) return replace(value, withReprs(std::move(first), value));
        Expr shown = methodOrElse(std::move(first), methodNode("__str__", value.span, Expr(value)),
                                  withReprs(Expr(value), value));
        wrap(shown.operands[1], "ownText");
        value = std::move(shown);
    }

    void showEach(Expr& items) {
        Expr item = newName(items.span);
        Expr shown = item;
        show(shown);
        items = each(std::move(shown), std::move(item), std::move(items));
    }

    // Python works out all the values before it shows any, which matters if a later one calls something.
    void showAll(std::vector<Expr>& values, std::size_t from) {
        const auto end = values.end() - (!values.empty() && isBuiltin(values.back(), "keywords") ? 1 : 0);
        const auto first =
            std::find_if(values.begin() + static_cast<std::ptrdiff_t>(from), end, mayHoldObject);
        if (first == end) return;
        if (std::all_of(first + 1, end, isQuiet)) {
            for (Expr& value : std::span(first, end)) show(value);
            return;
        }
        const bool spreads =
            std::any_of(first, end, [](const Expr& value) { return isBuiltin(value, "spread"); });
        Expr items = spreads ? builtinNode("listOf", first->span) : node(ExprKind::Tuple, first->span);
        items.operands.assign(std::make_move_iterator(first), std::make_move_iterator(end));
        showEach(items);
        wrap(items, "spread");
        *first = std::move(items);
        values.erase(first + 1, end);
    }

    void showOperands(Expr& expr) {
        std::vector<Expr>& operands = expr.operands;
        const auto isPlainTemplate = [&](const char* special) {
            return operands[0].kind == ExprKind::Text && operands[0].text.find(special) == std::string::npos;
        };
        if (expr.kind == ExprKind::Binary && expr.op == Operator::Remainder && isPlainTemplate("%r")) {
            if (operands[1].kind != ExprKind::Tuple) return show(operands[1]);
            for (Expr& value : operands[1].operands) show(value);
        }
        if (expr.kind != ExprKind::Builtin || operands.empty()) return;
        if (isAmong(expr.text, "print printed")) showAll(operands, 0);
        if (expr.text == "formatText" && isPlainTemplate("!r") && isPlainTemplate("0.") &&
            isPlainTemplate("["))
            showAll(operands, 1);
        if (isAmong(expr.text, "str repr format input") && operands.size() == 1)
            show(operands[0], expr.text == "repr");
    }

    void compare(Expr& expr) {
        const Comparison* comparison = std::ranges::find(kComparisons, expr.op, &Comparison::op);
        if (comparison == std::end(kComparisons)) return;
        // With no `__ne__`, Python turns `__eq__` round.
        const bool negates = expr.op == Operator::NotEqual && !anyHas("__ne__");
        if (negates) comparison = kComparisons;
        const bool onLeft = anyHas(comparison->method) && mayHoldObject(expr.operands[0]);
        const bool onRight = anyHas(comparison->reflected) && mayHoldObject(expr.operands[1]);
        if (!onLeft && !onRight) return;

        const Span span = expr.span;
        Expr both = node(ExprKind::Tuple, span, keep(expr.operands[0], !isQuiet(expr.operands[1])));
        add(both, keep(expr.operands[1]));
        const std::vector<Expr> sides = expr.operands;
        const auto tryMethod = [&](const char* name, const Expr& object, const Expr& other) {
            Expr call = methodNode(name, span, Expr(object));
            add(call, Expr(other));
            expr = methodOrElse(Expr(object), std::move(call), std::move(expr));
            if (!negates) return;
            expr.operands[1] = node(ExprKind::Unary, span, std::move(expr.operands[1]));
            expr.operands[1].op = Operator::Not;
        };
        if (onRight) tryMethod(comparison->reflected, sides[1], sides[0]);
        if (onLeft) tryMethod(comparison->method, sides[0], sides[1]);
        // A tuple of two is true, so this works out the sides and then gives the comparison.
        if (!std::ranges::all_of(both.operands, isPath))
            expr = choiceNode(span, std::move(both), std::move(expr), node(ExprKind::Boolean, span));
    }

    Tree& tree_;
    RoutineId routine_ = kMainRoutine;
};

}  // namespace

void callSpecialMethods(Tree& tree) {
    if (!tree.classes.empty()) SpecialMethods(tree).run();
}

}  // namespace arcade::python
