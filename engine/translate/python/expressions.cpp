#include <algorithm>

#include "language/scaled_draw.h"
#include "text/numbers.h"
#include "translate/python/python_writer.h"

namespace arcade::translation {
namespace {

constexpr std::size_t kLongestListOnOneLine = 80;

std::string escapedForPython(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        constexpr std::string_view kSpecial = "\n\t\r\\\"";
        if (const std::size_t special = kSpecial.find(byte); special != std::string_view::npos) {
            escaped += {'\\', "ntr\\\""[special]};
        } else if (byte >= 0 && byte < ' ') {
            escaped += {'\\', 'x', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
        } else {
            escaped += byte;
        }
    }
    return escaped;
}

Fragment applied(const std::string& function, const std::string& arguments) {
    return {function + "(" + arguments + ")"};
}

}  // namespace

Fragment PythonWriter::expression(const Expr& expr, bool valueOnly) {
    if (!mayWrite(expr)) return {};
    const Fragment written = uncheckedExpression(expr, valueOnly);
    return isSmallEnough(expr, written) ? written : Fragment{};
}

Fragment PythonWriter::uncheckedExpression(const Expr& expr, bool valueOnly) {
    const std::vector<Expr>& parts = expr.operands;
    switch (expr.kind) {
        case ExprKind::Boolean: return {expr.integer != 0 ? "True" : "False"};
        case ExprKind::Integer: return {std::to_string(expr.integer)};
        case ExprKind::Real: return {formatReal(expr.real)};
        case ExprKind::Text: return {"\"" + escapedForPython(expr.text) + "\""};
        case ExprKind::Name: return {variableNames_[expr.id] + (usage_[expr.id].boxed ? "[0]" : "")};
        case ExprKind::List:
        case ExprKind::Tuple: return list(expr);
        case ExprKind::Unary:
            if (expr.op == Operator::Not) return {"not " + condition(parts[0]).at(Grip::Not), Grip::Not};
            return {symbolOf(expr.op) + number(parts[0], valueOnly).at(Grip::Power), Grip::Sign};
        case ExprKind::Binary:
            if (expr.op == Operator::And)
                return infix(condition(parts[0]), "and", condition(parts[1]), Grip::And);
            if (expr.op == Operator::Or)
                return infix(condition(parts[0]), "or", condition(parts[1]), Grip::Or);
            if (expr.op <= Operator::Power)
                return arithmetic(expr.span, expr.op, parts[0], parts[1], valueOnly);
            return comparison(expr.span, expr.op, expression(parts[0], true), typeOf(parts[0]), parts[1]);
        case ExprKind::Chain: return chain(expr);
        case ExprKind::Index:
            checkIndex(parts[1]);
            return {expression(parts[0]).at(Grip::Atom) + "[" + number(parts[1]).text + "]"};
        case ExprKind::Call: return {callText(expr)};
        case ExprKind::Builtin: return builtin(expr);
        case ExprKind::Comprehension: return comprehension(expr);
        default: return {"None"};
    }
}

Fragment PythonWriter::owned(const Expr& expr) {
    return isSharedArray(expr) ? copyOf(expression(expr), typeOf(expr), expr.span) : expression(expr);
}

Fragment PythonWriter::returned(const Expr& expr) {
    return isOwnLocal(expr) ? expression(expr) : owned(expr);
}

Fragment PythonWriter::copyOf(const Fragment& array, Type type, const Span& span) {
    if (!type.only(kArray))
        return refuse(span, "This is only sometimes an array, so Python cannot tell when to copy it.",
                      "Keep arrays in variables of their own.");
    if (!type.cell().may(kArray)) return {array.at(Grip::Atom) + ".copy()"};
    const std::string row = freshName("row");
    return {"[" + copyOf({row}, type.cell(), span).text + " for " + row + " in " + array.at(Grip::Or) + "]"};
}

Fragment PythonWriter::condition(const Expr& expr) {
    checkCondition(expr);
    return expression(expr);
}

Fragment PythonWriter::number(const Expr& expr, bool valueOnly) {
    const Fragment value = expression(expr, valueOnly);
    return typeOf(expr).may(kAnswer) ? Fragment{callHelper("as_number", value.text)} : value;
}

Fragment PythonWriter::text(const Expr& expr) {
    return typeOf(expr).only(kString) ? expression(expr) : applied("str", expression(expr).text);
}

// A loop's last value as the end of a range, where `n - 1` is simply `n`.
Fragment PythonWriter::plusOne(const Expr& expr, int direction) {
    const std::optional<std::int64_t> literal = integerLiteral(expr);
    if (literal && *literal > INT64_MIN && *literal < INT64_MAX)
        return {std::to_string(*literal + direction), Grip::Sign};
    if (direction > 0 && expr.kind == ExprKind::Binary && expr.op == Operator::Subtract &&
        integerLiteral(expr.operands[1]) == 1) {
        return number(expr.operands[0]);
    }
    return infix(number(expr), direction > 0 ? "+" : "-", {"1"}, Grip::Sum);
}

Fragment PythonWriter::arithmetic(const Span& span, Operator op, const Expr& left, const Expr& right,
                                  bool valueOnly) {
    const Type first = typeOf(left);
    const Type second = typeOf(right);
    const Type result = arithmeticType(op, first, second, right);
    const auto helper = [&](std::string_view name) {
        return Fragment{callHelper(name, expression(left).text + ", " + expression(right).text)};
    };
    checkArithmetic(span, result, first, second);

    if (op == Operator::Add && (first | second).may(kString)) {
        constexpr const char* kHelpers[] = {"add_or_join", "add_to_answer", "add_answer", "add_answers"};
        const Meeting met = meeting(span, first, second, true);
        if (met != Meeting::Plain || !result.only(kText)) return helper(kHelpers[static_cast<int>(met)]);
        return infix(text(left), "+", text(right), Grip::Sum);
    }
    if (op == Operator::Multiply) meeting(span, first, second, true);
    if (op == Operator::Divide && result.may(kInteger) && !valueOnly && !isStarter()) {
        return {callHelper("exact_divide", number(left).text + ", " + number(right).text)};
    }
    if (op == Operator::Power)
        return {number(left).at(Grip::Atom) + " ** " + number(right).at(Grip::Sign), Grip::Power};

    const bool real = result.only(kReal);
    const Fragment sum = infix(number(left, real), symbolOf(op), number(right, real),
                               op <= Operator::Subtract ? Grip::Sum : Grip::Product);
    return result.cell().may(kArray) ? copyOf(sum, result, span) : sum;
}

Fragment PythonWriter::comparison(const Span& span, Operator op, const Fragment& left, Type leftType,
                                  const Expr& right) {
    const Type rightType = typeOf(right);
    checkComparison(span, op, leftType, rightType);
    const Fragment asNumber{"as_number(" + left.text + ")"};
    if (op == Operator::In || op == Operator::NotIn) {
        const bool typed = leftType.may(kAnswer) && rightType.cell().may(kNumber);
        if (typed) need("as_number");
        return infix(typed ? asNumber : left, symbolOf(op), expression(right), Grip::Comparison);
    }
    switch (meeting(span, leftType, rightType, false)) {
        case Meeting::BothTyped:
            return infix({callHelper("compare_answers", left.text + ", " + expression(right).text)},
                         symbolOf(op), {"0"}, Grip::Comparison);
        case Meeting::LeftTyped:
            need("as_number");
            return infix(asNumber, symbolOf(op), expression(right, true), Grip::Comparison);
        case Meeting::RightTyped: return infix(left, symbolOf(op), number(right), Grip::Comparison);
        default: return infix(left, symbolOf(op), expression(right, true), Grip::Comparison);
    }
}

Fragment PythonWriter::chain(const Expr& expr) {
    const std::vector<Expr>& parts = expr.operands;
    // Python's own chain will do unless a typed answer needs converting for one comparison.
    const bool plain =
        std::ranges::none_of(parts, [&](const Expr& part) { return typeOf(part).may(kAnswer); });
    if (!plain) checkChain(expr);
    Fragment all{plain ? expression(parts[0], true).at(Grip::Sum) : "", Grip::Comparison};
    for (std::size_t i = 1; i < parts.size(); i++) {
        const Operator op = expr.comparisons[i - 1];
        if (plain) {
            checkComparison(expr.span, op, typeOf(parts[i - 1]), typeOf(parts[i]));
            all.text += " " + symbolOf(op) + " " + expression(parts[i], true).at(Grip::Sum);
            continue;
        }
        const Fragment link =
            comparison(expr.span, op, expression(parts[i - 1], true), typeOf(parts[i - 1]), parts[i]);
        all = i == 1 ? link : infix(all, "and", link, Grip::And);
    }
    return all;
}

Fragment PythonWriter::list(const Expr& expr) {
    std::vector<std::string> items;
    for (const Expr& item : expr.operands) items.push_back(owned(item).text);
    const std::string inLine = joined(items);
    if (inLine.size() <= kLongestListOnOneLine || !typeOf(expr).cell().may(kArray))
        return {"[" + inLine + "]"};
    return {"[\n    " + joined(items, ",\n    ") + ",\n]"};
}

Fragment PythonWriter::comprehension(const Expr& expr) {
    std::string inside = condition(expr.operands[0]).text;
    for (const Expr& part : std::span(expr.operands).subspan(1)) {
        inside += part.kind == ExprKind::Generate ? " for " + expression(part.operands[0]).text + " in " +
                                                        expression(part.operands[1]).at(Grip::Or)
                                                  : " if " + condition(part).at(Grip::Or);
    }
    return applied(expr.op == Operator::And ? "all" : "any", inside);
}

std::string PythonWriter::argument(const Expr& expr, VariableId /*parameter*/, bool own) {
    return (own ? owned(expr) : expression(expr)).text;
}

std::string PythonWriter::inNewBox(const std::string& value, VariableId /*parameter*/) {
    return "[" + value + "]";
}

std::string PythonWriter::operands(const Expr& expr, bool asNumbers) {
    std::vector<std::string> written;
    for (const Expr& operand : expr.operands)
        written.push_back((asNumbers ? number(operand) : expression(operand)).text);
    return joined(written);
}

Fragment PythonWriter::builtin(const Expr& expr) {
    const std::string& name = expr.text;
    if (const std::optional<ScaledDraw> draw = asScaledDraw(expr)) {
        checkScaledDraw(expr, *draw);
        const auto whole = [&](const Expr& part) {
            return typeOf(part).only(kInteger) ? expression(part) : applied("int", expression(part).text);
        };
        const Fragment drawn = applied(need("random") + ".randrange", whole(*draw->count).text);
        return draw->lowest != nullptr ? infix(drawn, "+", whole(*draw->lowest), Grip::Sum) : drawn;
    }
    if (name == "print" || name == "input" || name == "str") return applied(name, operands(expr));
    if (name == "int" || name == "float") return applied(name, expression(expr.operands[0], true).text);
    if (name == "round" || name == "abs") return applied(name, operands(expr, true));
    if (name == "exit") return refuse(expr.span, "exit can be translated only on a line of its own.");
    if (name == "bool") {
        const Type type = typeOf(expr.operands[0]);
        if (!type.may(kString)) return applied(name, operands(expr));
        checkBoolOfText(expr);
        return {expression(expr.operands[0]).at(Grip::Atom) + ".strip().lower() == \"true\"",
                Grip::Comparison};
    }
    if (hasTrait(expr, BuiltinFacts::kDraws)) return randomBuiltin(expr);
    return textBuiltin(expr);
}

Fragment PythonWriter::randomBuiltin(const Expr& expr) {
    const std::string module = need("random") + ".";
    if (expr.text == "choice") return applied(module + "choice", operands(expr));
    if (expr.text == "fraction") return applied(module + "random", "");
    if (expr.text == "randrange") return applied(module + "randrange", operands(expr, true));
    checkRandom(expr);
    return applied(module + (typeOf(expr).only(kReal) ? "uniform" : "randint"), operands(expr, true));
}

Fragment PythonWriter::textBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const std::vector<Expr>& parts = expr.operands;
    const auto receiver = [&] { return expression(parts[0]).at(Grip::Atom); };
    if (name == "upper" || name == "lower" || name == "strip" || name == "isdigit")
        return {receiver() + "." + name + "()"};
    if (name == "asc") return applied("ord", operands(expr));
    if (name == "chr") return applied("chr", operands(expr, true));
    if (name == "left") return {receiver() + "[:" + number(parts[1]).text + "]"};
    if (name == "right" && integerLiteral(parts[1]).value_or(0) > 0)
        return {receiver() + "[-" + number(parts[1]).text + ":]"};
    if (name == "right") return {receiver() + "[::-1][:" + number(parts[1]).text + "][::-1]"};
    if (name == "substring") {
        const Fragment start = number(parts[1]);
        if (hasEffects(parts[1]) || hasEffects(parts[2]))
            return {receiver() + "[" + start.text + ":][:" + number(parts[2]).text + "]"};
        return {receiver() + "[" + start.text + ":" + infix(start, "+", number(parts[2]), Grip::Sum).text +
                "]"};
    }
    if (name != "fstring") return arrayBuiltin(expr);

