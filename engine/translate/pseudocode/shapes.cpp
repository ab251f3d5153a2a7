#include "translate/pseudocode/shapes.h"

#include <algorithm>

#include "language/builtins.h"
#include "language/objects.h"
#include "language/semantics.h"
#include "text/word_lists.h"
#include "translate/pseudocode/nodes.h"
#include "translate/usage.h"

namespace arcade::ocr {
namespace {

// Each pass carries a shape at least one assignment further. Real programs need about five.
constexpr int kMostShapePasses = 40;
// These two keep a shape small, however a program nests its values.
constexpr int kDeepestShape = 3;
constexpr std::size_t kWidestShape = 4;

void cutAt(Shape& shape, int depth) {
    if (depth == 0 && !shape.parts.empty()) shape = {shape.allBits()};
    for (Shape& part : shape.parts) cutAt(part, depth - 1);
}

Shape signOf(const Shape& shape) {
    return {shape.bits & kNegative};
}

Shape asNumber(const Shape& shape) {
    return {(shape.bits & (kNumber | kNegative)) | (shape.may(kBoolean) ? kInteger : 0)};
}

}  // namespace

int Shape::allBits() const {
    int all = bits;
    for (const Shape& each : parts) all |= each.allBits();
    return all;
}

Shape Shape::anyPart() const {
    // A collection with no parts is empty so far, unless it was cut short.
    if (parts.empty()) return may(kCollection) && !only(kCollection | kNone) ? *this : Shape{};
    Shape all;
    for (const Shape& each : parts) all = all | each;
    return all;
}

Shape Shape::item() const {
    return (kinds() == kDict ? part(0) : anyPart()) | Shape{may(kText) ? kText | kMade : 0};
}

Shape Shape::operator|(const Shape& other) const {
    Shape both{bits | other.bits, parts.empty() ? other.parts : parts};
    if (parts.empty() || other.parts.empty()) return both;
    if (parts.size() != other.parts.size()) return {both.bits, {anyPart() | other.anyPart()}};
    for (std::size_t i = 0; i < parts.size(); i++) both.parts[i] = parts[i] | other.parts[i];
    return both;
}

Shape holding(int kind, std::vector<Shape> parts) {
    Shape shape{kind, std::move(parts)};
    const bool byPlace = (kind & (kTuple | kDict)) != 0 && shape.parts.size() <= kWidestShape;
    if (!byPlace && shape.parts.size() > 1) shape.parts = {shape.anyPart()};
    cutAt(shape, kDeepestShape);
    return shape;
}

Shapes::Shapes(const Tree& tree)
    : tree_(tree),
      variables_(tree.variables.size()),
      results_(tree.routines.size()),
      changedFromOutside_(tree.variables.size()) {
    findOutsideChanges();
    for (std::size_t id = 0; id < tree.routines.size(); id++) {
        if (translation::completes(tree.routines[id].body)) results_[id] = {kNone};
    }
    for (int pass = 0; pass < kMostShapePasses && changed_; pass++) {
        changed_ = false;
        for (routine_ = 0; routine_ < static_cast<RoutineId>(tree.routines.size()); routine_++)
            visit(tree.routines[routine_].body, {});
    }
}

void Shapes::findOutsideChanges() {
    for (RoutineId id = 0; id < static_cast<RoutineId>(tree_.routines.size()); id++) {
        forEachStmt(tree_.routines[id].body, [&](const Stmt& stmt) {
            forEachAssigned(stmt, [&](VariableId variable) {
                const Variable& assigned = tree_.variables[variable];
                if (assigned.routine != id || assigned.byReference) changedFromOutside_[variable] = true;
            });
            forEachExpr(stmt, [&](const Expr& expr) {
                for (std::size_t i = 0; i < expr.operands.size(); i++) {
                    const bool assigns =
                        expr.kind == ExprKind::Call
                            ? tree_.variables[translation::parameterOf(tree_, expr, i)].byReference
                            : expr.kind == ExprKind::Assign && i == 0;
                    if (assigns && expr.operands[i].kind == ExprKind::Name)
                        changedFromOutside_[expr.operands[i].id] = true;
                }
            });
        });
    }
}

const Shape& Shapes::of(const Expr& expr) const {
    static const Shape kUnknown;
    const auto found = expressions_.find(&expr);
    return found != expressions_.end() ? found->second : kUnknown;
}

void Shapes::widen(Shape& shape, const Shape& more) {
    Shape wider = shape | more;
    if (wider == shape) return;
    shape = std::move(wider);
    changed_ = true;
}

void Shapes::visit(const Block& block, Latest latest) {
    for (const Stmt& stmt : block) {
        const auto forget = [&](const Stmt& inner) {
            forEachAssigned(inner, [&](VariableId variable) { latest.erase(variable); });
        };
        const auto forgetAllInside = [&] {
            forEachStmt(stmt.body, forget);
            for (const Clause& clause : stmt.clauses) forEachStmt(clause.body, forget);
        };
        if (!stmt.body.empty()) forgetAllInside();
        latest_ = &latest;
        visitHeader(stmt);
        if (stmt.body.empty() && stmt.clauses.empty()) continue;
        visit(stmt.body, latest);
        forget(stmt);
        for (const Clause& clause : stmt.clauses) visit(clause.body, latest);
        forgetAllInside();
    }
}

void Shapes::visitHeader(const Stmt& stmt) {
    for (const Expr& value : stmt.values) infer(value);
    for (const Expr& target : stmt.targets) infer(target);
    for (const Clause& clause : stmt.clauses) {
        for (const Expr& value : clause.values) infer(value);
    }
    const Shape first = stmt.values.empty() ? Shape{kNone} : of(stmt.values[0]);
    switch (stmt.kind) {
        case StmtKind::Assign:
            for (const Expr& target : stmt.targets)
                give(target, stmt.op == Operator::None ? first : ofArithmetic(stmt.op, of(target), first));
            break;
        case StmtKind::For:
            give(stmt.targets[0], Shape{kInteger} | signOf(first) |
                                      signOf(stmt.values.size() > 2 ? of(stmt.values[2]) : Shape{}));
            break;
        case StmtKind::ForEach: give(stmt.targets[0], first.item()); break;
        case StmtKind::Return: widen(results_[routine_], first); break;
        case StmtKind::Define:
            for (const Parameter& parameter : tree_.routines[stmt.routine].parameters) {
                if (parameter.defaultValue)
                    widen(variables_[parameter.variable], infer(*parameter.defaultValue));
            }
            break;
        default: break;
    }
}

void Shapes::give(const Expr& place, const Shape& shape) {
    if (isListOrTuple(place)) {
        const bool byPlace = shape.parts.size() == place.operands.size() && shape.only(kTuple);
        for (std::size_t i = 0; i < place.operands.size(); i++)
            give(place.operands[i], byPlace ? shape.parts[i] : shape.item());
        return;
    }
    widenPlace(place, shape);
    if (place.kind != ExprKind::Name) return;
    // A collection's shape may still grow, through another name.
    if (changedFromOutside_[place.id] || shape.may(kCollection)) {
        latest_->erase(place.id);
    } else {
        (*latest_)[place.id] = shape;
    }
}

void Shapes::widenPlace(const Expr& place, const Shape& shape) {
    if (place.kind == ExprKind::Name || place.kind == ExprKind::Field)
        return widen(variables_[place.id], shape);
    if (place.kind != ExprKind::Index) return;
    const Shape& whole = of(place.operands[0]);
    if (whole.may(kDict)) widenPlace(place.operands[0], holding(kDict, {of(place.operands[1]), shape}));
    if (whole.may(kList)) widenPlace(place.operands[0], holding(kList, {shape}));
}

Shape Shapes::ofArithmetic(Operator op, const Shape& left, const Shape& right) const {
    const Shape first = asNumber(left);
    const Shape second = asNumber(right);
    Shape result;
    if (first.may(kNumber) && second.may(kNumber)) {
        const bool real = op == Operator::Divide || (op == Operator::Power && second.may(kNegative));
        const bool whole = op != Operator::Divide && first.may(kInteger) && second.may(kInteger);
        result.bits = ((first.bits | second.bits) & (kReal | kNegative)) | (real ? kReal : 0) |
                      (whole ? kInteger : 0) | (op == Operator::Subtract ? kNegative : 0);
    }
    const Shape both = left | right;
    const bool joins =
        semanticsOf(tree_.language).textJoinsAnything ? both.may(kText) : left.may(kText) && right.may(kText);
    if (op == Operator::Add ? joins : op == Operator::Multiply ? both.may(kText) : left.may(kText))
        result.bits |= kText | kMade;
    if (op == Operator::Add ? left.may(kSequence) && right.may(kSequence)
                            : op == Operator::Multiply && both.may(kSequence))
        result = result | holding(both.bits & kSequence, {both.anyPart()});
    return result;
}

Shape Shapes::infer(const Expr& expr) {
    const std::vector<Expr>& operands = expr.operands;
    std::vector<Shape> parts;
    for (const Expr& operand : operands) parts.push_back(infer(operand));

    Shape shape;
    switch (expr.kind) {
        case ExprKind::None: shape = {kNone}; break;
        case ExprKind::Boolean:
        case ExprKind::Chain: shape = {kBoolean}; break;
        case ExprKind::Integer: shape = {kInteger | (expr.integer < 0 ? kNegative : 0)}; break;
        case ExprKind::Real: shape = {kReal | (expr.real < 0 ? kNegative : 0)}; break;
        case ExprKind::Text: shape = {kText}; break;
        case ExprKind::Name:
            shape = latest_->contains(expr.id) ? latest_->at(expr.id) : variables_[expr.id];
            break;
        case ExprKind::Field: shape = variables_[expr.id]; break;
        case ExprKind::New:
            shape = {kObject};
            for (std::size_t i = 0; i < parts.size(); i++) widen(variables_[expr.parameters[i]], parts[i]);
            break;
        case ExprKind::List: shape = holding(kList, parts); break;
        case ExprKind::Tuple: shape = holding(kTuple, parts); break;
        case ExprKind::Unary:
            shape = expr.op == Operator::Not
                        ? Shape{kBoolean}
                        : asNumber(parts[0]) | Shape{expr.op == Operator::Negate ? kNegative : 0};
            break;
        case ExprKind::Binary:
            shape = expr.op <= Operator::Power ? ofArithmetic(expr.op, parts[0], parts[1])
                    : expr.op >= Operator::And ? parts[0] | parts[1]
                                               : Shape{kBoolean};
            break;
        case ExprKind::Conditional:
            shape = parts[1] | parts[2];
            if (isBuiltin(operands[0], "hasMethod")) {
                const Shape& asked = of(operands[0].operands[0]);
                shape =
                    (asked.may(kObject) ? parts[1] : Shape{}) | (asked.only(kObject) ? Shape{} : parts[2]);
            }
            break;
        case ExprKind::Index: {
            const bool byPlace = parts[0].only(kTuple) && operands[1].kind == ExprKind::Integer;
            shape = parts[0].kinds() == kDict ? parts[0].part(1)
                    : byPlace                 ? parts[0].part(static_cast<std::size_t>(operands[1].integer))
                                              : parts[0].item();
            break;
        }
        case ExprKind::Call:
        case ExprKind::Method:
            for (const RoutineId routine : routinesCalled(tree_, expr))
                shape = shape | inferCall(expr, routine);
            break;
        case ExprKind::Builtin: shape = inferBuiltin(expr); break;
        case ExprKind::Comprehension:
            shape = expr.op == Operator::None ? holding(kList, {parts[0]}) : Shape{kBoolean};
            break;
        case ExprKind::Generate:
            give(operands[0], parts[1].item());
            // The item is worked out before this, and needs the variable's whole shape.
            forEachExpr(operands[0], [&](const Expr& name) { latest_->erase(name.id); });
            break;
        case ExprKind::Assign:
            shape = expr.op == Operator::None ? parts[1] : ofArithmetic(expr.op, parts[0], parts[1]);
            widenPlace(operands[0], shape);
            break;
    }
    Shape& known = expressions_[&expr];
    widen(known, shape);
    return known;
}

Shape Shapes::inferCall(const Expr& call, RoutineId routine) {
    const std::vector<Parameter>& parameters = tree_.routines[routine].parameters;
    for (std::size_t i = 0; i < call.operands.size() && i < parameters.size(); i++) {
        const Expr& argument = call.operands[i];
        const VariableId parameter = parameters[positionOf(call, i)].variable;
        if (isSelf(tree_, parameter)) {
            widen(variables_[parameter], {kObject});
            continue;
        }
        widen(variables_[parameter], of(argument));
        const Shape& inside = variables_[parameter];
        if (tree_.variables[parameter].byReference) {
            widenPlace(argument, Shape(inside));
        } else if (of(argument).may(kChangeable)) {
            widenPlace(argument, {of(argument).bits, inside.parts});
        }
    }
    return givesNewObject(tree_, call) ? Shape{kObject} : results_[routine];
}

Shape Shapes::inferBuiltin(const Expr& call) {
    const std::string& name = call.text;
    const Shape first = call.operands.empty() ? Shape{} : of(call.operands[0]);
    Shape all;
    for (const Expr& operand : call.operands) all = all | of(operand);

    if (name == "ownText") return first;
    if (name == "input") return {kText | kMade | kAnswer};
    if (isAmong(name, "upper lower strip")) return {kText | kMade | (first.bits & kAnswer)};
    if (isAmong(name, "isWholeNumber isNumber")) return {kBoolean};
    if (name == "floorMod") return Shape{all.kinds()} | signOf(of(call.operands[1]));
    if (isAmong(name, "length count index asc")) return {kInteger};
    if (name == "float" && !all.may(kText)) return Shape{kReal} | signOf(all);
    if (name == "abs") return {asNumber(first).kinds()};
    if (name == "fraction") return {kReal};
    if (name == "round" && call.operands.size() > 1) return asNumber(first);
    if (name == "pow" && call.operands.size() == 2)
        return ofArithmetic(Operator::Power, first, of(call.operands[1]));
    const Shape sign{name != "int" || all.may(kNegative | kText) ? kNegative : 0};
    if (isAmong(name, "random round")) return Shape{kInteger} | signOf(first);
    if (name == "randrange") return Shape{kInteger} | signOf(call.operands.size() == 1 ? Shape{} : all);

    const BuiltinFacts* facts = factsOf(name);
    switch (facts != nullptr ? facts->gives : Gives::Anything) {
        case Gives::Boolean: return {kBoolean};
        case Gives::Integer: return Shape{kInteger} | sign;
        case Gives::Real: return Shape{kReal} | sign;
        case Gives::Number: return asNumber(all) | sign;
        case Gives::Text: return {kText | kMade};
        case Gives::Nothing:
        case Gives::Anything: break;
    }
    return inferCollection(call);
}

Shape Shapes::inferCollection(const Expr& call) {
    const std::string& name = call.text;
    std::vector<Shape> given;
    Shape all;
    for (const Expr& operand : call.operands) all = all | given.emplace_back(of(operand));
    const Shape first = given.empty() ? Shape{} : given[0];
    const Shape last = given.empty() ? Shape{} : given.back();

    if (isAmong(name, "append insert add extend") && first.may(kList | kSet))
        widenPlace(call.operands[0],
                   holding(first.bits & (kList | kSet), {name == "extend" ? last.item() : last}));
    if (const BuiltinFacts* facts = factsOf(name); facts != nullptr && facts->gives == Gives::Nothing)
        return {kNone};

    if (isAmong(name, "copy anyOrder inOrderOf")) return first;
    if (name == "slice")
        return Shape{first.kinds() | kMade} |
               (first.may(kSequence) ? holding(0, {first.anyPart()}) : Shape{});
    if (isAmong(name, "choice pop spreadItem")) return first.item();
    if (isAmong(name, "min max")) return given.size() == 1 ? first.item() : all;
    if (name == "sum") return Shape{kInteger} | asNumber(first.item());
    if (name == "get") return first.part(1) | (given.size() > 2 ? last : Shape{kNone});
    if (name == "split" || name == "splitlines") return holding(kList, {{kText | kMade}});
    if (isAmong(name, "list sorted sample choices")) return holding(kList, {first.item()});
    if (isAmong(name, "tuple reversed keys")) return holding(kTuple, {first.item()});
    if (name == "values") return holding(kTuple, {first.part(1)});
    if (name == "items") return holding(kTuple, {holding(kTuple, {first.part(0), first.part(1)})});
    if (name == "range")
        return holding(kTuple, {Shape{kInteger} | signOf(given.size() == 1 ? Shape{} : all)});
    if (name == "enumerate") return holding(kTuple, {holding(kTuple, {{kInteger}, first.item()})});
    if (name == "zip") return holding(kTuple, {holding(kTuple, {first.item(), last.item()})});
    if (name == "newArray") {
        Shape array = first;
        for (std::size_t i = 1; i < given.size(); i++) array = holding(kList, {array});
        return array;
    }
    if (name == "set") return holding(kSet, {first.item()});
    if (name == "setOf") return holding(kSet, {all});
    if (name == "dict") return holding(kDict, {first.item().part(0), first.item().part(1)});
    if (isAmong(name, "minBy maxBy")) return first.item().part(1);
    if (isAmong(name, "& |")) return {all.kinds()};
    if (name == "dictOf") {
        std::vector<Shape> halves(2);
        for (std::size_t i = 0; i < given.size(); i++) halves[i % 2] = halves[i % 2] | given[i];
        return holding(kDict, std::move(halves));
    }
    // The writer refuses it.
    return {};
}

}  // namespace arcade::ocr
