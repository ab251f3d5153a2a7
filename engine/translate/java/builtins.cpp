#include <algorithm>

#include "translate/java/java_writer.h"

namespace arcade::translation {

JavaValue JavaWriter::builtin(const Expr& expr) {
    const std::string& name = expr.text;
    if (asScaledDraw(expr) || hasTrait(expr, BuiltinFacts::kDraws)) return randomBuiltin(expr);
    if (typeOf(expr).only(kNone) && hasEffects(expr) && name != "min" && name != "max")
        return refused(name + " can be translated only on a line of its own.");
    if (name == "input") {
        if (&expr == prompted_ || expr.operands.empty())
            return made(need("keyboard") + ".nextLine()", Form::String);
        return made(callHelper("askFor", joinedText(expr.operands, "").text), Form::String);
    }
    if (name == "str" || name == "fstring") return joinedText(expr.operands, "");
    if (name == "length") return lengthOf(expression(expr.operands[0]));
    if (name == "min" || name == "max") return extreme(expr);
    if (name == "array") return newArray(expr);
    return numberBuiltin(expr);
}

JavaValue JavaWriter::joinedText(const std::vector<Expr>& parts, std::string_view separator) {
    std::vector<JavaValue> pieces;
    for (const Expr& part : parts) {
        if (!pieces.empty() && !separator.empty())
            pieces.push_back(made("\"" + std::string(separator) + "\"", Form::String));
        pieces.push_back(text(expression(part)));
        // Pseudocode writes an array only after working out what follows, which may change it.
        if (typeOf(part).may(kArray) &&
            std::any_of(&part + 1, parts.data() + parts.size(), mayChangeVariables)) {
            refused("What follows this array might change it before it is written.",
                    "Put that in a variable first.");
        }
    }
    if (pieces.empty()) return made("\"\"", Form::String);
    // Java adds, rather than joins, until it meets text.
    Fragment all = pieces[0];
    if (pieces[0].is.isNumber() && (pieces.size() == 1 || pieces[1].is.isNumber()))
        all = {"String.valueOf(" + all.text + ")"};
    for (const JavaValue& piece : std::span(pieces).subspan(1)) all = infix(all, "+", piece, Grip::Sum);
    return made(all, Form::String);
}

JavaValue JavaWriter::numberBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const Expr& first = expr.operands[0];
    if (name == "fixed" && isStarter() && integerLiteral(expr.operands[1]).value_or(-1) >= 0) {
        const std::string format = "\"%." + std::to_string(expr.operands[1].integer) + "f\", ";
        const JavaValue number = real(first);
        const std::string shown = number.is.isWhole() ? "(double) " + number.at(Grip::Atom) : number.text;
        return made("String.format(" + format + shown + ")", Form::String);
    }
    if (name == "fixed")
        return made(callHelper("fixedText", real(first).text + ", " + as(expr.operands[1], Form::Int).text),
                    Form::String);
    if (name != "int" && name != "float" && name != "bool" && name != "round" && name != "abs")
        return textBuiltin(expr);

    const bool keepsKind = name == "abs" || expr.operands.size() == 2;
    const JavaValue value = !keepsKind && first.kind == ExprKind::Binary && first.op == Operator::Divide
                                ? real(first)
                                : expression(first);
    const Form form = value.is.form;
    if (name == "abs" && value.is.isNumber()) return made("Math.abs(" + value.text + ")", form);
    if (keepsKind) {
        const std::string places = name == "abs" ? "" : ", " + as(expr.operands[1], Form::Int).text;
        const std::int64_t digits = name == "abs" ? -1 : integerLiteral(expr.operands[1]).value_or(-1);
        if (form == Form::Double && isStarter() && digits >= 0 && digits < 10) {
            const std::string scale = "1" + std::string(static_cast<std::size_t>(digits), '0') + ".0";
            return made("Math.round(" + value.at(Grip::Product) + " * " + scale + ") / " + scale, form,
                        Grip::Product);
        }
        if (form == Form::Double) return made(callHelper("roundTo", value.text + places), form);
        if (value.is.isWhole() && integerLiteral(expr.operands[1]).value_or(-1) >= 0) return value;
        const std::string call = callHelper(name == "abs" ? "absoluteValue" : "roundedValue",
                                            converted(value, {Form::Object}).text + places);
        return converted(made(call, Form::Object), javaType(typeOf(expr)));
    }
    if (name == "round")
        return value.is.isWhole() ? value
                                  : made("(long) Math.rint(" + converted(value, {Form::Double}).text + ")",
                                         Form::Long, Grip::Sign);