    // Before Python 3.12 an f-string's fields cannot hold its own quotation mark or a backslash.
    std::string inlined;
    std::string pattern;
    std::vector<std::string> fields;
    bool fitsInline = true;
    for (const Expr& part : parts) {
        if (part.kind == ExprKind::Text) {
            for (const char byte : escapedForPython(part.text)) {
                const std::string piece(byte == '{' || byte == '}' ? 2 : 1, byte);
                inlined += piece;
                pattern += piece;
            }
            continue;
        }
        const bool fixed = isBuiltin(part, "fixed");
        const std::string format = fixed ? ":." + std::to_string(part.operands[1].integer) + "f" : "";
        fields.push_back((fixed ? number(part.operands[0], true) : expression(part)).text);
        fitsInline = fitsInline && fields.back().find_first_of("\"\\\n#") == std::string::npos;
        inlined += "{" + fields.back() + format + "}";
        pattern += "{" + format + "}";
    }
    return fitsInline ? Fragment{"f\"" + inlined + "\""}
                      : applied("\"" + pattern + "\".format", joined(fields));
}

Fragment PythonWriter::arrayBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const std::vector<Expr>& parts = expr.operands;
    const Type first = typeOf(parts[0]);
    const auto receiver = [&] { return expression(parts[0]).at(Grip::Atom); };
    if (name == "length") return applied("len", operands(expr));
    if (name == "range") return {"list(range(" + operands(expr, true) + "))"};
    if (name == "append") return applied(receiver() + ".append", owned(parts[1]).text);
    if (name == "count" || name == "index") {
        checkSearch(expr.span, first, typeOf(parts[1]));
        return applied(receiver() + "." + name,
                       (first.cell().may(kNumber) ? number(parts[1]) : expression(parts[1])).text);
    }
    if (name == "array") {
        Fragment array = infix({"[None]"}, "*", number(parts.back()), Grip::Product);
        for (std::size_t i = parts.size() - 1; i-- > 0;) {
            if (hasEffects(parts[i + 1]))
                refuse(parts[i + 1].span, "This size would be worked out once for each row.",
                       "Put it in a variable first.");
            array = {"[" + array.text + " for _ in range(" + number(parts[i]).text + ")]"};
        }
        return array;
    }
    if (name != "all" && name != "any") checkOrdering(expr, parts.size() == 1 ? first.cell() : typeOf(expr));
    return name == "sort" ? Fragment{receiver() + ".sort()"} : applied(name, operands(expr));
}

}  // namespace arcade::translation
