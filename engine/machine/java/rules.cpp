// Java's operators.

#include <cmath>

#include "language/parts.h"
#include "machine/arithmetic.h"
#include "machine/java/values.h"

namespace arcade::java {
namespace {

const Builtin* findJavaBuiltin(std::string_view name) {
    for (const auto table : {systemBuiltins, numberBuiltins, stringBuiltins, patternBuiltins,
                             formattingBuiltins, listBuiltins, keyedBuiltins, streamBuiltins}) {
        for (const Builtin& builtin : table()) {
            if (builtin.name == name) return &builtin;
        }
    }
    return nullptr;
}

// These wrap at 64 bits, and the compiler cuts an int's result to 32.
Value wholeArithmetic(Runtime& runtime, Operator op, std::int64_t left, std::int64_t right) {
    const auto first = static_cast<std::uint64_t>(left);
    const auto second = static_cast<std::uint64_t>(right);
    const auto wrapped = [](std::uint64_t bits) { return Value::ofInteger(static_cast<std::int64_t>(bits)); };
    if (op == Operator::Add) return wrapped(first + second);
    if (op == Operator::Subtract) return wrapped(first - second);
    if (op == Operator::Multiply) return wrapped(first * second);
    if (right == 0) {
        return throwing(runtime, "java.lang.ArithmeticException", {"/ by zero"},
                        {"This divides a whole number by zero."}, {"Check for 0 first."});
    }
    if (right == -1) return wrapped(op == Operator::Quotient ? 0 - first : 0);
    return Value::ofInteger(op == Operator::Quotient ? left / right : left % right);
}

bool isSameObject(Runtime& runtime, Value left, Value right) {
    if (!left.isText() || !right.isText())
        return left.tag == right.tag && (left.holdsList() ? left.list == right.list : areEqual(left, right));
    // Java's library has only one empty String.
    if (left.text == right.text || (left.text->size == 0 && right.text->size == 0)) return true;
    runtime.charge(left.text->size / 64);
    if (left.view() == right.view()) {
        runtime.hint(
            "These Strings have the same letters, but Java's == and != ask whether they are the very same "
            "object, and they are not.",
            "To compare their letters, write first.equals(second).");
    }
    return false;
}

Value javaBinary(Runtime& runtime, Operator op, Value left, Value right) {
    if (op == Operator::Is || op == Operator::IsNot) {
        if (left.isNumber() && right.isNumber())
            return unsupported(runtime, {"== on two Objects that hold numbers"},
                               {"Write first.equals(second)."});
        return Value::ofBoolean(isSameObject(runtime, left, right) == (op == Operator::Is));
    }
    if (left.isNumber() && right.isNumber()) {
        const bool whole = left.tag == Tag::Integer && right.tag == Tag::Integer && op != Operator::Divide;
        if (op >= Operator::Equal)
            return Value::ofBoolean(
                satisfies(op, whole ? left.integer <=> right.integer : left.number() <=> right.number()));
        if (whole) return wholeArithmetic(runtime, op, left.integer, right.integer);
        runtime.charge(workOfDividing(op, left.number(), right.number()));
        return Value::ofReal(op == Operator::Remainder ? std::fmod(left.number(), right.number())
                                                       : realArithmetic(op, left.number(), right.number()));
    }
    // Numbers are never null here, so any other `+` joins text.
    if (op == Operator::Add) {
        std::string text;
        if (!left.isText())
            return appendText(runtime, text, left) && appendText(runtime, text, right)
                       ? newString(runtime, text)
                       : Value{};
        const Value more = appendText(runtime, text, right) ? runtime.text(text) : Value{};
        return more.isSet() ? runtime.join(left, more) : more;
    }
    // Equal stands for `equals` too, and for a switch.
    if (left.tag == Tag::None) return failNull(runtime);
    if (left.isText()) runtime.charge(left.text->size / 64);
    if (op == Operator::Equal || op == Operator::NotEqual)
        return Value::ofBoolean(areEqual(left, right) == (op == Operator::Equal));
    const Value both[] = {left, right};
    if (!fits(runtime, both, op >= Operator::Equal ? "t" : "n")) return {};
    return Value::ofBoolean(satisfies(op, compared(runtime, left, right) <=> 0));
}

Value javaUnary(Runtime& runtime, Operator, Value number) {
    if (number.tag == Tag::Real) return Value::ofReal(-number.real);
    return javaBinary(runtime, Operator::Subtract, Value::ofInteger(0), number);
}

void failBeforeSet(Runtime& runtime, std::string_view name) {
    unsupported(runtime, {"a use of ", name, " before its first value has been worked out"},
                {"Give it its value sooner."});
}

constexpr Rules kJavaRules = {
    .findBuiltin = findJavaBuiltin,
    .unary = javaUnary,
    .binary = javaBinary,
    .update = javaBinary,
    .truth = [](Runtime& runtime, Value) { return failNull(runtime); },
    .item = item,
    // The machine has already tried the cells that exist.
    .setItem = [](Runtime& runtime, Value list, Value index, Value) { return item(runtime, list, index); },
    .iterable = iterable,
    .unpack = nullptr,
    .show = show,
    .failUnset = [](Runtime& runtime, const Tree&,
                    const Variable& variable) { failBeforeSet(runtime, variable.name); },
    .nextItem = nextItem,
    .failMember =
        [](Runtime& runtime, Value holder, std::string_view name, Lack) {
            holder.tag == Tag::None ? void(failNull(runtime)) : failBeforeSet(runtime, name);
        },
};

}  // namespace
}  // namespace arcade::java

const arcade::Rules& arcade::javaRules() {
    // Never null, since whatever asks has a Java tree, which only that part can make.
    return *fromPart<PagePart::Writing, &java::kJavaRules>();
}
