#include "translate/java/java_writer.h"

namespace arcade::translation {

JavaValue JavaWriter::sign(const Expr& expr) {
    const JavaValue value = expression(expr.operands[0]);
    if (value.is.isNumber()) return made(symbolOf(expr.op) + value.at(Grip::Atom), value.is.form, Grip::Sign);
    const std::string number = callHelper("asNumber", converted(value, {Form::Object}).text);
    return made(expr.op == Operator::Plus ? number : callHelper("multiplied", number + ", -1L"),
                Form::Object);
}

JavaValue JavaWriter::arithmetic(Operator op, const Expr& leftExpr, const Expr& rightExpr) {
    const JavaType result = javaType(arithmeticType(op, typeOf(leftExpr), typeOf(rightExpr), rightExpr));
    checkArithmetic(span_, result.type, typeOf(leftExpr), typeOf(rightExpr));
    if (result.form == Form::Double) return realArithmetic(op, real(leftExpr), real(rightExpr));

    const JavaValue left = expression(leftExpr);
    const JavaValue right = expression(rightExpr);
    const Meeting met = op == Operator::Add || op == Operator::Multiply
                            ? meeting(span_, left.is.type, right.is.type, true)
                            : Meeting::Plain;
    if (result.isWhole() && left.is.isWhole() && right.is.isWhole()) {
        return wholeArithmetic(op, left, right, magnitudes_.of(leftExpr), magnitudes_.of(rightExpr));
    }
    if (result.isSequence() || (result.form == Form::String && op == Operator::Multiply))
        return sequenceArithmetic(op, left, right, result);
    if (result.form == Form::String) {
        // Beside text, a whole number needs no String.valueOf.
        const auto piece = [&](const Expr& expr, const JavaValue& value, const JavaValue& other) {
            const bool bare = other.is.form == Form::String && isBuiltin(expr, "str") &&
                              typeOf(expr.operands[0]).only(kInteger);
            constexpr std::string_view kCast = "String.valueOf(";
            if (!bare || !value.text.starts_with(kCast)) return text(value);
            const std::string number = value.text.substr(kCast.size(), value.text.size() - kCast.size() - 1);
            const bool single =
                expr.operands[0].kind == ExprKind::Name ||
                (number.starts_with("Math.floor") && expr.operands[0].op >= Operator::Quotient);
            return made(number, Form::Long, single ? Grip::Atom : Grip::Choice);
        };
        const JavaValue first = piece(leftExpr, left, right);
        return made(infix(first, "+", piece(rightExpr, right, first), Grip::Sum), Form::String);
    }

    constexpr const char* kAdders[] = {"addOrJoin", "addToAnswer", "addAnswer", "addAnswers"};
    constexpr const char* kHelpers[] = {
        "", "", "minus", "multiplied", "exactDivide", "quotientOf", "remainderOf", "powerOf"};
    const auto operand = [&](const JavaValue& value) {
        const std::string object = converted(value, {Form::Object}).text;
        if (op != Operator::Multiply || !value.is.type.may(kAnswer)) return object;
        return callHelper(value.is.type.may(kText) ? "typedNumber" : "asNumber", object);
    };
    const char* helper =
        op == Operator::Add ? kAdders[static_cast<int>(met)] : kHelpers[static_cast<int>(op)];
    std::string call = callHelper(helper, operand(left) + ", " + operand(right));
    const bool repeatsJoined =
        op == Operator::Multiply && result.type.may(kText) && !result.type.may(kUnmarked);
    if (repeatsJoined) call = callHelper("asJoined", call);
    return converted(made(call, Form::Object), result);
}

JavaValue JavaWriter::wholeArithmetic(Operator op, const JavaValue& left, const JavaValue& right,
                                      double leftSize, double rightSize) {
    const bool ints = left.is.form == Form::Int && right.is.form == Form::Int;
    const std::string both = "(" + left.text + ", " + right.text + ")";
    if (op == Operator::Power && isStarter()) return made("(long) Math.pow" + both, Form::Long, Grip::Sign);
    if (op == Operator::Power) return made(need("wholePower") + both, Form::Long);
    if (op == Operator::Quotient) return made("Math.floorDiv" + both, ints ? Form::Int : Form::Long);
    if (op == Operator::Remainder) return made("Math.floorMod" + both, right.is.form);
    // Products of products soon pass 64 bits, where Java would wrap round and pseudocode stops.
    if (op == Operator::Multiply && std::isinf(leftSize) && std::isinf(rightSize) && !ints)
        return made("Math.multiplyExact" + both, Form::Long);

    const bool small = ints && Magnitudes::fitsInt(Magnitudes::combined(op, leftSize, rightSize));
    const JavaValue first = ints && !small ? converted(left, {Form::Object}) : left;
    return made(infix(first, symbolOf(op), right, op == Operator::Multiply ? Grip::Product : Grip::Sum),
                small ? Form::Int : Form::Long);
}

// A number for which it no longer matters whether it was whole.
JavaValue JavaWriter::real(const Expr& expr) {
    const bool divides = expr.kind == ExprKind::Binary && expr.op == Operator::Divide;
    JavaValue value =
        divides ? realArithmetic(expr.op, real(expr.operands[0]), real(expr.operands[1])) : expression(expr);
    return converted(value, {Form::Double});
}

JavaValue JavaWriter::realArithmetic(Operator op, const JavaValue& left, const JavaValue& right) {
    const bool literal = right.text.find_first_not_of("0123456789.") == std::string::npos &&
                         right.text.find_first_not_of("0.") != std::string::npos;
    const bool divides = op == Operator::Divide || op == Operator::Quotient || op == Operator::Remainder;
    const JavaValue second =
        divides && !literal && !isStarter() ? made(callHelper("nonZero", right.text), Form::Double) : right;
    const std::string both = "(" + left.text + ", " + second.text + ")";
    if (op == Operator::Power) return made("Math.pow" + both, Form::Double);
    if (op == Operator::Quotient || op == Operator::Remainder)
        return made(need(op == Operator::Quotient ? "realDiv" : "realMod") + both, Form::Double);
    const Fragment first = left.is.isWhole() && second.is.isWhole()
                               ? Fragment{"(double) " + left.at(Grip::Atom), Grip::Sign}
                               : Fragment(left);
    return made(infix(first, symbolOf(op), second, op <= Operator::Subtract ? Grip::Sum : Grip::Product),
                Form::Double);
}

JavaValue JavaWriter::sequenceArithmetic(Operator op, const JavaValue& left, const JavaValue& right,
                                         const JavaType& result) {
    const bool countFirst = op == Operator::Multiply && left.is.type.may(kInteger);
    if (countFirst && left.text.find('(') != std::string::npos && right.text.find('(') != std::string::npos) {
        refused("Java would work these two out in the other order.", "Put the number second.");
    }
    const JavaValue& repeated = countFirst ? right : left;
    const JavaValue& count = countFirst ? left : right;
    if (result.form == Form::String) {
        const std::string times = converted(count, {Form::Int}).text;
        const bool literal = times.find_first_not_of("0123456789") == std::string::npos;
        return made(converted(repeated, result).at(Grip::Atom) + ".repeat(" +
                        (literal ? times : "Math.max(" + times + ", 0)") + ")",
                    Form::String);
    }
    spelling(result);
    const std::string made =
        op == Operator::Add
            ? callHelper("joinLists", asList(left).text + ", " + asList(right).text)
            : callHelper("repeatList", asList(repeated).text + ", " + converted(count, {Form::Long}).text);
    const JavaValue list{{made}, result};
    return result.type.cell().may(kArray) ? copyOf(list) : list;
}

JavaValue JavaWriter::compared(const Expr& expr) {
    const std::vector<Expr>& parts = expr.operands;
    if (expr.op == Operator::And)
        return made(infix(condition(parts[0]), "&&", condition(parts[1]), Grip::And), Form::Boolean);
    if (expr.op == Operator::Or)
        return made(infix(condition(parts[0]), "||", condition(parts[1]), Grip::Or), Form::Boolean);

    checkChain(expr);
    const auto side = [&](const Expr& part) {
        JavaValue value =
            part.kind == ExprKind::Binary && part.op == Operator::Divide ? real(part) : expression(part);
        value.is.type = typeOf(part);
        return value;
    };
    JavaValue all;
    JavaValue left = side(parts[0]);
    for (std::size_t i = 1; i < parts.size(); i++) {
        const Operator op = expr.kind == ExprKind::Chain ? expr.comparisons[i - 1] : expr.op;
        const JavaValue right = side(parts[i]);
        if ((op == Operator::In || op == Operator::NotIn) && hasEffects(parts[i - 1]) &&
            !usage_.staysFixed(parts[i], {})) {
            refused("Java would work these two out in the other order.", "Put the first in a variable.");
        }
        const JavaValue link = comparison(op, left, right);
        all = i == 1 ? link : made(infix(all, "&&", link, Grip::And), Form::Boolean);
        left = right;
    }
    return all;
}

JavaValue JavaWriter::comparison(Operator op, const JavaValue& left, const JavaValue& right) {
    checkComparison(span_, op, left.is.type, right.is.type);
    if (op == Operator::In || op == Operator::NotIn) {
        const std::string found =
            right.is.isSequence()
                ? asList(right).at(Grip::Atom) + ".contains(" + searched(right, left).text + ")"
                : converted(right, {Form::String}).at(Grip::Atom) + ".contains(" +
                      converted(left, {Form::String}).text + ")";
        return op == Operator::In ? made(found, Form::Boolean) : made("!" + found, Form::Boolean, Grip::Sign);
    }
    const auto test = [&](const Fragment& first, const Fragment& second) {
        return made(infix(first, symbolOf(op), second, Grip::Comparison), Form::Boolean);
    };
    const auto object = [&](const JavaValue& value) { return converted(value, {Form::Object}).text; };
    const Meeting met = meeting(span_, left.is.type, right.is.type, false);
    if (met == Meeting::BothTyped)
        return test({callHelper("compareAnswers", object(left) + ", " + object(right))}, {"0"});

    if (op < Operator::Less || op > Operator::GreaterEqual) {
        const auto number = [&](const JavaValue& value, bool typed) {
            return typed ? made(callHelper("asNumber", value.text), Form::Object) : value;
        };
        return equality(number(left, met == Meeting::LeftTyped), number(right, met == Meeting::RightTyped),
                        op == Operator::Equal);
    }
    if (met == Meeting::Plain && (left.is.form == Form::String || right.is.form == Form::String)) {
        const JavaValue first = converted(left, {Form::String});
        const std::string second = converted(right, {Form::String}).text;
        const bool anyCharacter = (left.is.type | right.is.type).may(kAnyCharacter);
        return test({anyCharacter ? callHelper("compareTexts", first.text + ", " + second)
                                  : first.at(Grip::Atom) + ".compareTo(" + second + ")"},
                    {"0"});
    }
    if (left.is.type.may(kText) && right.is.type.may(kText))
        return refused("These may be numbers or text, and Java orders them differently.");
    return test(converted(left, {Form::Double}), converted(right, {Form::Double}));
}

std::string JavaWriter::orderFor(Type items, std::string_view otherwise) {
    return items.may(kAnyCharacter) ? ", Main::" + need("compareTexts") : std::string(otherwise);
}

JavaValue JavaWriter::equality(const JavaValue& left, const JavaValue& right, bool equal) {
    const auto verdict = [&](const std::string& same) {
        return equal ? made(same, Form::Boolean) : made("!" + same, Form::Boolean, Grip::Sign);
    };
    if ((left.is.isNumber() && right.is.isNumber()) ||
        (left.is.form == Form::Boolean && right.is.form == Form::Boolean)) {
        const Fragment first =
            left.boxed && right.boxed
                ? Fragment{"(" + spelling(left.is) + ") " + left.at(Grip::Atom), Grip::Sign}
                : Fragment(left);
        return made(infix(first, equal ? "==" : "!=", right, Grip::Comparison), Form::Boolean);
    }
    if (left.is.form == Form::String && right.is.form == Form::String)
        return verdict(left.at(Grip::Atom) + ".equals(" + right.text + ")");
    if (left.is.isSequence() && right.is.isSequence()) {
        const Form cell = javaType(left.is.type.cell()).form;
        if (cell != javaType(right.is.type.cell()).form || cell >= Form::Object)
            return refused("Java can compare only arrays of one plain type.", "Compare them cell by cell.");
        return verdict(asList(left).at(Grip::Atom) + ".equals(" + asList(right).text + ")");
    }
    return verdict(callHelper(
        "sameValue", converted(left, {Form::Object}).text + ", " + converted(right, {Form::Object}).text));
}

// An item in the form in which Java's collections will recognise it among these cells.
JavaValue JavaWriter::searched(const JavaValue& sequence, const JavaValue& item) {
    checkSearch(span_, sequence.is.type, item.is.type);
    const Type cells = sequence.is.type.cell();
    if (cells.may(kArray) || item.is.isSequence() ||
        ((cells | item.is.type).may(kReal) && (cells | item.is.type).may(kInteger) && cells.may(kNumber))) {
        return refused(
            "Java would not find this in the same way, since it tells 2 from 2.0 and one array from its "
            "copy.",
            "Look for it with a loop.");
    }
    if (!item.is.type.may(kAnswer) || !cells.may(kNumber)) return converted(item, {Form::Object});
    return made(callHelper(cells.may(kReal) ? "realIfNumber" : "wholeIfNumber", item.text), Form::Object);
}

JavaValue JavaWriter::negated(const Expr& expr) {
    if (expr.kind == ExprKind::Boolean) return made(expr.integer != 0 ? "false" : "true", Form::Boolean);
    if (expr.kind == ExprKind::Unary && expr.op == Operator::Not) return condition(expr.operands[0]);
    if (expr.kind == ExprKind::Binary && (expr.op == Operator::Equal || expr.op == Operator::NotEqual)) {
        return comparison(expr.op == Operator::Equal ? Operator::NotEqual : Operator::Equal,
                          expression(expr.operands[0]), expression(expr.operands[1]));
    }
    return made("!" + condition(expr).at(Grip::Atom), Form::Boolean, Grip::Sign);
}

}  // namespace arcade::translation
