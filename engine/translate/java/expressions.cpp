#include <algorithm>

#include "text/numbers.h"
#include "translate/java/java_writer.h"

namespace arcade::translation {
namespace {

constexpr std::size_t kLongestArrayOnOneLine = 80;
// Java's limit is 65,535 bytes in an encoding of its own, which takes up to twice as many as UTF-8.
constexpr std::size_t kLongestJavaLiteral = 30'000;

std::string javaLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        constexpr std::string_view kSpecial = "\n\t\r\\\"";
        const std::size_t special = kSpecial.find(byte);
        literal +=
            special == std::string_view::npos ? std::string(1, byte) : std::string{'\\', "ntr\\\""[special]};
    }
    return literal + "\"";
}

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("-0123456789") == std::string_view::npos;
}

}  // namespace

JavaValue JavaWriter::made(std::string text, Form form, Grip grip) const {
    constexpr std::uint64_t kKindOf[] = {kInteger, kInteger, kReal, kBoolean, kPlainText, 0, 0, 0};
    return {{std::move(text), grip}, {form, {kKindOf[static_cast<int>(form)]}}};
}

JavaValue JavaWriter::refused(std::string message, std::string advice) {
    return {refuse(span_, std::move(message), std::move(advice))};
}

JavaValue JavaWriter::expression(const Expr& expr) {
    if (!mayWrite(expr)) return {};
    const std::vector<Expr>& parts = expr.operands;
    const Span outer = span_;
    if (expr.span.start.line > 0) span_ = expr.span;
    JavaValue value = made("null", Form::Object);
    switch (expr.kind) {
        case ExprKind::Boolean: value = made(expr.integer != 0 ? "true" : "false", Form::Boolean); break;
        case ExprKind::Integer: {
            const bool small = Magnitudes::fitsInt(magnitudes_.of(expr));
            value = made(std::to_string(expr.integer) + (small ? "" : "L"), small ? Form::Int : Form::Long);
            break;
        }
        case ExprKind::Real: value = made(formatReal(expr.real), Form::Double); break;
        case ExprKind::Text:
            if (expr.text.size() > kLongestJavaLiteral)
                refused("This text is longer than Java allows in one piece.");
            value = made(javaLiteral(expr.text), Form::String);
            break;
        case ExprKind::Name:
            value = {{variableNames_[expr.id] + (usage_[expr.id].boxed ? "[0]" : "")},
                     typeOfVariable(expr.id)};
            break;
        case ExprKind::List:
        case ExprKind::Tuple: value = list(expr); break;
        case ExprKind::Unary: value = expr.op == Operator::Not ? negated(parts[0]) : sign(expr); break;
        case ExprKind::Binary:
        case ExprKind::Chain:
            value = expr.kind == ExprKind::Binary && expr.op <= Operator::Power
                        ? arithmetic(expr.op, parts[0], parts[1])
                        : compared(expr);
            break;
        case ExprKind::Index: value = item(expr); break;
        case ExprKind::Call:
            if (types_.ofResult(expr.id).only(kNone))
                refused(expr.text + " never returns a value, so Java cannot use one from it.");
            value = {{callText(expr)}, typeOfResult(expr.id)};
            break;
        case ExprKind::Builtin: value = builtin(expr); break;
        case ExprKind::Comprehension: value = comprehension(expr); break;
        default: break;
    }
    if (!isSmallEnough(expr, value)) value.text.clear();
    value.is.type = typeOf(expr);
    span_ = outer;
    return value;
}

JavaValue JavaWriter::converted(const JavaValue& value, const JavaType& wanted) {
    const Form from = value.is.form;
    const Form to = wanted.form;
    const auto cast = [&](const char* name, const JavaValue& operand) {
        return made("(" + std::string(name) + ") " + operand.at(Grip::Atom), to, Grip::Sign);
    };
    if (from == to) return value;
    if (to == Form::Object && from == Form::Int)
        return isDigits(value.text) ? made(value.text + "L", Form::Long, value.grip)
                                    : JavaValue{cast("long", value), {Form::Long, value.is.type}};
    if (to == Form::Object && !value.is.isSequence()) return value;
    if (to == Form::Int && from == Form::Long)
        return value.boxed ? made(value.at(Grip::Atom) + ".intValue()", to) : cast("int", value);
    if (wanted.isNumber() && value.is.isWhole()) return value;

    const bool mayBeNumber = from == Form::Object || (from == Form::String && value.is.type.may(kAnswer));
    if (to == Form::Double && mayBeNumber) return made(callHelper("realOf", value.text), to);
    if (wanted.isWhole() && mayBeNumber)
        return converted(made(callHelper("wholeOf", value.text), Form::Long), wanted);
    if (from == Form::Object && to == Form::String) return cast("String", value);
    if (from == Form::Object && to == Form::Boolean) return cast("boolean", value);
    constexpr const char* kWanted[] = {"a whole number", "a whole number", "a number", "true or false",
                                       "text",           "a plain value",  "an array", "an array"};
    return refused("Java needs " + std::string(kWanted[static_cast<int>(to)]) +
                   " here, and this is not always one.");
}