    if (name == "bool") {
        if (form == Form::Boolean) return value;
        if (value.is.isNumber()) return made(infix(value, "!=", {"0"}, Grip::Comparison), Form::Boolean);
        checkBoolOfText(expr);
        return made("Boolean.parseBoolean(" + converted(value, {Form::String}).at(Grip::Atom) + ".strip())",
                    Form::Boolean);
    }
    const Form wanted = name != "int" ? Form::Double : isStarter() ? Form::Int : Form::Long;
    if (form == Form::String && isStarter())
        return made((name == "int" ? "Integer.parseInt(" : "Double.parseDouble(") + value.text + ")", wanted);
    if (form == Form::String)
        return made(
            (name == "int" ? "Long.parseLong(" : "Double.parseDouble(") + value.at(Grip::Atom) + ".strip())",
            wanted);
    if (form == Form::Boolean)
        return made(value.at(Grip::Or) + (name == "int" ? " ? 1L : 0L" : " ? 1.0 : 0.0"), wanted,
                    Grip::Choice);
    if (value.is.type.may(kBoolean))
        return refused(name + " is given true or false only sometimes, so Java cannot convert it.");
    if (!value.is.isNumber() || form == wanted) return converted(value, {wanted});
    const std::string number =
        value.boxed ? "(" + spelling(value.is) + ") " + value.at(Grip::Atom) : value.at(Grip::Atom);
    return made("(" + spelling({wanted}) + ") " + number, wanted, Grip::Sign);
}

JavaValue JavaWriter::randomBuiltin(const Expr& expr) {
    const std::vector<Expr>& parts = expr.operands;
    const std::string generator = need("random") + ".";
    if (const std::optional<ScaledDraw> draw = asScaledDraw(expr)) {
        checkScaledDraw(expr, *draw);
        const auto whole = [&](const Expr& part) {
            return typeOf(part).may(kReal) ? Fragment{"(long) " + expression(part).at(Grip::Atom), Grip::Sign}
                                           : Fragment(expression(part));
        };
        const Fragment drawn{generator + "nextLong(" + whole(*draw->count).text + ")"};
        return made(draw->lowest != nullptr ? infix(drawn, "+", whole(*draw->lowest), Grip::Sum) : drawn,
                    Form::Long);
    }
    if (expr.text == "fraction") return made(generator + "nextDouble()", Form::Double);
    if (expr.text == "choice" || parts.size() == 3) {
        const JavaValue items = expr.text == "choice" ? expression(parts[0]) : arrayBuiltin(expr);
        if (items.is.isSequence() && parts[0].kind == ExprKind::Name && parts.size() == 1)
            return cellOf(items, generator + "nextInt(" + lengthOf(items).text + ")");
        const JavaValue list = asList(items);
        return {{callHelper("pickFrom", list.text)}, javaType(list.is.type.cell()), true};
    }
    checkRandom(expr);
    if (typeOf(expr).only(kReal))
        return made(callHelper("randomReal", real(parts[0]).text + ", " + real(parts[1]).text), Form::Double);

    const Form form = Magnitudes::fitsInt(magnitudes_.of(expr)) ? Form::Int : Form::Long;
    JavaValue stop = as(parts.back(), form);
    if (expr.text == "random") {
        const Expr& highest = parts[1];
        const bool lessOne = highest.kind == ExprKind::Binary && highest.op == Operator::Subtract &&
                             integerLiteral(highest.operands[1]) == 1;
        if (integerLiteral(highest) == INT64_MAX)
            refused("Java cannot draw all the way up to the largest whole number.");
        stop = lessOne && typeOf(highest).only(kInteger) ? as(highest.operands[0], form)
               : highest.kind == ExprKind::Integer && form == Form::Int
                   ? made(std::to_string(highest.integer + 1), form)
                   : made(infix(form == Form::Long ? converted(stop, {Form::Object}) : stop, "+", {"1"},
                                Grip::Sum),
                          form);
    }
    const std::string start =
        parts.size() == 1 || integerLiteral(parts[0]) == 0 ? "" : as(parts[0], form).text + ", ";
    return made(generator + (form == Form::Int ? "nextInt(" : "nextLong(") + start + stop.text + ")", form);
}

