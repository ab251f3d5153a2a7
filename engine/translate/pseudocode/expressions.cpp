#include <algorithm>
#include <bit>
#include <cmath>

#include "translate/pseudocode/writer.h"

namespace arcade::ocr {
namespace {

// The kinds that pseudocode's `==` keeps apart, with one bit for each.
unsigned familiesOf(const Shape& shape) {
    return static_cast<unsigned>((shape.bits & (kBoolean | kText | kObject)) |
                                 (shape.may(kNumber) ? kInteger : 0) | (shape.may(kCollection) ? kList : 0));
}

Expr asReal(Expr number) {
    const std::optional<std::int64_t> whole = translation::integerLiteral(number);
    return whole ? realNode(static_cast<double>(*whole)) : builtinNode("float", {std::move(number)});
}

}  // namespace

std::vector<Expr> exprsOf(Terms terms) {
    std::vector<Expr> exprs;
    for (Term& term : terms) exprs.push_back(std::move(term.expr));
    return exprs;
}

Expr Writer::variable(VariableId id) const {
    return {.kind = ExprKind::Name, .id = id, .text = out_.variables[id].name};
}

Expr Writer::newVariable(const std::string& name) {
    out_.variables.push_back({.name = freshName(name), .routine = routine_});
    return variable(static_cast<VariableId>(out_.variables.size()) - 1);
}

// Works it out now, into a variable that nothing else changes.
Term Writer::kept(Term term, const std::string& name) {
    const bool isKept =
        term.expr.kind == ExprKind::Name && term.expr.id >= static_cast<int>(tree_.variables.size());
    if (isKept || translation::isLiteral(term.expr)) return term;
    Expr holder = newVariable(name);
    emitAssign(holder, std::move(term.expr));
    return {std::move(holder), std::move(term.shape)};
}

// So that it can be written twice.
Term Writer::steady(Term term, const std::string& name) {
    if (isSteady(term.expr)) return term;
    Expr holder = newVariable(name);
    emitAssign(holder, std::move(term.expr));
    return {std::move(holder), std::move(term.shape)};
}

Term Writer::value(const Expr& expr) {
    if (refusal_) return {};
    if (const auto found = workedOut_.find(&expr); found != workedOut_.end()) return found->second;
    Term term = unshapedValue(expr);
    term.shape = shapes_.of(expr) | Shape{term.shape.bits & kAnswer};
    term.expr.bracketed =
        expr.bracketed && expr.kind == ExprKind::Binary && term.expr.kind == ExprKind::Binary;
    return term;
}

// Its shape says only whether it may be a typed answer after all.
Term Writer::unshapedValue(const Expr& expr) {
    switch (expr.kind) {
        case ExprKind::None: return {};
        case ExprKind::Boolean: return {booleanNode(expr.integer != 0)};
        case ExprKind::Integer: return {integerNode(expr.integer)};
        case ExprKind::Real:
            return std::isfinite(expr.real) ? Term{realNode(expr.real)} : refuseUnknown(expr.span);
        case ExprKind::Text: return {textNode(expr.text)};
        case ExprKind::Name: return {variable(expr.id)};
        case ExprKind::List:
        case ExprKind::Tuple: return {node(ExprKind::List, "", exprsOf(values(expr.operands)))};
        case ExprKind::Unary:
            if (expr.op == Operator::Not) return {condition(expr)};
            return {{.kind = ExprKind::Unary, .op = expr.op, .operands = {number(value(expr.operands[0]))}}};
        case ExprKind::Binary: {
            if (expr.op >= Operator::And)
                return shapes_.of(expr).only(kBoolean) ? Term{logic(expr)} : chosen(expr);
            const Expr& right = expr.operands[1];
            if (expr.op == Operator::Remainder && expr.operands[0].kind == ExprKind::Text) {
                const bool several = right.kind == ExprKind::Tuple;
                if (!several && shapes_.of(right).may(kTuple | kDict)) return refuseUnknown(expr.span);
                return filledPercents(expr.operands[0].text,
                                      values(several ? std::span(right.operands) : std::span(&right, 1)),
                                      expr.span);
            }
            Terms sides = values(expr.operands);
            if (expr.op > Operator::Power)
                return {comparison(expr.op, std::move(sides[0]), std::move(sides[1]), expr.span)};
            return arithmetic(expr.op, std::move(sides[0]), std::move(sides[1]), expr.span);
        }
        case ExprKind::Chain: return {chain(expr)};
        case ExprKind::Conditional: return chosen(expr);
        case ExprKind::Index: {
            // `choices(items)[0]` is how many students pick one.
            const Expr& whole = expr.operands[0];
            Terms parts = values(expr.operands);
            if (parts[0].expr.kind == ExprKind::List && isBuiltin(whole, "choices") &&
                parts[0].expr.operands.size() == 1)
                return {std::move(parts[0].expr.operands[0])};
            return {item(std::move(parts[0]), std::move(parts[1]), expr.span)};
        }
        case ExprKind::New: return {node(ExprKind::New, out_.classes[expr.id].name, {})};
        case ExprKind::Field: return {attribute(expr, value(expr.operands[0]))};
        case ExprKind::Call:
        case ExprKind::Method: {
            Expr written = call(expr);
            if (refusal_ || out_.routines[written.id].returnsValue || written.text.starts_with("new "))
                return {std::move(written)};
            emit(StmtKind::Evaluate, {std::move(written)});
            return {};
        }
        case ExprKind::Builtin: return isBuiltin(expr, "ownText") ? value(expr.operands[0]) : builtin(expr);
        case ExprKind::Comprehension: {
            Expr result = newVariable(expr.op == Operator::None  ? "items"
                                      : expr.op == Operator::And ? "allHold"
                                                                 : "found");
            comprehension(expr, result);
            return {std::move(result)};
        }
        case ExprKind::Assign: {
            if (expr.op != Operator::None)
                return update(expr.operands[0], expr.op, expr.operands[1], expr.span);
            if (translation::hasEffects(expr.operands[0])) break;
            assignTo(expr.operands[0], expr.operands[1]);
            return {place(expr.operands[0])};
        }
        default: break;
    }
    return refuseUnknown(expr.span);
}

// From left to right. Where one takes statements, those before it are worked out first, if that could show.
Terms Writer::values(std::span<const Expr> exprs) {
    Terms terms;
    for (const Expr& expr : exprs) {
        Term term;
        Block ahead = collect([&] { term = value(expr); });
        const bool changes = !ahead.empty() && translation::mayChangeVariables(expr);
        for (std::size_t i = 0; i < terms.size() && !ahead.empty(); i++) {
            if (changes || translation::hasEffects(exprs[i])) terms[i] = kept(std::move(terms[i]));
        }
        append(std::move(ahead));
        terms.push_back(std::move(term));
    }
    return terms;
}

// `a if b else c`, and Python's `a or b` on values that are not Booleans.
Term Writer::chosen(const Expr& expr) {
    if (const Expr* branch = expr.kind == ExprKind::Conditional ? certainBranch(expr) : nullptr)
        return value(*branch);
    const Expr holder = newVariable("chosen");
    const auto take = [&](Term term) { emitAssign(holder, std::move(term.expr)); };
    if (expr.kind == ExprKind::Conditional) {
        giveTo(take, expr);
        return {holder};
    }
    giveTo(take, expr.operands[0]);
    Expr test = truth({holder, shapes_.of(expr.operands[0])}, expr.operands[0].span);
    emitIf(expr.op == Operator::Or ? negated(std::move(test)) : std::move(test),
           collect([&] { giveTo(take, expr.operands[1]); }));
    return {holder};
}

Expr Writer::condition(const Expr& expr) {
    if (expr.op == Operator::Not) return negated(condition(expr.operands[0]));
    if (expr.kind != ExprKind::Binary || expr.op < Operator::And) return truth(value(expr), expr.span);
    Expr both = logic(expr);
    both.bracketed = expr.bracketed && both.kind == ExprKind::Binary;
    return both;
}

Expr Writer::logic(const Expr& expr) {
    Expr left = condition(expr.operands[0]);
    Expr right;
    Block ahead = collect([&] { right = condition(expr.operands[1]); });
    if (ahead.empty()) return binaryNode(expr.op, std::move(left), std::move(right));
    Expr holder = newVariable("holds");
    emitAssign(holder, std::move(left));
    emitIf(expr.op == Operator::Or ? negated(holder) : holder, collect([&] {
               append(std::move(ahead));
               emitAssign(holder, std::move(right));
           }));
    return holder;
}

Expr Writer::truth(Term term, const Span& span) {
    const Shape shape = term.shape;
    if (shape.only(kBoolean) || !semantics_.anyValueIsCondition) return std::move(term.expr);
    if (shape.only(kBoolean | kNone))
        return binaryNode(Operator::Equal, std::move(term.expr), booleanNode(true));
    if (shape.only(kObject | kNone)) return binaryNode(Operator::NotEqual, std::move(term.expr), {});
    if (term.expr.kind == ExprKind::Integer) return booleanNode(term.expr.integer != 0);
    if (shape.only(kNumber)) return binaryNode(Operator::NotEqual, std::move(term.expr), integerNode(0));
    if (shape.only(kText)) return binaryNode(Operator::NotEqual, std::move(term.expr), textNode(""));
    if (shape.only(kCollection))
        return binaryNode(Operator::Greater, builtinNode("length", {std::move(term.expr)}), integerNode(0));
    if (shape.may(kObject)) return refuseUnknown(span, "Compare it with something.").expr;

    // `in` is the one comparison that takes values of unlike types.
    std::vector<Expr> empties;
    if (shape.may(kNone)) empties.emplace_back();
    if (shape.may(kBoolean)) empties.push_back(booleanNode(false));
    if (shape.may(kNumber)) empties.push_back(integerNode(0));
    if (shape.may(kText)) empties.push_back(textNode(""));
    if (shape.may(kCollection)) empties.push_back({.kind = ExprKind::List});
    noteMeeting(shape, {shape.bits & kNumber});
    return binaryNode(Operator::NotIn, std::move(term.expr), node(ExprKind::List, "", std::move(empties)));
}

Expr Writer::number(Term term) {
    if (!term.shape.may(kBoolean)) return std::move(term.expr);
    if (term.shape.only(kBoolean | kInteger)) return builtinNode("int", {std::move(term.expr)});
    return refuse(span_, "A value here is sometimes True or False, which pseudocode cannot calculate with.")
        .expr;
}

Term Writer::arithmetic(Operator op, Term left, Term right, const Span& span) {
    const Shape result = shapes_.ofArithmetic(op, left.shape, right.shape);
    if (op == Operator::Add && result.kinds() == kText)
        return joined({std::move(left), std::move(right)}, span);
    if ((left.shape | right.shape).may(kSet | kDict) ||
        (op == Operator::Remainder && left.shape.kinds() == kText))
        return refuseUnknown(span);
    if (op == Operator::Add || op == Operator::Multiply) noteMeeting({left.shape.bits}, {right.shape.bits});
    if (tree_.language == Language::Java && (op == Operator::Quotient || op == Operator::Remainder))
        return {wholeDivision(op, std::move(left), std::move(right)), result};

    if (const auto more = translation::integerLiteral(right.expr);
        more && op == Operator::Add && isBuiltin(left.expr, "random") && left.shape.only(kInteger)) {
        for (Expr& end : left.expr.operands) end = plus(std::move(end), *more);
        return {std::move(left.expr), result};
    }

    // Pseudocode's `/` gives an integer where it can.
    const bool makeReal = op == Operator::Divide && !left.shape.only(kReal) && !right.shape.only(kReal);
    Expr first = number(std::move(left));
    Expr second = number(std::move(right));
    if (makeReal) {
        Expr& side = translation::integerLiteral(second) ? second : first;
        side = asReal(std::move(side));
    }
    return {binaryNode(op, std::move(first), std::move(second)), result};
}

// Java's rounds towards zero, and pseudocode's down.
Expr Writer::wholeDivision(Operator op, Term left, Term right) {
    if (!(left.shape | right.shape).may(kNegative))
        return binaryNode(op, std::move(left.expr), std::move(right.expr));
    return helper(op == Operator::Quotient ? "quotient" : "remainder",
                  {std::move(left.expr), std::move(right.expr)});
}

void Writer::noteMeeting(const Shape& left, const Shape& right) {
    const auto meets = [](int one, int other) {
        return (one & kAnswer) != 0 && (other & (kAnswer | kNumber)) != 0;
    };
    answersMeet_ |= meets(left.allBits(), right.allBits()) || meets(right.allBits(), left.allBits());
}

Expr Writer::comparison(Operator op, Term left, Term right, const Span& span) {
    if (op == Operator::In || op == Operator::NotIn) {
        noteMeeting(left.shape, right.shape.may(kCollection) ? right.shape.item() : Shape{});
        if (right.shape.may(kDict)) right.expr = items(right, span);
        return binaryNode(op, std::move(left.expr), std::move(right.expr));
    }
    if (op < Operator::Less || op > Operator::GreaterEqual)
        return equality(op, std::move(left), std::move(right), span);
    if ((left.shape | right.shape).may(kCollection)) return refuseUnknown(span).expr;
    noteMeeting(left.shape, right.shape);
    Expr first = number(std::move(left));
    return binaryNode(op, std::move(first), number(std::move(right)));
}

Expr Writer::equality(Operator op, Term left, Term right, const Span& span) {
    const bool equal = op == Operator::Equal || op == Operator::Is;
    const bool sameOne = op == Operator::Is || op == Operator::IsNot;
    if (left.expr.kind == ExprKind::Text && right.expr.kind == ExprKind::Text)
        return booleanNode((left.expr.text == right.expr.text) == equal);
    const auto cross = [&](int one, int other) {
        return (left.shape.may(one) && right.shape.may(other)) ||
               (left.shape.may(other) && right.shape.may(one));
    };
    if (sameOne && cross(kText, kText) && (left.shape | right.shape).may(kMade)) {
        return refuse(span,
                      "This asks whether two texts are the very same one. Pseudocode compares only what they "
                      "say.",
                      tree_.language == Language::Java ? "Use equals." : "Use ==.")
            .expr;
    }
    if (cross(kSet | kDict, kCollection) || cross(kList, kTuple) || (sameOne && cross(kList, kList)))
        return refuseUnknown(span).expr;
    noteMeeting(left.shape, right.shape);
    if (semantics_.booleansAreNumbers && !sameOne && cross(kBoolean, kNumber)) {
        for (Term* side : {&left, &right}) *side = {number(*side), {kInteger}};
    }
    const unsigned first = familiesOf(left.shape);
    const unsigned second = familiesOf(right.shape);
    if (first == 0 || second == 0 || std::has_single_bit(first | second))
        return binaryNode(equal ? Operator::Equal : Operator::NotEqual, std::move(left.expr),
                          std::move(right.expr));
    // `in` is the one comparison that takes values of unlike types.
    return binaryNode(equal ? Operator::In : Operator::NotIn, std::move(left.expr),
                      node(ExprKind::List, "", {std::move(right.expr)}));
}

Expr Writer::chain(const Expr& expr) {
    if (std::ranges::any_of(std::span(expr.operands).subspan(2), translation::hasEffects))
        return refuseUnknown(expr.span, "Write it as two comparisons.").expr;
    Terms terms = values(expr.operands);
    if (translation::hasEffects(expr.operands[1])) terms[0] = kept(std::move(terms[0]));
    Expr all;
    for (std::size_t i = 0; i < expr.comparisons.size(); i++) {
        if (i + 2 < terms.size()) terms[i + 1] = steady(std::move(terms[i + 1]));
        Expr link = comparison(expr.comparisons[i], std::move(terms[i]), terms[i + 1], expr.span);
        all = i == 0 ? std::move(link) : binaryNode(Operator::And, std::move(all), std::move(link));
    }
    return all;
}

Expr Writer::item(Term sequence, Term index, const Span& span) {
    if (sequence.shape.may(kDict)) {
        if (!sequence.shape.only(kDict | kNone)) return refuseUnknown(span).expr;
        noteMeeting(sequence.shape.part(0), index.shape);
        return helper("lookUp", {std::move(sequence.expr), std::move(index.expr)});
    }
    const std::int64_t literal = translation::integerLiteral(index.expr).value_or(0);
    if (literal >= 0 || tree_.language == Language::Java)
        return indexNode(std::move(sequence.expr), number(std::move(index)));
    const Expr whole = steady(std::move(sequence)).expr;
    return indexNode(whole, plus(builtinNode("length", {whole}), literal));
}

// An array of what a loop over the collection takes.
Expr Writer::items(Term collection, const Span& span) {
    const Shape& shape = collection.shape;
    // That is Python's order for small whole numbers, and it shows no other.
    if (shape.kinds() == kSet && shape.item().kinds() == kInteger)
        return builtinNode("sorted", {std::move(collection.expr)});
    if (shape.only(kSequence | kSet | kNone)) return std::move(collection.expr);
    if (shape.only(kDict | kNone)) return helper("keysOf", {std::move(collection.expr)});
    if (shape.may(kDict)) return refuseUnknown(span).expr;
    return helper("itemsOf", {std::move(collection.expr)});
}

Expr Writer::call(const Expr& expr) {
    const std::vector<RoutineId> routines = routinesCalled(tree_, expr);
    const auto differs = [&](RoutineId other) {
        return tree_.routines[other].parameters.size() != expr.operands.size() ||
               tree_.routines[other].returnsValue != tree_.routines[routines[0]].returnsValue;
    };
    if (routines.empty() || (routines.size() > 1 && std::ranges::any_of(routines, differs)))
        return refuseUnknown(expr.span, "Give methods of one name the same parameters and result.").expr;
    const Routine& called = tree_.routines[routines[0]];
    if (!std::ranges::is_sorted(expr.parameters) &&
        std::ranges::count_if(expr.operands, translation::hasEffects) > 1)
        return refuseUnknown(expr.span, "Give the values in the order of the parameters.").expr;
    Terms given = values(expr.operands);
    std::vector<std::optional<Expr>> placed(called.parameters.size());
    for (std::size_t i = 0; i < given.size(); i++) placed[positionOf(expr, i)] = std::move(given[i].expr);
    std::vector<Expr> operands;
    for (std::size_t i = 0; i < placed.size(); i++) {
        const std::optional<Expr>& fallback = called.parameters[i].defaultValue;
        if (!placed[i] &&
            (!fallback || !translation::isLiteral(*fallback) || fallback->kind == ExprKind::List))
            return refuseUnknown(expr.span, "Give a value for every parameter.").expr;
        operands.push_back(placed[i] ? std::move(*placed[i]) : value(*fallback).expr);
    }
    Expr written = node(ExprKind::Call, out_.routines[routines[0]].name, std::move(operands));
    written.id = routines[0];
    return called.owner >= 0 ? memberCall(expr, std::move(written)) : written;
}

void Writer::comprehension(const Expr& expr, const Expr& result) {
    const bool gathers = expr.op == Operator::None;
    const bool wantsAll = expr.op == Operator::And;
    emitAssign(result, gathers ? Expr{.kind = ExprKind::List} : booleanNode(wantsAll));
    const std::function<void(std::size_t)> writeFrom = [&](std::size_t place) {
        const auto rest = [&] { return collect([&] { writeFrom(place + 1); }); };
        if (place < expr.operands.size()) {
            const Expr& part = expr.operands[place];
            if (part.kind == ExprKind::Generate) return eachLoop(part.operands[0], part.operands[1], rest);
            Expr test = condition(part);
            return emitIf(std::move(test), rest());
        }
        if (gathers) {
            emit(StmtKind::Evaluate, {builtinNode("append", {result, value(expr.operands[0]).expr})});
            return;
        }
        // Once the answer is known, no more items are looked at.
        emitIf(wantsAll ? result : negated(result),
               collect([&] { emitAssign(result, condition(expr.operands[0])); }));
    };
    writeFrom(1);
}

}  // namespace arcade::ocr