// A List's cells, like those of an Object[], must be given exactly their own type.
JavaValue JavaWriter::asCell(const JavaValue& value, const JavaType& sequence) {
    const JavaType cell = javaType(sequence.type.cell());
    if (sequence.form == Form::List && cell.form == Form::Double && value.is.isWhole())
        return made("(double) " + value.at(Grip::Atom), Form::Double, Grip::Sign);
    const bool boxesWhole =
        sequence.form == Form::List && cell.form == Form::Long && value.is.form == Form::Int;
    return converted(value, boxesWhole ? JavaType{Form::Object} : cell);
}

JavaValue JavaWriter::text(const JavaValue& value) {
    if (value.is.form == Form::String || value.is.isWhole()) return value;
    if (value.is.form == Form::Double && isStarter()) return value;
    if (value.is.form == Form::Boolean)
        return made(value.at(Grip::Or) + " ? \"True\" : \"False\"", Form::String, Grip::Choice);
    if (value.is.isSequence()) spelling(value.is);
    if (value.is.isSequence() && isStarter() && !value.is.type.cell().may(kArray)) {
        if (value.is.form == Form::List) return made(value.at(Grip::Atom) + ".toString()", Form::String);
        need("java.util.Arrays");
        return made("Arrays.toString(" + value.text + ")", Form::String);
    }
    return made(callHelper(value.is.form == Form::Double ? "realText"
                           : value.is.isSequence()       ? "arrayText"
                                                         : "valueText",
                           value.text),
                Form::String);
}

JavaValue JavaWriter::condition(const Expr& expr) {
    checkCondition(expr);
    return as(expr, Form::Boolean);
}

JavaValue JavaWriter::owned(const Expr& expr) {
    return isSharedArray(expr) ? copyOf(expression(expr)) : expression(expr);
}

JavaValue JavaWriter::copyOf(const JavaValue& array) {
    const JavaType cell = javaType(array.is.type.cell());
    const bool isList = array.is.form == Form::List;
    if (isList) need("java.util.ArrayList");
    if (!cell.isSequence())
        return {{isList ? "new ArrayList<>(" + array.text + ")" : array.at(Grip::Atom) + ".clone()"},
                array.is};

    const JavaValue row{{freshName("row")}, cell};
    const std::string rows =
        streamOf(array) + ".map(" + row.text + " -> (" + spelling(cell) + ") " + copyOf(row).text + ")";
    return {{isList ? "new ArrayList<>(" + rows + ".toList())"
                    : rows + ".toArray(" + spelling(array.is) + "::new)"},
            array.is};
}

// A stream of boxed cells.
std::string JavaWriter::streamOf(const JavaValue& sequence) {
    if (sequence.is.form != Form::Array) return asList(sequence).at(Grip::Atom) + ".stream()";
    need("java.util.Arrays");
    return "Arrays.stream(" + sequence.text + ")" +
           (javaType(sequence.is.type.cell()).isNumber() ? ".boxed()" : "");
}

// A List to read, whether of an array's cells or a text's characters.
JavaValue JavaWriter::asList(const JavaValue& sequence) {
    if (sequence.is.form == Form::List) return sequence;
    if (sequence.is.form != Form::Array) {
        const Type letters{kPlainText | (sequence.is.type.bits & kAnyCharacter)};
        return {{callHelper("lettersOf", converted(sequence, {Form::String}).text)},
                {Form::List, letters.array(kGrowable)}};
    }
    need("java.util.Arrays");
    const bool primitive = javaType(sequence.is.type.cell()).isNumber();
    return {{primitive ? streamOf(sequence) + ".toList()" : "Arrays.asList(" + sequence.text + ")"},
            {Form::List, sequence.is.type}};
}