JavaValue JavaWriter::lengthOf(const JavaValue& sequence) {
    if (sequence.is.isSequence())
        return made(sequence.at(Grip::Atom) + (sequence.is.form == Form::List ? ".size()" : ".length"),
                    Form::Int);
    const JavaValue text = converted(sequence, {Form::String});
    return made(sequence.is.type.may(kAnyCharacter) ? callHelper("lengthOf", text.text)
                                                    : text.at(Grip::Atom) + ".length()",
                Form::Int);
}

JavaValue JavaWriter::partOf(const JavaValue& text, const JavaValue& start, const JavaValue& count) {
    // The plain form writes the start twice.
    if (!text.is.type.only(kString) || text.is.type.may(kAnyCharacter) ||
        (start.text + count.text).find('(') != std::string::npos) {
        return made(callHelper("partOf",
                               converted(text, {Form::String}).text + ", " + start.text + ", " + count.text),
                    Form::String);
    }
    const std::string end = start.text == "0" ? count.text : infix(start, "+", count, Grip::Sum).text;
    return made(text.at(Grip::Atom) + ".substring(" + start.text + ", " + end + ")", Form::String);
}

JavaValue JavaWriter::textBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const std::vector<Expr>& parts = expr.operands;
    const auto method = [&](const char* call, Form form) {
        return made(as(parts[0], Form::String).at(Grip::Atom) + call, form);
    };
    if (name == "upper") return method(".toUpperCase()", Form::String);
    if (name == "lower") return method(".toLowerCase()", Form::String);
    if (name == "strip") return method(".strip()", Form::String);
    if (name == "isdigit") return method(".matches(\"[0-9]+\")", Form::Boolean);
    if (name == "asc") return method(".codePointAt(0)", Form::Int);
    if (name == "chr") return made("Character.toString(" + as(parts[0], Form::Int).text + ")", Form::String);
    if (name == "substring")
        return partOf(expression(parts[0]), as(parts[1], Form::Int), as(parts[2], Form::Int));
    if (name == "left") return partOf(expression(parts[0]), made("0", Form::Int), as(parts[1], Form::Int));
    if (name == "right")
        return made(
            callHelper("endOf", as(parts[0], Form::String).text + ", " + as(parts[1], Form::Int).text),
            Form::String);
    return arrayBuiltin(expr);
}