JavaValue JavaWriter::cellOf(const JavaValue& sequence, const std::string& index) {
    const JavaType cell = javaType(sequence.is.type.cell());
    if (sequence.is.form == Form::List)
        return {{sequence.at(Grip::Atom) + ".get(" + index + ")"}, cell, true};
    return {{sequence.at(Grip::Atom) + "[" + index + "]"}, cell, cell.form == Form::Boolean};
}

JavaValue JavaWriter::item(const Expr& expr) {
    checkIndex(expr.operands[1]);
    const JavaValue sequence = expression(expr.operands[0]);
    const JavaValue index = as(expr.operands[1], Form::Int);
    if (!sequence.is.isSequence()) {
        if (sequence.is.type.may(kAnyCharacter))
            return partOf(converted(sequence, {Form::String}), index, made("1", Form::Int));
        return made("String.valueOf(" + converted(sequence, {Form::String}).at(Grip::Atom) + ".charAt(" +
                        index.text + "))",
                    Form::String);
    }
    spelling(sequence.is);
    return cellOf(sequence, index.text);
}

JavaValue JavaWriter::list(const Expr& expr) {
    const JavaType type = javaType(typeOf(expr));
    const JavaType cell = javaType(type.type.cell());
    const std::string written = spelling(type);
    std::vector<std::string> items;
    for (const Expr& part : expr.operands) {
        items.push_back(asCell(owned(part), type).text);
        if (type.form == Form::Array && part.kind == ExprKind::List)
            items.back().erase(0, items.back().find('{'));
    }
    std::string inside = joined(items);
    if (inside.size() > kLongestArrayOnOneLine && cell.isSequence())
        inside = "\n    " + joined(items, ",\n    ") + "\n";
    if (type.form == Form::Array) return {{"new " + written + " {" + inside + "}", Grip::Sign}, type};

    need("java.util.ArrayList");
    const std::string start = "new ArrayList<" + spelling(cell, true) + ">(";
    if (items.empty()) return {{start + ")"}, type};
    // Given one array or one null, asList would take it for the whole list of items.
    need(items.size() == 1 ? "java.util.Collections" : "java.util.Arrays");
    return {{start + (items.size() == 1 ? "Collections.singletonList(" : "Arrays.asList(") + inside + "))"},
            type};
}

JavaValue JavaWriter::comprehension(const Expr& expr) {
    const Expr& loop = expr.operands[1];
    const Expr& variable = loop.operands[0];
    forEachExpr(expr, [&](const Expr& part) {
        if (part.kind == ExprKind::Generate && (&part != &loop || variable.kind != ExprKind::Name)) {
            refused("Only one plain \"for … in\" inside brackets can be translated to Java.",
                    "Write the loops out.");
        }
    });
    if (variable.kind != ExprKind::Name) return {};

    // A lambda can read only those locals that never change.
    const std::string start = variableNames_[variable.id] + " -> ";
    const auto body = [&](const Expr& part, const JavaValue& written) {
        forEachExpr(part, [&](const Expr& inner) {
            if (inner.kind != ExprKind::Name || tree_.variables[inner.id].hidden || isField(inner.id) ||
                usage_[inner.id].boxed)
                return;
            const Usage::Facts& facts = usage_[inner.id];
            if (facts.assignments == (isParameter(inner.id) ? 0 : facts.declaration != nullptr ? 1 : -1))
                return;
            refuse(inner.span,
                   "Java does not let this kind of loop read " + inner.text +
                       ", since that is assigned more than once.",
                   "Write the loop out.");
        });
        return "(" + start + written.text + ")";
    };
    std::string stream = streamOf(expression(loop.operands[1]));
    for (const Expr& test : std::span(expr.operands).subspan(2))
        stream += ".filter" + body(test, condition(test));
    const Expr& item = expr.operands[0];
    return made(stream + (expr.op == Operator::And ? ".allMatch" : ".anyMatch") + body(item, condition(item)),
                Form::Boolean);
}

std::string JavaWriter::argument(const Expr& expr, VariableId parameter, bool own) {
    return converted(own ? owned(expr) : expression(expr), typeOfVariable(parameter)).text;
}

std::string JavaWriter::inNewBox(const std::string& value, VariableId parameter) {
    return "new " + boxSpelling(parameter) + " {" + value + "}";
}

}  // namespace arcade::translation