JavaValue JavaWriter::arrayBuiltin(const Expr& expr) {
    const std::string& name = expr.text;
    const std::vector<Expr>& parts = expr.operands;
    if (name == "range" || name == "randrange") {
        std::vector<std::string> bounds{"0", "", "1"};
        for (std::size_t i = 0; i < parts.size(); i++)
            bounds[parts.size() == 1 ? 1 : i] = as(parts[i], Form::Long).text;
        if (name == "range" && !typeOf(expr).cell().only(kInteger))
            refused("This range shares an array with other kinds of value, which Java cannot mix.");
        return {{callHelper("rangeOf", joined(bounds))}, {Form::List, Type{kInteger}.array(kGrowable)}};
    }
    const JavaValue sequence = expression(parts[0]);
    if (!sequence.is.isSequence() && (name == "count" || name == "index")) {
        const std::string both =
            converted(sequence, {Form::String}).text + ", " + as(parts[1], Form::String).text;
        return made(callHelper(name == "count" ? "countIn" : "positionIn", both), Form::Int);
    }
    if (!sequence.is.isSequence()) return refused(name + " needs an array.");

    const JavaValue list = asList(sequence);
    if (name == "all") return made("!" + list.at(Grip::Atom) + ".contains(false)", Form::Boolean, Grip::Sign);
    if (name == "any") return made(list.at(Grip::Atom) + ".contains(true)", Form::Boolean);
    if (name == "count" || name == "index") {
        const std::string item = searched(sequence, expression(parts[1])).text;
        if (name == "index") return made(list.at(Grip::Atom) + ".indexOf(" + item + ")", Form::Int);
        need("java.util.Collections");
        return made("Collections.frequency(" + list.text + ", " + item + ")", Form::Int);
    }

    const JavaType cell = javaType(sequence.is.type.cell());
    checkOrdering(expr, cell.type);
    if (cell.form == Form::Object)
        return refused(name + " needs an array whose cells are all of one type in Java.");
    if (name == "sorted")
        return {{callHelper("sortedCopy", list.text + orderFor(cell.type, ", null"))},
                javaType(typeOf(expr))};
    if (!cell.isNumber() || !typeOf(expr).only(cell.type.kinds()))
        return refused("The sum of this list is a whole number when it is empty, and otherwise not.",
                       "Add it up with a loop that starts from 0.0.");
    if (sequence.is.form == Form::Array && cell.isWhole())
        return made("Arrays.stream(" + sequence.text + ").sum()", Form::Long);
    // A stream's own sum of reals corrects its rounding, which pseudocode's does not.
    return {
        made(streamOf(sequence) + (cell.isWhole() ? ".reduce(0L, Long::sum)" : ".reduce(0.0, Double::sum)"),
             cell.form),
        cell, true};
}

JavaValue JavaWriter::extreme(const Expr& expr) {
    const JavaType type = javaType(typeOf(expr), magnitudes_.of(expr));
    checkOrdering(expr, type.type);
    std::vector<JavaValue> values;
    for (const Expr& part : expr.operands) values.push_back(expression(part));
    if (type.form == Form::Object && values.size() == 1)
        return refused(expr.text + " needs an array whose cells are all of one type in Java.");
    if (values.size() == 1) {
        need("java.util.Collections");
        return {{"Collections." + expr.text + "(" + asList(values[0]).text + orderFor(type.type) + ")"},
                type,
                true};
    }
    if (type.form == Form::String)
        return refused("Java has no " + expr.text + " for separate texts.", "Put them in an array.");

    for (JavaValue& value : values) {
        if (!value.is.isNumber()) value = converted(value, type);
    }
    JavaValue best = values[0];
    for (const JavaValue& value : std::span(values).subspan(1)) {
        if (type.form == Form::Object) {
            best = made(callHelper(expr.text == "min" ? "lesserOf" : "greaterOf",
                                   converted(best, type).text + ", " + converted(value, type).text),
                        Form::Object);
        } else {
            best = made("Math." + expr.text + "(" + best.text + ", " + value.text + ")",
                        std::max(best.is.form, value.is.form));
        }
    }
    return best;
}

JavaValue JavaWriter::newArray(const Expr& expr) {
    const JavaType type = javaType(typeOf(expr));
    const std::string written = spelling(type);
    if (type.form == Form::List) {
        if (expr.operands.size() > 1)
            return refused("Java cannot make a grid of lists that grow.",
                           "Start with [], and append its rows.");
        need("java.util.ArrayList");
        need("java.util.Collections");
        return {{"new ArrayList<>(Collections.<" + spelling(javaType(type.type.cell()), true) + ">nCopies(" +
                 as(expr.operands[0], Form::Int).text + ", null))"},
                type};
    }
    const std::size_t brackets = written.find('[');
    std::string made = "new " + written.substr(0, brackets);
    for (const Expr& size : expr.operands) made += "[" + as(size, Form::Int).text + "]";
    return {
        {made + written.substr(std::min(brackets + 2 * expr.operands.size(), written.size())), Grip::Sign},
        type};
}

}  // namespace arcade::translation
